"""Paints a level a square at a time, so that what a screen costs does not depend on the map."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property

from PIL import Image, ImageEnhance

from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.terrain import ABOVE, BELOW, HERE, LEFT, RIGHT, neighbours
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.water import BUBBLE_RISE, water_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.painter import DecorationPainter
from arcade_suite.games.framehopper.levels.tiles import ONE_WAYS, SOLIDS, Tile
from arcade_suite.graphics.pictures import PixelArt

CELLS = 4
CHUNK = CELLS * TILE
"""The side of a square, in pixels."""

_REACH_ACROSS, _REACH_DOWN = 5, 7
"""How many cells away the footing of a prop that shows in a square can be."""
_BUBBLE_SPACING = 7
"""One in this many cells of deep water gives off bubbles."""
_EDGES = {
    ABOVE: (0, 0, TILE, 2),
    BELOW: (0, TILE - 1, TILE, TILE),
    LEFT: (0, 0, 1, TILE),
    RIGHT: (TILE - 1, 0, TILE, TILE),
}


@dataclass
class Chunk:
    """The still picture of a square, and the cells in it that can change, in level pixels."""

    image: Image.Image
    waves: list[tuple[int, int]] = field(default_factory=list)
    falls: list[tuple[int, int]] = field(default_factory=list)
    froth: list[tuple[int, int]] = field(default_factory=list)
    bubbles: list[tuple[int, int]] = field(default_factory=list)
    cracked: list[Placed] = field(default_factory=list)
    false_walls: list[Placed] = field(default_factory=list)

    @cached_property
    def is_blank(self) -> bool:
        return self.image.getbbox() is None


class Scenery:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.theme = theme_art(level.theme)
        self.water = water_art(self.theme)
        self._decorations = DecorationPainter(level)
        self._springs: dict[int, list[int]] = defaultdict(list)
        for thing in level.all(Kind.WATERFALL):
            self._springs[thing.column].append(thing.row)

    def chunk(self, across: int, down: int) -> Chunk:
        chunk = Chunk(Image.new("RGBA", (CHUNK, CHUNK)))
        left, top = across * CHUNK, down * CHUNK
        columns, rows = (range(n * CELLS, (n + 1) * CELLS) for n in (across, down))
        width, height = range(self.level.width), range(self.level.height)
        cells = [(x, y) for y in rows if y in height for x in columns if x in width]

        def draw(art: PixelArt, x: int, y: int) -> None:
            stamp(chunk.image, art, x - left, y - top)

        for column, row in cells:
            if (water := self._water(chunk, column, row)) is not None:
                draw(water, column * TILE, row * TILE)
        for placed in self.theme.decor.placed(
            self.level, _widened(columns, _REACH_ACROSS), _widened(rows, _REACH_DOWN)
        ):
            draw(*placed)
        self._decorations.paint(chunk.image, left, top, in_front=False)
        for column, row in cells:
            if (art := self._terrain(chunk, column, row)) is not None:
                draw(art, column * TILE, row * TILE)
            self._waterfall(chunk, column, row)
        self._decorations.paint(chunk.image, left, top, in_front=True)
        return chunk

    def flowing(self, chunk: Chunk, tick: int) -> list[Placed]:
        water = self.water
        parts = (water.surface, chunk.waves), (water.fall, chunk.falls), (water.froth, chunk.froth)
        bubbles = [(water.bubble.at(tick + x + y), x, y) for x, y in chunk.bubbles]
        return [(look.at(tick), x, y) for look, spots in parts for x, y in spots] + bubbles

    def _water(self, chunk: Chunk, column: int, row: int) -> PixelArt | None:
        """Water also lies behind the slopes, spikes and ledges that stand in it."""
        around = neighbours(self.level, column, row)
        if around[HERE] is not Tile.WATER:
            beside = around[ABOVE], around[LEFT], around[RIGHT]
            if around[HERE] is Tile.EMPTY or Tile.WATER not in beside:
                return None
            if around[HERE] in SOLIDS - {Tile.CRACKED} and around[ABOVE] is Tile.EMPTY:
                return None
        under_deck = around[ABOVE] in ONE_WAYS and self.level.tile(column, row - 2) is Tile.EMPTY
        if around[ABOVE] is Tile.EMPTY or under_deck:
            if around[HERE] is Tile.WATER:
                chunk.waves.append((column * TILE, row * TILE))
            return self.water.shallows
        if (column * 5 + row * 3) % _BUBBLE_SPACING == 0 and all(
            self.level.tile(column, row - up) is Tile.WATER for up in range(BUBBLE_RISE)
        ):
            chunk.bubbles.append((column * TILE + TILE // 2, (row + 1) * TILE))
        return self.water.depths[(column * 2 + row * 3) % 5 > 0]

    def _terrain(self, chunk: Chunk, column: int, row: int) -> PixelArt | None:
        art = self.theme.terrain.piece(self.level, column, row)
        tile = self.level.tiles[row][column]
        if art is not None and tile is Tile.CRACKED:
            chunk.cracked.append((art, column * TILE, row * TILE))
            return None
        if art is not None and tile is Tile.FALSE_WALL:
            chunk.false_walls.append((art, column * TILE, row * TILE))
            around = neighbours(self.level, column, row)
            return _passage(art, frozenset(side for side in _EDGES if around[side] is Tile.SOLID))
        return art

    def _waterfall(self, chunk: Chunk, column: int, row: int) -> None:
        above = [spring for spring in self._springs.get(column, ()) if spring <= row]
        if above and all(self._pours(column, y) for y in range(max(above), row + 1)):
            chunk.falls.append((column * TILE, row * TILE))
            if not self._pours(column, row + 1):
                chunk.froth.append((column * TILE + TILE // 2, (row + 1) * TILE + 4))

    def _pours(self, column: int, row: int) -> bool:
        return self.level.tile(column, row) in (Tile.EMPTY, Tile.ONE_WAY, Tile.LINE)


def _widened(cells: range, reach: int) -> range:
    return range(cells.start - reach, cells.stop + reach)


@cache
def _passage(art: PixelArt, walls: frozenset[int]) -> PixelArt:
    """The back of a hidden passage, outlined where it meets real ground."""
    image = ImageEnhance.Brightness(art.image).enhance(0.5)
    for side in walls:
        image.paste("black", _EDGES[side])
    return PixelArt(image, art.anchor)
