"""A bright blue night with a crescent moon, and three ranks of skyline with their lamps lit."""

from arcade_suite.games.framehopper.art.backdrop import Backdrop, Layer, pattern
from arcade_suite.games.framehopper.art.kit import Placed, shape, tile
from arcade_suite.graphics.pictures import PixelArt

_NIGHT = {
    "0": "#2848c0",
    "1": "#3064d8",
    "2": "#3c88e4",
    "3": "#54b0ec",
    "4": "#88dcec",
    "5": "#58a4dc",  # the far rank, and its moonlit side
    "6": "#80c8ec",
    "7": "#4478c8",  # the middle rank, its moonlit side and its dark panes
    "8": "#68a0e0",
    "9": "#3864b4",
    "a": "#34509c",  # the near rank, likewise
    "c": "#5078c0",
    "f": "#283c80",
    "l": "#fce488",  # lamplight
}


def _sky() -> PixelArt:
    """Each band breaks into stripes where it meets the next."""
    bands = ("0", "1", 18), ("1", "2", 16), ("2", "3", 14), ("3", "4", 80)
    rows = "".join(
        below + above * 3 + below * 2 + above * 2 + below * 3 + above + below * depth
        for above, below, depth in bands
    )
    return tile(" ".join(color * 128 for color in rows), _NIGHT)


_MOON = shape(
    """
    ..........FFFFF.........
    .......FFFFFF...........
    .....FFWWFFF............
    ....FWWWFFl.............
    ...FWWWFFl..............
    ..FWWWFFFl..............
    ..FWWFFFl...............
    .FWWFFFFl...............
    .FWWFllFl...............
    FFWFFllFl...............
    FFWFFFFFl...............
    FFFFFFFFl...............
    FFFFFFFFFl..............
    FFFlFFFFFl..............
    FFFFFFFFFFl............F
    .FFFFFFFFFFl..........FF
    .FFFFFllFFFFll......llF.
    ..FFFFllFFFFFFllllllFFl.
    ..lFFFFFFFFFFFFFFFFFFl..
    ...lFFFFFFFFlFFFFFFFl...
    ....llFFFFFFFFFFFFll....
    ......lllFFFFFFlll......
    .........llllll.........
    """,
    _NIGHT,
)
_STAR, _TWINKLE = tile("C"), tile("..A.. ..C.. ACWCA ..C.. ..A..")
_STARS = pattern(
    288,
    72,
    None,
    *((_STAR, x, x * x % 67) for x in range(5, 288, 13)),
    *((_TWINKLE, x, y) for x, y in ((28, 14), (96, 40), (142, 8), (236, 30), (270, 6))),
)

_CLOUD = shape(
    """
    ..................444444..............................
    ...............444444444444...44444...................
    .......44444..444444444444444444444444................
    ....44444444444444444444443344444444444444444.........
    444444444433344444444443333333444444444444444444444444
    ...3333333333333333333333333333333333333333333333.....
    ...............2222222222222222222222.................
    """,
    _NIGHT,
)
_WISP = shape(
    """
    ........4444444.............
    4444444444444444444444......
    .....33333333333333333333333
    """,
    _NIGHT,
)

# Crowns are drawn in x for the wall, z for its moonlit side and l for lamplight.
_SPIRE = """
......x......
......x......
......x......
......x......
.....zxx.....
.....zxx.....
.....zxx.....
....zxxxx....
....zxxxx....
...zxxlxxx...
...zxxlxxx...
..zxxxxxxxx..
..zxlxlxlxx..
zzxxxxxxxxxxx
zxxxxxxxxxxxx
zxxxxxxxxxxxx
"""
_DOME = """
.........x.........
........zxx........
........zxx........
......zzxxxxx......
....zzxxxxxxxxx....
...zzxxzxxxxxxxx...
..zzxxzxxxxxxxxxx..
..zxxxzxxxxxxxxxx..
.zzxxzxxxxxxxxxxxx.
.zxxxzxxxxxxxxxxxx.
zzzzzzzzzxxxxxxxxxx
.zxlxxlxxlxxlxxlxx.
.zxlxxlxxlxxlxxlxx.
"""
_CLOCK = """
........x........
.......zxx.......
......zxxxx......
.....zzxxxxx.....
....zzxxxxxxx....
...zzxxxxxxxxx...
.zzzxxxxxxxxxxxx.
zzzzzzzzxxxxxxxxx
.zxxxxxxxxxxxxxx.
.zxxxxlllllxxxxx.
.zxxxlllxlllxxxx.
.zxxllllxllllxxx.
.zxxllllxllllxxx.
.zxxllllxxxllxxx.
.zxxlllllllllxxx.
.zxxxlllllllxxxx.
.zxxxxlllllxxxxx.
.zxxxxxxxxxxxxxx.
zzzzzzzzxxxxxxxxx
"""
_TANK = """
.....zx.....
...zzxxxx...
.zzxxxxxxxx.
zzzzzxxxxxxx
.zxxxxxxxxx.
.zzzzzxxxxx.
.zxxxxxxxxx.
.zzzzzxxxxx.
.zxxxxxxxxx.
..x.x..x.x..
..x..xx..x..
..x.x..x.x..
.xxx....xxx.
"""
_GABLE = """
.....................zx.zx..
.............zx......zx.zx..
...........zzxxxx...zzxxxxx.
.........zzxxxxxxxx..zxxxx..
.......zzxxxxxxxxxxxxxxxxx..
.....zzxxxxxxllxxxxxxxxxxx..
...zzxxxxxxxllllxxxxxxxxxx..
.zzxxxxxxxxxllllxxxxxxxxxxx.
zxxxxxxxxxxxxxxxxxxxxxxxxxxx
"""
_POTS = """
...............x.x.x
...............xxxxx
...............x.x.x
.zx.zx...........x..
.zx.zx...........x..
zzxxxxx..........x..
.zxxxx...........x..
.zxxxx...........x..
"""
_STEPS = "....zxxxx.... ....zxxxx.... ..zzxxxxxxx.. ..zxxxxxxxx.. ..zxxxxxxxx.. zzxxxxxxxxxxx"


