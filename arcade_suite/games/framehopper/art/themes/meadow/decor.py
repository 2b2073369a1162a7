"""Round trees, bushes, fences and flowers.

What stands at the hero's height is outlined in colour, which leaves black to what he can touch.
"""

from arcade_suite.games.framehopper.art.decor import Decor, Prop
from arcade_suite.games.framehopper.art.kit import (
    mirrored,
    outlined,
    recolored,
    shape,
    sprite,
    stack,
)
from arcade_suite.graphics.pictures import PixelArt

_LEAVES = shape("""
.......GGGGGG.......
....GGGLLLLGGGGG....
...GLLLLLLLLGGGGG...
..GLLLLGLLGLLGGGGG..
.GLLLGLLGGLGGGGGGGg.
.GLLLLGGGGGGGGGGGGg.
GGLGLGGGGGGGGGGGGGgg
GGLLGGGGGGGGGgGGgGgg
GGGGGGGGGGGGGGggGGgg
GGGGGGgGGgGGGGGGGggg
gGGGGGGggGGGGGGGgggg
gGGGGGGGGGGGGgGGggdg
.gGgGGGGGgGGggggggd.
.gggGGgGGggggggggdd.
..gggggggggggdggdd..
...dggdgggdggdddd...
.....ddddddddd......
""")
_SHADED = recolored(_LEAVES, {"L": "G", "G": "g", "g": "d"})

_TRUNK = sprite("""
hh......hhh.....hh
hHh.....hHh....hHh
.hHh....hHh...hHh.
..hHhh..hHh..hHh..
...hhhhhhhhhhhh...
....jhjhjhjhjh....
.....hhhhhhhh.....
.....tHHHhHhh.....
.....tHHHhHhh.....
.....tHhHHHhh.....
.....tHhHHHhh.....
.....tHhHHHhh.....
.....tHHHHHhh.....
.....tHHjjHhh.....
.....tHjKKjhh.....
.....tHjKKjhh.....
.....tHHttHhh.....
.....tHHHHHhh.....
.....tHHHhHhh.....
.....tHhHhHhh.....
.....tHhHhHhh.....
.....tHhHHHhh.....
....ttHhHHHhhh....
....tHHHHHHHhh....
...ttHHhHHhHHhh...
.tttHHhKHHhKHHhhh.
""")
_STEM = sprite("hhhh tHhh tHHh tHHh tHhh tHhh tHHh tHHh tHHh tHhh tHHh tHHh")
_APPLE = sprite(".R. RIR RRr .r.")


def _foliage(
    shaded: list[tuple[int, int]], lit: list[tuple[int, int]], edge: str = "K"
) -> PixelArt:
    clumps = [(_SHADED, x, y) for x, y in shaded] + [(_LEAVES, x, y) for x, y in lit]
    return outlined(stack(*clumps), edge)


BIG_TREE = stack(
    (_TRUNK, 0, 0),
    (
        _foliage(
            [(-17, 2), (17, 2), (-6, 4), (7, 4), (22, -8), (0, -8)],
            [(-21, -7), (-9, -5), (8, -7), (17, -17), (-17, -18), (0, -17), (9, -27), (-6, -29)],
        ),
        0,
        -26,
    ),
)
SMALL_TREE = stack(
    (_STEM, 0, 0),
    (_foliage([(-6, 0), (7, 0)], [(-8, -5), (7, -8), (-1, -15)]), 0, -11),
)
_APPLE_TREE = stack((SMALL_TREE, 0, 0), (_APPLE, -9, -19), (_APPLE, 2, -29), (_APPLE, 9, -17))
BUSH = _foliage([(0, -1)], [(-9, 5), (9, 5)], "d")
_LONG_BUSH = _foliage([(-7, 0), (7, 2)], [(-15, 7), (15, 7), (0, 6)], "d")

FENCE = outlined(
    shape("""
    ..FT...........FT..........FT.
    .FTTt.........FTTt........FTTt
    .FTTtFFFFFFFFFFTTtFFFFFFFFFTTt
    .FTTttttttttttFTTtttttttttFTTt
    .FTTt.........FTTt........FTTt
    .FTTt.........FTTt........FTTt
    .FTTt.........FTTt........FTTt
    .FTTtFFFFFFFFFFTTtFFFFFFFFFTTt
    .FTTttttttttttFTTtttttttttFTTt
    .FTTt.........FTTt........FTTt
    .FTTt.........FTTt........FTTt
    .TTtt.........TTtt........TTtt
    """),
    "h",
)

_FLOWERS = """
..11........
.1111.......
11YY11......
11yy11...1..
.1111...1Y1.
..11.....1..
L.gd..L..g..
.GgdGG.G.gL.
..gd....Gg..
"""
FLOWERS = [shape(_FLOWERS, {"1": petals}) for petals in "WIC"]
_TUFT = shape("""
...L.....
L..Gd..L.
Gd.Gd.LGd
.GdGdLGd.
.gGgGGgd.
""")
_REED = shape("""
..M.....
.Mm.....
.Mm...M.
..Mm.Mm.
..Mm.Mm.
.Mm...Mm
.Mm...Mm
..Mm.Mm.
..Mm.Mm.
""")

DECOR = Decor(
    (
        (Prop(BIG_TREE, 0.09, 3), Prop(SMALL_TREE, 0.07, 2), Prop(_APPLE_TREE, 0.04, 2)),
        (Prop(FENCE, 0.06, 2), Prop(BUSH, 0.08, 3), Prop(_LONG_BUSH, 0.04, 4)),
        (
            *(Prop(flowers, 0.05) for flowers in (*FLOWERS, mirrored(FLOWERS[0]))),
            Prop(_TUFT, 0.16),
            Prop(_REED, 0.4, submerged=True),
        ),
    )
)
