"""A mine's door and lever, a carved slab, a chain ladder, and blocks of ruby and sapphire."""

from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation, columns, sprite, strip, tile

_SIGN = sprite("""
............C...
..WWWWWWWw.CM.C.
.WwwwwwwwwwMmCM.
WwwwwwwwwwwwwwE.
WwNNwNNNwNwNNwwE
WwwwwwwwwwwwwwwE
.wNNNwNwNNNwNwwE
WwwwwwwwwwwwwwE.
WwNwNNNNwNNwwwwE
wwwwwwwwwwwwwEEe
.EEEEEEEEEEEEee.
.....KKKKKK.....
......tHHh......
......tHHh......
....wEKHHhKE....
...wEEeKKKwEe...
""")

_DOOR, _OPEN_DOOR = strip("""
...C................  ...C................
..CMm....ee.....I...  ..CMm....ee.....I...
..CMmC..KEEK...IPp..  ..CMmC..KEEK...IPp..
.MMmmMmKFWYYK.PIPpP.  .MMmmMmKFWYYK.PIPpP.
TTTTTTTKFYYyKTTTTTTt  TTTTTTTKFYYyKTTTTTTt
tHjHHHHKYYyyKHHHHjHh  tHjHHHHKYYyyKHHHHjHh
hhhhhhhhKeeKhhhhhhhj  hhhhhhhhKeeKhhhhhhhj
.KKKKKKKKKKKKKKKKKK.  .KKKKKKKKKKKKKKKKKK.
tHhKCMMMMMMMMMMmKtHh  tHhKCKKKKKKKKKKKKtHh
tHhKMWmmmmmmmmWdKtHh  tHhKMMKKKKKKKKKKKtHh
tHhKMmKKKKKKKKmdKtHh  tHhKMmdKKKKKKKKKKtHh
tjhKMmKYKYYKYKmdKtHh  tjhKMYdKKKKKKKKKKtHh
tHhKMmKyKyyKyKmdKtHh  tHhKMydKKKKKKKKKKtHh
tHhKMmKKKKKKKKmdKtHh  tHhKMKdKKKKKKKKKKtHh
wwEKMmMMMMMMMMmdKwwE  wwEKMmdKKKKKKKKKKwwE
EeeKMmmmmmmmmmmdKEee  EeeKMmdKKKKKKKKKKEee
tHhKMmmmmmmmmKKdKtHh  tHhKMmdKKKKKKKKKKtHh
tHhKMWmmmmmmKFYKKtHh  tHhKMmYKKKKKKKKKKtHh
tHhKMmmmmmmmKYyKKtjh  tHhKMmyKKKKKKKKKKtjh
tHhKMmmmmmmmmKKdKtHh  tHhKMmdKKKKKKKKKKtHh
tHhKMmdddddddmmdKtHh  tHhKMmdKKKKKKKKKKtHh
tHhKMmdMmmmMMmmdKtHh  tHhKMddKKKNKNKKKKtHh
wwEKMmdmMmMmMmmdKwwE  wwEKMddKKKejeKKKKwwE
EeeKMmdmmMmmMmmdKEee  EeeKMddKKeKKKeKKKEee
tHhKMmdmMmMmMmmdKtHh  tHhKMddKjEjjjEjKKtHh
tHhKMmdMMMMMMmmdKtHh  tHhKMmdKEKKKKKEKKtHh
tHhKMWmmmmmmmmWdKtHh  tHhKMdKhwhhhhhwhKtHh
HhjKmdddddddddddKHhj  HhjKmKKwKKKKKKKwKHhj
wEEeKKKKKKKKKKKKwEEe  wEEeKKKKKKKKKKKKwEEe
""")

_KEY = strip("""
.....FY.....  ..W..FY.....  .....FY.....  .....FY.....
....FYYy....  ..W.FYYy....  ....FYYy....  ....FYYy....
...FYKKYy...  WWWWWKKYy...  ...FYKKWW...  ...FYKKYy...
..FYKCMKYy..  ..WYKCMKYy..  ..FYKCMKWy..  ..FYKCMKYy..
..YYKMmKyy..  ..WYKMmKyy..  ..YYKMmKyy..  ..YYKMmKyy..
...YYKKyy...  ...YYKKyy...  ...YWKKyy...  ...YYKKyy...
....YYyy....  ....YYyy....  ....WWyy....  ....YYyy....
.....Yy.....  .....Yy.....  .....Yy.....  .....Yy.....
....FYYy....  ....FYYy....  ....FYYy....  ....FYYW....
.....Yy.....  .....Yy.....  .....Yy.....  .....YW.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WWWYy..
.....Yy.y...  .....Yy.y...  .....Yy.y...  .....WW.y...
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WYYYy..
.....yy..y..  .....yy..y..  .....yy..y..  .....yy..y..
""")

