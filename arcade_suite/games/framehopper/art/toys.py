"""What throws, carries and drops the hero in any world. Tiles are anchored at the top left."""

from PIL import ImageChops

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Placed,
    centered,
    columns,
    sprite,
    stack,
    strip,
    tile,
)
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.graphics.pictures import PixelArt


def _cell(*layers: Placed) -> PixelArt:
    """Pictures in a clear cell, which grows if they do not fit."""
    return stack((pattern(TILE, TILE, None), 0, 0), *layers)


def _slid(art: PixelArt, x: int, y: int) -> PixelArt:
    """What leaves one edge comes back at the other."""
    return PixelArt(ImageChops.offset(art.image, x, y))


_CAP, _FLAT_CAP = strip("""
..iiiiiiiiii..  ..............
.iIIiiiYYiiii.  ..............
iIWiiiYYYYiiii  ..............
iIiiiiiYYiiYYi  .iIIiiYYYYiii.
iiYYiiiiiiiYYr  iIYYiiiiiiiYYi
riiiiiiiiiiirr  riiiiiiiiiiirr
.FTFTFTFTFTFT.  rrFTFTFTFTFTrr
""")
_COIL, _TIGHT_COIL, _LONG_COIL = strip("""
..........  ..........  ......wwE.
..........  ..........  ...WWWw...
..........  ..........  .WWw......
..........  ..........  ...eEEe...
..........  ..........  ......wwE.
..........  ..........  ...WWWw...
......eEE.  ..........  .WWw......
WWWWWWwwwE  ..........  ...eEEe...
.eEe......  ..........  ......wwE.
WWWWWWwwwE  ..........  ...WWWw...
......eEE.  WWWWWWwwwE  .WWw......
""")
_MOSS = sprite(".LLLLLLLLLLGG. GGGGGGGGGGgggg")
SPRING = tuple(
    _cell((coil, 8, foot), (_MOSS, 8, 15), (cap, 8, brim))
    for coil, foot, cap, brim in (
        (_COIL, 13, _CAP, 8),
        (_TIGHT_COIL, 12, _FLAT_CAP, 10),
        (_LONG_COIL, 12, _CAP, 1),
    )
)

_AIR = tile("""
...W............
..WWWb..........
.WbWbWb.........
...Wb...........
...Wb.......W...
...Cb.......Wb..
...Cb.......Wb..
....b.......Cb..
...Cb.......Cb..
........W....b..
........Wb..Cb..
........Wb......
........Cb......
.........b......
................
................
""")
GUST = Animation([_slid(_AIR, 0, -y) for y in range(0, TILE, 2)], 2)

_VENTS = columns("""
KKKKKK.KK.KKKKKK  ..KKKK.KK.KKKK..  .....KKKKKK.....  ..KKKK.KK.KKKK..
KWWWWWKRRKwwwwwK  .KWWWWKRRKwwwwK.  ....KWWRRwwK....  .KwwwwKRRKWWWWK.
KWWwwwwRrWWWWwEK  .KWwwwwRrWWWwEK.  ....KWwRrwEK....  .KEwWWWRrwwwwWK.
.KKKKKKEeKKKKKK.  ..KKKKKEeKKKKK..  ..KKKKKEeKKKKK..  ..KKKKKEeKKKKK..
.KYYOOOOOOOOOoK.  .KYYOOOOOOOOOoK.  .KYYOOOOOOOOOoK.  .KYYOOOOOOOOOoK.
KOOKOKOKKOKOKooK  KOOKOKOKKOKOKooK  KOOKOKOKKOKOKooK  KOOKOKOKKOKOKooK
""")
FAN = Animation(
    [
        _cell((PixelArt(air.image.crop((0, 0, TILE, 10))), 0, 0), (tile(vent), 0, 10))
        for air, vent in zip(GUST.frames, _VENTS * 2, strict=True)
    ],
    GUST.ticks,
)

