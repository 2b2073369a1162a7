"""What a maker builds puzzles from. Each theme draws a set of its own."""

from dataclasses import dataclass

from arcade_suite.games.framehopper.art.kit import Animation
from arcade_suite.graphics.pictures import PixelArt


@dataclass(frozen=True)
class Gadgets:
    """The first five are anchored at their feet. The rest are tiles."""

    sign: PixelArt
    door: PixelArt
    open_door: PixelArt
    key: Animation
    switch: tuple[PixelArt, PixelArt]
    """Red while the red blocks are solid, and then blue."""
    ladder: PixelArt
    ladder_top: PixelArt
    lock: PixelArt
    """With the keyhole."""
    bars: PixelArt
    """A cell of a lock that has more of it below."""
    red_block: PixelArt
    blue_block: PixelArt
