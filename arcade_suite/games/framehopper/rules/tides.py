"""Pools that flood and drain. How full one is depends on the tick alone."""

from itertools import groupby
from typing import NamedTuple

from arcade_suite.core.geometry import clamp, lerp
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.flags import SOLID, WET
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import Tile

PERIOD, _TURN = ticks(8), ticks(1.5)
"""It stands still for `_TURN` at the ebb, and at the flood."""


class Tide(NamedTuple):
    """One column of a pool, in pixels from the top of the level."""

    top: int
    bottom: int
    flood: int
    ebb: int

    def surface(self, tick: int) -> float:
        from_ebb = PERIOD / 2 - abs(tick % PERIOD - PERIOD / 2)
        return lerp(
            self.ebb, self.flood, clamp((from_ebb - _TURN / 2) / (PERIOD / 2 - _TURN), 0, 1)
        )

    def covers(self, y: float, tick: int) -> bool:
        return max(self.top, self.surface(tick)) <= y < self.bottom


def tides_of(level: Level) -> dict[int, Tide]:
    """By column. It also floods the ledges, ladders, spikes and slopes that stand in it."""
    spans: dict[int, tuple[int, int]] = {}
    for row, tiles in enumerate(level.tiles):
        for column in (
            [n for n, t in enumerate(tiles) if t is Tile.TIDE] if Tile.TIDE in tiles else ()
        ):
            spans[column] = spans.get(column, (row,))[0], row + 1
    for column, (top, end) in spans.items():
        while end < level.height and _is_sunk(level.tile(column, end)):
            end += 1
        spans[column] = top, end
    tides = {}
    for _, group in groupby(enumerate(sorted(spans)), lambda pair: pair[1] - pair[0]):
        pool = {column: spans[column] for _, column in group}
        flood, ebb = min(top for top, _ in pool.values()), max(end for _, end in pool.values())
        for column, (top, end) in pool.items():
            tides[column] = Tide(top * TILE, end * TILE, flood * TILE, ebb * TILE)
    return tides


def _is_sunk(tile: Tile) -> bool:
    return tile is not Tile.EMPTY and not tile.row.flags & (SOLID | WET)
