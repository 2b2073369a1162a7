"""The tiles as the physics sees them: a byte of flags for each cell."""

from dataclasses import dataclass, replace
from math import ceil, floor

from arcade_suite.games.framehopper.level.model import TILE, Level, Tile

SOLID = 1
ONE_WAY = 2
RISES_RIGHT = 4
RISES_LEFT = 8
SPIKED = 16
WET = 32
CRACKED = 64

SLOPE = RISES_RIGHT | RISES_LEFT
FLAT = SOLID | ONE_WAY
GROUND = FLAT | SLOPE
CEILING = SOLID | SLOPE

SKY_ROWS = 16
PIT_ROWS = 8
PIT_DEPTH = 32
"""How far below the map anything may fall before it is lost."""
SPIKE_HEIGHT = 9
SPIKE_MARGIN = 3
"""How far a body may overhang spikes and not be pricked."""

_FLAGS = dict.fromkeys(Tile, 0) | {
    Tile.SOLID: SOLID,
    Tile.BLOCK: SOLID,
    Tile.PIPE: SOLID,
    Tile.CRACKED: SOLID | CRACKED,
    Tile.ONE_WAY: ONE_WAY,
    Tile.LINE: ONE_WAY,
    Tile.SLOPE_UP: RISES_RIGHT,
    Tile.SLOPE_DOWN: RISES_LEFT,
    Tile.SPIKES: SPIKED,
    Tile.WATER: WET,
}


@dataclass(frozen=True, slots=True)
class Terrain:
    """Never changes, so copies of a world share one. Breaking a block makes another."""

    rows: tuple[bytes, ...]
    """`rows[row][column]` needs no bounds check near the map. Each row ends in a solid cell that
    is both the right wall and, as column -1, the left. The pit follows the map's rows, and then
    the sky, which negative rows reach."""
    width: int
    height: int
    """Like `width`, in pixels."""
    spiked_columns: frozenset[int]
    """Those with spikes in or beside them."""
    broken: frozenset[tuple[int, int]] = frozenset()
    """The column and row of each cracked block that is gone."""

    @classmethod
    def of(cls, level: Level) -> "Terrain":
        wall = bytes([SOLID])
        rows: list[bytes] = []
        for tiles in level.tiles:
            row = bytes(map(_FLAGS.__getitem__, tiles)) + wall
            rows.append(_flooded(row, rows[-1], tiles) if rows else row)
        pit = [bytes(level.width) + wall] * PIT_ROWS
        # A wall that reaches the top of the map goes on upward, so nobody walks over the roof.
        sky = [wall * (level.width + 1)] + [bytes(cell & SOLID for cell in rows[0])] * SKY_ROWS
        spikes = {n for row in rows for n, cell in enumerate(row) if cell & SPIKED}
        near = frozenset(column + side for column in spikes for side in (-1, 0, 1))
        return cls((*rows, *pit, *sky), level.width * TILE, level.height * TILE, near)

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

    def pricks(self, x: float, y: float, half_width: float, height: float) -> bool:
        """Whether a body touches spikes, which fill the lower part of their cell."""
        reach = half_width - SPIKE_MARGIN
        left, right = int(x - reach) // TILE, int(x + reach) // TILE
        for row in range(floor(y - height) // TILE, (ceil(y) - 1) // TILE + 1):
            cells = self.rows[row]
            if (cells[left] | cells[right]) & SPIKED and y > (row + 1) * TILE - SPIKE_HEIGHT:
                return True
        return False

    def without(self, column: int, row: int) -> "Terrain":
        """This terrain with one cracked block broken."""
        rows, cells = list(self.rows), bytearray(self.rows[row])
        cells[column] &= WET
        rows[row] = bytes(cells)
        return replace(self, rows=tuple(rows), broken=self.broken | {(column, row)})


def slope_depth(cell: int, x: float) -> float:
    """How far below the top of its cell a slope's surface lies at `x`."""
    return TILE - x % TILE if cell & RISES_RIGHT else x % TILE


def _flooded(row: bytes, above: bytes, tiles: tuple[Tile, ...]) -> bytes:
    """A cell holds one tile, so slopes, spikes and the like are wet if they are under water."""
    if not any(cell & WET for cell in set(above)):
        return row
    cells = bytearray(row)
    for column, tile in enumerate(tiles):
        if tile is not Tile.EMPTY and cells[column] != SOLID:
            cells[column] |= above[column] & WET
    return bytes(cells)
