"""A stairwell door, a latchkey, a fire escape, and things of riveted steel."""

from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation, columns, sprite, strip, tile

_SIGN = sprite("""
.mmmmmmmmmmmmmm.
mWWWWWWWWWWWWWWm
mWNNWNNNWNWNNNWm
mWWWWWWWWWWWWWWm
mWNNNWNWNNNNWWWm
mWWWWWWWWWWWWWWm
mWNWNNNNWNNWWWwm
mWWWWWWWWWWWWwEm
.mmmmmmmmmmmmmm.
...KKKKKKKKKK...
....E..wE..e....
.....E.wE.e.....
......EwEe......
.......wE.......
.......wE.......
.....wwwEEe.....
""")

_DOOR, _OPEN_DOOR = strip("""
MMMM................  MMMM................
mmMMMMMMM...........  mmMMMMMMM...........
KKmmmmmMMMMMMM......  KKmmmmmMMMMMMM......
.TKKKKKmmmmmMMMMMMM.  .TKKKKKmmmmmMMMMMMM.
.TTtFTTKKKKKmmmmmMMM  .TTtFTTKKKKKmmmmmMMM
.HHHHHHKeeeeKKKKKmmm  .HHHHHHKeeeeKKKKKmmm
.TtFTTtKFWWFKTtFTKK.  .TtFTTtKFWWFKTtFTKK.
.HHHHHHHKYYKHHHHHHH.  .HHHHHHHKYYKHHHHHHH.
.FTKKKKKKKKKKKKKKTt.  .FTKKKKKKKKKKKKKKTt.
.TtKLLLLLLLLLLLGKTt.  .TtKLKKKKKKKKKKKKTt.
.HHKLGGGGGGGGGGgKHH.  .HHKLGKKKKKKKKKKKHH.
.tFKLGKKKKKKKKGgKtT.  .tFKLGgKKKKKKKKKKtT.
.tTKLGKCWCCAAKGgKtT.  .tTKLKgKKKKKKKKKKtT.
.HHKLGKWCCAAAKGgKHH.  .HHKLCgKKKKKKKKKKHH.
.FTKLGKCCAAACKGgKTt.  .FTKLAgKKKKKKKKKKTt.
.TtKLGKKKKKKKKGgKTt.  .TtKLKgKKKKKKKKKKTt.
.HHKLGGGGGGGGGGgKHH.  .HHKLGgKKKKKKKKKKHH.
.tFKLGGGGGGGGKKgKtT.  .tFKLGgKKKKKKKKKKtT.
.tTKLGGGGGGGKFYKKtT.  .tTKLGYKKKKKKKKKKtT.
.HHKLGGGGGGGKYyKKHH.  .HHKLGyKKKKKKKKKKHH.
.FTKLGGGGGGGGKKgKTt.  .FTKLGgKKKKKKKKKKTt.
.TtKLGddddddGGGgKTt.  .TtKLdgKKKKKKKKKKTt.
.HHKLGLLLLLLGGGgKHH.  .HHKLGgKKKKKNNNNKHH.
.tFKLGddddddGGGgKtT.  .tFKLdgKKKKKKKKKKtT.
.tTKLGLLLLLLGGGgKtT.  .tTKLGgKKKeeeeeeKtT.
.HHKLGGGGGGGGGGgKHH.  .HHKLGgKKKNNNNNNKHH.
.FTKwwwwwwwwwwwEKTt.  .FTKwEKKEEEEEEEEKTt.
.TtKEeEEEEEEEEeeKTt.  .TtKEKKKeeeeeeeeKTt.
wwwKKKKKKKKKKKKKKwwE  wwwKKKKKKKKKKKKKKwwE
EEEEwwwwwwwwwwwwEEEe  EEEEwwwwwwwwwwwwEEEe
""")

_KEY = strip("""
...FFYYYy...  ..WFFYYYy...  ...FFYYYy...  ...FFYYYy...
..FYYYYYYy..  ..WYYYYYYy..  ..FYYYYYWW..  ..FYYYYYYy..
.FYY....YYy.  WWWWW...YYy.  .FYY....WWy.  .FYY....YYy.
.YYY....YYy.  .YWY....YYy.  .YYY....WYy.  .YYY....YYy.
..YYYYYYYy..  ..WYYYYYYy..  ..YYYWWWYy..  ..YYYYYYYy..
...yYYYyy...  ...yYYYyy...  ...yWWWyy...  ...yYYYyy...
....FYy.....  ....FYy.....  ....WWy.....  ....FYy.....
....FYYYy...  ....FYYYy...  ....WYYYy...  ....FYYYW...
....FYy.....  ....FYy.....  ....FYy.....  ....FYy.....
....FYYYYy..  ....FYYYYy..  ....FYYYYy..  ....FYWWWy..
....FYyyy...  ....FYyyy...  ....FYyyy...  ....FWWWy...
....FYy.....  ....FYy.....  ....FYy.....  ....WWW.....
....YYYYy...  ....YYYYy...  ....YYYYy...  ....WWYYy...
.....yyy....  .....yyy....  .....yyy....  .....yyy....
""")

