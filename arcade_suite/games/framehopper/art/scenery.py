"""Paints a level a square at a time, so that what a screen costs does not depend on the map."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from PIL import Image, ImageEnhance

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.art.gadgets import faint
from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.terrain import ABOVE, BELOW, HERE, LEFT, RIGHT, neighbours
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.things import ThingArt
from arcade_suite.games.framehopper.art.toy_tiles import (
    TIDE_MARK,
    TOYS,
    draw_zip,
    is_gone,
    toy_picture,
)
from arcade_suite.games.framehopper.art.water import BUBBLE_RISE, water_art
from arcade_suite.games.framehopper.levels.flags import ONE_WAY, SOLID
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.own_art import FIXED, Decoration, Mosaic
from arcade_suite.games.framehopper.levels.painter import Animation, DecorationPainter
from arcade_suite.games.framehopper.levels.sprites import Sprites
from arcade_suite.games.framehopper.levels.tiles import (
    CHANGING,
    FLOWING,
    LIVELY,
    ONE_WAYS,
    SOLIDS,
    Tile,
)
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.world import World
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
    blocks: list[tuple[int, int]] = field(default_factory=list)
    """Those that move, break, open or vanish."""
    false_walls: list[Placed] = field(default_factory=list)
    animations: tuple[Animation, ...] = ()
    """The designer's, which make the picture true for one moment only."""

    @cached_property
    def is_blank(self) -> bool:
        return self.image.getbbox() is None

    @cached_property
    def flows(self) -> bool:
        return bool(self.waves or self.falls or self.bubbles)


class Plane(NamedTuple):
    """All that moves as one."""

    parallax: Point
    chunk: Callable[[int, int, int], Chunk]
    """Paints a square, from how far across and down it is, at a tick."""


