"""Boxes, the HUD's icons and the on-screen controls."""

from functools import cache

import numpy as np
from PIL import Image

from arcade_suite.games.framehopper.art.kit import (
    Animation,
    centered,
    columns,
    recolored,
    sprite,
    stack,
    tile,
    tinted,
    turns,
)
from arcade_suite.graphics.pictures import PixelArt

CREAM_BOX, DARK_BOX, SKY_BOX, GOLD_BOX, GREY_BOX = map(
    tile,
    columns("""
    ..KKKKK..  ..KKKKK..  .KKKKKKK.  ..KKKKK..  ..KKKKK..
    .KWWWWWK.  .KFFFFFK.  KKCCCCCKK  .KYYYYYK.  .KEEEEEK.
    KWFFFFFTK  KFFKKKFFK  KCAAAAACK  KYWWWWWyK  KEEeeeEeK
    KWFFFFFTK  KFKKKKKFK  KAAAAAAAK  KYWFFFFyK  KEeeeeeeK
    KWFFFFFTK  KFKKKKKFK  KAAAAAAAK  KYWFFFFyK  KEeeeeeeK
    KWFFFFFTK  KFKKKKKFK  KAAAAAAAK  KYWFFFFyK  KEeeeeeeK
    KWFFFFTTK  KFFKKKFFK  KAAAAAAAK  KYyyyyyyK  KEeeeeeNK
    .KTTTTTK.  .KTTTTTK.  KKBBBBBKK  .KoooooK.  .KNNNNNK.
    ..KKKKK..  ..KKKKK..  .KKKKKKK.  ..KKKKK..  ..KKKKK..
    """),
)
NIGHT_BOX = recolored(SKY_BOX, {"A": "N", "C": "N", "B": "N"})


@cache
def box(style: PixelArt, width: int, height: int) -> PixelArt:
    """One of the boxes above with its middle row and column stretched."""

    def spread(length: int) -> list[int]:
        return [0, 1, 2, 3, *[4] * (length - 8), 5, 6, 7, 8]

    pixels = np.asarray(style.image)[np.ix_(spread(height), spread(width))]
    return PixelArt(Image.fromarray(pixels))


@cache
def nine_parts(style: PixelArt) -> tuple[PixelArt, ...]:
    """A box's corners, edges and middle, row by row."""
    spans = (0, 4), (4, 5), (5, 9)
    return tuple(
        PixelArt(style.image.crop((left, top, right, bottom)))
        for top, bottom in spans
        for left, right in spans
    )


CURSOR = Animation(
    [
        stack(
            (
                centered(
                    sprite("""
    G.G.OOo.....
    .GGOYOOOOo..
    LLGOOoOOOOOO
    .GGOOOOoOo..
    G.G.ooo.....
    """)
                ),
                x,
                0,
            )
        )
        for x in (0, 1, 2, 1)
    ],
    6,
)
"""A carrot that points to the right."""

SMALL_CARROT = centered(
    sprite("""
    ......G.G
    .......G.
    ....OOOGG
    ...OYOO..
    ..OYOOo..
    ..OOOo...
    .OOoo....
    .Oo......
    O........
    """)
)
SMALL_FRAME = centered(
    sprite("""
    YYYYYYYYYYy
    YyKKKKKKKYy
    YyKAAAYAKYy
    YyKAAAAAKYy
    YyKGGAGGKYy
    YyKGGGGGKYy
    YyKKKKKKKYy
    yyyyyyyyyyy
    """)
)
NO_FRAME = tinted(SMALL_FRAME, "N", "e")
CLOCK = centered(
    sprite("""
    ..BBBBB..
    .BWWKWWB.
    BWWWKWWWB
    BWWWKWWWB
    BWWWKKKWB
    BWWWWWWCB
    .BWWWWCB.
    ..bbbbb..
    """)
)
SHIELD = centered(
    sprite("""
    .RR...RR.
    RWRR.RRRR
    RWRRRRRRR
    RRRRRRRRr
    .RRRRRRr.
    ..RRRRr..
    ...RRr...
    ....r....
    """)
)
NO_SHIELD = recolored(SHIELD, {"K": "t", "R": "F", "r": "F", "W": "F"})
LOCK = centered(
    sprite("""
    ..www..
    .w...E.
    .w...E.
    YYYYYYy
    YYYKYYy
    YYYKYYy
    yyyyyyy
    """)
)

