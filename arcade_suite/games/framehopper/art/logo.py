"""The logo: FRAME on a strip of film, over a HOPPER whose letters can jump one by one."""

import numpy as np
from PIL import Image

from arcade_suite.games.framehopper.art.backdrop import pattern
from arcade_suite.games.framehopper.art.kit import columns, outlined, stack, tile, tinted
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt, rgba

_SMALL = columns("""
WWWWWWWWW.  WWWWWWWW..  ..WWWWWW..  WWW....WWW  WWWWWWWWW.
WWWWWWWWW.  WWWWWWWWW.  .WWWWWWWW.  WWWW..WWWW  WWWWWWWWW.
WWWW......  WWWW..WWW.  WWWW..WWWW  WWWWWWWWWW  WWWW......
WWWW......  WWWW..WWW.  WWWW..WWWW  WWWWWWWWWW  WWWWWWW...
WWWWWWW...  WWWWWWWWW.  WWWWWWWWWW  WWW.WW.WWW  WWWWWWW...
WWWWWWW...  WWWWWWWW..  WWWWWWWWWW  WWW....WWW  WWWW......
WWWW......  WWWW.WWWW.  WWWW..WWWW  WWW....WWW  WWWW......
WWWW......  WWWW..WWWW  WWWW..WWWW  WWW....WWW  WWWWWWWWW.
WWWW......  WWWW..WWWW  WWWW..WWWW  WWW....WWW  WWWWWWWWW.
""")

_LARGE = columns("""
.WWWW....WWWW.  ....WWWWWW....  .WWWWWWWWWW...  .WWWWWWWWWWW.  .WWWWWWWWWW...
WWWWWW..WWWWWW  ..WWWWWWWWWW..  WWWWWWWWWWWWW.  WWWWWWWWWWWWW  WWWWWWWWWWWWW.
WWWWWW..WWWWWW  .WWWWWWWWWWWW.  WWWWWWWWWWWWWW  WWWWWWWWWWWWW  WWWWWWWWWWWWWW
WWWWWW..WWWWWW  .WWWWWWWWWWWW.  WWWWWW...WWWWW  WWWWWWWWWWWW.  WWWWWW...WWWWW
WWWWWW..WWWWWW  WWWWWW..WWWWWW  WWWWWW...WWWWW  WWWWWW.......  WWWWWW...WWWWW
WWWWWW..WWWWWW  WWWWW....WWWWW  WWWWWW...WWWWW  WWWWWW.......  WWWWWW...WWWWW
WWWWWWWWWWWWWW  WWWWW....WWWWW  WWWWWWWWWWWWWW  WWWWWWWWWWW..  WWWWWWWWWWWWW.
WWWWWWWWWWWWWW  WWWWW....WWWWW  WWWWWWWWWWWWW.  WWWWWWWWWWW..  WWWWWWWWWWWW..
WWWWWWWWWWWWWW  WWWWW....WWWWW  WWWWWWWWWWW...  WWWWWWWWWWW..  WWWWWWWWWWWW..
WWWWWWWWWWWWWW  WWWWW....WWWWW  WWWWWW........  WWWWWW.......  WWWWWWWWWWWWW.
WWWWWW..WWWWWW  WWWWW....WWWWW  WWWWWW........  WWWWWW.......  WWWWWW..WWWWW.
WWWWWW..WWWWWW  WWWWWW..WWWWWW  WWWWWW........  WWWWWWWWWWWW.  WWWWWW..WWWWWW
WWWWWW..WWWWWW  .WWWWWWWWWWWW.  WWWWWW........  WWWWWWWWWWWWW  WWWWWW...WWWWW
WWWWWW..WWWWWW  ..WWWWWWWWWW..  WWWWWW........  WWWWWWWWWWWWW  WWWWWW...WWWWW
.WWWW....WWWW.  ....WWWWWW....  .WWWW.........  .WWWWWWWWWWW.  .WWWW.....WWW.
""")


def _doubled(grid: str) -> PixelArt:
    """Twice the size, with the steps of its curves halved."""
    mask = np.pad(np.asarray(tile(grid).image)[..., 3] > 0, 1)
    large = mask.repeat(2, 0).repeat(2, 1)
    for y, x in np.ndindex(2, 2):
        vertical, beside = np.roll(mask, 1 - 2 * y, 0), np.roll(mask, 1 - 2 * x, 1)
        diagonal_only = (vertical == beside) & (np.roll(mask, 2 * y - 1, 0) != vertical)
        large[y::2, x::2] = np.where(diagonal_only, vertical, mask)
    image = Image.new("RGBA", large.shape[::-1])
    image.paste("white", mask=Image.fromarray(large))
    return PixelArt(image.crop((2, 2, image.width - 2, image.height - 2)))


def _letter(grid: str, bands: str, side: str, depth: int) -> PixelArt:
    """Painted in bands from the top, lit along its upper edges and standing off the page."""
    mask = _doubled(grid)
    pixels = np.array(mask.image)
    filled = pixels[..., 3] > 0
    for y, row in enumerate(pixels):
        row[filled[y]] = rgba(PALETTE[bands[y * len(bands) // len(pixels)]])
    padded = np.pad(filled, 1)
    pixels[filled & ~(padded[:-2, 1:-1] & padded[1:-1, :-2])] = rgba(PALETTE["W"])
    wall = tinted(mask, side, side)
    behind = [(wall, step // 2, step) for step in range(1, depth + 1)]
    return outlined(stack(*behind, (PixelArt(Image.fromarray(pixels)), 0, 0)))


def _film() -> PixelArt:
    pitch, hole = 30, tile("FFF FFF FFF")
    window = pattern(26, 26, "R", (pattern(26, 5, "r"), 0, 21))
    parts = [(hole, x, y) for x in range(3, 5 * pitch + 4, 6) for y in (2, 35)]
    for index, grid in enumerate(_SMALL):
        parts.append((outlined(window), 5 + index * pitch, 7))
        parts.append((_letter(grid, "WWFF", "y", 2), 8 + index * pitch, 10))
    return stack((outlined(pattern(5 * pitch + 6, 40, "N", *parts)), -78, 0))


FILM = _film()
"""Anchored at the middle of its top."""

_H, _O, _P, _E, _R = (
    outlined(_letter(g, "YYYYYYYYYYYYYOYOOYOOOOOOOOOoOo", "r", 5)) for g in _LARGE
)
HOPPER = ((_H, -100), (_O, -66), (_P, -32), (_P, 2), (_E, 36), (_R, 68))
"""Each letter, anchored at its top left, and how far that is from the middle of the word."""
