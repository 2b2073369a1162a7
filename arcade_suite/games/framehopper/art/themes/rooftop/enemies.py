"""The rooftops' riff-raff."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    columns,
    shape,
    sprite,
    stack,
    still,
    strip,
    turns,
)
from arcade_suite.games.framehopper.art.skin import Skin
from arcade_suite.graphics.pictures import PixelArt

GOON = Skin(
    "Goon",
    Animation(
        strip("""
        ......hHHHH.....  ................
        .....hHTHHHHH...  .......hHHHH....
        .....hhhhhhhhhh.  ......hHTHHHHH..
        ......wKKKwKK...  ......hhhhhhhhhh
        ......wWWKwWK...  .......wKKKwKK..
        ......wwwwwYYYY.  .......wWWKwWK..
        ee....MMwwwyyy..  .......wwwwwYYYY
        eEE.wwMMMMMM....  ee..wwwMMMwwyy..
        .EKwWWwKPPPPw...  eEKwWWwKPMMMM...
        ..KEwwwwKwWWw...  ..KEwwwwKPPPw...
        ..KeEeEwKwWWw...  ..KeEeEwKwWWw...
        ...KKKKKwwwE....  ...KKKKKwwwE....
        ....iEEEEEi.....  .....EEiEE......
        ...iii....iii...  .......iii......
        """)
    ),
)

_STAND, _SWAY, _SCRUNCH, _LEAP = strip("""
..............  ..............  ..............  ..LGLGLGL.....
.LGLGLGL......  ..............  ..............  ..GgGgGgG.....
.GgGgGgG......  ..LGLGLGL.....  ..............  ..WWWWWWw.....
.WWWWWWw......  ..GgGgGgG.....  ..............  ..RRRRRRr.....
.RRRRRRr......  ..WWWWWWw.....  ..............  ..WKKWWKK.....
.WKKWWKK......  ..RRRRRRr.....  ..............  ..WWYKWYK.....
.WWYKWYK......  .WKKWWKK......  ..LGLGLGL.....  ..WWYKWYK.....
.WWYKWYK......  .WWYKWYK......  ..GgGgGgG.....  ..RRRRRRr.....
.RRRRRRr......  .WWYKWYK......  .RRRRRRRRr....  ..WWKKKKw.....
.WWWKKKWw.....  .RRRRRRRr.....  WWKKKWWKKKw...  ..WWKiiKW.....
.WWKWWWKWRWGG.  .WWKKKKKWRWGG.  WWWYKWWYKWRGG.  ..GWWKKWWR....
GGGWWWWWWRWLGG  GGGWWWWWWRWLGG  GGRRRRRRRWRLGG  ..GGWWWWRRW...
GLGGWWWWRRWGGg  GLGGWWWWRRWGGg  GLGGWKKKWRRGGg  ...ggwWRRWGG..
.gggwwwwrwwgg.  .gggwwwwrwwgg.  .gggwwwwrwwgg.  ......rrwGLG..
""")
SOCKHOP = Skin(
    "Sockhop", Animation((_STAND, _SWAY), 14), warning=still(_SCRUNCH), attack=still(_LEAP)
)

SPITEKITE = Skin(
    "Spitekite",
    Animation(
        strip("""
        ..............YL......  ..............YL......
        .............YYLG.....  .............YYLG.....
        ............YFYLGG....  ............YFYLGG....
        ...........YFYYLGGG...  ...........YFYYLGGG...
        ..........YKKYYLGGKK..  ..........YKKYYLGGKK..
        .........YYWWKKLKKWWG.  .........YYWWKKLKKWWG.
        R.R.....YYYWWKWLWWKWGg  ........YYYWWKWLWWKWGg
        RRR......GGGWWGLYWWYy.  .........GGGWWGLYWWYy.
        R.RW......GGGGGLYYYy..  ..........GGGGGLYYYy..
        ....W......GGKKKKKy...  .....A.A...GGKWKWKy...
        .....A.A....KWWWWK....  .....AAAW...KKKKKK....
        .....AAA.....gGYy.....  ....WA.A.W...gGYy.....
        .....A.AW....WgY......  R.RW......W..WgY......
        .........WWWW.........  RRR........WW.........
        ......................  R.R...................
        """),
        7,
    ),
)

_SIT, _FLICK, _HISS, *_POUNCE = strip("""
..........O.....O.  ..........O.....O.  .O..O.O.O.........  ..................  ..................
.FF.......OI...IO.  ..........OI...IO.  .OO.OOOOO.O.....O.  ..........O.....O.  ..................
.OO.......OOoOoOO.  FF........OOoOoOO.  .oOOOoOoOOOI...IO.  ..........OI...IO.  FF........O.....O.
.oo......OOOOoOOOO  FO.......OOOOoOOOO  .OOOoOoOKOOOoOoOO.  FFOo......OOoOoOO.  .OOo......OI...IO.
.OO......OKKKOKKKO  .oo......OKKKOKKKO  ..OOOOOOOKKKOOOKKK  ..OoOoOoOOOOOoOOOO  ...OOoOo..OOoOoOO.
.oo......OLLKOLLKO  .OO......OLLKOLLKO  ..OOOKKOOKYYKOKYYK  ...OOoOoOOKKKOKKKO  ...OOoOoOKOOOoOOOO
.OO..OoOoKOOFIFOOO  .oo..OoOoKOOFIFOOO  ..OOK..KOKOOFIFOOO  ...OOOOOKOYYKOYYKO  ...OOOOOKOKKKOKKKO
..OOOOoOoKOFKFKFO.  ..OOOOoOoKOFKFKFO.  ..OO....OKOKWKWKF.  ..OOOOOOKOOOFIFOOO  ...OOOOOKOYYKOYYKO
...OOOOOOOKFFFFF..  ...OOOOOOOKFFFFF..  ..oo....ooKKrrrK..  .OOooFFFFKOKWKWKF.  ...oOOOFKOOOFIFOOO
...OOKOOOOFKKKK...  ...OOKOOOOFKKKK...  ..OO....OO.FFFF...  FOO.......KFFFFOO.  ....ooFFFKOKWKWKF.
...OOOKOOOFFF.....  ...OOOKOOOFFF.....  ..OO....OO.OO.....  FF............OOFF  .....OOO.OOFFFF...
...ooOOKooFOO.....  ...ooOOKooFOO.....  ..OO....OO.OO.....  ................FF  ......OF.FO.......
....oFFFKFFKFF....  ....oFFFKFFKFF....  ..FFF...FF.FFF....  ..................  ......FF.FF.......
""")
TOMCAT = Skin(
    "Tomcat",
    Animation((_SIT, _FLICK), 18),
    warning=Animation((_HISS, stack((_HISS, 1, 0))), 3),
    attack=Animation(_POUNCE, 5),
    resting=still(_FLICK),
)

_BIN = sprite("""
WWwwwwwwwwEE
KKKKKKKKKKKK
.WwEwwEwEEe.
.WwEwwEwEEe.
.WwEwwEwEEe.
.WwEwwEwEEe.
.wwwwwEEEee.
""")
_LID = sprite("....wwEE.... ..WWwwwwEE.. WWwwwwwwwwEe")
_RACCOON, _SNEER = strip("""
.HH.......HH.  .HH.......HH.
.HTTTTTTTTTH.  .HTTTTTTTTTH.
.TNNNNTNNNNT.  .TNNNNTNNNNT.
FNNWWKNNWKNNF  FNNNWKNNWNNNF
FFNNNNFKKNNFF  FFNNNNFKKNNFF
.FFFFFFFFFFF.  .FFFKWKWKWFF.
..TFFFKKKFT..  ..TFFKKKKFT..
""")
_PAW = sprite("NeN HHH HHH")
_CORE = centered(
    sprite("""
    ...h...
    RIRhRRr
    .FFFFT.
    ..FjT..
    ..FFT..
    .FFFTT.
    RRRRRrr
    """)
)
APPLE_CORE = Animation(turns(_CORE), 5)


def _in_bin(face: PixelArt, rise: int, lid: int = 0) -> PixelArt:
    return stack((face, 1, -rise), (_LID, lid, -rise - 7), (_BIN, 0, 0))


BINJAMIN = Skin(
    "Binjamin",
    Animation((_in_bin(_RACCOON, 6), _in_bin(_RACCOON, 7)), 16),
    warning=still(stack((_in_bin(_SNEER, 8), 0, 0), (_CORE, -9, -16), (_PAW, -8, -8))),
    attack=still(stack((_in_bin(_SNEER, 8, lid=-2), 0, 0), (_PAW, 10, -8))),
)

DUNKLING = Skin(
    "Dunkling",
    Animation(
        strip("""
        .....RR.........  .....RR.........
        .....W.YYYYY....  .....W.YYYYY....
        .....RYFYYYYY...  .....RYFYYYYY...
        .....WKKKKKKKK..  .....WKKKKKKKK..
        .....RYKCKKCKK..  .....RYKCKKCKK..
        Y....WYKCWKCWK..  .....WYKCWKCWK..
        YY....RYKKKOOOOO  YY....RYKKKOOOO.
        YYYYYYKRRROKKKK.  YYYYYYKRRROOOOOO
        YFYYYYYYYYYooo..  YFYKKKKYYYYooo..
        YYYKYYYKYYYY....  YYYKYYYYYYYY....
        .yYYKKKYYYYy....  .yYYYYYYYYYy....
        ..yyyyyyyyy.....  ..yyyyyyyyy.....
        """),
        10,
    ),
)

_UPRIGHT, _TILTED = map(
    turns,
    strip("""
    ..............  .......ww.....
    ..wWWWwwwwEE..  ......wWWw....
    ..KKKKKKKKKK..  .....RKwWww...
    ..RIRRRRRRrr..  ....RIRKwwwE..
    ..RKKRRRKKrr..  ...RIKRRKwwEE.
    ..FWWKFKWWTT..  ..RFWKRRRKwEEE
    ..FWKWFWKWTT..  .wKFWWKFRRKEEe
    ..FFFFFFFFTT..  wWwKFFFFKKrKe.
    ..FFKKKKKFTT..  wWwwKFKFWKKr..
    ..RKWWWWWKrr..  .wwwwKFKWWr...
    ..RIRRRRRRrr..  ..wwwEKFTT....
    ..KKKKKKKKKK..  ...wEEEKT.....
    ..wWWWwwwwEE..  ....EEee......
    ..............  .....ee.......
    """),
)
TINNY = Skin(
    "Tinny", Animation([art for pair in zip(_UPRIGHT, _TILTED, strict=True) for art in pair], 4)
)

_SOOT = {"1": "#68607c", "2": "#484058", "3": "#9890a8"}
_BILLOWS = strip(
    """
    ............oooooo..............  .............oooooo.............
    .............OOoo...............  ..............OOoo..............
    .............OOoo...............  ..............OOoo..............
    ............KOOooK.33311........  .............KOOooK.............
    ..........333KKKK13331111.......  ...........333KKKK1.33311.......
    ........333311111311111111......  .........3333111111333111111....
    .......33111111111111111111.....  ........331111111111111111111...
    33.....3111111111111111111111...  .......3311111111111111111111...
    11...332111111111111111111111...  .33..332111111111111111111111...
    ....33111111111111111111111111..  .11.33111111111111111111111111..
    ...3311111111111111111111111111.  ...3311111111111111111111111111.
    ...3111111111111111111111111111.  ...31111111111111111111111111111
    ...11111111111111111111111111111  ...11111111111111111111111111111
    .3321111111111111111111111111111  ....1111111111111111111111111111
    33111111111111111111111111111111  ..332111111111111111111111111111
    31111111111111111111111111111112  .331111111111111111111111111111.
    11111111111111111111111111111112  .311111111111111111111111111112.
    .2111121111111111111111111111122  .1111121111111111111111111111122
    ..22221111111111111111111111122.  ..211221111111111111111111111122
    .....21111111111111111111111222.  ...22.2111111111111111111111222.
    ..31..2211112211111111122112222.  ......221111221111111112211222..
    ..12...22222222211111222222222..  31.....222222222111112222222....
    .........2222..2222222..2222....  12......22222..22222222.222.....
    """,
    _SOOT,
)
_GAPE, _GNASH, _DOZE = map(
    shape,
    columns("""
    KKK.........KKK.  KKK.........KKK.  ................
    .KKKK.....KKKK..  .KKKK.....KKKK..  ................
    .KYYKKK.KKKYYK..  .KYYKKK.KKKYYK..  ................
    .KYYYRK.KYYRYK..  .KYYYRK.KYYRYK..  .K....K.K....K..
    ..KYYYK.KYYYK...  ..KYYYK.KYYYK...  ..KKKK...KKKK...
    ...KKK...KKK....  ...KKK...KKK....  ................
    .KK..........KK.  ................  ................
    .KWKKKKKKKKKKWK.  .KKKKKKKKKKKKKK.  ................
    .KKWWKWWKWWKWKK.  .KWWKWWKWWKWWWK.  ......KKK.......
    ..KrrrrrrrrrrK..  .KWKWKKWKKWKKWK.  .....KrrrK......
    ..KrROOYYOORrK..  ..KWWWWWWWWWWK..  ......KKK.......
    ...KWOWWOWWRK...  ...KKKKKKKKKK...  ................
    ....KKKKKKKK....  ................  ................
    """),
)
_RAGING = [
    stack((billow, 0, 0), (face, 6, -3))
    for billow, face in zip(_BILLOWS, (_GAPE, _GNASH), strict=True)
]
OLD_SMOGGY = Skin(
    "Old Smoggy",
    Animation(_RAGING, 8),
    warning=Animation(_RAGING, 3),
    resting=Animation([stack((billow, 0, 0), (_DOZE, 6, -3)) for billow in _BILLOWS], 30),
)
