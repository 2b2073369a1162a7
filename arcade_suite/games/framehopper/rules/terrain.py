"""The tiles as the physics sees them: flags for each cell."""

from dataclasses import dataclass, replace
from math import floor

from arcade_suite.games.framehopper.levels.flags import (
    CEILING,
    GROUND,
    RISES_RIGHT,
    SLOPE,
    SOLID,
    WET,
)
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import Tile

SKY_ROWS = 16
PIT_ROWS = 8
PIT_DEPTH = 32
"""How far below the map anything may fall before it is lost."""

Row = tuple[int, ...]

_FLAGS = {tile: tile.row.flags for tile in Tile}


@dataclass(frozen=True, slots=True)
class Terrain:
    """Never changes, so copies of a world share one. Breaking a block makes another."""

    rows: tuple[Row, ...]
    """`rows[row][column]` needs no bounds check near the map. Each row ends in a solid cell that
    is both the right wall and, as column -1, the left. The pit follows the map's rows, and then
    the sky, which negative rows reach."""
    width: int
    height: int
    """Like `width`, in pixels."""
    broken: frozenset[tuple[int, int]] = frozenset()
    """The column and row of each cracked block that is gone."""

    @classmethod
    def of(cls, level: Level) -> "Terrain":
        rows: list[Row] = []
        for tiles in level.tiles:
            row = (*map(_FLAGS.__getitem__, tiles), SOLID)
            rows.append(_flooded(row, rows[-1], tiles) if rows else row)
        pit = [(0,) * level.width + (SOLID,)] * PIT_ROWS
        # A wall that reaches the top of the map goes on upward, so nobody walks over the roof.
        sky = [(SOLID,) * (level.width + 1)] + [tuple(cell & SOLID for cell in rows[0])] * SKY_ROWS
        return cls((*rows, *pit, *sky), level.width * TILE, level.height * TILE)

    def at(self, x: float, y: float) -> int:
        """The flags at any point, however far outside the map."""
        if 0 <= x < self.width and 0 <= y < self.height:
            return self.rows[int(y) // TILE][int(x) // TILE]
        return 0

    def is_filled(self, x: float, y: float) -> bool:
        """Whether a point is inside a solid, or under the surface of a slope."""
        cell = self.at(x, y)
        if cell & SLOPE:
            return y % TILE > slope_depth(cell, x)
        return bool(cell & SOLID)

    def ground_below(self, x: float, y: float, reach: float) -> float | None:
        """The first surface that a point would land on, falling at most `reach`."""
        lowest = min(y + reach, self.height - 1)
        for row in range(max(floor(y) // TILE, 0), floor(lowest) // TILE + 1):
            cell = self.at(x, row * TILE)
            if cell & GROUND and not self.at(x, row * TILE - 1) & CEILING:
                surface = row * TILE + (slope_depth(cell, x) if cell & SLOPE else 0.0)
                if y <= surface <= y + reach:
                    return surface
        return None

    def without(self, column: int, row: int) -> "Terrain":
        """This terrain with one cracked block broken."""
        rows, cells = list(self.rows), list(self.rows[row])
        cells[column] &= WET
        rows[row] = tuple(cells)
        return replace(self, rows=tuple(rows), broken=self.broken | {(column, row)})


def slope_depth(cell: int, x: float) -> float:
    """How far below the top of its cell a slope's surface lies at `x`."""
    return TILE - x % TILE if cell & RISES_RIGHT else x % TILE


def _flooded(row: Row, above: Row, tiles: tuple[Tile, ...]) -> Row:
    """A cell holds one tile, so slopes, spikes and the like are wet if they are under water."""
    if not any(cell & WET for cell in set(above)):
        return row
    cells = list(row)
    for column, tile in enumerate(tiles):
        if tile is not Tile.EMPTY and cells[column] != SOLID:
            cells[column] |= above[column] & WET
    return tuple(cells)
