"""Draws a whole level in the game's art, with a route on it. It needs no window."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from pathlib import Path

from PIL import Image, ImageDraw

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.art.kit import Placed, stamp
from arcade_suite.games.framehopper.art.scenery import CHUNK, Scenery, squares
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.editor.pictures import sprite_of
from arcade_suite.games.framehopper.levels.kinds import ROUTED, Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import Tile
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
    for art, x, y in _pictures(level, Rect(0, 0, level.width * TILE, level.height * TILE)):
        corner = (x - art.anchor[0]) // shrink, (y - art.anchor[1]) // shrink
        image.alpha_composite(art.image.reduce(shrink), corner)
    pen = ImageDraw.Draw(image)
    for platform in (t for t in level.things if t.kind in ROUTED and t.kind is not Kind.ZIP):
        left, deck = platform.x, platform.y - TILE + 4
        stops = [((left + dx) / shrink, (deck + dy) / shrink) for dx, dy in platform.path]
        pen.line([(left / shrink, deck / shrink), *stops], "white")
    _draw_route(pen, [(x / shrink, (y - _CHEST) / shrink) for x, y in route], finished)
    return image.convert("RGB")


def draw_opening(level: Level, size: tuple[int, int]) -> Image.Image:
    """The surroundings of the start, at half their size."""
    start, width, height = level.all(Kind.START)[0], 2 * size[0], 2 * size[1]
    left = max(min(round(start.x) - 3 * TILE, level.width * TILE - width), 0)
    top = min(max(round(start.y) - height + 2 * TILE, 0), level.height * TILE - height)
    backdrop = theme_art(level.theme).backdrop
    image = Image.new("RGBA", (width, height), level.sky or backdrop.sky)
    for art, x, y in () if level.sky else backdrop.placed(0, 0, 0, width):
        stamp(image, art, x, y + height - _SCREEN_HEIGHT)
    for art, x, y in _pictures(level, Rect(left, top, width, height), as_played=True):
        stamp(image, art, x - left, y - top)
    return image.reduce(2)


def _draw_route(pen: ImageDraw.ImageDraw, points: list[Point], finished: bool) -> None:
    cuts = [n for n in range(1, len(points)) if math.dist(*points[n - 1 : n + 1]) > TILE]
    for color, width in (("black", 4), (ROUTE_COLOR, 2)):
        for start, end in pairwise([0, *cuts, len(points)]):  # A door breaks the line.
            pen.line(points[start:end], color, width, joint="curve")
    for second in points[::60]:
        pen.circle(second, 2.5, "white", "black")
    if points and not finished:
        x, y = points[-1]
        for (color, width), slant in product((("white", 6), (STUCK_COLOR, 3)), (-7, 7)):
            pen.line([(x - 7, y - slant), (x + 7, y + slant)], color, width)


def _backdrop(level: Level, size: tuple[int, int]) -> Image.Image:
    """It is drawn for one screen's height, so behind a taller level it is enlarged to fit."""
    if level.sky:
        return Image.new("RGBA", size, level.sky)
    backdrop, height = theme_art(level.theme).backdrop, min(level.height * TILE, _SCREEN_HEIGHT)
    width = min(math.ceil(level.width * height / level.height), size[0])
    band = Image.new("RGBA", (width, height), backdrop.sky)
    for art, x, y in backdrop.placed(0, 0, 0, band.width):
        stamp(band, art, x, y + height - _SCREEN_HEIGHT)
    return band.resize(size, Image.Resampling.NEAREST)


def _pictures(level: Level, area: Rect, as_played: bool = False) -> Iterator[Placed]:
    """From back to front. Unless `as_played`, there is no parallax and no secret."""
    scenery = Scenery(level)
    for plane in scenery.planes:
        seen = scenery.seen(plane, area) if as_played else area
        dx, dy = int(area.left - seen.left), int(area.top - seen.top)
        above: list[Placed] = []
        for across, down in squares(seen):
            chunk = plane.chunk(across, down, 0)
            yield PixelArt(chunk.image), across * CHUNK + dx, down * CHUNK + dy
            above += [*scenery.flowing(chunk, 0), *scenery.blocks(chunk, 0)]
            above += chunk.false_walls if as_played else ()
        yield from above
    near = area.inset(-_SCREEN_HEIGHT)
    for caption in level.captions:
        yield from font.lettering(caption) if caption.place.overlaps(near) else ()
    for thing in level.things:
        is_hidden = as_played and level.tile(thing.column, thing.row) is Tile.FALSE_WALL
        if (
            thing.kind not in (Kind.WATERFALL, Kind.ZIP)
            and near.contains(thing.x, thing.y)
            and not is_hidden
        ):
            yield sprite_of(thing, scenery.things, level.boss_kind), round(thing.x), round(thing.y)
