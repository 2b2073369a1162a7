"""Draws the tiles of the tilesets with the game's own art. It needs no window."""

from PIL import Image, ImageDraw

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art import cast, islands, props
from arcade_suite.games.pixel_fruits.art.pirate import Side, pirate
from arcade_suite.games.pixel_fruits.art.shapes import NAVY
from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea, Theme
from arcade_suite.games.pixel_fruits.levels.tilesets import Stamp
from arcade_suite.graphics.pictures import Drawing

_RADII = {Theme.STARTER: (290, 210), Theme.JUNGLE: (240, 165)}
_USUAL_RADII, _DOCK = (175, 120), Rect(0, 0, 110, 48)
_SMOOTHING = 4


def picture(stamp: Stamp) -> Image.Image:
    kind, theme = stamp
    if theme:
        return _island(theme) if kind == words.ISLAND else _centred(cast.GIVERS[theme])
    if kind == words.DOCK:
        return _image(islands.ground(Sea("", _DOCK, (0, 0), (), (), (), (_DOCK,)), _DOCK))
    if kind in props.LOOKS:
        return _image(props.LOOKS[kind])
    return _centred(pirate(Side.FRONT) if kind == words.START else cast.enemy(BESTIARY[kind]))


def _image(drawing: Drawing) -> Image.Image:
    return drawing.rasterise(1).image


def _centred(drawing: Drawing) -> Image.Image:
    """With its anchor in the middle."""
    art, (x, y) = _image(drawing), map(round, drawing.anchor or (0, 0))
    left, top, right, bottom = art.getbbox() or (0, 0, 1, 1)
    across, down = max(x - left, right - x), max(y - top, bottom - y)
    return art.crop((x - across, y - down, x + across, y + down))


def _island(theme: Theme) -> Image.Image:
    """Only as far as its shore, so that the picture's size is the island's."""
    across, down = radii = _RADII.get(theme, _USUAL_RADII)
    island, area = (
        Island("", 1, across, down, radii, words.COLORS[theme], theme),
        Rect(0, 0, 2 * across, 2 * down),
    )
    land = _image(islands.ground(Sea("", area, (0, 0), (island,), (), ()), area))
    mask = Image.new("L", (land.width * _SMOOTHING, land.height * _SMOOTHING))
    ImageDraw.Draw(mask).ellipse((0, 0, *mask.size), fill=255)
    cut = Image.new("RGBA", land.size, f"{NAVY}00")
    cut.paste(land, mask=mask.reduce(_SMOOTHING))
    return cut
