"""A toadstool house, a sprouting key, and things of oak and painted boards."""

from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation, columns, sprite, strip, tile

_SIGN = sprite("""
..LG............
.FGgFFFFFFFFFFT.
FTTTTTTTTTTTTTTH
FTjjTjjjTjTjjjTH
.TTTTTTTTTTTTTTH
FTjjjTjTjjjTjTt.
FTTTTTTTTTTTTTTH
FTjTjjjjTjjTTTTH
TtttttttttttttHH
.HHHHHHHHHHHHHH.
......KKKK......
......tHHh......
......tHGL......
...L..tGgh......
...GL.tHHh.L....
...gGgtHHhgG....
""")

_DOOR, _OPEN_DOOR = strip("""
......OOOOOOOO......  ......OOOOOOOO......
....OOFFOOOOOOOo....  ....OOFFOOOOOOOo....
..OOOFFFFOOOFFOOoo..  ..OOOFFFFOOOFFOOoo..
.OYOOOFFOOOOFFOOOoo.  .OYOOOFFOOOOFFOOOoo.
OYOOOOOOOOOOOOOOFFoo  OYOOOOOOOOOOOOOOFFoo
OFFOOOOOFFFOOOOOFFoo  OFFOOOOOFFFOOOOOFFoo
oFFOOOOOFFFOOOOooooo  oFFOOOOOFFFOOOOooooo
.oooooooooooooooooo.  .oooooooooooooooooo.
..KKKKKKKKKKKKKKKK..  ..KKKKKKKKKKKKKKKK..
..tttttKKKKKKttttt..  ..tttttKKKKKKttttt..
..FTTKKLLgLLgKKTTt..  ..FTTKKKKKKKKKKTTt..
..FFKLgGGgGGgGGKTt..  ..FFKLKKKKKKKKKKTt..
..FKLGgGKKKKgGGgKt..  ..FKLGgKKKKKKKKKKt..
..FKLGgKYFYYKGGgKt..  ..FKLKgKKKKKKKKKKt..
.FFKLGgKYYYyKGGgKTt.  .FFKLYgKKKKKKKKKKTt.
.FFKLGgKYyyyKGGgKTt.  .FFKLygKKKKKKKKKKTt.
.FFKLGgGKKKKgGGgKTt.  .FFKLKgKKKKKKKKKKTt.
.FFKhhhhGgGGgGGgKTt.  .FFKhhgKKKKKKKKKKTt.
.FFKLGgGGgGGgGGgKTt.  .FFKLGgKKKKKKKKKKTt.
.FFKLGgGGgGGgKKgKTt.  .FFKLGgKKKKKKKKKKTt.
.FFKLGgGGgGGKFYKKTt.  .FFKLGYKKKKKKKKKKTt.
.FFKLGgGGgGGKYyKKTt.  .FFKLGyKKKKKKKKKKTt.
.FFKLGgGGgGGgKKgKTt.  .FFKLGgKKKKKKKKKKTt.
.FFKLGgGGgGGgGGgKTt.  .FFKLGgKKjKjKjKjKTt.
.FFKhhhhGgGGgGGgKTt.  .FFKhhgKjKjKjKjKKTt.
LFFKLGgGGgGGgGGgKTtL  LFFKLGgKjjjjjjjjKTtL
GFLKLGgGGgGGgGGgKLtG  GFLKLgKhjhjhjhjhKLtG
gGGKggdggdggdggdKGGg  gGGKgKhhhhhhhhhhKGGg
.ggKwwwwwwwwwwwwKgg.  .ggKwwwwwwwwwwwwKgg.
""")

_KEY = strip("""
....FYYy.LG.  ..W.FYYy.LG.  ....FYYy.LG.  ....FYYy.LG.
...FYYYYyGg.  ..WFYYYYyGg.  ...FYYYYWGg.  ...FYYYYyGg.
..FYy..YYy..  WWWWW..YYy..  ..FYy..WWW..  ..FYy..YYy..
.FYy....YYy.  .FWy....YYy.  .FYy....WYy.  .FYy....YYy.
.YYy....YYy.  .YWy....YYy.  .YYy....YYy.  .YYy....YYy.
..YYy..YYy..  ..YYy..YYy..  ..YYW..YYy..  ..YYy..YYy..
...yYYYYy...  ...yYYYYy...  ...WWWYYy...  ...yYYYYy...
.....Yy.....  .....Yy.....  .....Yy.....  .....Yy.....
.....Yy.....  .....Yy.....  .....Yy.....  .....Yy.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....YWWWy..
.....Yyyyy..  .....Yyyyy..  .....Yyyyy..  .....WWWyy..
.....Yy.....  .....Yy.....  .....Yy.....  .....WW.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WYYYy..
.....yyyyy..  .....yyyyy..  .....yyyyy..  .....yyyyy..
""")

