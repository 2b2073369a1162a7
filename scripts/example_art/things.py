"""What the hero gathers, reads, pulls and rides, a cell each."""

from PIL import Image

from example_art.pixels import flat, inked, standing
from example_art.tilesets import Tile

EMBER = """
    ....R... ...R.... ..R.....
    ...RR... ...RR... ..RR..R.
    ...ROR.. ..ROR... ..ROR...
    R.ROOR.. ..ROOR.R ..ROOR..
    .RROOOR. .ROOORR. .ROOOOR.
    .ROOYORR RROYOOR. .ROYOOR.
    ROOYYOOR ROOYYOOR ROOYYOOR
    ROYYFYOR ROYFYYOR ROYFYYOR
    ROYFWYOR ROYWFYOR ROYWWYOR
    .ROYFOR. .ROFYOR. .ROFFOR.
    ..RRRR.. ..RRRR.. ..RRRR..
"""

KEY = """
    .YYYY......... .YWWY.........
    YFYYYy........ YWWYYy........
    YY..YyYYYYYYYY YW..YyYYWWYYYY
    YY..Yyyyyyyyyy YY..Yyyyyyyyyy
    YYYYyy...Yy.Yy YYYYyy...Yy.Yy
    .yyyy....Yy.Yy .yyyy....Yy.Yy
    .........yy... .........yy...
    .............. ..............
    .............. ..............
"""

SWITCH_AND_SIGN = """
    .FY........... ..WWWW..WWWW..
    FYYy.......... WWWWWWWWWWWWww
    YYyy.......... wwTwwwTTwwwwTH
    .yyw.......... TTTTTTTTTTTTTH
    ...wE......... TTjjjTjjTjjjTH
    ....wE........ TTTTTTTTTTTTTH
    .....wE....... TTjjTjjjjTjTTH
    .....EwEE..... TTTTTTTTTTTTTH
    ....EwwEEe.... HHHHHHHHHHHHHh
    ...EwEKKEee... ......hj......
    .RRRRREeBBBBB. ......Hh......
    RRRRRREeBBBBBB ......Hh......
    rrrrrreebbbbbb ....WWHhWw....
"""

BALLOON = """
    ...jHHHHj... ...jHHHHj...
    ..11111112.. ..11111112..
    .1F11111122. .1W11111122.
    1F1111111122 1WF111111122
    111111111122 1F1111111122
    111111111122 111111111122
    111111111122 111111111122
    111111111122 111111111122
    .1111111122. .1111111122.
    ..11111222.. ..11111222..
    ...jHHHHj... ...jHHHHj...
    .....YO..... .....OY.....
    .....O...... ......O.....
"""

EMBLEMS = """
    .WW.WW. ...WW.. ..WWW.. ...W...
    WWWWWWW ..WWW.. .WWKWW. .W.W.W.
    WWWWWWW ...WW.. .WWKKW. ..WWW..
    .WWWWW. ...WW.. .WWWWW. WWWWWWW
    ..WWW.. ...WW.. ..WWW.. ..WWW..
    ...W... ..WWWW. ....... .W.W.W.
"""
CONTENTS = {"heart": "Rr", "one-up": "Gg", "timer": "Bb", "carrot-burst": "Oo"}

FERRY = """
    KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
    FFFFFFFFFFFFFFFT FFFFFFFFFFFFFFFT
    TTTTTTTTTTTTTTTH TTTTTTTTTTTTTTTH
    KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
    RRRRFFFFRRRRFFFF RRRRFFFFRRRRFFFF
    rrrrTKKKKKKrTTTT rrrrTKKKKKKrTTTT
    KKKKKyYjjYyKKKKK KKKKKjYYYYjKKKKK
    ....KYYjjYYK.... ....KYjYYjYK....
    ....KjjFFjjK.... ....KYYFFYYK....
    ....KYYjjYyK.... ....KYjYYjyK....
    ....KyyjjyyK.... ....KjyyyyjK....
    .....KKKKKK..... .....KKKKKK.....
"""


def tiles() -> list[Tile]:
    switch, sign = standing(inked(SWITCH_AND_SIGN))
    embers = [frame.crop((-3, -1, 13, 15)) for frame in inked(EMBER)]
    key, glint = standing(inked(KEY))
    return [
        Tile("ember", embers, "carrot", 140),
        Tile("key", [key, key, key, glint], "key"),
        Tile("switch", [switch], "switch"),
        Tile("sign", [sign], "sign"),
        Tile("ferry", [frame.crop((0, 0, 16, 16)) for frame in flat(FERRY)], "platform", 160),
        *(
            Tile(contents, _balloon(emblem, *colors), "balloon", 300, {"contents": contents})
            for emblem, (contents, colors) in zip(flat(EMBLEMS), CONTENTS.items(), strict=True)
        ),
    ]


def _balloon(emblem: Image.Image, *colors: str) -> list[Image.Image]:
    frames = standing(inked(BALLOON, **dict(zip("12", colors, strict=True))))
    for frame in frames:
        frame.alpha_composite(emblem, (4, 5))
    return frames
