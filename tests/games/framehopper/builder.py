"""Makes levels in code."""

from dataclasses import replace
from typing import Self

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Item, Level, Thing
from arcade_suite.games.framehopper.levels.tiles import Tile


class LevelBuilder:
    """Paints on a level, cell by cell. Every method but `build` returns the builder.

    >>> LevelBuilder.blank(40, 12).ground(0, 40, 10).place(Kind.START, 2, 9).build().width
    40
    """

    def __init__(self, level: Level) -> None:
        self._base = level
        self._tiles = [list(row) for row in level.tiles]
        self._things = list(level.things)

    @classmethod
    def blank(cls, width: int, height: int) -> Self:
        return cls(Level(((Tile.EMPTY,) * width,) * height))

    def fill(self, tile: Tile, column: int, row: int, width: int = 1, height: int = 1) -> Self:
        """Paint a rectangle from its top left cell."""
        for y in range(row, row + height):
            for x in range(column, column + width):
                self._tiles[y][x] = tile
        return self

    def ground(self, column: int, width: int, top: int) -> Self:
        """Solid ground from row `top` down to the bottom of the map."""
        return self.fill(Tile.SOLID, column, top, width, len(self._tiles) - top)

    def place(self, kind: Kind, column: int, row: int, contents: Item = Item.SURPRISE) -> Self:
        self._things.append(Thing.in_cell(kind, column, row, contents))
        return self

    def stamp(self, column: int, row: int, drawing: str) -> Self:
        """Paint a piece of ASCII map, things included, from its top left cell."""
        piece = parse_ascii(drawing)
        for y, tiles in enumerate(piece.tiles):
            for x, tile in enumerate(tiles):
                self.fill(tile, column + x, row + y)
        for thing in piece.things:
            self.place(thing.kind, column + thing.column, row + thing.row, thing.contents)
        return self

    def path(self, column: int, row: int, *stops: Point) -> Self:
        """Send the platform in a cell through some stops, in tiles from where it starts."""
        index = self._find(column, row)
        pixels = tuple((float(x * TILE), float(y * TILE)) for x, y in stops)
        self._things[index] = replace(self._things[index], path=pixels)
        return self

    def patrol(self, column: int, row: int, tiles: float) -> Self:
        """Keep the enemy in a cell within some tiles of it."""
        index = self._find(column, row)
        self._things[index] = replace(self._things[index], patrol=tiles)
        return self

    def build(self) -> Level:
        tiles = tuple(map(tuple, self._tiles))
        return replace(self._base, tiles=tiles, things=tuple(self._things))

    def _find(self, column: int, row: int) -> int:
        for index, thing in enumerate(self._things):
            if (thing.column, thing.row) == (column, row):
                return index
        raise ValueError(f"nothing is placed at column {column}, row {row}")
