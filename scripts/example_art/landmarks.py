"""Pictures larger than a cell: doors, flags, exits, trees and buildings."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from example_art.pixels import Pixels, blank, color, flat, inked, outlined
from example_art.things import EMBER
from example_art.tilesets import Tile

FLAG = """
    .......FY........... .......FY...........
    .......Yy........... .......Yy...........
    .......THRRRR....... .......THRR.....RR..
    .......THRRRRRRr..RR .......THRRRRrRRRRR.
    .......THRRYRRRrRRR. .......THRRYRrRRRR..
    .......THRYYYRRrRR.. .......THRYYYrRRR...
    .......THRYFYRRrRRR. .......THRYFYrRRRR..
    .......THRRRRRRrRRRR .......THRRRRrRRrrr.
    .......THrrrrRRrrr.. .......THrrRRrrr....
    .......TH....rr..... .......TH..rr.......
"""
FROZEN = {"R": "B", "O": "A", "Y": "C", "F": "O", "W": "Y"}
"""The beacon's flame is ice, but for its heart."""
CAIRN = """
    .....WWWWWw...
    ....WWwwWwwv..
    ....EEEEeEEe..
    ...wEEEeeEeee.
    ..WWweeeWWWwe.
    ..EEEEEeEEEEee
    ..Eeeeeeeeeeee
"""


def tiles() -> list[Tile]:
    return [
        Tile("door", [_door("H", "h")], "door"),
        Tile("green-door", [_door("M", "m")], "door"),
        Tile("pink-door", [_door("I", "i")], "door"),
        Tile("flag", [_flag(cloth) for cloth in flat(FLAG)], "checkpoint", 260),
        Tile("gate", [_gate(ember) for ember in inked(EMBER)], "exit", 140),
        Tile("beacon", [_beacon(ember) for ember in flat(EMBER, **FROZEN)], "exit", 160),
        Tile("pine", [_tree(4)]),
        Tile("small-pine", [_tree(2)]),
        Tile("hut", [_hut()]),
        Tile("window", [_window()]),
    ]


