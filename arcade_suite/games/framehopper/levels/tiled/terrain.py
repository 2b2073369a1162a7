"""Gathers the terrain from every layer into one grid."""

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiled.frame import Frame
from arcade_suite.games.framehopper.levels.tiles import SLOPES, Tile
from arcade_suite.tiled.limits import MAX_LAYER_CELLS, Allowance
from arcade_suite.tiled.model import Flips

_WEAKEST_FIRST = sorted(Tile, key=lambda tile: tile.row.strength)


def strength(tile: Tile) -> int:
    return _WEAKEST_FIRST.index(tile)


def flipped(tile: Tile, flips: Flips) -> Tile:
    """Each flip that changes the direction of a slope's edge makes it the other slope."""
    if tile in SLOPES and flips.horizontal != flips.vertical:
        return Tile.SLOPE_DOWN if tile is Tile.SLOPE_UP else Tile.SLOPE_UP
    return tile


class Terrain:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._grid = np.zeros((frame.rows, frame.columns), np.uint8)
        self._filled = Allowance("cells under terrain objects", MAX_LAYER_CELLS)

    def paint(self, area: Frame, strengths: NDArray[np.uint8]) -> bool:
        """Add a layer's tiles. Returns whether all of them were inside the map."""
        inside = strengths[area.overlap(self._frame)]
        if inside.size:
            part = self._grid[self._frame.overlap(area)]
            np.maximum(part, inside, out=part)
        return bool(np.count_nonzero(inside) == np.count_nonzero(strengths))

    def fill(self, tile: Tile, bounds: Rect) -> None:
        """Add an object's tile to the cells whose centres it covers, or else to its own cell."""
        margin = TILE / 2 - 0.01
        across, down = min(margin, bounds.width / 2), min(margin, bounds.height / 2)
        core = Rect.around(*bounds.center, bounds.width - 2 * across, bounds.height - 2 * down)
        part = self._grid[self._frame.overlap(Frame.covering(core))]
        self._filled.spend(part.size)
        np.maximum(part, strength(tile), out=part)

    def tiles(self) -> tuple[tuple[Tile, ...], ...]:
        return tuple(map(tuple, np.array(_WEAKEST_FIRST, object)[self._grid].tolist()))
