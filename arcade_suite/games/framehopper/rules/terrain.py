"""The tiles as the physics sees them: flags for each cell."""

from dataclasses import dataclass, replace
from math import floor

from arcade_suite.games.framehopper.levels.flags import (
    CEILING,
    FLAT,
    GROUND,
    LADDER,
    LOCKED,
    ONE_WAY,
    RISES_RIGHT,
    SLOPE,
    SOLID,
    SPIKED,
    SWITCHED,
    WET,
)
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import POINTING, Tile

SKY_ROWS = 16
PIT_ROWS = 8
PIT_DEPTH = 32
"""How far below the map anything may fall before it is lost."""

Row = tuple[int, ...]

_FLAGS = {tile: tile.row.flags for tile in Tile}
_BLOCKS = {Tile.RED_BLOCK, Tile.BLUE_BLOCK}
_GADGETS = {Tile.LADDER, Tile.LOCK, *_BLOCKS, *POINTING} - {Tile.SPIKES}


@dataclass(frozen=True, slots=True)
class Terrain:
    """Never changes, so copies of a world share one. A change of any cell makes another."""

    rows: tuple[Row, ...]
    """`rows[row][column]` needs no bounds check near the map. Each row ends in a solid cell that
    is both the right wall and, as column -1, the left. The pit follows the map's rows, and then
    the sky, which negative rows reach."""
    width: int
    height: int
    """Like `width`, in pixels."""
    broken: frozenset[tuple[int, int]] = frozenset()
    """The column and row of each cracked block and lock that is gone."""
    switched: bool = False
    """Whether the blue blocks are solid, and not the red."""
    switched_rows: tuple[int, ...] = ()
    """Those that have either."""

    @classmethod
    def of(cls, level: Level) -> "Terrain":
        rows: list[Row] = []
        for tiles in level.tiles:
            row = (*map(_FLAGS.__getitem__, tiles), SOLID)
            rows.append(_flooded(row, rows[-1], tiles) if rows else row)
        for number, tiles in enumerate(level.tiles):
            if not _GADGETS.isdisjoint(tiles):
                rows[number] = _fitted(rows[number], rows[number - 1] if number else None)
        switched_rows = (n for n, tiles in enumerate(level.tiles) if not _BLOCKS.isdisjoint(tiles))
        pit = [(0,) * level.width + (SOLID,)] * PIT_ROWS
        # A wall that reaches the top of the map goes on upward, so nobody walks over the roof.
        sky = [(SOLID,) * (level.width + 1)] + [tuple(cell & SOLID for cell in rows[0])] * SKY_ROWS
        size = level.width * TILE, level.height * TILE
        return cls((*rows, *pit, *sky), *size, switched_rows=tuple(switched_rows))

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

    def without(self, *gone: tuple[int, int]) -> "Terrain":
        """This terrain with some cells, by column and row, broken or opened."""
        changed = {row: list(self.rows[row]) for row in {row for _, row in gone}}
        for column, row in gone:
            changed[row][column] &= WET
        return replace(self, rows=self._with(changed), broken=self.broken.union(gone))

    def having(self, flag: int, on: bool, *cells: tuple[int, int]) -> "Terrain":
        """This terrain with a flag of some cells, by column and row, set or cleared."""
        changed = {row: list(self.rows[row]) for _, row in cells}
        for column, row in cells:
            changed[row][column] = changed[row][column] & ~flag | flag * on
        return replace(self, rows=self._with(changed))

    def flipped(self) -> "Terrain":
        """This terrain after a switch."""
        changed = {
            row: [cell ^ SOLID if cell & SWITCHED else cell for cell in self.rows[row]]
            for row in self.switched_rows
        }
        return replace(self, rows=self._with(changed), switched=not self.switched)

    def _with(self, changed: dict[int, list[int]]) -> tuple[Row, ...]:
        rows = list(self.rows)
        for row, cells in changed.items():
            rows[row] = tuple(cells)
        return tuple(rows)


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


def _fitted(row: Row, above: Row | None) -> Row:
    """A gadget beside water is in it. A ladder bears weight at its top, and level with a floor."""
    cells, above = list(row), above or (0,) * len(row)
    for column, cell in enumerate(row):
        if cell & (LADDER | LOCKED | SWITCHED | SPIKED):
            sides = [side for side in (column - 1, column + 1) if 0 <= side < len(row) - 1]
            cells[column] |= WET if any(row[side] == WET for side in sides) else 0
            by_floor = any(row[side] & FLAT and not above[side] & CEILING for side in sides)
            if cell & LADDER and (by_floor or not above[column] & LADDER):
                cells[column] |= ONE_WAY
    return tuple(cells)