_RED_SWITCH, _BLUE_SWITCH = strip("""
.RRR..........  ..........A...
RWIRR.........  .........ACB..
RIRRr.........  ........ACWBB.
RRRrr.........  .......ACWABBb
.rrrW.........  ........ABBBb.
...EWW........  ........WBBb..
....EWW.......  .......WWEb...
.....EWW......  ......WWE.....
....KKEwKK....  ....KKwEKK....
..WWWKKKKWWw..  ..WWWKKKKWWw..
..WwwwwwwwwE..  ..WwwwwwwwwE..
..WRIRRRRRrE..  ..WACAAAAABE..
..wRRRRRrrrE..  ..wBBBBBBBBE..
YYYeeYYeeYYeey  YYYeeYYeeYYeey
""")

_LADDER, _LADDER_TOP, _LOCK, _BARS = map(
    tile,
    columns("""
    KwEK........KwEK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KwEK........KwEK  KWWWWWWWWWWWWWwK  KwEEKWWWWWwKEEeK  KWwwwwwwwwwwwwEK
    KwEKKKKKKKKKKwEK  KYYKKYYKKYYKKYYK  KEeKWwKKKKwEKeNK  KwWeEEEEEEEEWeeK
    KWeWWWWWWWWWWWeK  KyKKyyKKyyKKyyKK  KEeKWKeeeeKEKeNK  KwEEwEeEwEeEEEeK
    KwEEeEeEeEeEEwEK  KKKKKKKKKKKKKKKK  KEKKKKKKKKKKKKNK  KwEEwEeEwEeEEEeK
    KwEKKKKKKKKKKwEK  KEeEK......KEEeK  KEKFFFFYYYYYyKNK  KKKKKKKKKKKKKKKK
    KwEK........KwEK  KwEK........KwEK  KEKFYYYKKYYYyKNK  KYYYNNNYYYNNNYYK
    KwEK........KwEK  KwEK........KwEK  KEKFYYKKKKYYyKNK  KYYNNNYYYNNNYYYK
    KwEK........KwEK  KwEK........KwEK  KEKYYYKKKKYYyKNK  KYNNNYYYNNNYYYNK
    KwEK........KwEK  KwEK........KwEK  KEKYYYYKKYYYyKNK  KNNNyyyNNNyyyNNK
    KwEKKKKKKKKKKwEK  KwEKKKKKKKKKKwEK  KEKYYYYKKYYYyKNK  KKKKKKKKKKKKKKKK
    KWeWWWWWWWWWWWeK  KWeWWWWWWWWWWWeK  KEKYYYKKKKYYyKNK  KwEEwEeEwEeEEEeK
    KwEEeEeEeEeEEwEK  KwEEeEeEeEeEEwEK  KEKyYYYYYYYyyKNK  KwEEwEeEwEeEEEeK
    KwEKKKKKKKKKKwEK  KwEKKKKKKKKKKwEK  KEeKyyyyyyyyKeNK  KwEEwEeEwEeEEEeK
    KwEK........KwEK  KwEK........KwEK  KeNNKKKKKKKKNNNK  KwWeEEEEEEEEWeeK
    KwEK........KwEK  KwEK........KwEK  KKKKKKKKKKKKKKKK  KEeeeeeeeeeeeeeK
    """),
)

# As in every theme, red's emblem is round and blue's has four points.
_RED_BLOCK, _BLUE_BLOCK = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KIIIIIIIIIIIIIRK  KCCCCCCCCCCCCCAK
    KIWRRRrrrrRRRWrK  KCWBBBBbbBBBBWbK
    KIRRRrWWWWrRRRrK  KCBBBBbWWbBBBBbK
    KIRRWWWWWWWwRRrK  KCBBBbWWWWbBBBbK
    KIRrWWWWWWWwrRrK  KCBBbWWbbWWbBBbK
    KIRWWWWWWWWWwRrK  KCBbWWbbbbWWbBbK
    KIRWrrrrrrrrwRrK  KCbWWbbBBbbWWbbK
    KIRWRRRRRRRRwRrK  KCbCCbbBBbbCCbbK
    KIRWWWWWWWWWwRrK  KCBbCCbbbbCCbBbK
    KIRrWWWWWWWwrRrK  KCBBbCCbbCCbBBbK
    KIRRwwWWWWwwRRrK  KCBBBbCCCCbBBBbK
    KIRRRrwwwwrRRRrK  KCBBBBbCCbBBBBbK
    KIWRRRrrrrRRRWrK  KCWBBBBbbBBBBWbK
    KRrrrrrrrrrrrrrK  KAbbbbbbbbbbbbbK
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
