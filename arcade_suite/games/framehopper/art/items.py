"""What the hero collects, and the balloons that it comes in."""

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    columns,
    shape,
    sprite,
    stack,
    strip,
    tile,
    tinted,
)
from arcade_suite.games.framehopper.levels.model import Item

_CARROT, _CARROT_SWAYING, _CARROT_GLINTING = strip("""
.......LG.....  ........LG....  .......LG.....
.......LG..LG.  .......LG.....  .......LG..LG.
........G.LG..  ........G.LLG.  ........G.LG..
......OOOGGLLG  ......OOOGGG..  ......WWOGGLLG
.....OYYOOg.G.  .....OYYOOgLLG  .....WWWWOg.G.
....OYOOOOO...  ....OYOOOOO...  ....OWWWYOO...
....ooOOOOo...  ....ooOOOOo...  ....ooWYOOo...
...OYOoOOOo...  ...OYOoOOOo...  ...OWYoOOOo...
...OOOOOoo....  ...OOOOOoo....  ...WYOOOoo....
..OYOOoOo.....  ..OYOOoOo.....  ..OYOOoOo.....
..OOOOo.......  ..OOOOo.......  ..OOOOo.......
.OOoo.........  .OOoo.........  .OOoo.........
.Oo...........  .Oo...........  .Oo...........
""")
CARROT = Animation((_CARROT, _CARROT_SWAYING, _CARROT, _CARROT_SWAYING, _CARROT_GLINTING), 11)

HEART = sprite("""
.RRR...RRR.
RWWRR.RRRRR
RWRRRRRRRRR
RRRRRRRRRRr
RRRRRRRRRRr
.RRRRRRRRr.
..RRRRRRr..
...RRRRr...
....RRr....
.....r.....
""")

TIMER = sprite("""
....YYY.....
.....y...YY.
...BBBBBB.Y.
..BWWKWWWB..
.BWWWKWWWCB.
.BWWWKWWWCB.
.BWWWRKKKCB.
.BWWWWWWWCB.
.bWWWWWWCCb.
..bCCCCCCb..
...bbbbbb...
""")

ONE_UP = sprite("""
.LL..........
LLL.W.W.WWW..
.LL.W.W.W.W..
.LL.W.W.WWW..
.GG.W.W.W....
.GG.www.w....
GGGG.........
""")

POW = sprite("""
....YYYY.
...YWWY..
..YWYY...
.YWYY....
YYYYYYYYY
...YYYYy.
...YYYy..
..YYYy...
..YYy....
.YYy.....
.y.......
""")

STAR = sprite("""
......Y......
.....YWY.....
.....YWY.....
....YWYYY....
YYYYYWYYYYYYy
.YWWYYYBYYYy.
..YYBBBBBYy..
...YYYYYYy...
...YBBBBBy...
..YYYBYYYYy..
..YYYy.yYYy..
.YYy.....yYy.
""")

_FRAME = """
YYy..YYYYYYYY..yYY
YWYYYWWWWYYYYYYYWy
yYYyyyyyyyyyyyyYYy
.YyKKKKKKKKKKKKyy.
.YyKAAAAAAAYYAKyy.
YWyKAWWAAAAYYAKyYy
YWyKWWWWAAAAAAKyYy
YYyKAAAAAAGGAAKyYy
YYyKAGGAAGLGGAKyYy
YYyKGLGGGGGGGGKyYy
.YyKGGGgGGGGggKyy.
.YyKKKKKKKKKKKKyy.
yYYYYYYYYYYYYYYYYy
YWyyyyyyyyyyyyyyYy
yyo..oooooooo..oyo
"""
GOLDEN_FRAME = Animation((sprite(_FRAME), sprite(_FRAME, {"Y": "F", "y": "Y", "o": "y"})), 12)

MISSING_FRAME = tinted(sprite(_FRAME), "N", "e")

_BALLOON = """
....111111....
..1111111111..
.11WW11111111.
.1WW111111112.
11W11111111112
11111111111112
11111111111112
11111111111112
11111111111122
.111111111112.
.211111111122.
..2111111122..
....221222....
......22......
.....1122.....
"""
_STRINGS = columns("""
.K.  .K.
.K.  .K.
K..  ..K
K..  ..K
.K.  .K.
..K  K..
""")


def _balloon(color: str, shade: str, emblem: str) -> Animation:
    """Anchored under the knot, so that the string hangs below its cell."""
    skin = sprite(_BALLOON, {"1": color, "2": shade})
    return Animation(
        [stack((tile(cord), -1, 0), (skin, 0, 0), (shape(emblem), 0, -4)) for cord in _STRINGS], 20
    )


_EMBLEMS = columns("""
..WWWW..  ...oo...  .WW..WW.  ..bbbb..  ...WW...  ....YYY.  .....LL.
.WW..WW.  ...oo...  WWWWWWWW  .bWWKWb.  ..WWW...  ...YYY..  ...WWGL.
.....WW.  oooOOooo  WWWWWWWW  bWWWKWWb  ...WW...  ..YYY...  ..WWWW..
...WWW..  .oOOOOo.  WWWWWWWW  bWWWKKWb  ...WW...  .YYYYYY.  ..WWWW..
...WW...  ..oOOo..  .WWWWWW.  bWWWWWWb  ...WW...  ...YYY..  .WWWW...
........  .oooooo.  ..WWWW..  .bWWWWb.  ...WW...  ..YYY...  .WWW....
...WW...  .oo..oo.  ...WW...  ..bbbb..  .WWWWWW.  ..Y.....  WW......
""")
_SKINS = {
    Item.SURPRISE: ("R", "r"),
    Item.SWAP_STAR: ("Y", "y"),
    Item.HEART: ("I", "i"),
    Item.TIMER: ("B", "b"),
    Item.ONE_UP: ("G", "g"),
    Item.POW: ("P", "p"),
    Item.CARROT_BURST: ("O", "o"),
}
BALLOONS = {
    item: _balloon(*skin, emblem)
    for (item, skin), emblem in zip(_SKINS.items(), _EMBLEMS, strict=True)
}

PICKUPS = {
    Item.SWAP_STAR: STAR,
    Item.HEART: HEART,
    Item.TIMER: TIMER,
    Item.ONE_UP: ONE_UP,
    Item.POW: POW,
    Item.CARROT_BURST: _CARROT,
}
