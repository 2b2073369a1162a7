"""A thatched cabin, a shell key, bamboo, a sea chest's lock, lifebelts and compass roses."""

from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation, columns, sprite, strip, tile

_SIGN = sprite("""
......MMm.......
....FFFFFFFF...M
..FFFFFFFFFFT.MM
.FFFhhFhhhFFFTMm
FFKFFFFFFFFFFFMm
FFFFhhhFhFhhFFMm
.hFFFFFFFFFFFTMm
.TFFhFhhhhFFT.mm
..TTFFFFFFTT...m
....TTTTTT......
......KKKK......
......tHHh......
......WWww......
......wWWw......
......tHHh.IW...
......tHHhIWIi..
""")

_DOOR, _OPEN_DOOR = strip("""
........YYYy........  ........YYYy........
......YYFYYYyy......  ......YYFYYYyy......
....YYFYYyYYyYyy....  ....YYFYYyYYyYyy....
..YYFYYyYYyYYyYYyy..  ..YYFYYyYYyYYyYYyy..
.YFYYyYYyYYYyYYyYyy.  .YFYYyYYyYYYyYYyYyy.
YYYyYYyYYYyYYyYYyYyy  YYYyYYyYYYyYYyYYyYyy
YyYyyYyyYyyYyyYyyYyo  YyYyyYyyYyyYyyYyyYyo
yKyoKyoKyoKyoKyoKyKo  yKyoKyoKyoKyoKyoKyKo
.KKKKKKKKKKKKKKKKKK.  .KKKKKKKKKKKKKKKKKK.
.LGKmmmmmmmmmmmmKLG.  .LGKmKKKKKKKKKKKKLG.
.LGKCMMmKKKKMMMmKLG.  .LGKCMKKKKKKKKKKKLG.
.ggKCMMKFYYyKMMmKLG.  .ggKCKmKKKKKKKKKKLG.
.FLKCMKFKKKKyKMmKgg.  .FLKCYmKKKKKKKKKKgg.
.LGKCMKYKWCKyKMmKFL.  .LGKCCmKKKKKKKKKKFL.
.LGKCMKYKCAKyKMmKLG.  .LGKCAmKKKKKKKKKKLG.
.LGKCMKYKKKKyKMmKLG.  .LGKCymKKKKKKKKKKLG.
.LGKCMMKyyyyKMMmKLG.  .LGKCKmKKKKKKKKKKLG.
.ggKCMMmKKKKMMMmKLG.  .ggKCMmKKKKKKKKKKLG.
.FLKCMMmMMMmMKKmKgg.  .FLKCMmKKKKKKKKKKgg.
.LGKCMMmMMMmKFYKKFL.  .LGKCMYKKKKKKKKKKFL.
.LGKCMMmMMMmKYyKKLG.  .LGKCMyKKKKKKKKKKLG.
.LGKCMMmMMMmMKKmKLG.  .LGKCMmKKKKKKKKKKLG.
.LGKCMMmMMMmMMMmKLG.  .LGKCMmKKKKKKKKKKLG.
.ggKWWMmWWMmWWMmKLG.  .ggKWMwKKjjKjjKjKLG.
.FLKWWWWWWWWWWWwKgg.  .FLKWWwKKKKKKKKKKgg.
.LGKCMWWMMWWMMWwKFL.  .LGKCWmKjjjKjjjjKFL.
.LGKCMMmMMMmMMMmKLG.  .LGKCmKKKKKKKKKKKLG.
.GgKmmmmmmmmmmmmKGg.  .GgKmKhhhhKhhhhhKGg.
TTTTKKKKKKKKKKKKTTTt  TTTTKKKKKKKKKKKKTTTt
HHHHTTTTTTTTTTTTHHHh  HHHHTTTTTTTTTTTTHHHh
""")

_KEY = strip("""
....FYYy....  ..W.FYYy....  ....FYYy....  ....FYYy....
..FYyFYyYy..  ..WYyFYyYy..  ..FYyFYyWW..  ..FYyFYyYy..
.FYYyFYyYYy.  WWWWWFYyYYy.  .FYYyFYWWWy.  .FYYyFYyYYy.
.YyYYYYYYyy.  .YWYYYYYYyy.  .YyYYYWWWyy.  .YyYYYYYYyy.
.YYy....yYy.  .YWy....yYy.  .YYy....yYy.  .YYy....yYy.
..yY....Yy..  ..yY....Yy..  ..yY....Yy..  ..yY....Yy..
...yY..Yy...  ...yY..Yy...  ...WW..Yy...  ...yY..Yy...
....YYYy....  ....YYYy....  ....WYYy....  ....YYYy....
.....Yy.....  .....Yy.....  .....Yy.....  .....Yy.....
.....Yy.....  .....Yy.....  .....Yy.....  .....YW.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WWWYy..
.....Yy.....  .....Yy.....  .....Yy.....  .....WW.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WYYYy..
.....yyyy...  .....yyyy...  .....yyyy...  .....yyyy...
""")

