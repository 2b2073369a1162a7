"""Blue sky, lumpy clouds, far peaks, rolling hills with a windmill, and a wood."""

from arcade_suite.games.framehopper.art.backdrop import Backdrop, Layer, pattern, ridge
from arcade_suite.games.framehopper.art.kit import outlined, shape, stack, tile
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt

# Distance is paler and bluer than anything that the hero can touch.
_HAZE = {
    "1": "#98ccfc",
    "2": "#78a8f0",
    "3": "#c4f4b0",
    "4": "#98e0a0",
    "5": "#78cc98",
    "6": "#58b890",
    "7": "#3c9c84",
    "8": "#2c7c74",
    "9": "#205c64",
}

_PUFF = shape("""
.....WWWWWW.....
...WWWWWWWWWW...
..WWWWWWWWWWWW..
.WWWWWWWWWWWWWW.
.WWWWWWWWWWWWWW.
WWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWW
WWWWWWWWWWWWWWWC
WWWWWWWWWWWWWWWC
.WWWWWWWWWWWWWC.
.CWWWWWWWWWWWCC.
..CCWWWWWWWCCC..
...CCCCCCCCCC...
.....CCCCCC.....
""")


def _cloud(*puffs: tuple[int, int]) -> PixelArt:
    return outlined(stack(*((_PUFF, x, y) for x, y in puffs)))


_BILLOWS = (-4, -13), (7, -10), (-14, -6), (17, -4), (0, -4)
BIG_CLOUD = _cloud(*_BILLOWS, (-22, 0), (25, 1), (-10, 2), (13, 3), (2, 3))
SMALL_CLOUD = _cloud((-2, -6), (-11, 0), (10, -1), (0, 1))

_WINDMILL = shape(
    """
    .WW...........WW.
    WW5W.........W5WW
    .W5WW.......WW5W.
    ..WW5W..7..W5WW..
    ...WW7.777.7WW...
    ......77777......
    .....777W777.....
    ......F7F73......
    ...WW7FFFF37WW...
    ..WW5WFFFF3W5WW..
    .W5WWFFFFF33WW5W.
    WW5W.FF77F33.W5WW
    .WW..FF77F33..WW.
    .....FFFFF33.....
    ....FFFFFF333....
    ....FFF77F333....
    ....FFF77F333....
    ....FFF77F333....
    """,
    _HAZE,
)
_COPSE = shape("..666.... .66666... .66667.6. 666677666 .6777.667 ...7...7.", _HAZE)
_FURROWS = shape("....555...555...555 ................... 555...555...555....", _HAZE)

_CROWN = shape(
    """
    ........66666666........
    .....66655555666666.....
    ...666555555666666666...
    ..66555565666666666667..
    .6655656666666666666677.
    .6656666666666666766677.
    666666666666666666777777
    666666666766676666677777
    666666666677766666777777
    766666666666666677777777
    776667666666667777777777
    777666777666777777777777
    777777777777777777777777
    777777777777777777777777
    777777777777777777777777
    777777777777777777777777
    777777777777777777777777
    777777777777777777777777
    """,
    _HAZE,
)
_UNDERGROWTH = tile(
    """
    7777788888877777
    7778888888888777
    8888888888888888
    8888888888888888
    8888888888888888
    8888888888888888
    8888888888888888
    8888888888888888
    9998888888888999
    9999988888899999
    9999999999999999
    """,
    _HAZE,
)

_SNOW = tile(
    """
    ..............WC..............
    .............WWCC.............
    ............WWWCCC............
    ...........WWWWCCCC...........
    ..........WWWWWWCCCC..........
    .........WWWWWWWCCCCC.........
    ........WWWWWWWCCCCCCC........
    .......WWWWWWWCCCCCCCCC.......
    ......WWWWWWWWCCCCCCCCCC......
    .....WWWWWWWWWWCCCCCCCCCC.....
    ....WWW1WWWWW1WWCCC2CCCCCC....
    ...WW111WWWW111WCC222CCC2CC...
    ..W111111WW11111C22222C2222C..
    .11111111W1111112222222222222.
    """,
    _HAZE,
)


def _peak(height: int) -> PixelArt:
    """Its shaded side meets its sunny one along a crooked spur. Anchored at the summit."""
    rows = []
    for y in range(height):
        spur = abs((y + 5) % 16 - 8) - 3 + y // 5 if y > 13 else 0
        rows.append("." * (height - 1 - y) + "1" * (y + 1 + spur) + "2" * (y + 1 - spur))
    return stack((tile(" ".join(rows), _HAZE), -height, 0), (_SNOW, -15, 0))


_PEAKS = pattern(
    384,
    84,
    None,
    *((_peak(84 - y), x, y) for x, y in ((150, 22), (330, 26), (30, 16), (96, 0), (262, 8))),
)
_HILLS = ridge(
    (48, 70, 44, 60, 38, 64),
    64,
    tile("55 33 33 33 34 43 44", _HAZE),
    smooth=True,
)

BACKDROP = Backdrop(
    PALETTE["A"],
    (
        Layer(_PEAKS, 66, 0.08),
        Layer(
            pattern(
                448,
                72,
                None,
                (BIG_CLOUD, 50, 34),
                (SMALL_CLOUD, 150, 62),
                (SMALL_CLOUD, 225, 24),
                (BIG_CLOUD, 330, 52),
                (SMALL_CLOUD, 415, 68),
            ),
            6,
            0.15,
            drift=0.04,
        ),
        Layer(
            pattern(
                384,
                88,
                None,
                (_HILLS, 0, 18),
                (outlined(_WINDMILL, _HAZE["7"]), 64, 21),
                *((_COPSE, x, y) for x, y in ((40, 40), (186, 34), (200, 38), (318, 34))),
                *((_FURROWS, x, y) for x, y in ((76, 40), (190, 48), (326, 44))),
            ),
            88,
            0.25,
        ),
        Layer(
            pattern(
                128,
                58,
                None,
                *((_CROWN, 16 * n, 18 + drop) for n, drop in enumerate((4, 9, 2, 0, 7, 10, 5, 8))),
                (ridge((40,) * 8, 16, tile("7", _HAZE), smooth=False), 0, 18),
                (ridge((28,) * 8, 16, _UNDERGROWTH, smooth=False), 0, 30),
            ),
            134,
            0.5,
        ),
    ),
)