ZIP_POST = centered(sprite(".YYYY. YFyyYy YyKKYy YyKKYy YYYYyo .yyoo."))
_HANGER = sprite("""
.....WWw....
.......w....
.....Ww.....
...YYYYYy...
.YYy....Yyy.
YYYYYYYYyyyy
""")
ZIP_HANDLE = PixelArt(_HANGER.image, (_HANGER.image.width // 2, 0))

CRUMBLE = tuple(
    _cell((tile(grid), 0, 0))
    for grid in columns("""
    KKKKKKKKKKKKKKKK  KKKKK.......KKKK
    FFFFFKFFFFFFKFFF  FFFFK.KKKKK.KFFF
    TTTTKFTTTTTTTKFT  TTTK.KFFFFFK.KTT
    TtTTTKKTTtTKKFTT  TtTK.KTTtTK..KTT
    tttHKttKttKtttHt  ttHK..KtttK.KtHt
    KHHKHHHKHHKHHHKK  KHK..KHHHHK.KHKK
    .KK.KHKKHK.KKK..  .K.T..KKHK...K..
    .....K..K.......  ........K..T....
    ..T..........t..  .T...t........t.
    """)
)

_FLOW = tile("""
................
.......WW.......
.......bWW......
.C.CCC..bWW.....
........WWb.....
.......WWb......
.......bb.......
................
................
................
................
WW.......C.CCCWW
................
................
....CCC.........
................
""")
CURRENT = Animation([_slid(_FLOW, x, 0) for x in range(0, TILE, 2)], 3)

_BELT = tile("""
KKKKKKKKKKKKKKKK
WWwwwwEEWWwwwwEE
KKKKKKKKKKKKKKKK
NYYYNNNNNYYYNNNN
NNYYYNNNNNYYYNNN
NNNYYYNNNNNYYYNN
NNNyyyNNNNNyyyNN
NNyyyNNNNNyyyNNN
NyyyNNNNNyyyNNNN
KKKKKKKKKKKKKKKK
""")
_ROLLERS = columns("""
KKwWwwKK  KKwwwwKK  KKwwwwKK  KKwwwwKK
KwwKKwEK  KwwKKWEK  KwwKKwEK  KWWKKwEK
KwwKKEEK  KwwKKWEK  KwwKKEEK  KWwKKEEK
KKEEEEKK  KKEEEEKK  KKEWWEKK  KKEEEEKK
""")
_RETURN = tile("EEEEeeeeEEEEeeee KKKKKKKKKKKKKKKK")
CONVEYOR = Animation(
    [
        _cell(
            (_slid(_BELT, step, 0), 0, 0),
            *((tile(roller), x, 10) for x in (0, 8)),
            (_slid(_RETURN, -step, 0), 0, 14),
        )
        for step, roller in enumerate(_ROLLERS * 2)
    ],
    2,
)

PHANTOM = tuple(
    _cell((tile(grid), 0, 0))
    for grid in columns("""
    ww..ww..ww..ww..  KKKKKKKKKKKKKKKK
    ee..ee..ee..ee.w  WWWWWWWWWWWWWWFK
    ...............e  FYYYYYYYYYYYYYyK
    w...............  FYhYYyyyyYYYhYyK
    e..............w  FYYYYYYYYyyYYYyK
    ...............e  yyyyyyyyyyyyyyoK
    .ww..ww..ww..ww.  oooooooooooooooK
    .ee..ee..ee..ee.  KKKKKKKKKKKKKKKK
    """)
)
LAMP = centered(
    sprite("""
    ...RRRR...
    .RRKKKKRr.
    .RKYFFYKr.
    RKYFWWFYKr
    RKFWWWWFKr
    RKFWWWWYKr
    RKYFWWYyKr
    .RKYYYyKr.
    .rrKKKKrr.
    .w.rrrr.E.
    """)
)

SCROLL = sprite("""
..wWw...wWw.......
.wKwKw.wKwKw......
.WwYwE.WwYwE......
.wKwKE.wKwKE......
..wEE...wEE.......
..KKKKKKKKK....wC.
.AAAAAAAAAAB.wwwC.
.ABBBBBBRRBbKEEEW.
.ABYYYBBRRBbKEEEC.
.BBBBBBBBBBb.eeeC.
.bbbbbbbbbbb...eC.
......wE..........
.....wwEE.........
YYYYYYYYYYYYYYy...
yKKKyyyyyyKKKyo...
.wWw......wWw.....
.wKE......wKE.....
.EEE......EEE.....
""")