_RED_SWITCH, _BLUE_SWITCH = strip("""
.IRR..........  ..........A...
IWIRR.........  .........ACB..
RIRRr.........  ........ACWBB.
RRRrr.........  .......ACWABBb
.rrrT.........  ........ABBBb.
...HTT........  ........TBBb..
....HTT.......  .......TTHb...
....KHTKKK....  ....KKKTHK....
...wKKHTKwE...  ...wwKTHKKE...
..wEeKKKKEEe..  ..wEeKKKKEEe..
..wEKRIRRKEe..  ..wEKACAAKEe..
.wEeKRRRrKeEe.  .wEeKBAABKeEe.
.KKKKKKKKKKKK.  .KKKKKKKKKKKK.
tHjHHHHHHHHjHh  tHjHHHHHHHHjHh
""")

_LADDER, _LADDER_TOP, _LOCK, _BARS = map(
    tile,
    columns("""
    KwEK........KwEK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    .KwK........KwK.  KTWwTTTTTTTTWwtK  KWwwwKKKKKKwwwEK  KwEeKNKwEKNKwEeK
    KKKKKKKKKKKKKKKK  KtwEHHHhhHHHwEhK  KwMEKFFYYYyKEMeK  KwEeKNKwEKNKwEeK
    KTwTTTTTTTTTTwtK  KhEehhhhhhhhEejK  KwEKFYYKKYYyKEeK  KwEeKNKwEKNKwEeK
    KHeHHHhhHHHHHehK  KKKKKKKKKKKKKKKK  KwKFYYKKKKYYyKeK  KwEeKNKwEKNKwEeK
    KKKKKKKKKKKKKKKK  .KEK........KEK.  KwKFYYKKKKYYyKeK  KKKKKKKKKKKKKKKK
    .KwK........KwK.  .KwK........KwK.  KwKYYYKKKKYYyKeK  KWwwwwwCMwwwwwEK
    KWwK........KWwK  KWwK........KWwK  KwKYYYYKKYYYyKeK  KwYEEECMMmEEEYeK
    KwEK........KwEK  KwEK........KwEK  KwKYYYYKKYYYyKeK  KEeeeeemmeeeeeeK
    .KwK........KwK.  .KwK........KwK.  KwKYYYKKKKYYyKeK  KKKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KwEKYYKKKKYyKEeK  KEeeKNKEeKNKEeeK
    KTwTTTTTTTTTTwtK  KTwTTTTTTTTTTwtK  KwEEKYYYYYyKEEeK  KwEeKNKwEKNKwEeK
    KHeHHHHHHhhHHehK  KHeHHHHHHhhHHehK  KwEEEKyyyyKEEEeK  KwEeKNKwEKNKwEeK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KwMEEEKKKKEEEMeK  KwEeKNKwEKNKwEeK
    .KwK........KwK.  .KwK........KwK.  KEeeeeeeeeeeeeeK  KwEeKNKwEKNKwEeK
    KWwK........KWwK  KWwK........KWwK  KKKKKKKKKKKKKKKK  KwEeKNKwEKNKwEeK
    """),
)

# As in every theme, red's emblem is round and blue's has four points.
_RED_BLOCK, _BLUE_BLOCK = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KWIIIIIIIIIIIRRK  KCAAAAAAAAAAAABK
    KIIRRRRRRRRRRRrK  KABBBBbWAbBBBBbK
    KIRRRrWWWWrRRRrK  KABBBbWWAAbBBBbK
    KIRRWWWWWWWIRRrK  KABBbWWWAAAbBBbK
    KIRrWWrrrrWIrRrK  KABbWWWWAAAAbBbK
    KIRWWrWIRRrIIRrK  KAbWWWWWAAAAAbbK
    KIRWWrIRRRrIIRrK  KAWWWWWWAAAAAAbK
    KIRWWrRRRRrIIRrK  KACCCCCCBBBBBBbK
    KIRWWrRRRrrIIRrK  KAbCCCCCBBBBBNbK
    KIRrWWrrrrIIrRrK  KABbCCCCBBBBNbbK
    KIRRIIIIIIIIRRrK  KABBbCCCBBBNbBbK
    KIRRRrIIIIrRRRrK  KABBBbCCBBNbBBbK
    KRRRRRrrrrRRRrrK  KABBBBbCBNbBBBbK
    KRrrrrrrrrrrrrrK  KBbbbbbbbbbbbbbK
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    """),
)

GADGETS = Gadgets(
    sign=_SIGN,
    door=_DOOR,
    open_door=_OPEN_DOOR,
    key=Animation(_KEY, 10),
    switch=(_RED_SWITCH, _BLUE_SWITCH),
    ladder=_LADDER,
    ladder_top=_LADDER_TOP,
    lock=_LOCK,
    bars=_BARS,
    red_block=_RED_BLOCK,
    blue_block=_BLUE_BLOCK,
)
