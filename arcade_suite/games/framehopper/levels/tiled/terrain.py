"""Gathers the terrain from every layer into one grid."""

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.levels.model import TILE, Tiles
from arcade_suite.games.framehopper.levels.tiled import shapes
from arcade_suite.games.framehopper.levels.tiled.frame import Frame
from arcade_suite.games.framehopper.levels.tiled.roles import Role
from arcade_suite.games.framehopper.levels.tiled.shapes import Outline, Strengths, strength
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.limits import MAX_LAYER_CELLS, Allowance
from arcade_suite.tiled.model import Flips, MapObject


def cells_under(bounds: Rect) -> Frame:
    """Those whose centres it covers, or else its own cell."""
    margin = TILE / 2 - 0.01
    across, down = min(margin, bounds.width / 2), min(margin, bounds.height / 2)
    return Frame.covering(
        Rect.around(*bounds.center, bounds.width - 2 * across, bounds.height - 2 * down)
    )


class Terrain:
    """Whatever is `dressed` is also for the game to draw."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._grid, self._dressed = np.zeros((2, frame.rows, frame.columns), np.uint8)
        self._filled = Allowance("cells under terrain objects and large tiles", MAX_LAYER_CELLS)

    def paint(self, area: Frame, strengths: Strengths, *, dressed: bool) -> bool:
        """Returns whether all of them were inside the map."""
        inside = strengths[area.overlap(self._frame)]
        for grid in self._grids(dressed) if inside.size else ():
            part = grid[self._frame.overlap(area)]
            np.maximum(part, inside, out=part)
        return bool(np.count_nonzero(inside) == np.count_nonzero(strengths))

    def stamp(self, corners: NDArray[np.intp], pattern: Strengths, *, dressed: bool) -> None:
        """Add a large tile's cells at each of some rows and columns, as the editor counts them."""
        self._filled.spend(max(len(corners), 64) * pattern.size)
        for step in np.argwhere(pattern):
            cells = corners + step - (self._frame.row, self._frame.column)
            inside = tuple(cells[((cells >= 0) & (cells < self._grid.shape)).all(axis=1)].T)
            for grid in self._grids(dressed):
                grid[inside] = np.maximum(grid[inside], pattern[tuple(step)])

    def pattern(self, placed: MapObject, role: Role, area: Frame) -> Strengths:
        """The cells of an upright tile or rectangle that covers an area."""
        tile, size = _tile_of(placed, role), (area.rows, area.columns)
        outlines = _shapes_of(placed, role) or (
            [shapes.RAMPS[tile]] if tile in shapes.RAMPS else []
        )
        self._filled.spend(area.rows * area.columns * max(sum(map(len, outlines)), 1))
        if outlines:
            stretched = [tuple((x * size[1], y * size[0]) for x, y in each) for each in outlines]
            if (cells := shapes.cells_of(stretched, tile, area.columns, area.rows)).any():
                return cells
        return np.full(size, strength(tile), np.uint8)

    def fill(self, placed: MapObject, role: Role, *, dressed: bool) -> bool:
        """Add an object. Returns whether cells can follow its edges."""
        tile, area = _tile_of(placed, role), cells_under(placed.bounds())
        outline = tuple((x / TILE, y / TILE) for x, y in placed.outline())
        if (placed.points or placed.rotation % 90) and area.rows * area.columns > 1:
            box = Frame.covering(placed.bounds()).within(self._frame)
            self._filled.spend(box.rows * box.columns * len(outline))
            moved = tuple((x - box.column, y - box.row) for x, y in outline)
            if (cells := shapes.cells_of([moved], tile, box.columns, box.rows)).any():
                self.paint(box, cells, dressed=dressed)
                return shapes.is_exact(outline)
        if tile not in shapes.RAMPS and not _shapes_of(placed, role):
            area = area.within(self._frame)
        self.paint(area, self.pattern(placed, role, area), dressed=dressed)
        if tile in shapes.RAMPS:
            return area.rows == area.columns
        return placed.shape not in ("ellipse", "capsule") or area.rows * area.columns <= 4

    def tiles(self) -> tuple[Tiles, Tiles | None]:
        """All of them, and those that are dressed unless they are the same."""
        is_same = np.array_equal(self._grid, self._dressed)
        return _named(self._grid), None if is_same else _named(self._dressed)

    def _grids(self, dressed: bool) -> tuple[Strengths, ...]:
        return (self._grid, self._dressed) if dressed else (self._grid,)


def _flips(placed: MapObject) -> Flips:
    return shapes.rotated(placed.tile.flips, placed.rotation) if placed.tile else Flips()


def _tile_of(placed: MapObject, role: Role) -> Tile:
    assert isinstance(role.meaning, Tile)
    return shapes.flipped(role.meaning, _flips(placed), shows_itself=role.shows_itself)


def _shapes_of(placed: MapObject, role: Role) -> list[Outline]:
    drawn = placed.tile.shapes if placed.tile and role.is_shaped else ()
    return [tuple(shapes.turned(point, _flips(placed)) for point in each) for each in drawn]


def _named(grid: Strengths) -> Tiles:
    return tuple(map(tuple, np.array(shapes.WEAKEST_FIRST, object)[grid].tolist()))
