"""The picture of each tile that moves or changes by itself, the same in every world."""

from functools import cache

from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art import toys
from arcade_suite.games.framehopper.art.kit import stamp
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import CONVEYING, FLOWING, Tile
from arcade_suite.games.framehopper.rules.crumbling import FALLS, RETURNS
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.graphics.pictures import PixelArt

TOYS = frozenset({Tile.SPRING, Tile.FAN, Tile.CRUMBLE, Tile.PHANTOM, *FLOWING, *CONVEYING})
TIDE_MARK = PixelArt(Image.new("RGBA", (TILE, TILE), (24, 72, 168, 44)))
"""The damp that shows how high a tide will come."""

_DEGREES = {Tile.CURRENT_UP: 90, Tile.CURRENT_LEFT: 180, Tile.CURRENT_DOWN: 270}
_SPRING_FRAMES = (1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1)
_REGROWING = 24


def toy_picture(level: Level, column: int, row: int, tick: int, world: World | None) -> PixelArt:
    """Without a world, as it is before anyone comes."""
    tile = level.tiles[row][column]
    if tile is Tile.SPRING:
        since = world.tick - world.sprung[2] if world and world.sprung else len(_SPRING_FRAMES)
        is_it = world and world.sprung and world.sprung[:2] == (column, row)
        return toys.SPRING[_SPRING_FRAMES[since] if is_it and since < len(_SPRING_FRAMES) else 0]
    if tile is Tile.FAN:
        is_foot = row + 1 < level.height and level.tiles[row + 1][column] is not Tile.FAN
        return (toys.FAN if is_foot else toys.GUST).at(tick)
    if tile is Tile.CRUMBLE:
        return toys.CRUMBLE[bool(world and (column, row) in world.crumbling)]
    if tile is Tile.PHANTOM:
        return toys.PHANTOM[bool(world and world.is_lit(column, row))]
    if tile in FLOWING:
        return _turned(toys.CURRENT.at(2 * tick), _DEGREES.get(tile, 0))
    belt = toys.CONVEYOR.at(2 * tick)
    return belt if tile is Tile.CONVEYOR_RIGHT else _mirrored(belt)


def is_gone(world: World, column: int, row: int) -> bool:
    """Whether a ledge has fallen and is not about to grow back."""
    if (since := world.crumbling.get((column, row))) is not None:
        return FALLS <= world.tick - since < RETURNS - _REGROWING
    return False


def draw_zip(image: Image.Image, line: Line, left: int, top: int) -> None:
    points = [(round(x) - left, round(y) - top) for x, y in line.points]
    pen = ImageDraw.Draw(image)
    for drop, color in ((1, "K"), (-1, "K"), (0, "F")):
        pen.line([(x, y + drop) for x, y in points], PALETTE[color])
    for x, y in points:
        stamp(image, toys.ZIP_POST, x, y)


@cache
def spot(radius: int) -> PixelArt:
    """A pool of light, in two steps."""
    image = Image.new("RGBA", (2 * radius + 1, 2 * radius + 1))
    pen = ImageDraw.Draw(image)
    pen.circle((radius, radius), radius, (252, 240, 200, 56), (252, 228, 60, 150))
    pen.circle((radius, radius), radius - 6, (252, 240, 200, 88))
    stamp(image, toys.LAMP, radius, 7 if radius > 12 else radius)
    return PixelArt(image, (radius, radius))


@cache
def _turned(art: PixelArt, degrees: int) -> PixelArt:
    return PixelArt(art.image.rotate(degrees))


@cache
def _mirrored(art: PixelArt) -> PixelArt:
    return PixelArt(art.mirrored().image)