POW_FULL, POW_EMPTY, HEALTH_FULL, HEALTH_EMPTY = map(
    tile,
    columns("""
    YYYYO  eeeeN  .IIR.  .eeN.
    YOOOO  eNNNN  IRRRr  eNNNN
    OOOOo  NNNNN  RRRRr  NNNNN
    OOOOo  NNNNN  RRRRr  NNNNN
    RRRRr  NNNNN  RRRRr  NNNNN
    RRRRr  NNNNN  RRRrr  NNNNN
    rrrrr  NNNNN  .rrr.  .NNN.
    """),
)

FOLDER = centered(
    tile("""
    yyyy......
    yyyyyyyyy.
    yYYYYYYYYY
    yYFFFFFFYY
    yYYYYYYYYY
    YYYYYYYYY.
    ooooooooo.
    """)
)
ALERT = sprite("YYY YYY YYY YYy .y. ... YYY yyy")
POINTER = sprite("""
    ..LLG..
    ..LLG..
    ..LLG..
    LLLLLLG
    .LLLLG.
    ..LLG..
    ...G...
    """)
"""Over a boss that can be hit."""
UP = sprite("""
    ...W...
    ..WWW..
    .WWWWW.
    WWWWWWw
    ..WWw..
    ..WWw..
    """)
"""Over a door that the hero can enter."""

PAD_UP, PAD_RIGHT, PAD_DOWN, PAD_LEFT = turns(
    centered(
        sprite("""
        .wwwwwwwwwwwwww.
        wWWWWWWWWWWWWWWw
        wWWWWWWWWWWWWWWw
        wWWWWWWKKWWWWWWw
        wWWWWWKKKKWWWWWw
        wWWWWKKKKKKWWWWw
        wWWWKKKKKKKKWWWw
        wWWKKKKKKKKKKWWw
        wWWWWWWWWWWWWWWw
        wWWWWWWWWWWWWWWw
        wWWWWWWWWWWWWWWw
        wWWWWWWWWWWWWWWw
        .wWWWWWWWWWWWWw.
        ..wWWWWWWWWWWw..
        ...wWWWWWWWWw...
        ....wwwwwwww....
        """)
    )
)
PAD_LEAP = centered(
    sprite("""
    ..RRRRRR
    ....RRRR
    ...RRRRR
    ..RRRRRR
    .RRRR..R
    RRRR...R
    RRR.....
    RR......
    """)
)
"""The pad's upper corners, which jump that way."""

BUTTON = centered(
    sprite("""
    .......RRRRRRRR.......
    .....RRIIIIRRRRRR.....
    ....RIIIRRRRRRRRRR....
    ...RIIRRRRRRRRRRRRR...
    ..RIIRRRRRRRRRRRRRRR..
    .RRIRRRRRRRRRRRRRRRRR.
    .RIRRRRRRRRRRRRRRRRRR.
    .RIRRRRRRRRRRRRRRRRRr.
    RRRRRRRRRRRRRRRRRRRRRr
    RRRRRRRRRRRRRRRRRRRRRr
    RRRRRRRRRRRRRRRRRRRRRr
    RRRRRRRRRRRRRRRRRRRRRr
    RRRRRRRRRRRRRRRRRRRRRr
    RRRRRRRRRRRRRRRRRRRRrr
    RRRRRRRRRRRRRRRRRRRRrr
    RRRRRRRRRRRRRRRRRRRRrr
    .RRRRRRRRRRRRRRRRRRrr.
    .RRRRRRRRRRRRRRRRRRrr.
    .rRRRRRRRRRRRRRRRRrrr.
    ..rRRRRRRRRRRRRRRrrr..
    ...rrRRRRRRRRRRrrrr...
    ....rrrrrrrrrrrrrr....
    .....rrrrrrrrrrrr.....
    .......rrrrrrrr.......
    """)
)
PAUSE = centered(
    sprite("""
    .WWWWWWWWWW.
    WWWWWWWWWWWw
    WWWKKWWKKWWw
    WWWKKWWKKWWw
    WWWKKWWKKWWw
    WWWKKWWKKWWw
    WWWKKWWKKWWw
    WWWKKWWKKWWw
    WWWWWWWWWWWw
    .wwwwwwwwww.
    """)
)
