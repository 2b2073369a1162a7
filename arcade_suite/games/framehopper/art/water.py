"""Water and waterfalls, in the colours of a theme. Tiles are anchored at the top left."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from PIL import ImageChops

from arcade_suite.games.framehopper.art.kit import Animation, columns, cropped, shape, tile
from arcade_suite.games.framehopper.art.theme import ThemeArt
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.graphics.pictures import PixelArt

_SURFACE = """
..KKKK..........
KKWWWWKK......KK
WWCCCCWWKKKKKKWW
CCAAAACCWWWWWWCC
AAAAAAAACCCCCCAA
AABBBBAAAAAAAAAA
BBBBBBBBAAAAAABB
BBBBBBBBBBBBBBBB
"""

_DEPTHS = columns("""
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBAABBBBAABBBB  BBBBBBBBBBBBBBBB
BBAABBAAAABBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBABBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
BBBBBBBBBBBBBBBB  BBBBBBBBBBBBBBBB
""")

_FALL = """
bWCABBACBBABACWb
bWCABBAWBBABACWb
bCCABBAWBBBBACWb
bCAABBAWBBBBAACb
bCABBBBWBBBBBACb
bCABCBBABBBBBACb
bCABWBBABBCBBACb
bWABWBBBBBWBBACb
bWABWBBBBBWBBACb
bWCBABBBBBWBAACb
bWCBABBBBBWBAAWb
bCCABBBBBBABACWb
bCAABBBBBBABACWb
bCAABBABBBBBACCb
bCAABBACBBBBACCb
bWCABBACBBABACWb
"""

_FROTH = columns("""
...W..........W.......W.  .W........W........W....
.......WW..........W....  .....W..........WW.....W
W....WWWWWW..WWWW.......  ........WWWW..WWWWWW....
..WWWWWWWWWWWWWWWWWWW..W  ...WWW.WWWWWWWWWWWWWWW..
.WWWWWCWWWWCWWWWWCWWWWW.  .WWWWWWCWWWWWCWWWWCWWWW.
WWWCWWWCCCCWWCCCCWWWCWWW  WWCWWWWWCCCCCWWCCCWWWCWW
.CCCCCCCACCCCCCACCCCCCC.  .CCCCACCCCCACCCCCCCACCC.
""")

_BUBBLES = columns("""
.....  .....  .....  .CCC.  .CCC.  .CCC.  C...C
.....  ..C..  ..C..  CW..A  CW..A  CW..A  .....
..C..  .C.A.  .C.A.  C...A  C...A  C...A  .....
.....  ..A..  ..A..  C...A  C...A  C...A  .....
.....  .....  .....  .AAA.  .AAA.  .AAA.  A...A
""")
BUBBLE_RISE = 3
"""In cells."""


@dataclass(frozen=True)
class Water:
    surface: Animation
    """The top half of a cell that has air above it."""
    shallows: PixelArt
    """Its bottom half."""
    depths: tuple[PixelArt, ...]
    fall: Animation
    froth: Animation
    """Where a waterfall lands, anchored at its feet."""
    bubble: Animation
    """It wobbles up from its anchor, grows and bursts."""


@cache
def water_art(theme: ThemeArt) -> Water:
    colors = theme.terrain.water
    surface, fall = tile(_SURFACE, colors).image, tile(_FALL, colors).image
    depths = tuple(tile(grid, colors) for grid in _DEPTHS)
    return Water(
        Animation([PixelArt(ImageChops.offset(surface, x, 0)) for x in range(0, 16, 2)], 8),
        cropped(depths[1], 0, 8, 16, 8),
        depths,
        Animation([PixelArt(ImageChops.offset(fall, 0, y)) for y in range(0, 16, 4)], 3),
        Animation([shape(grid, colors) for grid in _FROTH], 6),
        Animation(list(_rising([shape(grid, colors) for grid in _BUBBLES])), 5),
    )


def _rising(sizes: list[PixelArt]) -> Iterator[PixelArt]:
    steps = (BUBBLE_RISE * TILE - sizes[0].image.height) // 2
    for step in range(steps):
        art = sizes[step * len(sizes) // steps]
        yield PixelArt(art.image, (art.anchor[0] + step // 3 % 2, art.anchor[1] + 2 * step))