class Scenery:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.theme = theme_art(level.theme)
        self.water = water_art(self.theme)
        self.things = ThingArt(level, self.theme, sprites := Sprites())
        self._drawn = replace(level, tiles=level.dressed) if level.dressed else level
        self._all, self._dressed = _with_still_water(level), _with_still_water(self._drawn)
        self._zips = [Line.of(thing, level) for thing in level.all(Kind.ZIP)]
        self._springs: dict[int, list[int]] = defaultdict(list)
        for thing in level.all(Kind.WATERFALL):
            self._springs[thing.column].append(thing.row)

        behind, in_front = (_runs(level, side) for side in (False, True))
        under = behind.pop()[1] if behind and behind[-1][0] == FIXED else []
        over = in_front.pop(0)[1] if in_front and in_front[0][0] == FIXED else []
        self._under, self._over = (
            DecorationPainter(under, sprites),
            DecorationPainter(over, sprites),
        )
        self.planes = [
            Plane(parallax, partial(_decorated, DecorationPainter(run, sprites)))
            for parallax, run in behind + in_front
        ]
        """From back to front."""
        self.planes.insert(len(behind), Plane(FIXED, self.chunk))

    def chunk(self, across: int, down: int, tick: int = 0) -> Chunk:
        """Of the terrain's plane."""
        chunk = Chunk(Image.new("RGBA", (CHUNK, CHUNK)))
        left, top = across * CHUNK, down * CHUNK
        columns, rows = (range(n * CELLS, (n + 1) * CELLS) for n in (across, down))
        width, height = range(self.level.width), range(self.level.height)
        cells = [(x, y) for y in rows if y in height for x in columns if x in width]

        def draw(art: PixelArt, x: int, y: int) -> None:
            stamp(chunk.image, art, x - left, y - top)

        met = self._under.paint(chunk.image, left, top, tick) if self.level.sky else set()
        for column, row in cells:
            if (water := self._water(chunk, column, row)) is not None:
                draw(water, column * TILE, row * TILE)
        if not self.level.sky:
            near = _widened(columns, _REACH_ACROSS), _widened(rows, _REACH_DOWN)
            for placed in self.theme.decor.placed(self._dressed, *near):
                draw(*placed)
            met = self._under.paint(chunk.image, left, top, tick)
        for column, row in cells:
            if (art := self._terrain(chunk, column, row)) is not None:
                draw(art, column * TILE, row * TILE)
            self._waterfall(chunk, column, row)
        for line in self._zips:
            xs = [x for x, _ in line.points]
            if min(xs) - TILE < left + CHUNK and left < max(xs) + TILE:
                draw_zip(chunk.image, line, left, top)
        chunk.animations = tuple(met | self._over.paint(chunk.image, left, top, tick))
        return chunk

    def seen(self, plane: Plane, area: Rect) -> Rect:
        """The part of a plane that shows when the screen shows an area of the level."""
        corner = zip(area[:2], self.level.parallax_origin, plane.parallax, strict=True)
        left, top = (round(origin + (at - origin) * pace) for at, origin, pace in corner)
        return Rect(left, top, area.width, area.height)

    def blocks(self, chunk: Chunk, tick: int, world: World | None = None) -> Iterator[Placed]:
        """Without a world, as they are before anyone comes."""
        level = self.level
        for column, row in chunk.blocks:
            tile, x, y = level.tiles[row][column], column * TILE, row * TILE
            if world and ((column, row) in world.terrain.broken or is_gone(world, column, row)):
                continue
            if self._drawn.tiles[row][column] in TOYS:
                art: PixelArt | None = toy_picture(self._drawn, column, row, tick, world)
            elif (art := self._piece(column, row, tick)) and tile is Tile.PHANTOM:
                art = art if world and world.is_lit(column, row) else faint(art)
            flags = world.terrain.rows[row][column] if world else tile.row.flags
            if art and world and (column, row) in world.crumbling:
                art, x = (art, x + tick // 2 % 2) if flags & ONE_WAY else (faint(art), x)
            if art:
                yield faint(art) if tile in CHANGING and not flags & SOLID else art, x, y

    def flowing(self, chunk: Chunk, tick: int) -> list[Placed]:
        water = self.water
        parts = (water.surface, chunk.waves), (water.fall, chunk.falls), (water.froth, chunk.froth)
        bubbles = [(water.bubble.at(tick + x + y), x, y) for x, y in chunk.bubbles]
        return [(look.at(tick), x, y) for look, spots in parts for x, y in spots] + bubbles

    def _water(self, chunk: Chunk, column: int, row: int) -> PixelArt | None:
        """Water also lies behind the slopes, spikes and ledges that stand in it."""
        around = neighbours(self._all, column, row)
        if around[HERE] is Tile.TIDE:
            return TIDE_MARK
        if self.level.dressed and Tile.WATER not in neighbours(self._dressed, column, row):
            return None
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
            self._all.tile(column, row - up) is Tile.WATER for up in range(BUBBLE_RISE)
        ):
            chunk.bubbles.append((column * TILE + TILE // 2, (row + 1) * TILE))
        return self.water.depths[(column * 2 + row * 3) % 5 > 0]

    def _piece(self, column: int, row: int, tick: int = 0) -> PixelArt | None:
        own = self.things.own(self.level.own_tiles.get((column, row)), tick)
        return own or self.theme.terrain.piece(self._dressed, column, row)

    def _terrain(self, chunk: Chunk, column: int, row: int) -> PixelArt | None:
        tile = self.level.tiles[row][column]
        if tile in LIVELY or self._drawn.tiles[row][column] in TOYS:
            chunk.blocks.append((column, row))
            return None
        if tile is Tile.TIDE:
            return None
        if tile is not Tile.FALSE_WALL:
            return self.theme.terrain.piece(self._dressed, column, row)
        if (art := self._piece(column, row)) is None:
            return None
        chunk.false_walls.append((art, column * TILE, row * TILE))
        around = neighbours(self.level, column, row)
        return _passage(art, frozenset(side for side in _EDGES if around[side] is Tile.SOLID))

    def _waterfall(self, chunk: Chunk, column: int, row: int) -> None:
        above = [spring for spring in self._springs.get(column, ()) if spring <= row]
        if above and all(self._pours(column, y) for y in range(max(above), row + 1)):
            chunk.falls.append((column * TILE, row * TILE))
            if not self._pours(column, row + 1):
                chunk.froth.append((column * TILE + TILE // 2, (row + 1) * TILE + 4))

    def _pours(self, column: int, row: int) -> bool:
        return self.level.tile(column, row) in (Tile.EMPTY, Tile.ONE_WAY, Tile.LINE)


def squares(area: Rect) -> Iterator[tuple[int, int]]:
    for down in range(int(area.top // CHUNK), int((area.bottom - 1) // CHUNK) + 1):
        for across in range(int(area.left // CHUNK), int((area.right - 1) // CHUNK) + 1):
            yield across, down


def _with_still_water(level: Level) -> Level:
    if all(FLOWING.keys().isdisjoint(row) for row in level.tiles):
        return level
    rows = (tuple(Tile.WATER if tile in FLOWING else tile for tile in row) for row in level.tiles)
    return replace(level, tiles=tuple(rows))


def _runs(level: Level, in_front: bool) -> list[tuple[Point, list[Decoration | Mosaic]]]:
    side = (each for each in level.decorations if each.in_front == in_front)
    return [(parallax, list(run)) for parallax, run in groupby(side, attrgetter("parallax"))]


def _decorated(painter: DecorationPainter, across: int, down: int, tick: int) -> Chunk:
    chunk = Chunk(Image.new("RGBA", (CHUNK, CHUNK)))
    chunk.animations = tuple(painter.paint(chunk.image, across * CHUNK, down * CHUNK, tick))
    return chunk


def _widened(cells: range, reach: int) -> range:
    return range(cells.start - reach, cells.stop + reach)


@cache
def _passage(art: PixelArt, walls: frozenset[int]) -> PixelArt:
    """The back of a hidden passage, outlined where it meets real ground."""
    image = ImageEnhance.Brightness(art.image).enhance(0.5)
    for side in walls:
        image.paste("black", _EDGES[side])
    return PixelArt(image, art.anchor)
