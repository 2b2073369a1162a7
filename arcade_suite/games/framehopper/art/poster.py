"""The sets of the title, the cover and the menus."""

from functools import cache

from PIL import Image

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import Placed, mirrored, stack, stamp, tile
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.levels.model import TILE, Theme
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.graphics.pictures import PixelArt

_AIR, _ROCK = (Tile.EMPTY,) * 3, (Tile.SOLID,) * 3


@cache
def meadow_stage(width: int, depth: int) -> PixelArt:
    """Level ground with trees at both ends, anchored at the left end of its surface."""
    # A start in another world need not wait for the meadow to be drawn.
    from arcade_suite.games.framehopper.art.themes.meadow import decor

    rock = theme_art(Theme.MEADOW).terrain.ground
    ground = [
        (rock.piece((_ROCK if y else _AIR) + _ROCK * 2, x // TILE, y // TILE), x, y)
        for y in range(0, depth, TILE)
        for x in range(0, width, TILE)
    ]
    return stack(
        (decor.BIG_TREE, 20, 0),
        (decor.SMALL_TREE, width - 20, 0),
        (decor.FENCE, 74, 0),
        (decor.BUSH, 42, 0),
        (decor.BUSH, width - 2, 0),
        (decor.FLOWERS[0], 100, 0),
        (mirrored(decor.FLOWERS[1]), width - 100, 0),
        (decor.FLOWERS[2], width - 40, 0),
        *ground,
    )


_STAR = tile("..B.. .BBB. BBBBB .BBB. .B.B.")
_WALL = pattern(
    128, 96, "b", *((_STAR, x + y % 32, y + 4) for x in range(0, 128, 32) for y in range(0, 96, 16))
)
_HOLE = tile(".FFF. FFFFF FFFFF FFFFF .FFF.")
_FILM = pattern(272, 10, "K", *((_HOLE, x, 2) for x in range(0, 272, 8)))


def film_wall(tick: int) -> list[Placed]:
    """A starry wall that drifts between the two edges of a strip of film."""
    drift, run = tick // 4 % 32, tick // 2 % 8
    wall = [(_WALL, x - drift, y - drift) for x in (0, 128, 256) for y in (0, 96, 192)]
    return [*wall, (_FILM, -run, 0), (_FILM, -run, 231)]


@cache
def cliff() -> PixelArt:
    """Something for a climber to hold, anchored at its top right."""
    edge = (Tile.EMPTY, Tile.SOLID, Tile.SOLID) * 3
    image = Image.new("RGBA", (TILE, 72))
    for row in range(5):
        stamp(image, theme_art(Theme.MEADOW).terrain.ground.piece(edge, 1, row), 0, row * TILE)
    return PixelArt(image, (TILE, 0))