_RED_SWITCH, _BLUE_SWITCH = strip("""
.RRR..........  ..........A...
RWIRR.........  .........ACB..
RIRRr.........  ........ACWBB.
RRRrr.........  .......ACWABBb
.rrrF.........  ........ABBBb.
...yFY........  ........FBBb..
....yFYKK.....  .....KKFYyb...
...YKyFYKYy...  ...YYKFYyKy...
..YKRKyKKWKy..  ..YKWKKyKBKy..
.YKRRRKKWWWKy.  .YKWWWKKBBBKy.
.YKRRRRWWWwKy.  .YKWWWWBBBBKy.
.YyKKKKKKKKyy.  .YyKKKKKKKKyy.
..KKKKKKKKKK..  ..KKKKKKKKKK..
.tHHHHHHHHHHh.  .tHHHHHHHHHHh.
""")

_LADDER, _LADDER_TOP, _LOCK, _BARS = map(
    tile,
    columns("""
    KLGK........KLGK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KLGK........KLGK  KWwKFLLgFLLLKWwK  KMMmhHHHHHHhMMmK  KtHHhKtHHhKtHHjK
    KWwKKKKKKKKKKWwK  KwWKLGGgLGGGKwWK  KMWKKKKKKKKKKWmK  KtHHhKtHHhKtWwjK
    KwWKFFFtFFFFKwWK  KWwKgggdggggKWwK  KmmKFFFYYYYyKmdK  KtHHhKtHHhKtwEjK
    KWwKTTTHTTTTKWwK  KKKKKKKKKKKKKKKK  KhHKFYYKKYYyKHjK  KtHHhKtHHhKtHHjK
    KGgKKKKKKKKKKGgK  KGgK........KGgK  KhHKFYKKKKYyKHjK  KKKKKKKKKKKKKKKK
    KLGK........KLGK  KLGK........KLGK  KjjKYYKKKKYyKjjK  KMMMMMMMMMMMMMmK
    KggK........KLGK  KggK........KLGK  KhHKYYYKKYYyKHjK  KMYmmmmYYmmmmYdK
    KFLK........KLGK  KFLK........KLGK  KhHKYYYKKYYyKHjK  KmdddddddddddddK
    KLGK........KLGK  KLGK........KLGK  KjjKYYKKKKYyKjjK  KKKKKKKKKKKKKKKK
    KWwKKKKKKKKKKWwK  KWwKKKKKKKKKKWwK  KhHKyYKKKKYyKHjK  KHhgGKHhhhKHhhjK
    KwWKFFFFFtFFKwWK  KwWKFFFFFtFFKwWK  KhHHKyYYYYyKHHjK  KtHGgKtHHhKtHHjK
    KWwKTTTTTHTTKWwK  KWwKTTTTTHTTKWwK  KMMmhKyyyyKhMMmK  KtHgHKtHHhKtHHjK
    KGgKKKKKKKKKKGgK  KGgKKKKKKKKKKGgK  KMWmhhKKKKhhMWmK  KtHHhKtWwhKtHHjK
    KLGK........KggK  KLGK........KggK  KmmdjjjjjjjjmmdK  KtHHhKtwEhKtHHjK
    KLGK........KFLK  KLGK........KFLK  KKKKKKKKKKKKKKKK  KtHHhKtHHhKtHHjK
    """),
)

# As in every theme, red's emblem is round and blue's has four points.
_RED_BLOCK, _BLUE_BLOCK = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KIIIIIIIIIIIIIRK  KAAAAAAAAAAAAABK
    KIRRRrrrrrrRRRrK  KABBBBbWAbBBBBbK
    KIRRrWWOOWWrRRrK  KABBBBbWAbBBBBbK
    KIRrWWWOOWWWrRrK  KABBBbWWAAbBBBbK
    KIrWWWWooWWWwrrK  KABBbbWWAAbbBBbK
    KIrWWWrrrrWWwrrK  KAbbWWWWAWWWbbbK
    KIrOOorRRROOorrK  KAWWWWWYYWWWWWbK
    KIrOOorRRROOorrK  KAAAAAAyyAAAAAbK
    KIrWWWrRRRWWwrrK  KAbbAAAWAAAAbbbK
    KIrWWWWOOWWwwrrK  KABBbbWWAAbbBBbK
    KIRrWWWOOWwwrRrK  KABBBbWWAAbBBBbK
    KIRRrwwoowwrRRrK  KABBBBbWAbBBBBbK
    KIRRRrrrrrrRRRrK  KABBBBbWAbBBBBbK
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
