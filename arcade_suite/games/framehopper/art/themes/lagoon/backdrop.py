"""A low sun over the sea, an island with a lighthouse, the fair on the pier, and the swell."""

import math

from PIL import Image, ImageDraw

from arcade_suite.games.framehopper.art.backdrop import Backdrop, Layer, pattern, ridge
from arcade_suite.games.framehopper.art.kit import mirrored, outlined, shape, stack, tile
from arcade_suite.graphics.pictures import PixelArt

# The far sea is lilac, so that it is never taken for water that the hero can swim in.
_HAZE = {
    "1": "#84dce8",
    "2": "#b8f0e0",
    "3": "#fcf4c8",
    "4": "#fcd4b0",
    "5": "#fcb4b4",
    "6": "#c0b8f0",
    "7": "#a0a8ec",
    "8": "#8488d8",
    "9": "#6c68b8",
    "0": "#e0dcfc",
}

_BANDS = "2112122" + "2" * 15 + "3223233" + "3" * 14 + "4334344" + "4" * 10 + "5445455" + "5" * 30
_SKY = tile(" ".join(band * 128 for band in _BANDS), _HAZE)


def _sun(radius: int) -> PixelArt:
    """Its lower half is cut by bars of haze that thicken toward the sea."""
    image = Image.new("RGBA", (2 * radius + 1, 2 * radius + 1))
    pen = ImageDraw.Draw(image)
    pen.circle((radius, radius), radius, "#fcfce8", "#fce880", 2)
    for bar, y in enumerate(range(radius + 2, 2 * radius, 5)):
        pen.rectangle((0, y, 2 * radius, y + bar // 2), (0, 0, 0, 0))
    return PixelArt(image)


_CLOUD = outlined(
    shape(
        """
        .................WWWWWWW........................
        ..............WWWWWWWWWWWW......................
        .............WWWWWWWWWWWWWW..WWWWWW.............
        ......WWWWW.WWWWWWWWWWWWWWWWWWWWWWWWW...........
        ....WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW..........
        ...WWWWWWWWWWWWWWWWWWWWWW4WWWWWWWWWWWWWWWWW.....
        .WWWWWWWWWWW4WWWWWWWWWW44WWWWWWWWWWWWWWWWWWWWW..
        WWWWWWWWWWWWW4444444444WWWWWWWWWWWW44WWWWWWWWWWW
        444WWWWWW4444444444444444WWWWWW4444444444WWWW444
        .5544444444455555555555444444444455555544444455.
        ....555555555.........555555555555.....555555...
        """,
        _HAZE,
    ),
    _HAZE["8"],
)
_GULL = shape("88...88 ..8.8.. ...8...", _HAZE)

_LIGHTHOUSE = shape(
    """
    ....8....
    ...888...
    ..88888..
    ..8YWY8..
    ..8YYY8..
    .8888888.
    ..WWW00..
    ..WWW00..
    ..IIIi8..
    ..III88..
    ..WWW00..
    ..W8W00..
    ..WWW00..
    .IIIII88.
    .IIIII88.
    .WWWWW00.
    .WWWWW00.
    .WW88W00.
    .WW88W00.
    """,
    _HAZE,
)
_FAR_PALM = shape(
    ".77.77... 7..777777 .77777..7 7..77.7.. ...7..7.. ...7..... ....7.... ....7....", _HAZE
)
_ISLANDS = ridge(
    (0, 0, 6, 14, 34, 40, 36, 17, 11, 0, 0, 0, 0, 0, 0, 0, 9, 12, 11, 0, 0, 0, 0, 0),
    16,
    tile("00 66 66 66 67 76 77", _HAZE),
    smooth=True,
)
_GLINT = tile("0000000..000", _HAZE)
_SAIL = shape("...W... ...WW.. ..IWW.. ..IWWW. .IIWWW. .IIWWWW ...8... 8888888 .88888.", _HAZE)
_GLINTS = (10, 2), (70, 5), (150, 3), (210, 7), (40, 11), (120, 14), (180, 19), (86, 23), (4, 26)


def _wheel(radius: int) -> PixelArt:
    """The big wheel, anchored between its feet."""
    middle, size = radius + 4, 2 * radius + 9
    image = Image.new("RGBA", (size, size + 4))
    pen = ImageDraw.Draw(image)
    angles = [math.tau * (n + 0.5) / 10 for n in range(10)]
    rim = [
        (middle + round(radius * math.cos(a)), middle + round(radius * math.sin(a))) for a in angles
    ]
    for point in rim:
        pen.line([(middle, middle), point], _HAZE["7"])
    for ring in (radius, radius - 4, 2):
        pen.circle((middle, middle), ring, outline=_HAZE["8"])
    pen.line([(middle - 12, size + 4), (middle, middle), (middle + 12, size + 4)], _HAZE["9"], 2)
    cars = [tile(".999. 9WWW9 9XXX9 .999.", _HAZE | {"X": color}) for color in "IY"]
    return stack(
        (PixelArt(image), -middle, -image.height),
        *((cars[n % 2], x - middle - 2, y - image.height) for n, (x, y) in enumerate(rim)),
    )


_TENT = shape(
    """
    ...........9II.........
    ...........9I..........
    ...........9...........
    ..........IWI..........
    ........IIWWWII........
    ......IIIWWIWWIII......
    ...WIIIIWWIIIWWIIIIW...
    WWWIIIIWWWIIIWWWIIIIWWW
    WW.III.WWW.I.WWW.III.WW
    .888888888888888888888.
    .883388889999988883388.
    .883388899999998883388.
    .888888899999998888888.
    .888888899999998888888.
    """,
    _HAZE,
)
_TRESTLE = tile(
    """
    ...3........
    ...9........
    888988888888
    8..9..8..8..
    999999999999
    999999999999
    998.......89
    99.8.....8.9
    99..8...8..9
    99...8.8...9
    99....8....9
    99...8.8...9
    99..8...8..9
    990.......09
    """,
    _HAZE,
)
_FAIR = stack(
    (_wheel(24), 70, 4),
    (_TENT, 22, 4),
    (mirrored(_TENT), 118, 4),
    *((_TRESTLE, x, 0) for x in range(0, 144, 12)),
)

_SWELL = tile(
    """
    .........000000.................
    ......000066660000..............
    ...00066667777660...............
    00066677777777760.......00000000
    66677777777777776000000066666666
    77777777777777777666666677777777
    """,
    _HAZE,
)


def _swell(height: int) -> PixelArt:
    sea = pattern(128, height - 4, _HAZE["7"])
    return pattern(128, height, None, (sea, 0, 4), *((_SWELL, x, 0) for x in range(0, 128, 32)))


BACKDROP = Backdrop(
    _HAZE["1"],
    (
        Layer(_SKY, 4, 0.04),
        Layer(pattern(512, 45, None, (_sun(22), 150, 0)), 50, 0.04),
        Layer(
            pattern(
                416,
                64,
                None,
                *((_CLOUD, x, y) for x, y in ((50, 24), (200, 44), (330, 16))),
                *((mirrored(_CLOUD), x, y) for x, y in ((74, 31), (356, 56))),
                *((_GULL, x, y) for x, y in ((128, 30), (139, 25), (146, 33), (270, 20))),
            ),
            -8,
            0.06,
            drift=0.05,
        ),
        Layer(
            pattern(
                384,
                132,
                None,
                (_ISLANDS, 0, 0),
                (_LIGHTHOUSE, 274, 29),
                *((_FAR_PALM, x, y) for x, y in ((36, 34), (45, 30), (126, 30), (258, 32))),
                (pattern(384, 92, _HAZE["6"]), 0, 40),
                *((_GLINT, x * 3 // 2, y + 40) for x, y in _GLINTS),
                *((_SAIL, x, y) for x, y in ((180, 46), (340, 43))),
            ),
            48,
            0.07,
        ),
        Layer(pattern(448, 76, None, (_FAIR, 200, 62)), 34, 0.11),
        Layer(_swell(76), 116, 0.16, drift=0.12),
        Layer(_swell(52), 140, 0.3, drift=0.25),
    ),
)
