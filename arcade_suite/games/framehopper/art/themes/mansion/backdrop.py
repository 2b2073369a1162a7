"""The moon over the graveyard lot, seen through the great hall's windows, past spots and drapes."""

from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art.backdrop import Backdrop, Layer, pattern, ridge
from arcade_suite.games.framehopper.art.kit import mirrored, shape, stack, tile
from arcade_suite.graphics.pictures import PixelArt

# Nothing here is as dark as an outline or as bright as a thing that the hero can touch.
_DUSK = {
    "1": "#202468",
    "2": "#304890",
    "3": "#4c3484",
    "4": "#5c409c",
    "5": "#38246c",
    "6": "#8064b8",
    "7": "#a03070",
    "8": "#782060",
    "9": "#541850",
    "0": "#c08c58",
}
_ABOVE = 128
"""How far the hall goes on above the screen, for a camera that climbs."""
_HEIGHT = _ABOVE + 192

_TWINKLE = tile("..2.. ..C.. 2CWC2 ..C.. ..2..", _DUSK)
_SPECK = tile("C")
_TOMB = shape(".222. 22222 21112 22222 22222", _DUSK)
_DEAD_TREE = shape(
    "2...2..2. .2..2.2.. .22.22..2 ..222..2. ...2222.. ...22.... ...22.... ...22.... ..2222...",
    _DUSK,
)


def _moon() -> PixelArt:
    image = Image.new("RGBA", (41, 41))
    pen = ImageDraw.Draw(image)
    pen.circle((20, 20), 20, "#e8e4b8", "#a8b4c8")
    for x, y, radius in ((12, 13, 4), (27, 24, 5), (15, 29, 2), (27, 9, 2)):
        pen.circle((x, y), radius, "#c8c8b0")
    return PixelArt(image)


_NIGHT = pattern(
    256,
    192,
    None,
    (_moon(), 150, 34),
    *((_TWINKLE, n * 59 % 256, 14 + n * n * 37 % 71) for n in range(9)),
    *((_SPECK, n * 43 % 256, 6 + n * n * 29 % 97) for n in range(48)),
    (ridge((92, 100, 90, 96), 64, tile("2", _DUSK), smooth=True), 0, 92),
    *((_TOMB, x, y) for x, y in ((44, 95), (56, 93), (82, 95), (178, 98), (210, 98))),
    *((_DEAD_TREE, x, y) for x, y in ((68, 93), (194, 97))),
)

_FLEUR = tile("...4... ..444.. 4.444.4 44.4.44 ...4... ..4.4..", _DUSK)
_FLAME = tile(
    ".Y.....Y. .F.....F. .6.....6. .6..0..6. 000.0.000 .0..0..0. ..00000.. ....0....", _DUSK
)
_PORTRAIT = tile(
    """
    .0000000000000000.
    009999999999999900
    095555555555555590
    095555888888555590
    095558888888885590
    095555666666555590
    095555111111555590
    095555616616555590
    095555666666555590
    095551161161155590
    095555666666555590
    095555561165555590
    095557777777755590
    095222277722222590
    092222227222222290
    009999999999999900
    .0000000000000000.
    """,
    _DUSK,
)


def _bay() -> PixelArt:
    """One width of wall, with an arched window cut through it."""
    floor = _ABOVE + 124
    paper = [(_FLEUR, x * 16 + y % 2 * 8, y * 14) for x in range(8) for y in range(floor // 14)]
    image = pattern(128, _HEIGHT, _DUSK["3"], *paper).image.copy()
    pen = ImageDraw.Draw(image)
    for top, bottom in ((_ABOVE - 96, _ABOVE - 16), (_ABOVE + 20, floor - 12)):
        for margin, color in ((4, _DUSK["5"]), (3, _DUSK["6"]), (0, (0, 0, 0, 0))):
            box = (20 - margin, top - margin, 76 + margin, bottom + margin)
            pen.rounded_rectangle(box, 28 + margin, color, corners=(True, True, False, False))
        pen.line((48, top, 48, bottom), _DUSK["6"])
        for y in range(top + 28, bottom - 8, 22):
            pen.line((20, y, 76, y), _DUSK["6"])
    pen.rectangle((0, floor, 128, _HEIGHT), _DUSK["5"])
    pen.rectangle((0, floor, 128, floor + 1), _DUSK["6"])
    for x in range(4, 128, 32):
        pen.rectangle((x, floor + 8, x + 23, floor + 52), outline=_DUSK["3"])
    return stack((PixelArt(image), 0, 0), (_PORTRAIT, 103, _ABOVE + 44), (_FLAME, 107, _ABOVE + 76))


def _beam(lean: int, color: str) -> PixelArt:
    """A cone of light from the rafters, as a scatter of dots. Anchored at the lamp."""
    image = Image.new("RGBA", (_HEIGHT, _HEIGHT))
    middle, pen = _HEIGHT // 2, ImageDraw.Draw(image)
    for y in range(0, _HEIGHT, 2):
        centre, half = middle + lean * y // _HEIGHT, 1 + y // 11
        dots = [x for x in range(centre - half, centre + half) if (x + y) % 4 == 0]
        pen.point([(x, y) for x in (*dots, centre - half, centre + half)], color)
    return PixelArt(image, (middle, 0))


def _drape() -> PixelArt:
    """A curtain that is tied back to the left at the height of the hero's head."""
    tie, rows = _ABOVE + 104, []
    for y in range(_HEIGHT):
        slack = min((tie - y) / 90, 1) if y < tie else min((y - tie) / 160, 0.3)
        width = 7 + round(21 * slack**0.6)
        folds = "".join("98778"[x * 20 // width % 5] for x in range(width))
        rows.append("0" * (width + 1) if abs(y - tie) < 2 else folds + "0")
    return tile(" ".join(rows), _DUSK)


_DRAPE = _drape()

BACKDROP = Backdrop(
    _DUSK["1"],
    (
        Layer(_NIGHT, 0, 0.03),
        Layer(_bay(), -_ABOVE, 0.25),
        Layer(pattern(352, _HEIGHT, None, (_beam(110, "#a8849c"), 0, 0)), -_ABOVE, 0.35, 0.2),
        Layer(pattern(416, _HEIGHT, None, (_beam(-110, "#5880c0"), 260, 0)), -_ABOVE, 0.35, -0.15),
        Layer(pattern(320, _HEIGHT, None, (_DRAPE, 0, 0), (mirrored(_DRAPE), 0, 0)), -_ABOVE, 0.5),
    ),
)
