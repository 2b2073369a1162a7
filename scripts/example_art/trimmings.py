"""Decoration of a cell each: cables, posts, back walls, small finds, stars and falling snow."""

from PIL import Image, ImageDraw

from example_art.ground import MASONRY
from example_art.pixels import CELL, blank, color, flat, outlined, standing
from example_art.tilesets import Tile

TIMBER = """
    .....jHhhj...... ................ .......ee....... jjjjjjjjjjjjjjjj
    .....jHhhj...... .....jjjjjj..... .......ee....... .jrRRRRRRRRRRrj.
    .....jHhhj...... ...jjEwwwwEjj... ......jjjj...... .jrRRRRRRRRRRrj.
    .....jHjhj...... ..jEwwjEEjwEEj.. .....jHHHhj..... .jrRRRRYRRRRRrj.
    .....jHhhj...... ..jww.jEEj.Eej.. ....jjjjjjjj.... .jrRRRYYRRRRRrj.
    .....jHhhj...... .jEw..jEEj..Eej. ....jYFFFFYj.... .jrRRRYYYRYRRrj.
    ....jjjjjjj..... .jwjjjjEEjjjjej. ....jYFWWFYj.... .jrRRYYYYYYRRrj.
    ....jTtTtTj..... .jwEEEEYYEEEEej. ....jYFWWFYj.... .jrRRYYFFYYRRrj.
    ....jtTtTtj..... .jwEEEEYyEEEEej. ....jOYFFYOj.... .jrRRYYFFYYRRrj.
    ....jjjjjjj..... .jwjjjjEEjjjjej. ....jjjjjjjj.... .jrRRRYYYYRRRrj.
    .....jHhhj...... .jEE..jEEj..eej. .....jhhhhj..... .jrRRRRRRRRRRrj.
    .....jHhhj...... ..jEE.jEEj.eej.. ......jjjj...... .jrRRRRjjRRRRrj.
    .....jhhhj...... ..jEEejEejeeej.. ................ .jrRRRj..jRRRrj.
    .....jHhhj...... ...jjeeeeeejj... ................ .jrRRj....jRRrj.
    .....jHhhj...... .....jjjjjj..... ................ .jrRj......jRrj.
    .....jHhhj...... ................ ................ .jjj........jjj.
"""

FINDS = """
    ................ ................ ......p......... ........1.......
    ................ ................ .....pWp........ .......1........
    ................ ................ ....pWIPp....... .......11.......
    ................ ................ ....pWIPp...p... .....11..1......
    .jjj.......jjj.. .....dddd....... ....pWIPp..pWp.. ....1.....11..1.
    .jWWj......jWWj. ...ddWWWWdd..... .p..pWIPp.pWIPp. ..11......1.11..
    jjwhjjjjjjjjwhjj ..dWWWWwWWWdd... pWp.pIIPp.pWIPp. .1..1.....1.....
    HHHhHHHHHHHHHhHH .dWwwmwmmwWWWd.. pWIppIIPppWIPp.. .....1...1......
    jjHhjjjjjjjjHhjj .dmmmmmRmmwwmd.. .pIPpIIPppIIPp.. .....1....1.....
    jjHhjjjjjjjjHhjj dmmRmmmmmmmmmmd. .pIIPpIPpIIPp... ......1....1....
    HHHhHHHHHHHHHhHH dmmmmdmmmmRmdmd. ..pIPpIPpIPPp... ................
    jjHhjjjjjjjjHhjj .dmdddmmdmmddd.. ..pPPpPPpPPp.... ................
"""

BURIED = """
    ................ ................ ................
    ................ .....22222...... ................
    ..22..1.1....... ....2111112..... ....221.........
    .2222.2.2.1...2. ...21.222.12.... ...22111........
    22.2212121212212 ...21.2.12.2.... ...11111...21...
    222221212121122. ...21.21.2.2.... ....111...2111..
    .2222.2.2.1...22 ....21..21.22... ...........11...
    ..22..1.1....... .....2222..222.. ......21........
    ................ ................ ......11........
    ................ ................ ................
"""

STAR = """
    ..... ..... ..C..
    ..... ..C.. ..W..
    ..W.. .CWC. CWWWC
    ..... ..C.. ..W..
    ..... ..... ..C..
"""
WALL = {"0": "#74749c", "2": "#8080a8", "3": "#8888b0", "4": "#9090b8"}
WALL_INK = "#44446c"
SNOW_CELLS = 4
"""A flake falls through a column of this many tiles, and then again."""


def tiles() -> list[Tile]:
    post, pulley, lantern, banner = flat(TIMBER)
    fence, bush, crystal, crack = standing(flat(FINDS, **{"1": "#c8d4f4"}))
    buried = standing(flat(BURIED, **{"1": "#7c9cdc50", "2": "#a8c4f478"}))
    dim, bright, flare = standing(flat(STAR))
    wall = flat(MASONRY, **WALL)[0]
    stills = {
        "post": post, "pulley": pulley, "lantern": lantern, "banner": banner,
        "fence": fence, "bush": bush, "crystal": crystal, "crack": crack,
        "bones": buried[0], "shell": buried[1], "pebbles": buried[2],
        "wall": wall, "wall-edge": _wall_edge(wall), "battlement": _battlement(wall),
        "cable": _cable(0, 8, 15, 8), "cable-upright": _cable(8, 0, 8, 15),
        "cable-rising": _cable(0, 16, 16, 0), "cable-falling": _cable(0, 0, 15, 15),
    }  # fmt: skip
    fall = [_flake(y) for y in range(0, SNOW_CELLS * CELL, 2)]
    return [
        *(Tile(name, [picture]) for name, picture in stills.items()),
        Tile("star", [bright, flare, bright, dim, dim, dim, dim]),
        Tile("slow-star", [dim, dim, dim, bright, dim], frame_ms=370),
        *(
            Tile(f"snow-{cell}", fall[-8 * cell :] + fall[: -8 * cell], frame_ms=80)
            for cell in range(SNOW_CELLS)
        ),
    ]


def _wall_edge(wall: Image.Image) -> Image.Image:
    """The left end of a back wall. Flipped, it is the right end."""
    image = wall.copy()
    pen = ImageDraw.Draw(image)
    for top, length in ((0, 10), (8, 6)):
        pen.rectangle((0, top, length, top + 6), color("#a4a4c8"))
    pen.line((0, 0, 0, CELL), color(WALL_INK))
    return image


def _battlement(wall: Image.Image) -> Image.Image:
    image = wall.crop((0, 0, CELL - 2, 12))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, CELL, 2), color("w"))
    pen.line((2, 3, 6, 3), color("w"))
    return outlined(image, WALL_INK).crop((0, -3, CELL, 13))


def _cable(*ends: int) -> Image.Image:
    image = Image.new("RGBA", (CELL, CELL))
    ImageDraw.Draw(image).line(ends, color("e"))
    return image


def _flake(y: int) -> Image.Image:
    """It is clear once the flake has fallen out of it."""
    pixels = blank(CELL, CELL)
    x = 6 + min(y, CELL - y) // 3
    pixels[y : y + 2, x : x + 2] = color("#fcfcfcc8")
    return Image.fromarray(pixels)