_RED_SWITCH, _BLUE_SWITCH = strip("""
.RRR..........  ..........A...
RWIRR.........  .........ACB..
RIRRr.........  ........ACWBB.
RRRrr.........  .......ACWABBb
.rrrT.........  ........ABBBb.
...HTT.L......  ........TBBb..
....HTTG......  .....L.TTHb...
.....HTT......  .....GTTH.....
....KKHTKK....  ....KKTHKK....
..FTTKKKKTTt..  ..FTTKKKKTTt..
..HtTTTTTTth..  ..HtTTTTTTth..
..HhRRRRRRhj..  ..HhAAAAAAhj..
.HHhrrrrrrhhj.  .HHhBBBBBBhhj.
HHhhHhhHhhjhhj  HHhhHhhHhhjhhj
""")

_LADDER, _LADDER_TOP, _LOCK, _BARS = map(
    tile,
    columns("""
    KTHK........KTHK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KTHK........KTHK  KFFFFFFFFFFFFFTK  KtHhKtHHhKtHHhjK  KtHhKtHHhKtHHhjK
    KTHKKKKKKKKKKTHK  KTjTTTtttTTTTjHK  KwwwwKKKKKKwwwEK  KtHhKtHjhKtHHhjK
    KFFtTTTTTTTTtFFK  KHHHHHHHHHHHHHhK  KEWEKFFYYYyKEWeK  KtHhKtHHhKtHHhjK
    KtthHHHHHHHHhttK  KKKKKKKKKKKKKKKK  KeeKFYYKKYYyKeeK  KtHhKtHHhKtHHhjK
    KThKKKKKKKKKKThK  KHhK........KHhK  KKKKFYKKKKYyKKKK  KKKKKKKKKKKKKKKK
    KTHK........KTHK  KTHK........KTHK  KtHKYYKKKKYyKHhK  KwwwwwwwwwwwwwEK
    KTGLK.......KTHK  KTGLK.......KTHK  KtHKYYYKKYYyKHhK  KEWEEEEWEEEEEWeK
    KGgGK.......KTHK  KGgGK.......KTHK  KtHKYYYKKYYyKHhK  KeeeeeeeeeeeeeeK
    KgHK........KTHK  KgHK........KTHK  KtHKYYKKKKYyKHhK  KKKKKKKKKKKKKKKK
    KTHKKKKKKKKKKTHK  KTHKKKKKKKKKKTHK  KKKKYYKKKKYyKKKK  KHhhKHhhhKHhhhjK
    KFFtTTTTTTTTtFFK  KFFtTTTTTTTTtFFK  KwwwKYYYYYyKwwEK  KtHhKtHHhKtHHhjK
    KtthHHHHHHHHhttK  KtthHHHHHHHHhttK  KEWEEKyyyyKEEWeK  KtHhKtHHhKtjHhjK
    KThKKKKKKKKKKThK  KThKKKKKKKKKKThK  KeeeeeKKKKeeeeeK  KtjhKtHHhKtHHhjK
    KTHK.......KLGHK  KTHK.......KLGHK  KHhhKHhhhKHhhhjK  KtHhKtHHhKtHHhjK
    KTHK........KgGK  KTHK........KgGK  KKKKKKKKKKKKKKKK  KtHhKtHHhKtHHhjK
    """),
)

# As in every theme, red's emblem is round and blue's has four points.
_RED_BLOCK, _BLUE_BLOCK = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KIIIIIIIIIIIIIRK  KAAAAAAAAAAAAABK
    KIrRRRRRjLLRRrrK  KAbBBBBWCBBBBbbK
    KIRRRRRjRGGRRRrK  KABBBBWWWCBBBBbK
    KIRRFFFjrFFFRRrK  KABBBBWWWCBBBBbK
    KIrFWWFFFFFFFrrK  KAbbbbbWCbbbbbbK
    KIRFWFFFFFFFTRrK  KABWWWbYYbWWWBbK
    KIRFFFFFFFFFTRrK  KAWWWWYFYyWWWCbK
    KIRFFFFFFFFFTRrK  KACCCCYYyyCCCCbK
    KIRFFFFFFFFTTRrK  KABCCCbyybCCCBbK
    KIrrFFFFFFTTrrrK  KAbbbbbWCbbbbbbK
    KIRRRTTrrTTrRRrK  KABBBBWWWCBBBBbK
    KIRRRRrRRrrRRRrK  KABBBBWWCCBBBBbK
    KIrRRRRRRRRRRrrK  KAbBBBBCCBBBBbbK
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
