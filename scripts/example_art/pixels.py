"""What the drawings share. Each is drawn at the game's 16 pixels a cell, and saved at 32."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from arcade_suite.games.framehopper.art import kit
from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt, rgba

CELL = 16
Mask = NDArray[np.bool_]
Pixels = NDArray[np.uint8]

FROST = {"w": "#c8d4f4", "v": "#98a4dc"}
"""The two shades of snow, added to the game's palette."""


def color(name: str) -> tuple[int, int, int, int]:
    """A letter of the palette, or a CSS colour."""
    return rgba((PALETTE | FROST).get(name, name))


def blank(width: int, height: int) -> Pixels:
    return np.zeros((height, width, 4), np.uint8)


def flat(grid: str, **colors: str) -> list[Image.Image]:
    """The frames that a grid has side by side, exactly as they are written."""
    return [kit.tile(frame, FROST | colors).image for frame in kit.columns(grid)]


def inked(grid: str, **colors: str) -> list[Image.Image]:
    """The frames that a grid has side by side, each with a black outline."""
    return [outlined(frame) for frame in flat(grid, **colors)]


def outlined(image: Image.Image, ink: str = "K") -> Image.Image:
    return kit.outlined(PixelArt(image, (0, 0)), ink).image


def standing(frames: Sequence[Image.Image], size: int = CELL) -> list[Image.Image]:
    """Each frame at the bottom centre of a square."""
    corners = (((frame.width - size) // 2, frame.height - size) for frame in frames)
    return [f.crop((x, y, x + size, y + size)) for f, (x, y) in zip(frames, corners, strict=True)]


def doubled(image: Image.Image) -> Image.Image:
    """Twice the size. Steps between colours are halved, but outlines stay on the even pixels."""
    small = np.asarray(image)
    height, width = small.shape[:2]
    around = np.pad(small, ((1, 1), (1, 1), (0, 0)), mode="edge")
    paint = (around[..., 3] > 0) & around[..., :3].any(axis=2)
    large = small.repeat(2, axis=0).repeat(2, axis=1)
    for dy, dx in ((0, 0), (0, 2), (2, 0), (2, 2)):
        beside, over = around[1:-1, dx : dx + width], around[dy : dy + height, 1:-1]
        step = (beside == over).all(axis=2) & paint[1:-1, 1:-1] & paint[1:-1, dx : dx + width]
        step &= (beside != around[1:-1, 2 - dx : 2 - dx + width]).any(axis=2)
        step &= (over != around[2 - dy : 2 - dy + height, 1:-1]).any(axis=2)
        large[dy // 2 :: 2, dx // 2 :: 2][step] = beside[step]
    return Image.fromarray(large)