def pine(tiers: int, needles: str, shade: str, snow: str, snow_shade: str) -> Pixels:
    """Boughs heavy with snow, lit from the left."""
    pixels = blank(14 + 6 * tiers, 8 + 11 * tiers)
    y, x = np.indices(pixels.shape[:2])
    dx = x - pixels.shape[1] / 2 + 0.5
    scallop = abs(abs(dx) % 6 - 3)
    for tier in reversed(range(tiers)):
        down = y - 11 * tier
        bough = (down >= 0) & (abs(dx) <= 2 * tier + 0.6 + down * (0.55 + 0.06 * tier))
        for reach, lit, dark in ((14, needles, shade), (9, snow, snow_shade)):
            part = bough & (down < reach + scallop)
            pixels[part] = color(lit)
            pixels[part & (dx > 1 + down // 4)] = color(dark)
        pixels[(pixels[..., 3] > 0) & (down >= 14 + scallop) & (down < 16 + scallop)] = color(shade)
    return pixels


def _tree(tiers: int) -> Image.Image:
    boughs = Image.fromarray(pine(tiers, "#2c9488", "#1c6470", "W", "w"))
    image, pen = _canvas(boughs.width, boughs.height + 2)
    middle = boughs.width // 2
    pen.rectangle((middle - 2, 16, middle + 1, image.height), color("h"))
    pen.line((middle + 1, 16, middle + 1, image.height), color("j"))
    image.alpha_composite(boughs)
    return _planted(image, "#1c4058")


def _canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def _planted(image: Image.Image, ink: str = "K") -> Image.Image:
    """Outlined, except where it meets the ground."""
    return outlined(image, ink).crop((0, 0, image.width + 2, image.height + 1))


def _arch(width: int, height: int, *colors: str) -> Image.Image:
    """Round arches, each a pixel inside the last."""
    image, pen = _canvas(width, height)
    for inset, name in enumerate(colors):
        box = (inset, inset, width - 1 - inset, height + width)
        pen.rounded_rectangle(box, width // 2 - inset - 1, color(name))
    return image


def _door(paint: str, shade: str) -> Image.Image:
    image = _arch(22, 29, "W", "w", "v", "K", paint)
    pen = ImageDraw.Draw(image)
    for x in (8, 13):
        pen.line((x, 5, x, 29), color(shade))
    for y in (11, 23):
        pen.rectangle((4, y, 17, y + 1), color("e"))
        pen.point([(6, y), (15, y)], color("w"))
    pen.ellipse((13, 15, 17, 19), color("Y"), color("j"))
    return _planted(image)


def _flag(cloth: Image.Image) -> Image.Image:
    image, pen = _canvas(22, 30)
    pen.line((10, 8, 10, 26), color("T"))
    pen.line((11, 8, 11, 26), color("H"))
    image.alpha_composite(cloth.crop((-3, 0, 19, 10)))
    image.alpha_composite(flat(CAIRN)[0], (3, 23))
    return _planted(image)


def _gate(ember: Image.Image) -> Image.Image:
    """An arch of ice blocks with firelight beyond it."""
    arch = _arch(38, 38, *"WCCCAABKooOOOYYYF")
    pen = ImageDraw.Draw(arch)
    for joint in ((0, 31, 6, 31), (0, 23, 6, 23), (1, 13, 6, 15), (8, 4, 11, 8)):
        pen.line(joint, color("B"))
    arch.paste(ImageOps.mirror(arch.crop((0, 0, 19, 38))), (19, 0))
    image = _planted(arch).crop((0, -10, 40, 39))
    image.alpha_composite(ember, (15, 0))
    return image


def _beacon(ember: Image.Image) -> Image.Image:
    """A lantern room, whose flame still stirs behind the frost."""
    image, pen = _canvas(62, 86)
    pen.rectangle((9, 30, 52, 70), color("#78c8ec"))
    for inset, name in ((0, "C"), (4, "#e0f4f0"), (8, "W")):
        pen.ellipse((10 + inset, 30 + inset, 51 - inset, 71 - inset), color(name))
    image.alpha_composite(ember.resize((24, 33), Image.Resampling.NEAREST), (19, 35))
    for x in (12, 40):
        pen.line((x, 52, x + 9, 40), color("W"), 2)
    for x in (7, 51):
        pen.rectangle((x, 30, x + 3, 70), color("y"), color("j"))
    for left, top, bottom in ((3, 68, 73), (8, 73, 81), (0, 81, 86)):
        pen.rectangle((left, top, 61 - left, bottom), color("y"), color("j"))
        pen.line((left + 1, top + 1, 60 - left, top + 1), color("F"))
        pen.line((left + 1, bottom - 1, 60 - left, bottom - 1), color("o"))
    pen.rectangle((30, 4, 31, 10), color("y"))
    pen.ellipse((28, 0, 33, 5), color("Y"))
    _roof(pen, 61, 9, 30)
    return _planted(image)


def _roof(pen: ImageDraw.ImageDraw, right: int, top: int, eaves: int) -> None:
    """Red tiles under snow, with icicles."""
    middle = right // 2
    pen.polygon((0, eaves, 0, eaves - 3, middle, top, right, eaves - 3, right, eaves), color("R"))
    pen.rectangle((0, eaves - 1, right, eaves), color("r"))
    for name, lift in (("v", 5), ("w", 6), ("W", 8)):
        pen.polygon((0, eaves - 4, middle, top - 1, right, eaves - 4, middle, top + 9), color(name))
        for x in range(8, right - 12, 9):
            y = eaves - lift - (middle - abs(x + 5 - middle)) // 5
            pen.ellipse((x, y - 7, x + 10, y + 1), color(name))
    for x in range(2, right, 7):
        pen.polygon((x, eaves + 1, x + 2, eaves + 1, x + 1, eaves + 3 + x % 5), color("W"))


def _hut() -> Image.Image:
    image, pen = _canvas(62, 52)
    for y in range(24, 52, 4):
        left = 4 + y % 8 // 4
        pen.rectangle((left, y, 61 - left, y + 3), color("H"))
        pen.line((left, y, 61 - left, y), color("t"))
        pen.line((left, y + 3, 61 - left, y + 3), color("h"))
    for x in (13, 37):
        pen.rectangle((x, 33, x + 11, 44), color("Y"), color("j"))
        pen.rectangle((x + 1, 34, x + 10, 37), color("F"))
        pen.line((x + 6, 33, x + 6, 44), color("j"))
        pen.line((x, 38, x + 11, 38), color("j"))
        pen.rectangle((x - 1, 44, x + 12, 45), color("W"))
    pen.rectangle((44, 3, 51, 18), color("E"), color("e"))
    pen.rectangle((43, 1, 52, 3), color("W"))
    _roof(pen, 61, 4, 26)
    return _planted(image, "j")


def _window() -> Image.Image:
    image = _arch(20, 32, "#a8a8cc", "#a8a8cc", "#5c5c88", "#4878a8")
    pen = ImageDraw.Draw(image)
    pen.polygon((3, 22, 16, 12, 16, 19, 3, 27), color("#60c0b8"))
    pen.point([(6, 10), (13, 7), (13, 25)], color("W"))
    pen.rectangle((9, 3, 10, 30), color("#5c5c88"))
    pen.rectangle((0, 29, 19, 31), color("w"))
    return image
