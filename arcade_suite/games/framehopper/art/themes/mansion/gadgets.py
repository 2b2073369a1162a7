"""A star's dressing room, a cue card, a ladder of film, a safe's lock, reels and sparkles."""

from arcade_suite.games.framehopper.art.gadgets import Gadgets
from arcade_suite.games.framehopper.art.kit import Animation, columns, sprite, strip, tile

_SIGN = sprite("""
......YYYy......
.WWWWWKyyKWWWWw.
.WWWWWWWWWWWWWw.
.WNNWNNNWNWNNWw.
.WWWWWWWWWWWWWw.
.WNNNWNWNNNWNWw.
.WWWWWWWWWWWWWw.
.WNWNNNNWiiiWWw.
.wwwwwwwwwwwwwE.
.KKKKKKKKKKKKKK.
TTTTTTTTTTTTTTtH
....tH.hh.tH....
....tH.hh.tH....
...tH..hh..tH...
...tH..jj..tH...
..tH........tH..
""")

_DOOR, _OPEN_DOOR = strip("""
........FYYy........  ........FYYy........
.....YY.FYYy.Yy.....  .....YY.FYYy.Yy.....
..YY.FYyFYYyYYy.Yy..  ..YY.FYyFYYyYYy.Yy..
..FYYyFYyYYyYYyYYy..  ..FYYyFYyYYyYYyYYy..
yyyyyyyyyyyyyyyyyyyo  yyyyyyyyyyyyyyyyyyyo
yWFhhWFhhWFhhWFhhWFo  yWFhhWFhhWFhhWFhhWFo
hFYKKKKKKKKKKKKKKFYj  hFYKKKKKKKKKKKKKKFYj
yhhKMMMMMMMMMMMmKhho  yhhKMKKKKKKKKKKKKhho
yhhKMmmmmmmmmmmdKhho  yhhKMmKKKKKKKKKKKhho
yWFKMmmmmFmmmmmdKWFo  yWFKMmdKKKKKKKKKKWFo
yFYKMmmmFYYmmmmdKFYo  yFYKMYdKKKKKKKKKKFYo
yhhKMFFFYYYYYymdKhho  yhhKYYyKKKKKKKKKKhho
yhhKMmFYYYYYymmdKhho  yhhKMYdKKKKKKKKKKhho
yWFKMmmYYYYymmmdKWFo  yWFKMydKKKKKKKKKKWFo
yFYKMmmYYyYYmmmdKFYo  yFYKMmdKKKKKKKKKKFYo
yhhKMmYyydyyymmdKhho  yhhKMmdKKKKKKKKKKhho
yhhKMmmddmmdmmmdKhho  yhhKMmdKKKKKKKKKKhho
yWFKMmmmmmmmmKKdKWFo  yWFKMmdKKKKKKKKKKWFo
yFYKMmmmmmmmKFYKKFYo  yFYKMmYKKKKKKKKKKFYo
yhhKMmmmmmmmKYyKKhho  yhhKMmyKKKKKKKKKKhho
yhhKMmmmmmmmmKKdKhho  yhhKMmdKKKKKKKKKKhho
yWFKMmdddMmdddMdKWFo  yWFKMddKKKKKKKKKKWFo
yFYKMmdmmMmdmmMdKFYo  yFYKMddKKKKKKKKKKFYo
yhhKMmdmmMmdmmMdKhho  yhhKMddKKKpKpKKKKhho
yhhKMmdmmMmdmmMdKhho  yhhKMddKKKKpKpKKKhho
yWFKMmMMMMmMMMMdKWFo  yWFKMmdKKppppppKKWFo
yFYKMmmmmmmmmmmdKFYo  yFYKMdKKpipipipiKFYo
yhhKmdddddddddddKhho  yhhKmKKiiiiiiiiiKhho
YYYyKKKKKKKKKKKKYYYy  YYYyKKKKKKKKKKKKYYYy
""")

