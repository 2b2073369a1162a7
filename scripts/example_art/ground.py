"""Rock, ice and masonry, with a tile for each way that a cell can meet its neighbours.

These tiles have no class, so the same ones serve a `solid` layer and a `false-wall` layer.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from arcade_suite.games.framehopper.art.kit import columns
from example_art.pixels import CELL, Mask, blank, color
from example_art.tilesets import Tile

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
DRIFT = np.array([5, 6, 7, 7, 7, 6, 5, 4, 4, 5, 6, 6, 5, 4, 4, 4])
"""How deep the snow lies in each column of a tile."""

ROCK, ICE, MASONRY = columns("""
    1344431011344310 4433333321222221 4444443044444440
    3433332103433321 4333333212222213 4333332043333320
    3333332103333221 3333332122222133 3333332043323320
    3333322101322210 3333321222221333 3332332033333320
    2332222100111100 3333212222213333 3333332033333320
    1222221013443101 3332122222133433 3333322033333220
    0111110134333310 3321111111334333 2222222022222220
    3100001343333321 3214443331343333 0000000000000000
    3310134133333221 2143333321333332 4440444444404444
    3321343313322211 1433333212133321 3320433333204333
    3221333321222101 1333332122213212 3320333333204333
    2210333221111013 1333321222221122 2320332333203333
    1101232221001343 1333212222222122 3320333333203333
    0000122210013333 1332122222221222 3220333332203333
    1331011101013332 2121222222212222 2220222222202222
    3332100000101221 2211111111122222 0000000000000000
""")


class Material(NamedTuple):
    pattern: str
    """Places in `tones`."""
    tones: str
    """From darkest to lightest."""
    slope_class: bool = False
    """Whether its slopes are known by their class, and not by their collision shape."""


MATERIALS = {
    "rock": Material(ROCK, "#34284c #44345c #5c446c #80587c #a87888 #d0a098"),
    "ice": Material(ICE, "#142c74 #183c8c #2054ac #2c78d0 #50a8ec #a0e4fc", slope_class=True),
    "masonry": Material(MASONRY, "#241c3c #342c50 #4c4064 #70607c #988490 #c8b0a4"),
}


def tiles(material: Material) -> list[Tile]:
    found = []
    for joins in product((1, 0), repeat=8):
        if all(joins[at] <= joins[at - 1] & joins[(at + 1) % 8] for at in (1, 3, 5, 7)):
            filled = np.ones((3, 3), bool)
            for (dx, dy), joined in zip(AROUND, joins, strict=True):
                filled[1 + dy, 1 + dx] = joined
            wang = ",".join(map(str, joins))
            mask = filled.repeat(CELL, axis=0).repeat(CELL, axis=1)
            found.append(Tile(wang, [_middle(_rounded(mask, joins), material)], wang=wang))
    y, x = np.indices((3 * CELL, 3 * CELL))
    slope, under = (_middle(x + y >= cells * CELL - 1, material) for cells in (3, 2))
    for name, picture, shape in (
        ("slope-up", slope, "0,32 32,0 32,32"),
        ("slope-down", ImageOps.mirror(slope), "0,0 32,32 0,32"),
    ):
        by_class = material.slope_class
        found.append(
            Tile(name, [picture], name) if by_class else Tile(name, [picture], shape=shape)
        )
    return [*found, Tile("under-up", [under]), Tile("under-down", [ImageOps.mirror(under)])]


def _rounded(mask: Mask, joins: tuple[int, ...]) -> Mask:
    """With the middle cell's open corners cut off."""
    y, x = np.indices(mask.shape)
    for at in (1, 3, 5, 7):
        if not joins[at - 1] and not joins[(at + 1) % 8]:
            corner_x, corner_y = (CELL if way < 0 else 2 * CELL - 1 for way in AROUND[at])
            mask = mask & (abs(x - corner_x) + abs(y - corner_y) >= (2 if at in (1, 7) else 3))
    return mask


def _middle(mask: Mask, material: Material) -> Image.Image:
    """The middle of three by three cells: lit at its edges, dark within, and snowy on top."""
    y, x = np.indices((CELL, CELL)) + CELL
    air_y, air_x = np.nonzero(~mask)
    depth = np.hypot(y[..., None] - air_y, x[..., None] - air_x).min(axis=2, initial=CELL)
    cover = np.cumprod([mask[y - up, x] for up in range(CELL)], axis=0).sum(axis=0)
    pattern = np.array([list(map(int, row)) for row in material.pattern.split()])
    tone = np.select(
        [depth <= 3, depth + 2 * pattern <= 14, depth + 2 * pattern <= 19],
        [pattern + 1, pattern, np.maximum(pattern - 1, 0)],
        pattern // 3,
    )
    tone = np.where(cover <= DRIFT + 3, np.maximum(tone - 2, 1), tone)
    pixels = blank(CELL, CELL)
    pixels[:] = np.array([color(name) for name in material.tones.split()])[tone]
    for name, deeper in ((material.tones.split()[0], 2), ("v", 1), ("w", 0), ("W", -2)):
        pixels[cover <= DRIFT + deeper + (name == "W") * (DRIFT < 6)] = color(name)
    pixels[depth <= 1] = color("K")
    pixels[depth == 0] = 0
    return Image.fromarray(pixels)
