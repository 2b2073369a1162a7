"""What a maker builds puzzles from. Each theme draws a set of its own."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image

from arcade_suite.games.framehopper.art.kit import Animation
from arcade_suite.games.framehopper.art.terrain import Column, Material, Row
from arcade_suite.games.framehopper.levels.tiles import Tile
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

    @property
    def materials(self) -> dict[Tile, Material]:
        return {
            Tile.LADDER: Column(self.ladder, top=self.ladder_top),
            Tile.LOCK: Column(self.bars, foot=self.lock),
            Tile.RED_BLOCK: Row(self.red_block),
            Tile.BLUE_BLOCK: Row(self.blue_block),
        }


@lru_cache(maxsize=256)
def faint(block: PixelArt) -> PixelArt:
    """A block that is not solid just now: a veil of it, in a dashed line of its own colour."""
    pixels = np.array(block.image)
    is_drawn = np.pad(pixels[..., 3] > 127, 1)
    is_inside = is_drawn[:-2, 1:-1] & is_drawn[2:, 1:-1] & is_drawn[1:-1, :-2] & is_drawn[1:-1, 2:]
    y, x = np.indices(is_inside.shape)
    dashes = is_drawn[1:-1, 1:-1] & ~is_inside & ((x + y) % 4 < 2)
    colors = pixels[is_drawn[1:-1, 1:-1], :3].astype(int)
    pixels[..., 3] //= 5
    if colors.size:
        pixels[dashes] = *colors[np.ptp(colors, axis=1).argmax()], 255
    return PixelArt(Image.fromarray(pixels), block.anchor)


@lru_cache(maxsize=256)
def widened(deck: PixelArt, width: int, end: int) -> PixelArt:
    """A platform with `end` pixels kept at each side, and what lies between them repeated."""
    was = deck.image.width
    if width == was or was <= 2 * end:
        return deck
    middle = [end + x % (was - 2 * end) for x in range(width - 2 * end)]
    pixels = np.asarray(deck.image)[:, [*range(end), *middle, *range(was - end, was)]]
    return PixelArt(Image.fromarray(pixels), (deck.anchor[0] + (width - was) // 2, deck.anchor[1]))
