"""The world map: five islands in the sea, joined by a road with a stop for each scene."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from arcade_suite.core.geometry import approach
from arcade_suite.games.framehopper.art import landmarks as mark
from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import (
    Animation,
    Placed,
    centered,
    columns,
    mirrored,
    outlined,
    recolored,
    sprite,
    stack,
    stamp,
    tile,
    tinted,
)
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt

WIDTH, HEIGHT = 256, 168


class Island(NamedTuple):
    x: int
    y: int
    """Of its middle stop."""
    heading: int
    """Which way the road crosses it."""
    colors: str
    """Its top, the speckles on that, its cliff and the foot of the cliff."""
    landmarks: tuple[Placed, ...]


ISLANDS = (
    Island(42, 137, 1, "GLtH", (
        (mark.TREE, -24, -15), (mark.WINDMILL, -4, -13), (mark.TREE, 13, -21), (mark.TREE, 23, -11),
        (mark.MOLEHILL, 14, 14),
    )),
    Island(128, 127, 1, "wEor", (
        (mark.TOWER, 4, -19), (mark.TENEMENT, -10, -11), (mark.HOUSE, -24, -9),
        (mark.TENEMENT, 17, -13), (mark.HOUSE, 27, -7),
    )),
    Island(214, 137, 1, "EwpN", (
        (mark.MOUNTAIN, -6, -11), (mark.CRYSTALS, -27, -8), (mark.CRYSTALS, 11, -8),
        (mark.CRYSTALS, 6, 15),
    )),
    Island(182, 50, -1, "FTTt", (
        (mark.PALM, -22, -10), (mark.LIGHTHOUSE, 6, -13), (mirrored(mark.PALM), 23, -11),
        (mark.PALM, -9, -17), (mark.PIER, 24, 21),
    )),
    Island(66, 54, -1, "pPeN", (
        (mark.MANSION, 0, -11), (mark.DEAD_TREE, -27, -8), (mirrored(mark.DEAD_TREE), 28, -8),
        (mark.MOON, -34, -32),
    )),
)  # fmt: skip

STOPS = [(isle.x + isle.heading * step * 14, isle.y) for isle in ISLANDS for step in range(-2, 3)]
"""Where each scene of the journey is, in order."""
BONUS_STOPS = [(isle.x - 8, isle.y + 17) for isle in ISLANDS]


def _survey() -> list[tuple[int, int]]:
    """Every pixel of the road. It runs across and up or down, so that each stretch is straight."""
    road = [STOPS[0]]
    for (x0, y0), (x1, y1) in pairwise(STOPS):
        bend = (x0 + x1) // 2 if abs(y1 - y0) < 24 else x0
        for corner_x, corner_y in (bend, y0), (bend, y1), (x1, y1):
            while road[-1] != (corner_x, corner_y):
                x, y = road[-1]
                road.append((int(approach(x, corner_x, 1)), int(approach(y, corner_y, 1))))
    return road


ROAD = _survey()
MILESTONES = [ROAD.index(stop) for stop in STOPS]
"""How far along the road each act is."""

OPEN_STOP = centered(sprite("..RRRR.. .RIIRRR. RRIRRRRR RRRRRRRr .rRRRrr. ..rrrr.."))
CLEARED_STOP = recolored(OPEN_STOP, {"R": "Y", "r": "y", "I": "W"})
LOCKED_STOP = recolored(OPEN_STOP, {"R": "e", "r": "N", "I": "E"})

PIPS = [centered(sprite(f"{color * 2} {color * 2}")) for color in "eI"]
"""Under a stop, for a reel that is missing and one that is found."""

_RIPPLES = columns("""
..AA....  ...WW...  ........
AA..AAAA  AAA..AAA  .AA..AA.
""")
_COVES = 13
_REACHES = (0, 4, 1, 5, 2, 0, 5, 3, 1, 4, 2)
"""How far each lump of a coast sticks out. Every island starts at another place in this."""


_SEA = Animation(
    [
        pattern(
            128,
            56,
            "B",
            *((tile(_RIPPLES[(frame + n) % 3]), n * 53 % 128, n * 5 + 2) for n in range(11)),
        )
        for frame in range(3)
    ],
    20,
)


def sea(tick: int) -> list[Placed]:
    return [(_SEA.at(tick), x, y) for x in (0, 128) for y in (0, 56, 112)]


@cache
def land() -> PixelArt:
    image = Image.new("RGBA", (WIDTH, HEIGHT))
    for number, isle in enumerate(ISLANDS):
        stamp(image, _ground(isle.colors, number), isle.x, isle.y)
    stamp(image, _road(image), 0, 0)
    for isle in ISLANDS:
        stamp(image, stack(*isle.landmarks), isle.x, isle.y)
    stamp(image, mark.BOAT, 18, 94)
    stamp(image, mirrored(mark.BOAT), 238, 22)
    return PixelArt(image)


def _ground(colors: str, number: int) -> PixelArt:
    top, speckle, cliff, foot = list(colors)
    image = Image.new("RGBA", (84, 56))
    draw = ImageDraw.Draw(image)
    draw.ellipse((12, 12, 72, 42), PALETTE[top])
    for lump in range(_COVES):
        angle = math.tau * (lump + number * 0.3) / _COVES
        reach = _REACHES[(lump + number * 3) % len(_REACHES)]
        x, y = 42 + (22 + reach) * math.cos(angle), 27 + (11 + reach) * math.sin(angle)
        draw.ellipse((x - 10, y - 7, x + 10, y + 7), PALETTE[top])
    plain = PixelArt(image.copy(), (42, 32))
    for x, y in ((18, 37), (28, 40), (38, 37), (48, 42), (62, 37), (66, 24), (16, 22), (40, 12)):
        stamp(image, tile("1.1 .1.", {"1": speckle}), x, y)
    sides = [(tinted(plain, c, c), 0, drop) for c, drop in ((foot, 7), (cliff, 4), ("K", 1))]
    return outlined(outlined(outlined(stack(*sides, (PixelArt(image, (42, 32)), 0, 0))), "W"), "A")


def _road(islands: Image.Image) -> PixelArt:
    """Where it crosses the sea, it is a bridge of planks."""
    image = Image.new("RGBA", islands.size)
    draw = ImageDraw.Draw(image)
    for x, y in ROAD:
        draw.rectangle((x - 2, y - 2, x + 1, y + 1), PALETTE["T"])
    for (x, y), (next_x, _) in pairwise(ROAD):
        if (x + y) % 3 == 0 and islands.getpixel((x, y)) == (0, 0, 0, 0):
            seam = (x, y - 2, x, y + 1) if next_x != x else (x - 2, y, x + 1, y)
            draw.line(seam, PALETTE["h"])
    return outlined(PixelArt(image))