_KEY = strip("""
....FFYY....  ..W.FFYY....  ....FFYY....  ....FFYY....
...FYKKYy...  ..WFYKKYy...  ...FYKKYW...  ...FYKKYy...
..FYYKKYYy..  WWWWWKKYYy..  ..FYYKKWWW..  ..FYYKKYYy..
..FKKYYKKy..  ..WKKYYKKy..  ..FKKYWKKy..  ..FKKYYKKy..
..YKKYYKKy..  ..WKKYYKKy..  ..YKKWWKKy..  ..YKKYYKKy..
..YYYKKYyy..  ..YYYKKYyy..  ..YYWKKYyy..  ..YYYKKYyy..
...yYKKyy...  ...yYKKyy...  ...WWKKyy...  ...yYKKyy...
....yYyy....  ....yYyy....  ....WYyy....  ....yYyy....
.....Yy.....  .....Yy.....  .....Yy.....  .....Yy.....
.....Yy.....  .....Yy.....  .....Yy.....  .....YW.....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WWWYy..
.....Yyy....  .....Yyy....  .....Yyy....  .....WWy....
.....YYYYy..  .....YYYYy..  .....YYYYy..  .....WYYYy..
.....yy.yy..  .....yy.yy..  .....yy.yy..  .....yy.yy..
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
...YKKEwKKy...  ...YKKwEKKy...
..FYYKKKKYYy..  ..FYYKKKKYYy..
.FYKKKKKKKKYy.  .FYKKKKKKKKYy.
.YKRIRRIRRrKy.  .YKACAACAABKy.
.YKRRRRRRrrKy.  .YKBAAAAABBKy.
YYyyyyyyyyyyyo  YYyyyyyyyyyyyo
""")

_LADDER, _LADDER_TOP, _LOCK, _BARS = map(
    tile,
    columns("""
    KOOoK......KOOoK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KOFoK......KOFoK  KWWWNNWWWNNWWWNK  KMMMMMKKKKMMMMmK  KMMMMMMMMMMMMMmK
    KOOoKKKKKKKKOOoK  KWWNNWWWNNWWWNNK  KMYmKKFFYYKKmYdK  KMYmmmmYYmmmmYdK
    KOOOYYYYYYYYOOoK  KwNNwwwNNwwwNNwK  KMmKFFYYYYYyKmdK  KmdddddddddddddK
    KOOOooooooooOOoK  KKKKKKKKKKKKKKKK  KMmKFYYKKYYyKmdK  KKKKKKKKKKKKKKKK
    KOFoKKKKKKKKOFoK  KoooK......KoooK  KMKFYYKKKKYYyKdK  KmKyoKKyoKKyoKdK
    KOOoK......KOOoK  KOOoK......KOOoK  KMKFYYKKKKYYyKdK  KMdYyddYyddYyddK
    KOOoK......KOOoK  KOOoK......KOOoK  KMKYYYYKKYYYyKdK  KMmYydmYydmYyddK
    KOOoK......KOOoK  KOOoK......KOOoK  KMKYYYYKKYYYyKdK  KMmYydmYydmYyddK
    KOFoK......KOFoK  KOFoK......KOFoK  KMKYYYKKKKYYyKdK  KMFYYyFYYyFYYydK
    KOOoKKKKKKKKOOoK  KOOoKKKKKKKKOOoK  KMmKYYKKKKYyKmdK  KMyyyoyyyoyyyodK
    KOOOYYYYYYYYOOoK  KOOOYYYYYYYYOOoK  KMmKyYYYYYyyKmdK  KMdYyddYyddYyddK
    KOOOooooooooOOoK  KOOOooooooooOOoK  KMmmKKyyyyKKmmdK  KMmYydmYydmYyddK
    KOFoKKKKKKKKOFoK  KOFoKKKKKKKKOFoK  KMYmmmKKKKmmmYdK  KMmYydmYydmYyddK
    KOOoK......KOOoK  KOOoK......KOOoK  KmdddddddddddddK  KMmYydmYydmYyddK
    KOOoK......KOOoK  KOOoK......KOOoK  KKKKKKKKKKKKKKKK  KmKyoKKyoKKyoKdK
    """),
)

# As in every theme, red's emblem is round and blue's has four points.
_RED_BLOCK, _BLUE_BLOCK = map(
    tile,
    columns("""
    KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
    KIIIIIIIIIIIIIRK  KCCCCCCCCCCCCCAK
    KIRRRRRRRRRRRRrK  KCbBBBBWCBBBBbbK
    KIRRRRWWWWRRRRrK  KCBBBBBWCBBBBBbK
    KIRRWWWrrWWWRRrK  KCbBBBBWCbBBBbbK
    KIRRWWWrrWWWRRrK  KCBBBBWWWCBBBBbK
    KIRWWWWWWWWWwRrK  KCBBBWWWWWCBBBbK
    KIRWrrWwwWrrwRrK  KCWWWWWWWWWWWCbK
    KIRWrrWwwWrrwrrK  KCCCCWWWWWCCCCbK
    KIRWWWWWWWWWwrrK  KCBbbCWWWCCbbbbK
    KIRRWWWrrWWwrRrK  KCBBBBCWCCbBBBbK
    KIRRwWWrrWwwrRrK  KCbBBBBWCbBBBbbK
    KIRRRrwwwwrrRRrK  KCBBBBBWCbBBBBbK
    KIRRRRRrrrRRRRrK  KCbBBBBCCbBBBbbK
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
