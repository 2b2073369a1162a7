"""Draws a whole level in the game's art, with a route on it. It needs no window."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

from arcade_suite.core.files import write_file
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.art.water import water_art
from arcade_suite.games.framehopper.editor.pictures import see_through, sprite_of
from arcade_suite.games.framehopper.level.model import TILE, Kind, Level, Thing, Tile
from arcade_suite.games.framehopper.level.painter import DecorationPainter
from arcade_suite.graphics.pictures import PixelArt

MAX_PIXELS = 32_000_000
"""A level that would pass this is drawn smaller."""
ROUTE_COLOR, STUCK_COLOR = "#ff20c0", "#ff2020"

_BLOCK = 64
"""Cells along the side of the piece that is drawn at a time."""
_MARGIN = 8
"""Cells from which a tree or a boss may reach into a block."""
_SCREEN_HEIGHT = 192
_CHEST = 10
"""How far above the hero's feet the route is drawn."""


def save_overview(level: Level, path: Path, route: Sequence[Point], *, finished: bool) -> None:
    data = io.BytesIO()
    draw_overview(level, route, finished=finished).save(data, "PNG")
    write_file(path, data.getvalue())


def draw_overview(
    level: Level, route: Sequence[Point] = (), *, finished: bool = True
) -> Image.Image:
    """`route` is the hero's feet on each tick. If it is not `finished`, a cross marks its end."""
    shrink = 1
    while level.width * level.height * (TILE // shrink) ** 2 > MAX_PIXELS:
        shrink *= 2
    cell, scene = TILE // shrink, _Scene(level)
    image = Image.new("RGB", (level.width * cell, level.height * cell))
    for column, row in product(range(0, level.width, _BLOCK), range(0, level.height, _BLOCK)):
        image.paste(scene.block(column, row).reduce(shrink), (column * cell, row * cell))
    pen = ImageDraw.Draw(image)
    for platform in level.all(Kind.PLATFORM):
        x, y = platform.x, platform.y - TILE + 4
        stops = [((x + dx) / shrink, (y + dy) / shrink) for dx, dy in ((0, 0), *platform.path)]
        pen.line(stops, "white")
    _draw_route(pen, [(x / shrink, (y - _CHEST) / shrink) for x, y in route], finished)
    return image


def _draw_route(pen: ImageDraw.ImageDraw, points: list[Point], finished: bool) -> None:
    for color, width in (("black", 4), (ROUTE_COLOR, 2)):
        pen.line(points, color, width, joint="curve")
    for second in points[::60]:
        pen.circle(second, 2.5, "white", "black")
    if points and not finished:
        x, y = points[-1]
        for (color, width), slant in product((("white", 6), (STUCK_COLOR, 3)), (-7, 7)):
            pen.line([(x - 7, y - slant), (x + 7, y + slant)], color, width)


class _Scene:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._art = theme_art(level.theme)
        self._water = water_art(self._art)
        self._painter = DecorationPainter(level)
        self._sprites = [placed for thing in level.things for placed in self._thing(thing)]

    def block(self, column: int, row: int) -> Image.Image:
        level, left, top = self._level, column * TILE, row * TILE
        columns = range(column, min(column + _BLOCK, level.width))
        rows = range(row, min(row + _BLOCK, level.height))
        image = Image.new("RGBA", (len(columns) * TILE, len(rows) * TILE), self._art.backdrop.sky)

        def draw(pictures: Iterator[Placed]) -> None:
            for art, x, y in pictures:
                stamp(image, art, x - left, y - top)

        draw(self._backdrop(left, image.width))
        self._painter.paint(image, left, top, in_front=False)
        around = (range(cells.start - _MARGIN, cells.stop + _MARGIN) for cells in (columns, rows))
        draw(self._art.decor.placed(level, *around))
        draw(placed for cell in product(columns, rows) for placed in self._cell(*cell))
        self._painter.paint(image, left, top, in_front=True)
        near = Rect(left, top, *image.size).inset(-_MARGIN * TILE)
        draw(placed for placed in self._sprites if near.contains(*placed[1:]))
        return image

    def _backdrop(self, left: int, width: int) -> Iterator[Placed]:
        for layer in self._art.backdrop.layers:
            period, top = layer.art.image.width, self._level.height * TILE - _SCREEN_HEIGHT
            for x in range(left - left % period, left + width, period):
                yield layer.art, x, top + layer.top

    def _cell(self, column: int, row: int) -> Iterator[Placed]:
        level, x, y = self._level, column * TILE, row * TILE
        tile, above = level.tile(column, row), level.tile(column, row - 1)
        if tile is Tile.EMPTY:
            return
        if tile is Tile.WATER or above is Tile.WATER:
            yield self._water.depths[0], x, y
            if above is Tile.EMPTY:
                yield self._water.surface.at(0), x, y
        if piece := self._art.terrain.piece(level, column, row):
            faded = tile is Tile.FALSE_WALL
            yield PixelArt(see_through(piece.image), piece.anchor) if faded else piece, x, y

    def _thing(self, thing: Thing) -> Iterator[Placed]:
        level = self._level
        sprite = sprite_of(thing.kind, level.theme, thing.contents, level.boss_kind)
        x, y = math.floor(thing.x), math.floor(thing.y)
        yield sprite, x, y
        if thing.kind is Kind.WATERFALL:
            for row in range(thing.row + 1, min(thing.row + _BLOCK, level.height)):
                if level.tile(thing.column, row) is not Tile.EMPTY:
                    yield self._water.froth.at(0), x, row * TILE
                    break
                yield sprite, x, (row + 1) * TILE
