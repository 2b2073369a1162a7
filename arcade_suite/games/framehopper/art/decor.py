"""Scenery that a level grows by itself, the same every time, behind everything that matters."""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from arcade_suite.games.framehopper.art.kit import Placed
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level, Thing
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.graphics.pictures import PixelArt

_LANDMARKS = {Kind.START, Kind.EXIT, Kind.CHECKPOINT, Kind.SHOP, Kind.THROWER, Kind.CHARGER}
_LANDMARKS |= {Kind.SIGN, Kind.DOOR, Kind.KEY, Kind.SWITCH, Kind.TRAP, Kind.SHELL}
_RING = 12 * TILE
"""How far to each side of a boss nothing tall grows."""


@dataclass(frozen=True)
class Prop:
    art: PixelArt
    """Anchored at its feet, or for one that hangs, at the middle of its top."""
    chance: float
    """That it appears at any one cell that has room for it."""
    footing: int = 1
    """How many cells of level ground it needs."""
    hangs: bool = False
    """From a ceiling."""
    submerged: bool = False
    """Whether it belongs under water and not in the air."""


@dataclass(frozen=True)
class Decor:
    rows: Sequence[Sequence[Prop]]
    """From the back to the front. Props of one row never share a cell."""

    def placed(self, level: Level, columns: range, rows: range) -> Iterator[Placed]:
        """The props whose footing starts in some cells, back to front.

        Each depends on its own surroundings alone, so any part of a map can be dressed by itself
        and an edit moves nothing far away.
        """
        columns = range(max(columns.start, 0), min(columns.stop, level.width))
        faces = [
            (column, row)
            for row in range(max(rows.start, 0), min(rows.stop, level.height))
            for column, tile in zip(
                columns, level.tiles[row][columns.start : columns.stop], strict=False
            )
            if tile is Tile.SOLID
            and not level.tile(column, row - 1) is level.tile(column, row + 1) is Tile.SOLID
        ]
        for depth, props in enumerate(self.rows):
            widest = max(prop.footing for prop in props)
            for column, row in faces:
                prop = _choose(level, props, depth, column, row)
                crowded = prop and any(
                    (other := _choose(level, props, depth, column - back, row))
                    and other.footing > back
                    for back in range(1, widest)
                )
                if prop and not crowded and not _blocks(level, prop, column, row):
                    x = column * TILE + prop.footing * TILE // 2
                    yield prop.art, x, (row + prop.hangs) * TILE


def _choose(level: Level, props: Sequence[Prop], depth: int, column: int, row: int) -> Prop | None:
    roll = _roll(depth, column, row)
    for prop in props:
        if (roll := roll - prop.chance) < 0:
            return prop if _fits(level, prop, column, row) else None
    return None


def _blocks(level: Level, prop: Prop, column: int, row: int) -> bool:
    """Whether it would stand behind something that the player must pick out at a glance."""
    left, right = (column - 0.5) * TILE, (column + prop.footing + 0.5) * TILE
    if any(t.kind in _LANDMARKS and t.row == row - 1 for t in _between(level, left, right)):
        return True
    is_tall = prop.art.image.height > TILE and not prop.hangs
    return is_tall and any(
        t.kind is Kind.BOSS for t in _between(level, left - _RING, right + _RING)
    )


def _between(level: Level, left: float, right: float) -> tuple[Thing, ...]:
    first, last = (bisect_left(level.things, x, key=attrgetter("x")) for x in (left, right))
    return level.things[first:last]


def _fits(level: Level, prop: Prop, column: int, row: int) -> bool:
    """Whether it has level ground and clear space, which keeps it away from every hazard."""
    away, space = 1 if prop.hangs else -1, Tile.WATER if prop.submerged else Tile.EMPTY
    clearance = range(1, (prop.art.image.height + TILE // 2) // TILE + 1) or range(1, 2)
    return all(
        level.tile(x, row) is Tile.SOLID
        and all(level.tile(x, row + away * step) is space for step in clearance)
        for x in range(column, column + prop.footing)
    )


@lru_cache(maxsize=4096)
def _roll(depth: int, column: int, row: int) -> float:
    """From 0 to 1, and the same on every machine."""
    return zlib.crc32(f"{depth} {column * 7919} {row}".encode()) % 9973 / 9973
