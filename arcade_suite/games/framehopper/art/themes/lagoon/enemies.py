"""What lives in the lagoon, and what was left on its beach."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    shape,
    sprite,
    stack,
    still,
    strip,
    tile,
    turns,
)
from arcade_suite.games.framehopper.art.skin import Skin

PAILBACK = Skin(
    "Pailback",
    Animation(
        strip("""
        ..AAAAAA.........  .................
        ..ACAABB..WW.WW..  ..AAAAAA.........
        .ACAAAABB.WK.WK..  ..ACAABB...WW.WW.
        .ACAYYABB.WK.WK..  .ACAAAABB..WK.WK.
        .AAYYYYBB..R.R...  .ACAYYABB..WK.WK.
        .AAAYYABB..R.R...  .AAYYYYBB..R..R..
        ACAAAAABBBKRRRR..  .AAAYYABB..R.R...
        AAAAAAABBBKRRRR.R  ACAAAAABBBKRRRR..
        KKKKKKKKKKKRKKRKR  AAAAAAABBBKRRRRRR
        YFFYYYYYyyKRRKIRR  KKKKKKKKKKKRKKIRR
        KKKKKKKKKKRRRKRRr  YFFYYYYYyyKRRKRKK
        .rRrrRRrRRrrr.rr.  KKKKKKKKKKRRrKRRr
        .R..R..R..R......  ..rRrRRrRRrR.....
        R..R...R...R.....  ...R..R..R.R.....
        """)
    ),
)

_PEEK, _BLINK, _CLAMPED, _AGAPE = strip("""
................  ................  ................  ...PPIPPIP......
................  ................  ................  .PPIPPIPPIPP....
................  ................  ................  PPIPPIPPIPPIPP..
.....PPIPPP.....  ................  ................  PpPppPppPppPpWW.
...PPIPPIPPIP...  .....PPIPPP.....  ................  pKKKKKKKKWKWKW..
..PPIPPIPPIPPP..  ...PPIPPIPPIP...  ................  pKrrWWWrWWW.....
.PPIPPIPPIPPIPP.  ..PPIPPIPPIPPP..  .....PPIPPP.....  pKrrWWKrWWK.....
PpPppPppPppPppPP  .PPIPPIPPIPPIPP.  ...PPIPPIPPIP...  pKrrWWKrWWK.....
pKKKKKKKKKKKKKK.  PpPppPppPppPppPP  ..PPIPPIPPIPPP..  pKrrrrrrrr......
pKKKKKWWKKWWKK..  pKKKKKKKKKKKKKK.  .PPIPPIPPIPPIPP.  pKrRRRRRRRRR....
pKKKKKWWWKWWWK..  pKKKKKWWWKWWWK..  PpPppPppPppPppPP  pKKRRRRRRRRRRR..
pKKKKKKKKKKKKKK.  pKKKKKKKKKKKKKK.  KKWKKWKKWKKWKKWK  pKKKKKKKKWKWKWK.
PPIPPIPPIPPIPPIP  PPIPPIPPIPPIPPIP  PPIPPIPPIPPIPPIP  PPIPPIPPIPPIPPIP
.pPppPppPppPppp.  .pPppPppPppPppp.  .pPppPppPppPppp.  .pPppPppPppPppp.
...pppppppppp...  ...pppppppppp...  ...pppppppppp...  ...pppppppppp...
""")
CLACKER = Skin(
    "Clacker", Animation((_PEEK, _BLINK), 14), warning=still(_CLAMPED), attack=still(_AGAPE)
)

SKUA = Skin(
    "Skua",
    Animation(
        strip("""
        .NN.................  ....................
        .NNEE......BBBB.....  ...........BBBB.....
        ..EEwE....BAABBB....  ..........BAABBB....
        ..EwwwE...KKKKKKK...  ..........KKKKKKK...
        ...EwwwE..WWKKWW....  ..........WWKKWW....
        ...EwwwwKWWWWKKYYYY.  .........WWWWKKYYYY.
        NN..EwwwKWWWWWKYYYYy  NN...WWWWWWWWWKYYYYy
        .WWWKKKKWWWWWWKKKKRy  .WWWKKKKKKWWWWKKKKRy
        ..WWWWWWWWWWWw.yyy..  ..WKEwwwwEKWWw.yyy..
        ...wWWWWWWWWw.......  ...KEwwwEKWWw.......
        ....wwwwwwww........  ...EwwwEKwww........
        ....OO.OO...........  ..NNEEE.............
        ....................  ..NNN...............
        """),
        9,
    ),
)

_WALRUS = """
............EEEEE....  .....................  .....................  .....................
...........EwwEEEE...  ............EEEEE....  .....................  .....................
..........EwKKEEKK...  ...........EwwEEEE...  .....................  .....................
..........EEWKEEWK...  ..........EwKKEEKK...  EE...........EEEEE...  .............EEEEE...
..........EEEEEKKEE..  ..........EEWKEEWK...  .EE.........EwwEEEE..  ............EwwEEEE..
........EEEEFFFKKFFF.  ........EEEEEEEKKEE..  .EEE..EEEEEEEKKEEKK..  ......EEEEEEEKKEEKK..
......EEwwEEFTFFFFTF.  .....EEEwwEEFFFKKFFF.  ..EEEEwwwwEEEWKEEWK..  ....EEwwwwEEEWKEEWK..
....EEwwEEEEKFFKKFFK.  ...EEwwwEEEEFTFFFFTF.  ..EEwwEEEEEEEEEEKKEE.  EE.EwwEEEEEEEEEEKKEE.
EE.EwEEEEEEEKWKrrKWK.  ...EwEEEEEEEKFFKKFFK.  ..eEEEEEEEEEEFFFKKFFF  EEEEEEEEEEEEEFFFKKFFF
EEEEEEEEEEEEKWKwwKWK.  EEEEEEEEEEEEKWKwwKWK.  ..eEEEEEEEEEEFTFFFFTF  .eeEEEEEEEEEEFTFFFFTF
.eEEEEEEKEEEKWKwwKWK.  EeEEEEEEKEEEKWKwwKWK.  ...eEEKKKEEEEKFFKKFFK  ...eEEEEEKEEEKFFKKFFK
..eeEEEKEEKEwwwwwwe..  ..eeEEEKEEKEKWKwwKWK.  ...eeKEEEKEEwKWKwwKW.  ...eeEEEKEEKwKWKwwKW.
...eeeKEEEKewwwwwe...  ...eeeKEEEKewwwwwe...  ...eEEEeKeeewKWKwwKW.  ....eeeeKEEEKKWKwwKW.
.....eeeee.eeeeeeee..  .....eeeee.eeeeeeee..  ......eeeeeeeeeee....  .........eeee.eee....
"""
_HIDE = {"E": "H", "e": "h", "w": "t"}
_UPRIGHT, _SIGH, *_BELLY_SLIDE = strip(_WALRUS, _HIDE)
_FLUSHED = strip(_WALRUS, {"E": "R", "e": "r", "w": "I"})[0]
BLUBBER = Skin(
    "Blubber",
    Animation((_UPRIGHT, _SIGH), 22),
    warning=Animation((_FLUSHED, _SIGH), 5),
    attack=Animation(_BELLY_SLIDE, 5),
    resting=still(_BELLY_SLIDE[1]),
)

_NUT = centered(sprite("..HHH.. .HtHHh. HtKHKhh HHHHHhh HHHKhhj .hhhhj. ..jjj.."))
COCONUT = Animation(turns(_NUT), 4)

_SWAY, _CURL, _REACH, _FLICK = strip("""
......RRRRRR......  ..................  ......RRRRRR......  ..................
....RRWRRRRWRR....  ......RRRRRR......  i...RRWRRRRWRR....  .......RRRRRR.....
.RRRRRRRRWRRRRR...  ....RRWRRRRWRR....  iRRRRRRRRWRRRRR...  .....RRWRRRRWRR...
.R.KKKKKKKKKKKK...  RRRRRRRRRWRRRRR...  iKKKKKKKKKKKKKK...  ..RRRRRRRRWRRRRR..
...iIIiiiiiiiiii..  ...KKKKKKKKKKKK...  iiKiIIiiiiiiiiii..  .R..KKKKKKKKKKKK..
...iIiiKKiiiiKKi..  ...iIIiiiiiiiiii..  iiKiIiiKKiiiiKKi..  ....iIIiiiiiiiiii.
...iiiiWWKiiKWWi..  ...iIiiKKiiiiKKi..  IiKiiiiWWKiiKWWi..  ....iIiiKKiiiiKKi.
...iiiiWWKiiWWKi..  ...iiiiWWKiiKWWi..  IiKiiiiWWKiiWWKi..  ....iiiiWWKiiKWWi.
...iiiiWWKiiWWKi..  ...iiiiWWKiiWWKi..  .iiKiiiWWKiiWWKi..  ....iiiiWWKiiWWKi.
....iiiiiiIIIii...  ...iiiiiiiIIIiii..  .IiiKiiiiiIIIii...  ....iiiiiiiIIIiii.
.....piiiiIKIi....  ....piiiiiIKIii...  ..IiipiiiiIKIi....  .....piiiiIKKKIKii
i.....ppiiIIIp...i  .....pppiiIIIp....  ...Iiippiiiiip....  ......ppiiiIIIiiiI
ii..iiiiiiiiiii.ii  ....iiiiiiiiiii...  ....iiiiiiiiiii..i  ....iiiiiiiiiiiII.
IiiiiiKiiKiiKiiiiI  .iiiiiKiiKiiKiiii.  ....iiKiiKiiKiiiii  .iiiiiKiiKiiKi....
.IIiIKiiIKiiIKIII.  iiIIIKiiIKIiiKIIii  ...iiKiiIKiiIKIII.  iiIIIKiiIKIiiK....
....iiiI..IiiiI...  i....IiiI..Iii...i  ..iiIiiI..IiiiI...  i....IiiI..Iiii...
""")
OCTOLOB = Skin(
    "Octolob",
    Animation((_SWAY, _CURL), 14),
    warning=still(stack((_REACH, 0, 0), (_NUT, -8, -20))),
    attack=still(_FLICK),
)

LAMPJAW = Skin(
    "Lampjaw",
    Animation(
        strip("""
        ..........yyy.....  ..........yyyy....
        .........y...y.WW.  .........y....yFF.
        .....yy..y....yWW.  ....yy...y.....FF.
        ....yYYYYYY.......  ....yYYYYYY.......
        RR..YFFYKKKY......  ....YFFYKKKY......
        RRRYFYYYWWKKYY....  .R.YFYYYWWKKYY....
        rRKYYYYYWWKYYYY...  .RKYYYYYWWKYYYYY..
        .rKYYYYYYYKKWKW...  .RKYYYYYYYYYYYYY..
        RRKYRRKYYKrr......  .RKYYYKYYKWKWKWK..
        RRrYRRKYYKrrW.W.W.  .rKYRRKYYKKWKWKWY.
        rr.yYKYYYYKKKKKKY.  .r.yRRKYYYKKKKKYY.
        ....yyyYYYYYYYYy..  ....yyyYYYYYYYYy..
        ......yyyyyyyy....  ......yyyyyyyy....
        """),
        10,
    ),
)

_BALL = sprite("""
....OOOFFF....
..OOOOOFFFFF..
.OOOOOOFFFFFF.
.OOOOOOFFFFFF.
OOOOOOOFFFFFFF
OOOOOOOFFFFFFF
OOOOOOOFFFFFFF
YYYYYYYMMMMMMM
YYYYYYYMMMMMMM
YYYYYYYMMMMMMM
.YYYYYYMMMMMM.
.YYYYYYMMMMMM.
..YYYYYMMMMM..
....YYYMMM....
""")
_SHADES = shape("""
KKKKKKKKKKKKKK
...KWNKK.KWNKK
...KNKKK.KNKKK
....KKK...KKK.
..............
.....K.....K..
......KKKKK...
""")
BEACH_BULLY = Skin(
    "Beach Bully", Animation([stack((ball, 0, 0), (_SHADES, 0, -4)) for ball in turns(_BALL)], 5)
)

_SHARK = {"1": "#5878c8", "2": "#384890", "3": "#98b8f0"}
_GAPE, _GRIN = strip(
    """
    ............11......................  ............11......................
    ............131.....................  ............131.....................
    ............1311....................  ............1311....................
    ............13111...................  ............13111...................
    11..........131111..................  ............131111..................
    131........11111111111111111........  ..11.......11111111111111111........
    1311.....1133333333333111111111.....  ..131....1133333333333111111111.....
    .131....KKKKK11111111KKKK111111111..  ..131...KKKKK11111111KKKK111111111..
    .1111..KFYYYyK111111111KKKK111133111  ..1311.KFYYYyK111111111KKKK11111111.
    ..11111KFYYYyK12121111KWWWKK11111111  ...1111KFYYYyK12121111KWWWKK11133111
    ..11111KRRRRrK12121111KWWKKK1111K111  ...1111KRRRRrK12121111KWWKKK11111111
    ...1111KRRRRrK121211111KKKK11111111.  ...1111KRRRRrK121211111KKKK11111K111
    ..11111KFYYYyK1111111111111WWWWWWW..  ...1111KFYYYyK11111111111111111111W.
    ..11221KFYYYyK111111KKKKKKKKKKKKK...  ...1221KFYYYyK11111K11WWWWWWWWWWWW..
    .1122.2KRRRRrK11111KrKWWKWWKWWKWW...  ..1122.KRRRRrK1111WKKKKKKKKKKKKKK...
    .122...KRRRRrK111WWKrrKWKKWKKW.W....  ..122..KRRRRrK111WWKWWKWWWKWWWKWW...
    122....KFYYYyKWK1KWKrrrrrrr.........  ..22...KFYYYyKWK1KWWKKWKWKWKWKWK....
    22.....KFYYYyKK111KKrrRRRr..........  .......KFYYYyKK111KWWKWWKWWWKWW.....
    .......KRRRRrK1112KWKrRRRWr.W..W....  .......KRRRRrK1112KWWWKKKKKKKKK.....
    ........KKKKK1112KwWWKWWKWWKWWKWW...  ........KKKKK1112KwWWWWWWWWWWw......
    ............1122.wwwWWKKKKKKKKKKK...  .............1122.wwwwwwwwww........
    ............22.....wwwwWWWWWWWWw....  ..............22....................
    ......................wwwwwwww......  ....................................
    """,
    _SHARK,
)
_EYELID = tile("11111111 11111111 11111111 1K1111K1 11KKKK11 11111111", _SHARK)
FINNEGAN = Skin(
    "Finnegan",
    Animation((_GAPE, _GRIN), 8),
    warning=Animation((_GAPE, _GRIN), 3),
    resting=still(stack((_GRIN, 0, 2), (_EYELID, 3, -15))),
)
