"""Lamps, cameras, reels and cardboard props, under chandeliers, spotlights and sandbags.

They are outlined in the colour of the hall's shadows, which leaves black to what can be touched.
"""

from arcade_suite.games.framehopper.art.decor import Decor, Prop
from arcade_suite.games.framehopper.art.kit import mirrored, outlined, shape, stack
from arcade_suite.graphics.pictures import PixelArt

_DIM = {"1": "#9890c8", "2": "#6c64a4", "3": "#281850"}


def _prop(grid: str) -> PixelArt:
    return outlined(shape(grid, _DIM), _DIM["3"])


def _hung(grid: str) -> PixelArt:
    image = _prop(grid).image
    return PixelArt(image, (image.width // 2, 1))


_TRIPOD = _prop("""
......12......
......12......
......12......
.....1122.....
......12......
......12......
......12......
.....1122.....
.....1122.....
....1.12.2....
....1.12.2....
...1..12..2...
...1..12..2...
..1...12...2..
..1...12...2..
.1....12....2.
11....12....22
""")
_REEL = _prop("""
...1111...
.11133112.
.11133112.
1331111332
1331331332
1111331122
1131111322
.13311332.
.21122122.
...2222...
""")
_LAMP = stack(
    (_TRIPOD, 0, 0),
    (
        _prop("""
        ............11
        ..1111111.112.
        .1122222213F..
        112323232FFYF.
        122323232FWWY.
        122222222FWWY.
        122222222FWWY.
        222222222FFYY.
        .2222222223Y..
        ..2222222.222.
        ............22
        """),
        1,
        -17,
    ),
)
_CAMERA = stack(
    (_TRIPOD, 0, 0),
    (_REEL, -6, -27),
    (_REEL, 4, -27),
    (
        _prop("""
        11111111111111....1
        12222222222222...11
        1223333322R222.1112
        12231113222222312C2
        12233333222222312A2
        12222222222222.2222
        12222222222222...22
        22222222222222....2
        """),
        2,
        -18,
    ),
)
_CHAIR = _prop("""
.H..........H.
.HiiiiiiiiiiH.
.HiiiiFFiiiiH.
.HiiiFFFFiiiH.
.HiiiiFFiiiiH.
.HppppppppppH.
.H..........H.
tttt......tttt
.H..........H.
.HiiiiiiiiiiH.
.hhpppppppphh.
...HH....HH...
.....HHHH.....
.....hhhh.....
...HH....HH...
.HH........HH.
""")
_GRAVESTONE = _prop("""
....11111111.....
..111111111112...
.11111111111122..
.11111111111122..
.13331131333122..
.13131131313122..
.13311131333122..
.13131131311122..
.11111111111122H.
.11111111111122.H
.11222222221122.H
.11111111111122.H
.11111121111122.H
1111111211111122H
2222222222222222H
""")
_CARDBOARD_MOON = _prop("""
.......tTTTT......
....tTTTTT........
...TTTTTT.........
..TTTTTT..........
.TTTTTTT..........
.TTThhT...........
TTTTTTT...........
TTTTTTTT..........
TTTTTTTTTT........
TTTTTTTT..........
TTTThTTT..........
tTTTThhh.........T
tTTTTTTTT.......TT
.tTTTTTTTT....TTT.
.ttTTTTTTTTTTTTTt.
..tttTTTTTTTTTtt..
....ttttttttttt...
.......ttttt......
........hh........
........hh........
........hh........
........hh........
........hh........
........hh........
......hhhhhh......
...hhhh.hh.hhhh...
""")
_ROPE_BARRIER = _prop("""
.y......................y.
yTy....................yTy
.yi....................iy.
.y.ii................ii.y.
.y..piii..........iiip..y.
.y....ppiiiiiiiiiipp....y.
.y.......pppppppp.......y.
.y......................y.
.y......................y.
yyh....................yyh
""")
_CANS = _prop("""
..11111111..
..2222F222..
..33333333..
1111111111..
2222F22222..
3333333333..
.11111111111
.22222F22222
""")
_CANDLES = _prop("""
....Y....
Y...F...Y
F...1...F
1...1...1
1...y...1
y...y...y
.yyyyyyy.
....y....
....y....
...yyh...
""")

_CHANDELIER = _hung("""
.............y.............
.............h.............
.............y.............
.............h.............
Y.....Y......y......Y.....Y
F.....F.....yTy.....F.....F
1.....1......y......1.....1
1.....1.....yTy.....1.....1
yy...yyy...yyTyy...yyy...yy
.y....y....yyTyy....y....y.
.yy...yy..y.yyy.y..yy...yy.
..yyyyyyyy...y...yyyyyyyy..
..C...C..C..yyy..C..C...C..
..A...A..A...C...A..A...A..
.............A.............
""")
_SPOTLIGHT = _hung("""
....12.....
....12.....
.11111111..
.1......2..
.1.1112.2..
.111222222.
..12222222.
...12222222
...1222FFY.
....12FWY..
.....2YY...
""")
_SANDBAG = _hung("..t.. " * 9 + ".tHt. ..h.. .HHh. HtHHh HHHHh HHHhh .hhh.")
_CHEST = _prop("""
..222222222..
.21111111112.
2222222222222
333333y333333
211111y111112
2111111111112
2222222222222
""")

DECOR = Decor(
    (
        (
            Prop(_LAMP, 0.04),
            Prop(mirrored(_LAMP), 0.03),
            Prop(_CAMERA, 0.05, 2),
            Prop(_CARDBOARD_MOON, 0.025, 2),
            Prop(_CHANDELIER, 0.14, 2, hangs=True),
            Prop(_SPOTLIGHT, 0.2, hangs=True),
            Prop(_SANDBAG, 0.12, hangs=True),
        ),
        (Prop(_ROPE_BARRIER, 0.07, 2), Prop(_GRAVESTONE, 0.03, 2), Prop(_CHAIR, 0.025)),
        (
            Prop(_CANS, 0.06),
            Prop(stack((_CANS, 0, 0), (_REEL, 1, -9)), 0.04),
            Prop(_CANDLES, 0.07),
            Prop(_CHEST, 0.15, submerged=True),
        ),
    )
)
