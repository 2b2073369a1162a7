"""The meadow's pests."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    sprite,
    stack,
    still,
    strip,
    tile,
    turns,
)
from arcade_suite.games.framehopper.art.skin import Skin

GRUMBUG = Skin(
    "Grumbug",
    Animation(
        strip("""
        ..........Y...Y.  ................
        ...RRRRR...N.N..  .........Y.....Y
        ..RIIRRRRR.N.N..  ...RRRRR..N...N.
        .RIRRRKKRKFFFFF.  ..RIIRRRRR.N.N..
        RRRRRRKKKKKFFFKK  .RIRRRKKRKFFFFF.
        RKKRRRRRKFWKFKWF  RRRRRRKKKKKFFFKK
        RKKRRRRRKFWKFKWF  RKKRRRRRKFWKFKWF
        RRRRKKRrKFFFFFFF  RKKRRRRRKFWKFKWF
        rRRRKKrrKTFKKKFT  RRRRKKRrKFFFFFFF
        .rrrrrrrKTKFFFK.  rRRRKKrrKTFKKKFT
        ..KKKKKKKKTTTT..  .rrrrrrrKTKFFFK.
        .YY...YY...KK...  ..KKKKKKKKTTTT..
        .YYY..YYY..YYY..  ...YYY..YYY.....
        """)
    ),
)

_SIT, _PUFF, _SQUAT, _LEAP = strip("""
..............  ..............  ..............  .....WWW..WWW.
..............  ..............  ..............  ....PWWKPPWWK.
.....WWW..WWW.  .....WWW..WWW.  ..............  ....PWWKPPWWK.
....PKKKPPKKK.  ....PKKKPPKKK.  ..............  ...PPPPPPPPPPP
....PWWKPPWWK.  ....PWWKPPWWK.  ..............  ..PIPPKKKKKKKK
...PPPPPPPPPPP  ...PPPPPPPPPPP  .....KKK..KKK.  ..PPPPPKrrRRK.
..PIPPPPPPPPPP  ..PIPPPPPPPPPP  ....PWWKPPWWK.  .PPIPPPYKKKKY.
.PPPPPKKKKKKKK  .PPPPPKKKKKKKK  ..PPPPPPPPPPPP  .PPPPPYYYYYPPP
.PIPPKPYYYYYY.  .PIPPKYYFFYYYY  .PIPPPPPPPPPPP  .pPPPPYYYYK.PP
PPppPPYYYYYYY.  PPppPPYYFYYYYY  PPPPPPKKKKKKKK  .ppPPPYYy.....
PpPPpPYYYYYy..  PpPPpPYYYYYYYy  PpppPKYYYYYYY.  .PPp.pPP......
pPPPpKPyyyP...  pPPPpKPyyyyyy.  pPPPpPYYYYYy..  .PP..PP.......
.pPPPKPP.KPP..  .pPPPKPP.KPP..  pPPPpKPyyyP...  PP..PP........
.PPPPKPPP.PPP.  .PPPPKPPP.PPP.  .PPPPKPPP.PPP.  PP..PP........
""")
PLUMTOAD = Skin(
    "Plumtoad", Animation((_SIT, _PUFF), 16), warning=still(_SQUAT), attack=still(_LEAP)
)

BUMBLER = Skin(
    "Bumbler",
    Animation(
        strip("""
        ...WW..WW.......  ................
        ..WWWWKWWW...N.N  .............N.N
        ..WCWWKWCW..N.N.  ............N.N.
        ...WCWKCW.YYYY..  WWWWW.WWW.YYYY..
        ....KKKKKYYYYYY.  WWCCWWKCWYYYYYY.
        ...YYNNYKYKKYYKK  .KKKKKKKKYKKYYKK
        ..YFYNNYKYWKYYWK  ..YFYNNYKYWKYYWK
        .NYYYNNYKYWKYYWK  .NYYYNNYKYWKYYWK
        WNYYYNNYKYYYYYYY  WNYYYNNYKYYYYYYY
        .NyyyNNyKyYYKKYy  .NyyyNNyKyYYKKYy
        ..yyyNNyyKyyyyy.  ..yyyNNyyKyyyyy.
        ...yyNNyy.......  ...yyNNyy.......
        ....N..N........  ...N..N.........
        """),
        4,
    ),
)

_BOAR = """
....jjjjjjj..hh.....  ....................  ....jjjjjjj.hh......  ....................
..jjjjjjjjjjhIh.....  ....jjjjjjj..hh.....  ..jjjjjjjjjhIh......  ....jjjjjjjhh.......
I.HHHjHHjHHjhIHH....  ..jjjjjjjjjjhIh.....  ..HHHjHHjHHjhHHH....  I.jjjjjjjjjjhIh.....
.HHTTHHHHHHHHHKKK...  I.HHHjHHjHHjhIHH....  IHHTTHHHHHHHHKKHH...  .HHHHjHHjHHjHHHH....
HHTHHHHHHHHHHHWKHH..  .HHTTHHHHHHHHHKKK...  HHTHHHHHHHHHHWWKKH..  HHTTHHHHHHHHHKKHH...
HHHHHHHHHHHHHHWKHIII  HHTHHHHHHHHHHHWKHH..  HHHHHHHHHHHHHWRKHIII  HHHHHHHHHHHHHWWKKH..
HHHHHHHHHHHhHHHHKIKI  HHHHHHHHHHHHHHWKHIII  HHHHHHHHHHHhHHHHKIKI  HHHHHHHHHHHHHWRKHIII
HHHHHHHHHHHhHHKWKIII  HHHHHHHHHHHhHHHHKIKI  HHHHHHHHHHHhHHKWKIII  HHHHHHHHHHHhHHHHKIKI
hHHHHHHHHHHhHKWWKii.  HHHHHHHHHHHhHHKWKIII  hHHHHHHHHHHhHKWWKii.  hHHHHHHHHHHhHHKWKIII
hhHHHHHHHHHHhKWKhh..  hHHHHHHHHHHhHKWWKii.  hhHHHHHHHHHHhKWKhh..  hhHHHHHHHHHhHKWWKii.
.hhhhhhhhhhhhhhh....  hhHHHHHHHHHHhKWKhh..  .hhhhhhhhhhhhhhh....  .hhhhhhhhhhhhKWKhh..
..HH.hh...HH.hh.....  .hhhhhhhhhhhhhhh....  eHHH........HHHe....  ....HHhh.HHhh.......
..ee.ee...ee.ee.....  ..ee.ee...ee.ee.....  ee............ee....  .....ee...ee........
"""
_WAIT, _SNORT, *_GALLOP = strip(_BOAR)
_FUMING = strip(_BOAR, {"H": "R", "T": "I", "h": "r"})[3]
TUSKER = Skin(
    "Tusker",
    Animation((_WAIT, _SNORT), 20),
    warning=Animation((_FUMING, _GALLOP[1]), 5),
    attack=Animation(_GALLOP, 4),
    resting=still(_SNORT),
)

_PERCH, _TWITCH, _AIM, _HURL = strip("""
..................  ..................  ......jjj.........  ..................
..................  ..................  .....jhhhj........  ..................
..oOOO...O...O....  .........O...O....  ..oO.KTTTK...O....  ...........O...O..
.oOFFOO..OO..OO...  ..oOOO...OO..OO...  .oOFOKTTtKO..OO...  .oOOO......OO..OO.
oOFOOOOKOOOOOOO...  .oOFFOOKOOOOOOO...  oOFOOOKtKOOOOOO...  oOFFOO....OOOOOOO.
oOOKoOOKOOKKOOKK..  oOFOOOOKOOKKOOKK..  oOOKoKOOKOKKOOKK..  OFOOOOO..KOOKKOOKK
.oo.oOOKOOWKOOWK..  oOOKoOOKOOWKOOWK..  .oo.oKOOKOWKOOWK..  oOKoOOOO.KOOWKOOWK
...oOOOKOFFFFKFF..  .oo.oOOKOFFFFKFF..  ...oOKOOKFFFFKFF..  .o.oOOOO.KOFFFFKFF
..oOOOOKoFFKKKKF..  ...oOOOKoFFKKKKF..  ..oOOOKOOFFKKKKF..  ...oOOOOKKoFFKrrKF
..oOOOKKKoFKWWK...  ..oOOOKKKoFKWWK...  ..oOOOKOOoFKWWK...  ...oOOOKOOKoFKWWK.
..oOOKOOOKKKKK....  ..oOOKOOOKKKKK....  ..oOOKOOOKKKKK....  ...oOOKOOOOOOOOOFF
..oOOKOOOOOFFO....  ..oOOKOOOOOFFO....  ..oOOKOOOFFFFO....  ...oOKOOOFFFK.....
...oOKOOKKFFF.....  ...oOKOOKKFFF.....  ...oOKOOOFFFF.....  ....oKOOOFFF......
....ooOOOFFFF.....  ....ooOOOFFFF.....  ....ooOOOFFFF.....  .....oOOOFFo......
......oOOO.oOO....  ......oOOO.oOO....  ......oOOO.oOO....  .....oOO..oOOO....
""")
CHUCKER = Skin(
    "Chucker", Animation((_PERCH, _TWITCH), 14), warning=still(_AIM), attack=still(_HURL)
)

NIPPER = Skin(
    "Nipper",
    Animation(
        strip("""
        ......YYYY......  ......YYYY......
        .....YYyYK......  .....YYyYK......
        YY...iiiiiii....  .....iiiiiii....
        YYY.iIIiiKKKii..  .Y..iIIiiKKKii..
        yYYiIiiiiWWKKii.  .YYiIiiiiWWKKii.
        .yYiiiiiiWWKiiii  .YYiiiiiiWWKiiii
        ..KiiYYiiiiKWKWK  .yKiiiiiiiiiiiii
        .YYiYYyiiiKKKK..  .YYiYYYiiiKWKWKW
        YYyIiyiiIIKWKWK.  .YyIiyyiIIIKKKKI
        Yy..IIIIIIIIIII.  .y..IIIIIIIIIII.
        ......IIIIIII...  ......IIIIIII...
        """),
        10,
    ),
)

WHIRLY = Skin(
    "Whirly",
    Animation(
        turns(
            sprite("""
            ....MMMMMM....
            ..MMCCCMMMMM..
            .MCCMKKKKKMMm.
            .MCMKCCMMMKMm.
            MCMKCMKKKMmKMm
            MMMKMKCMMKmKMm
            MMMKMKMKKMmKMm
            MMMKMKmMMmKMMm
            MMMKmMKKKKMMmm
            mMMMKmMMMMMmmm
            KKKKKKmmmmmmm.
            WWKWWYKKmmmmm.
            WKYWKYYYKmmm..
            .YYYYYYYYK....
            """)
        ),
        5,
    ),
)

_BITE, _GRIN = strip("""
NNN.............................  ................................
NNww............................  NNN.............................
...ww........EEw................  NNww............................
....ww.......eEw................  ...ww........EEw................
.....ww......eEw................  ....ww.......eEw................
......ww...KKKKKKKKKK...........  .....ww......eEw................
.......ww..wWwwwwwwwE...........  ......ww...KKKKKKKKKK...........
........ww.EKEKEKEKEe...........  .......ww..wWwwwwwwwE...........
.........wKEEEEEEEEEeK..........  ........ww.EKEKEKEKEe...........
.......RRRRRRRRRRRRRRRRRRR......  .........wKEEEEEEEEEeK..........
.....RRIIIIIRRKKKRRRRRRRRKKK....  .......RRRRRRRRRRRRRRRRRRR......
....RRIRRRRRRRKWKKKRRRRKKKWKR...  .....RRIIIIIRRKKKRRRRRRRRKKK....
...RRIRRRRRRRRKWWWKKKRKKWWWKRR..  ....RRIRRRRRRRKWKKKRRRRKKKWKR...
...RRRRRRRRRRRKWWWKKKRKWWKKKRRR.  ...RRIRRRRRRRRKWWWKKKRKKWWWKRR..
...YYYYYYYYRRRKWWWKKKRKWWKKKRRR.  ...RRRRRRRRRRRKWWWKKKRKWWKKKRRR.
...yyyyyyyRRRRRKKKKKRRRKKKKRRRRR  ...YYYYYYYYRRRKWWWKKKRKWWKKKRRR.
...RRRRRRRRRRRRRRRRRRRRRRRRRRRRR  ...yyyyyyyRRRRRKKKKKRRRKKKKRRRRR
...RKKKKKKRRRKKKKKKKKKKKKKKKKKKK  ...RKKKKKKRRRRRRRRRRRRRRRRRRRRRR
...KNNNNNNKRKKWWWKWWWKWWWKWWWKWW  ...KNNNNNNKRRRRRRRRRRRRRRRRRRRRR
..KNNeeeeNNKKjjWjjjWjjjWjjjWKKW.  ..KNNeeeeNNKRKKKKKKKKKKKKKKKKKKK
..NNeYYwweNNKjjjjjjjjjjjjj......  ..NNewwYYeNNKKWWWKWWWKWWWKWWWKWW
..NNeYKKweNNKjrrrrrjjjjjj.......  ..NNewKKYeNNKjKWKwKWKwKWKwKWKwKW
..NNewKKYeNNKrrRRWrjjWjjjWKKKW..  ..NNeYKKweNNKKKKwwwKwwwKwwwKwwwK
..NNewwYYeNNKKKKWWWKWWWKWWWKWWW.  ..NNeYYwweNNKrrrrrrrrrrrrrrrrrr.
...NNeeeeNNKrrrrrrrrrrrKNNNKrrr.  ...NNeeeeNNKrrrrrrrrrrrKNNNKrr..
....NNNNNN..rrrrrrrrrrrKNYNKrr..  ....NNNNNN..............NwN.....
.....NNNN...............NNN.....  .....NNNN...............NNN.....
""")
_EYELIDS = tile("""
RRRRRRRRRRRRRR
RRRRRRRRRRRRRR
RRRRRRRRRRRRRR
RKRRRRKRKRRRKR
RRKKKKRRRKKKRR
RRRRRRRRRRRRRR
""")
MOWLER = Skin(
    "Mowler",
    Animation((_BITE, _GRIN), 7),
    warning=Animation((_BITE, _GRIN), 3),
    resting=still(stack((_GRIN, 0, 0), (_EYELIDS, -2, -16))),
)

ACORN = Animation(
    turns(
        centered(
            sprite("""
            ...j...
            .hhhhh.
            hHhHhHh
            jjjjjjj
            .TFTTt.
            .TTTTt.
            ..TTt..
            """)
        )
    ),
    5,
)