def _rank(height: int, tones: str, pane: str, *towers: tuple[int, int, str]) -> PixelArt:
    """Towers shoulder to shoulder, each with a width, a drop from the tallest and a crown.

    `tones` are the wall, its moonlit side and a dark pane. A pane is one cell of a wall's pattern.
    """
    colors = _NIGHT | {letter: _NIGHT[tone] for letter, tone in zip("xzq", tones, strict=True)}
    dark, lit = tile(pane, colors), tile(pane.replace("q", "l"), colors)
    across, down = dark.image.size
    placed: list[Placed] = []
    left = 0
    for width, drop, crown in towers:
        top = 20 + drop
        placed.append((tile("z" * width + f" zz{'x' * (width - 2)}" * height, colors), left, top))
        placed.append((shape(crown, colors), left + width // 2, top))
        for x in range(left + 3 + (width - 3) % across // 2, left + width - across + 1, across):
            for y in range(top + 4, height, down):
                placed.append((lit if (x * x + y * y // 3) % 11 < 2 else dark, x, y))
        left += width
    return pattern(left, height, None, *placed)


_FAR = _rank(
    140,
    "566",
    "q... q... q... .... ....",
    *((17, 0, _SPIRE), (22, 40, "x"), (15, 24, _STEPS), (26, 46, "x"), (23, 30, _DOME)),
    *((18, 52, "x"), (14, 14, _STEPS), (24, 36, "x"), (30, 56, "x"), (20, 50, _STEPS)),
    *((28, 58, "x"), (15, 20, _SPIRE), (21, 8, _STEPS), (19, 38, "x"), (28, 48, _TANK)),
)
_MIDDLE = _rank(
    112,
    "789",
    "qq... qq... qq... ..... ..... .....",
    *((28, 26, _TANK), (22, 40, "x"), (15, 0, _CLOCK), (28, 36, _GABLE), (34, 46, _POTS)),
    *((24, 18, _STEPS), (30, 42, "x"), (28, 32, _GABLE), (40, 50, _TANK), (24, 22, _DOME)),
    *((33, 38, _POTS), (20, 48, "x"), (26, 30, _POTS)),
)
_NEAR = _rank(
    70,
    "acf",
    "qqq..... qqq..... qqq..... qqq..... ccc..... ........ ........ ........ ........",
    *((44, 12, _POTS), (28, 4, _GABLE), (52, 20, "x"), (36, 8, _TANK), (28, 16, _GABLE)),
    *((44, 24, _POTS), (36, 0, _POTS), (52, 18, "x")),
)

BACKDROP = Backdrop(
    _NIGHT["0"],
    (
        Layer(_sky(), 16, 0.0),
        Layer(_STARS, 0, 0.0),
        Layer(pattern(512, 24, None, (_MOON, 204, 24)), 20, 0.01),
        Layer(
            pattern(
                416,
                64,
                None,
                *((_CLOUD, x, y) for x, y in ((40, 20), (200, 44), (330, 12))),
                *((_WISP, x, y) for x, y in ((120, 8), (84, 56), (270, 28), (380, 52))),
            ),
            12,
            0.06,
            drift=0.05,
        ),
        Layer(_FAR, 52, 0.12),
        Layer(_MIDDLE, 80, 0.25),
        Layer(_NEAR, 122, 0.45),
    ),
)
