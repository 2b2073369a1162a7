"""Draws a whole level in the game's art, with a route on it. It needs no window."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

from arcade_suite.core.geometry import Point
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.scenery import CELLS, CHUNK, Scenery
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.editor.pictures import sprite_of
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.graphics.pictures import PixelArt

MAX_PIXELS = 32_000_000
"""A level that would pass this is drawn smaller."""
ROUTE_COLOR, STUCK_COLOR = "#ff20c0", "#ff2020"

_SCREEN_HEIGHT = 192
_CHEST = 10
"""How far above the hero's feet the route is drawn."""


def save_overview(level: Level, path: Path, route: Sequence[Point], *, finished: bool) -> Written:
    data = io.BytesIO()
    draw_overview(level, route, finished=finished).save(data, "PNG")
    return write_output(path, data.getvalue())


def draw_overview(
    level: Level, route: Sequence[Point] = (), *, finished: bool = True
) -> Image.Image:
    """`route` is the hero's feet on each tick. If it is not `finished`, a cross marks its end."""
    shrink = 1
    while level.width * level.height * (TILE // shrink) ** 2 > MAX_PIXELS:
        shrink *= 2
    size = level.width * TILE // shrink, level.height * TILE // shrink
    image = _backdrop(level, size)
    for art, x, y in _pictures(level):
        corner = (x - art.anchor[0]) // shrink, (y - art.anchor[1]) // shrink
        image.alpha_composite(art.image.reduce(shrink), corner)
    pen = ImageDraw.Draw(image)
    for platform in level.all(Kind.PLATFORM):
        left, deck = platform.x, platform.y - TILE + 4
        stops = [((left + dx) / shrink, (deck + dy) / shrink) for dx, dy in platform.path]
        pen.line([(left / shrink, deck / shrink), *stops], "white")
    _draw_route(pen, [(x / shrink, (y - _CHEST) / shrink) for x, y in route], finished)
    return image.convert("RGB")


def _draw_route(pen: ImageDraw.ImageDraw, points: list[Point], finished: bool) -> None:
    for color, width in (("black", 4), (ROUTE_COLOR, 2)):
        pen.line(points, color, width, joint="curve")
    for second in points[::60]:
        pen.circle(second, 2.5, "white", "black")
    if points and not finished:
        x, y = points[-1]
        for (color, width), slant in product((("white", 6), (STUCK_COLOR, 3)), (-7, 7)):
            pen.line([(x - 7, y - slant), (x + 7, y + slant)], color, width)


def _backdrop(level: Level, size: tuple[int, int]) -> Image.Image:
    """It is drawn for one screen's height, so behind a taller level it is enlarged to fit."""
    backdrop, height = theme_art(level.theme).backdrop, min(level.height * TILE, _SCREEN_HEIGHT)
    width = min(math.ceil(level.width * height / level.height), size[0])
    band = Image.new("RGBA", (width, height), backdrop.sky)
    for art, x, y in backdrop.placed(0, 0, 0, band.width):
        stamp(band, art, x, y + height - _SCREEN_HEIGHT)
    return band.resize(size, Image.Resampling.NEAREST)


def _pictures(level: Level) -> Iterator[Placed]:
    """From back to front. False walls are left open, to show what they hide."""
    scenery = Scenery(level)
    above: list[Placed] = []
    for across, down in product(*(range(-(-n // CELLS)) for n in (level.width, level.height))):
        chunk = scenery.chunk(across, down)
        yield PixelArt(chunk.image), across * CHUNK, down * CHUNK
        yield from chunk.cracked
        above += scenery.flowing(chunk, 0)
    yield from above
    for thing in level.things:
        if thing.kind is not Kind.WATERFALL:
            sprite = sprite_of(thing.kind, level.theme, thing.contents, level.boss_kind)
            yield sprite, round(thing.x), round(thing.y)
