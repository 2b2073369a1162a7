"""Turns text grids into sprites, and sprites into other sprites.

A grid is rows of palette letters, `.` being clear; a short row is clear to its end. Sprites face
right, are drawn without their outer outline, which is added here, and are anchored at the feet.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import MappingProxyType

import numpy as np
from PIL import Image

from arcade_suite.games.framehopper.art.palette import PALETTE
from arcade_suite.graphics.pictures import PixelArt, rgba

Colors = Mapping[str, str]
"""Letters to add to the palette or to change: each is another letter or a CSS colour."""

Placed = tuple[PixelArt, int, int]
"""A picture and where its anchor goes."""

AS_DRAWN: Colors = MappingProxyType({})


@dataclass(frozen=True)
class Animation:
    frames: Sequence[PixelArt]
    ticks: int = 8
    """How long each frame shows."""
    loops: bool = True

    def at(self, tick: int, facing: int = 1) -> PixelArt:
        index, count = tick // self.ticks, len(self.frames)
        frame = self.frames[index % count if self.loops else min(index, count - 1)]
        return frame if facing >= 0 else mirrored(frame)


def still(frame: PixelArt) -> Animation:
    return Animation((frame,))


def tile(grid: str, colors: Colors = AS_DRAWN) -> PixelArt:
    """A grid exactly as it is written, anchored at the top left."""
    rows = grid.split()
    width = max(map(len, rows))
    palette = PALETTE | {letter: PALETTE.get(color, color) for letter, color in colors.items()}
    return PixelArt.from_grid(" ".join(row.ljust(width, ".") for row in rows), palette)


def shape(grid: str, colors: Colors = AS_DRAWN) -> PixelArt:
    """A grid anchored at the feet, with no outline."""
    image = tile(grid, colors).image
    return PixelArt(image, (image.width // 2, image.height))


def sprite(grid: str, colors: Colors = AS_DRAWN) -> PixelArt:
    """A grid anchored at the feet, with a black outline."""
    return outlined(shape(grid, colors))


def columns(grid: str) -> list[str]:
    """The grids of frames that are written side by side with spaces between them."""
    rows = [line.split() for line in grid.strip().splitlines()]
    return ["\n".join(frame) for frame in zip(*rows, strict=True)]


def strip(grid: str, colors: Colors = AS_DRAWN) -> tuple[PixelArt, ...]:
    """A sprite for each of the frames that are written side by side."""
    return tuple(sprite(frame, colors) for frame in columns(grid))


def outlined(art: PixelArt, color: str = "K") -> PixelArt:
    """With a line around it, which makes it a pixel larger on every side."""
    width, height = art.image.size
    roomy = np.array(art.image.crop((-2, -2, width + 2, height + 2)))
    pixels, filled = roomy[1:-1, 1:-1], roomy[..., 3] > 0
    beside = filled[:-2, 1:-1] | filled[2:, 1:-1] | filled[1:-1, :-2] | filled[1:-1, 2:]
    pixels[beside & ~filled[1:-1, 1:-1]] = rgba(PALETTE.get(color, color))
    return PixelArt(Image.fromarray(pixels), (art.anchor[0] + 1, art.anchor[1] + 1))


def stack(*layers: Placed) -> PixelArt:
    """Pictures laid over each other, the first at the back. The anchor is at (0, 0)."""
    corners = [(art.image, x - art.anchor[0], y - art.anchor[1]) for art, x, y in layers]
    left, top = min(x for _, x, _ in corners), min(y for _, _, y in corners)
    right = max(x + image.width for image, x, _ in corners)
    bottom = max(y + image.height for image, _, y in corners)
    whole = Image.new("RGBA", (right - left, bottom - top))
    for image, x, y in corners:
        whole.alpha_composite(image, (x - left, y - top))
    return PixelArt(whole, (-left, -top))


def stamp(image: Image.Image, art: PixelArt, x: int, y: int) -> None:
    """Draw a picture on an image, with its anchor at a point. It may hang over the edges."""
    corner = x - art.anchor[0], y - art.anchor[1]
    if art.is_translucent:
        image.alpha_composite(art.image, corner)
    else:  # The same, in a third of the time.
        image.paste(art.image, corner, art.image)


def recolored(art: PixelArt, colors: Colors) -> PixelArt:
    """With the palette's colours, named by their letters, swapped for others."""
    before = np.asarray(art.image)
    after = before.copy()
    for old, new in colors.items():
        after[(before == rgba(PALETTE[old])).all(axis=2)] = rgba(PALETTE.get(new, new))
    return PixelArt(Image.fromarray(after), art.anchor)


def centered(art: PixelArt) -> PixelArt:
    return PixelArt(art.image, (art.image.width // 2, art.image.height // 2))


def turns(art: PixelArt) -> tuple[PixelArt, ...]:
    """The four quarter turns, clockwise, of a square picture."""
    return tuple(PixelArt(art.image.rotate(-90 * turn), art.anchor) for turn in range(4))


@cache
def mirrored(art: PixelArt) -> PixelArt:
    return art.mirrored()


@cache
def upside_down(art: PixelArt) -> PixelArt:
    return PixelArt(art.image.transpose(Image.Transpose.FLIP_TOP_BOTTOM), art.anchor)


@cache
def enlarged(art: PixelArt, times: int) -> PixelArt:
    image, (x, y) = art.rasterise(times)
    return PixelArt(image, (round(x), round(y)))


@cache
def tinted(art: PixelArt, dark: str, light: str) -> PixelArt:
    """In two tones, with the outline kept: a hit flash, ice, a place that is still locked."""
    pixels = np.array(art.image)
    brightness = pixels[..., :3].sum(axis=2)
    for color, where in ((dark, brightness > 0), (light, brightness > 400)):
        pixels[where, :3] = rgba(PALETTE.get(color, color))[:3]
    return PixelArt(Image.fromarray(pixels), art.anchor)


@cache
def cropped(art: PixelArt, left: int, top: int, width: int, height: int) -> PixelArt:
    """A part of a picture that stays where it was."""
    image = art.image.crop((left, top, left + width, top + height))
    return PixelArt(image, (art.anchor[0] - left, art.anchor[1] - top))
