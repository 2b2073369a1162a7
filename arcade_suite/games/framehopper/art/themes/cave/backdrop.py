"""A deep blue cavern: a far wall that glitters, fangs of rock, pillars and giant crystals.

The wall and the pillars go on far above the screen, for the climb up a shaft.
"""

from arcade_suite.games.framehopper.art.backdrop import Backdrop, Layer, pattern, ridge
from arcade_suite.games.framehopper.art.kit import mirrored, shape, tile, upside_down
from arcade_suite.games.framehopper.art.themes.cave.crystals import cluster, prism
from arcade_suite.graphics.pictures import PixelArt

_DEEP = {
    "0": "#182c68",
    "1": "#203878",
    "2": "#28488c",
    "3": "#345ca0",
    "4": "#4478b8",
    "5": "#60a8d8",
}
_FAR_GLASS = {"1": "#4484c0", "2": "#3468ac", "3": "#2c549c", "4": _DEEP["1"]}
_NEAR_GLASS = {"1": "#58b0d0", "2": "#3888b8", "3": "#2c649c", "4": _DEEP["2"]}
_NEAR_ROSE = {"1": "#9878c8", "2": "#7058ac", "3": "#504490", "4": _DEEP["2"]}

_SCREEN = 192
_OVERHEAD = 3 * _SCREEN

_SHELF = tile(
    """
    ......111111111111111...........
    ..11111111111111111111111111....
    11111111111111111111111111111111
    .111.1111111.111111111.11111.11.
    ..1..1111.1...1111.111..111...1.
    ......11.......11...1....1......
    ......11.......11...............
    .......1........................
    """,
    _DEEP,
)
_GLINT = tile("..3.. ..4.. 34543 ..4.. ..3..", _DEEP)
_SPECK = tile("4..... ...... ...... .....3", _DEEP)
_WALL = pattern(
    192,
    96,
    None,
    *((_SHELF, x, y) for x, y in ((4, 6), (70, 22), (140, 10), (30, 52), (112, 62), (168, 80))),
    *((mirrored(_SHELF), x, y) for x, y in ((190, 40), (96, 84), (128, 38))),
    *((_GLINT, x, y) for x, y in ((48, 20), (150, 54), (96, 48), (20, 80))),
    *((_SPECK, x, y) for x, y in ((14, 32), (84, 6), (122, 26), (176, 24), (70, 70), (134, 84))),
)

_STRATA = tile("3333 2222 2222 2222 2322 2222 2222 2222 2222 2222 2222 2122 1212 1111", _DEEP)
_FANGS = ridge(
    (
        22,
        30,
        70,
        28,
        24,
        44,
        20,
        18,
        26,
        56,
        32,
        84,
        30,
        20,
        24,
        40,
        18,
        22,
        62,
        26,
        36,
        20,
        16,
        20,
    ),
    12,
    _STRATA,
    smooth=False,
)
_ROOF = PixelArt(upside_down(mirrored(_FANGS)).image)

_DRUM = shape(
    """
    4444433333333333333333222222222
    .44443333333333333333322222222.
    ..444333333333333333332222222..
    ...4433323333333323332222222...
    ....44332333333332333222222....
    ....44332333333332333222222....
    .....443333333333233222222.....
    .....443333333333333222222.....
    .....443333323333333222222.....
    ......4333332333333322222......
    ......4333332333333222222......
    ......4433332333333222222......
    ......4433333333333222222......
    .......43333333333322222.......
    .......43333333233322222.......
    .......43333333233222222.......
    .......43323333233222222.......
    .......43323333333222222.......
    .......43323333333222222.......
    .......44333333333222222.......
    ......443333333333322222.......
    ......4433333333333222222......
    ......4433333323333222222......
    .....44333333323333322222......
    .....443333333233333222222.....
    ....44433333333333332222222....
    ...4444333333333333332222222...
    ..444433333333333333322222222..
    .22333222233332222233222222222.
    2222222222222222222222222222222
    """,
    _DEEP,
)

_MOUND = ridge((14, 22, 12, 18, 26, 16, 12, 20), 40, tile("4 3 3 3 3 2", _DEEP), smooth=True)

BACKDROP = Backdrop(
    _DEEP["0"],
    (
        Layer(
            pattern(192, 2 * _SCREEN, None, *((_WALL, 0, y) for y in range(0, 2 * _SCREEN, 96))),
            -_SCREEN,
            0.06,
        ),
        Layer(
            pattern(
                288,
                2 * _SCREEN,
                None,
                (ridge((_SCREEN,), 288, tile("1", _DEEP), smooth=False), 0, 0),
                (_ROOF, 0, _SCREEN),
                *(
                    (prism(n, _FAR_GLASS), x, 2 * _SCREEN)
                    for x, n in ((84, 70), (94, 56), (186, 64))
                ),
                *((cluster(n, _FAR_GLASS), x, 2 * _SCREEN - 18) for x, n in ((74, 36), (268, 44))),
                (_FANGS, 0, 2 * _SCREEN - _FANGS.image.height),
            ),
            -_SCREEN,
            0.14,
        ),
        Layer(
            pattern(
                320,
                _OVERHEAD + _SCREEN,
                None,
                *((_DRUM, x, y + x // 16) for x in (44, 212) for y in range(0, 780, 30)),
                *((cluster(n, _NEAR_GLASS), x, 754) for x, n in ((120, 48), (286, 30))),
                *((cluster(n, _NEAR_ROSE), x, 756) for x, n in ((150, 32), (16, 40))),
                (_MOUND, 0, _OVERHEAD + _SCREEN - _MOUND.image.height),
            ),
            -_OVERHEAD,
            0.35,
        ),
    ),
)
