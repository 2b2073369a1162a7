"""Puffs, sparks and crumbs, anchored at their centres. Each plays once."""

from arcade_suite.games.framehopper.art.kit import (
    AS_DRAWN,
    Animation,
    Colors,
    centered,
    columns,
    outlined,
    sprite,
    tile,
    turns,
)


def _once(grid: str, ticks: int, colors: Colors = AS_DRAWN, *, outline: bool = False) -> Animation:
    frames = [centered(tile(frame, colors)) for frame in columns(grid)]
    return Animation([outlined(f) if outline else f for f in frames], ticks, loops=False)


DUST = _once(
    """
    ......  ..WW..  .WW.W.  W....W
    ..WW..  .WWWW.  WW..WW  ......
    .WWWW.  WWWWWw  W....w  ......
    .WWww.  WWWWww  .....w  ......
    ..ww..  .Wwww.  Ww..ww  ......
    ......  ..ww..  .w.ww.  w....w
    """,
    4,
)

SPARKLE = _once(
    """
    .......  ...Y...  ...W...  .......  .......
    .......  ...W...  .Y...Y.  ...Y...  .......
    ...W...  ..WWW..  .......  .......  .......
    ..WWW..  YWWWWWY  W..W..W  .Y...Y.  ...W...
    ...W...  ..WWW..  .......  .......  .......
    .......  ...W...  .Y...Y.  ...Y...  .......
    .......  ...Y...  ...W...  .......  .......
    """,
    4,
)

POP = _once(
    """
    ................  .......WW.......  .......WW.......
    ................  ..W....WW....W..  .W............W.
    .......W........  ..WW...WW...WW..  ................
    ....W.WWW..W....  ...WW......WW...  ................
    ....WWWYWWWW....  ................  ................
    .....WYYYYW.....  ................  ................
    ...WWYYWWYYWW...  ................  ................
    ..WWYYWWWWYYWW..  WWW..........WWW  W..............W
    ....WYYWWYYW....  WWW..........WWW  W..............W
    .....WYYYYW.....  ................  ................
    ....WWWWYWWW....  ................  ................
    ....W..WWW.W....  ...WW......WW...  ................
    ........W.......  ..WW...WW...WW..  ................
    ................  ..W....WW....W..  .W............W.
    ................  .......WW.......  .......WW.......
    """,
    4,
    outline=True,
)

SMOKE = _once(
    """
    ..............  .....WWWW.....  ..WWW....WW...  .WW........W..
    ..............  ..WWWWWWWWWW..  .WWWWW..WWWW..  .Ww...........
    .....WWW......  .WWWWWWWWWWWW.  .WWWww..WWww..  ..............
    ...WWWWWWWW...  .WWWWWWWWwWWW.  ..www....ww...  ..............
    ...WWWWWWWW...  WWWWwWWWWWwWWW  ..............  ..............
    ..WWWWWWWWWW..  WWWwWWWWWWWWWw  ...........WW.  .............W
    ..WWWWWWWWWw..  WWWWWWWWWWWWWw  WW........WWWw  ..............
    ...WWWWWWWw...  .WWWWWWWWWWWw.  Ww.........ww.  ..............
    ...wWWwWWww...  .wWWwWWWWwWww.  ....WWW.......  ..............
    ....ww.www....  ..wwwwWWwwww..  ...WWWWw......  ..............
    ..............  .....wwww.....  ....www.......  ....Ww........
    """,
    5,
    outline=True,
)

DROPLET = _once(".W.  .W.  ...\nWWC  WCA  .W.\nWCA  .A.  ...\n.A.  ...  ...", 9)
BUBBLE = _once("....  .CC.\n.CC.  W..C\n.WC.  C..C\n....  .CC.", 24)
SWEAT = Animation([centered(sprite(".C. .C. CWC CCA .A."))], 24, loops=False)
STAR = Animation(
    [
        centered(sprite(grid))
        for grid in ("..Y.. .YWY. YYYYY .YYy. .y.y.", "Y.Y.Y .YWY. YYYYY .YYy. ..y..")
    ],
    5,
)
RUBBLE = Animation(turns(centered(sprite(".WWw. WwwwE WwwEE wwEEe .Eee."))), 5)
CLOD = Animation(turns(centered(sprite(".Tt. TttH tHHh .hh."))), 5)
CONFETTI = [Animation(turns(centered(tile("111 111 ...", {"1": c}))), 5) for c in "RYWIML"]

WHIRLPOOL = Animation(
    turns(
        centered(
            tile("""
            ....WWWWWW....
            ..WWCCCCCCW...
            .WCC..........
            .WC..WWWW.....
            WC..WCCCCW...W
            WC.WC....CW..W
            WC.WC.WW.CW.CW
            WC.WC.WW.CW.CW
            W..WC....CW.CW
            W...WCCCCW..CW
            .....WWWW..CW.
            ..........CCW.
            ...WCCCCCCWW..
            ....WWWWWW....
            """)
        )
    ),
    3,
)
