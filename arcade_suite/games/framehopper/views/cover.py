"""The picture that stands for Framehopper in the launcher."""

from functools import cache

from PIL import Image

from arcade_suite.games.framehopper.art import items, logo
from arcade_suite.games.framehopper.art.cast.portraits import CAL_STANDING
from arcade_suite.games.framehopper.art.kit import stamp
from arcade_suite.games.framehopper.art.poster import meadow_stage
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Item, Theme
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import PixelArt

_WIDTH, _HEIGHT, _GROUND = 320, 180, 160


def paint_cover(canvas: Canvas) -> None:
    times = 2 * canvas.scale
    with canvas.moved(0, 0, 1 / canvas.scale):  # The texture stays small, and is stretched.
        canvas.put(_cover(), 0, 0, scale=times)
    canvas.flush(pixelated=True)


@cache
def _cover() -> PixelArt:
    meadow = theme_art(Theme.MEADOW)
    image = Image.new("RGBA", (_WIDTH, _HEIGHT), meadow.backdrop.sky)
    for placed in (
        *meadow.backdrop.placed(200, 0, 0, _WIDTH),
        (meadow_stage(_WIDTH, 32), 0, _GROUND),
        (logo.FILM, 160, 6),
        *((letter, 160 + x, 47 + n % 2 * 3) for n, (letter, x) in enumerate(logo.HOPPER)),
        (meadow.skins[Kind.CHASER].moving.at(0), 70, _GROUND),
        (CAL_STANDING.at(0), 146, _GROUND),
        *((items.CARROT.at(0), x, y) for x, y in ((176, 112), (196, 114), (214, 126))),
        (meadow.skins[Kind.WALKER].moving.at(0, -1), 196, _GROUND),
        (meadow.skins[Kind.CHARGER].moving.at(0, -1), 246, _GROUND),
        (meadow.skins[Kind.FLYER].moving.at(0, -1), 292, 84),
        (items.BALLOONS[Item.SWAP_STAR].at(0), 254, 116),
    ):
        stamp(image, *placed)
    return PixelArt(image)
