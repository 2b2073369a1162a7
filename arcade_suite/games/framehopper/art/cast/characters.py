"""Cal, the hero, and his helpers: Wren the Glider Kid, Zia the Spin Kid and Bo the Climber Kid."""

from arcade_suite.games.framehopper.art.cast import portraits
from arcade_suite.games.framehopper.art.cast.costume import FOCUSED, Costume
from arcade_suite.games.framehopper.art.kit import centered, sprite


def _clothes(letters: str) -> dict[str, str]:
    return dict(zip("1234567", letters, strict=True))


CAL = Costume(
    portrait=centered(portraits.CAL),
    head="""
    ....HHHHHH.H
    ..HHTTTTTHHH
    .HHTHHHHHHHH
    hHHHHHHHHHh.
    hhhhSSSSSSS.
    tHtSSSSSSSSS
    ttsSSSSSSSSS
    TSSsSSSSSSSS
    .SSsSSSSSSSS
    ..ssSSSSSSS.
    ....sSS@SS..
    """,
    face=FOCUSED,
    colors=_clothes("NeeeNES") | {"1": "#1c1c28", "3": "#646880", "4": "#484c60", "5": "#14141c"},
)

WREN = Costume(
    portrait=centered(portraits.WREN),
    head="""
    W................
    WW.....BBBBBB....
    wWW..BBAAyyyBYYY.
    .wWWBBAByCWCyCWCY
    ..wWWhhhyCCCyCCCY
    ...wBBBBByyyBYYY.
    ....BBBYYSSSSSSS.
    ....bBBYSSSSSSSS.
    ....bBBSSSSSSSSS.
    ....bBBSSSSSSSSS.
    .....bBsSSSSSSS..
    .....bb.sSS@SS...
    """,
    colors=_clothes("WwBbhTW"),
    back=(
        (
            sprite("""
            ...RRRR
            ..RRRRR
            .RRrRRR
            .RRrRRR
            RRrRRRR
            RRrRRRR
            RrRRrRR
            R.RR.RR
            """),
            -6,
            8,
        ),
        (
            sprite("""
            RR....RRRRRR
            .RRRRRRRRRRR
            RRRRrrRRRRRR
            .rrrRRRRRRR.
            ..RRRRrrr...
            """),
            -7,
            4,
        ),
    ),
    overhead=(
        sprite("""
        .........RRWWWWRR.........
        .....WRRRRWWWWWWRRRRW.....
        ...WWRRRRRWWWWWWRRRRRWW...
        .WWWRRRRRWWWWWWWWRRRRRWWW.
        WWWWRRRRRWWWWWWWWRRRRRWWWW
        wwwwrrrrr........rrrrrwwww
        .ww....................ww.
        ..w....................w..
        ..w....................w..
        ...w..................w...
        ...w..................w...
        ...w..................w...
        ....w................w....
        ....w................w....
        ....w................w....
        ....w................w....
        """),
        0,
        -14,
    ),
)

ZIA = Costume(
    portrait=centered(portraits.ZIA),
    head="""
    .iiii..........iiii.
    iIIiii.iiiiii.iIIiii
    iIiiiYiIIIIiiiYiiiii
    iiiiYiIIiiiiiiiYiiip
    piiiYiiiiiiiiiiiiipp
    .ppp.iiiiiSiiSii.pp.
    ....iiiSSSSSSSSS....
    ....iiiSSSSSSSSS....
    ....piiSSSSSSSSS....
    ....piYSSSSSSSSS....
    .....pYsSSSSSSS.....
    ........sSS@SS......
    """,
    colors=_clothes("YWPpiWS"),
    back=(
        (
            sprite("""
            ...PPPPPPPP...
            .PPPPPPPPPPPP.
            PIPPIPPIPPIPPI
            """),
            -1,
            7,
        ),
    ),
)

BO = Costume(
    portrait=centered(portraits.BO),
    head="""
    .WW.........
    WWWW........
    WWwGGGG.....
    .wGGLLGGG...
    .GGLGGGGGG..
    GGGGGGGGGGG.
    WGWGWGWGWGWG
    gggggggggggg
    jjjSSSSSSSSS
    jjsSSSSSSSSS
    jSSsSSSSSSSS
    .SSsSSSSSSSS
    ..ssSSSSSSS.
    ....sSS@SS..
    """,
    colors=_clothes("OYgdhTO") | {"S": "#d8945c", "s": "#a86038"},
    back=(
        (
            sprite("""
            .FFFF..
            FtttFF.
            FFFFtF.
            .KKKKK.
            HHHHHHH
            HhhhhHH
            HHYHHHH
            HHHHHHH
            hHHHHHH
            .hhhhhh
            """),
            -8,
            7,
        ),
    ),
)
