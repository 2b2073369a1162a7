"""Cuts a designer's pictures into sprites of the size that the screen shows."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games.framehopper.levels.own_art import FIXED, Decoration, Still
from arcade_suite.tiled.images import open_image
from arcade_suite.tiled.limits import MAX_IMAGE_PIXELS

_SMALLEST_REPEAT = 64


class Sprites:
    """Keep one for a level."""

    def __init__(self) -> None:
        self._open = lru_cache(maxsize=8)(open_image)
        self._sprite = lru_cache(maxsize=2048)(self._make_sprite)
        self._stills = lru_cache(maxsize=2048)(stills)

    def at(self, piece: Decoration, tick: int) -> Image.Image | None:
        return self._sprite(self._stills(piece)[frame_at(piece.frames, tick)])

    def _make_sprite(self, piece: Decoration) -> Image.Image | None:
        size = round(piece.place.width), round(piece.place.height)
        if min(size) < 1 or sprite_pixels(piece) > MAX_IMAGE_PIXELS:
            return None
        if (image := self._open(piece.image)) is None:
            return None
        if source := piece.source:
            if source.width * source.height > MAX_IMAGE_PIXELS or not source.overlaps(
                Rect(0, 0, *image.size)
            ):
                return None
            image = image.crop((source.left, source.top, source.right, source.bottom))
        pixels = _colored(np.array(image), piece)
        if piece.flip_diagonal:
            pixels = pixels.swapaxes(0, 1)
        pixels = pixels[:: -1 if piece.flip_y else 1, :: -1 if piece.flip_x else 1]
        if not pixels.size:
            return None
        # Each pixel of smaller art is the mean of those that it stands for.
        shrinks = pixels.shape[0] * pixels.shape[1] > size[0] * size[1]
        how = Image.Resampling.BOX if shrinks else Image.Resampling.NEAREST
        image = Image.fromarray(pixels).resize(size, how)
        if any(piece.repeat):  # A tiny pattern is drawn several at a time.
            across, down = (
                math.ceil(_SMALLEST_REPEAT / side) if repeats else 1
                for side, repeats in zip(size, piece.repeat, strict=True)
            )
            return Image.fromarray(np.tile(np.asarray(image), (down, across, 1)))
        return image.rotate(-piece.rotation, expand=True)


def stills(piece: Decoration) -> list[Decoration]:
    """Each of its frames, without where it is. Those that are then equal share one sprite."""
    place = Rect(0, 0, *piece.place[2:])
    bare = replace(piece, place=place, in_front=False, parallax=FIXED, frames=())
    return [replace(bare, image=image, source=part) for image, part, _ in piece.frames] or [bare]


def frame_at(frames: Sequence[Still], tick: int) -> int:
    if not frames:
        return 0
    ends = list(accumulate(frame.milliseconds for frame in frames))
    return bisect_right(ends, tick * 1000 // TICK_RATE % ends[-1])


def sprite_pixels(piece: Decoration) -> int:
    """What its sprite costs. One that is absurdly long counts as past the limit."""
    width, height = round(piece.place.width), round(piece.place.height)
    if max(width, height) ** 2 > 16 * MAX_IMAGE_PIXELS:
        return MAX_IMAGE_PIXELS + 1
    return width**2 + height**2 if piece.rotation else max(width * height, 0)


def _colored(pixels: NDArray[np.uint8], piece: Decoration) -> NDArray[np.uint8]:
    if key := re.fullmatch(r"#?([0-9a-fA-F]{6})", piece.clear_color or ""):
        pixels[(pixels[..., :3] == tuple(bytes.fromhex(key[1]))).all(axis=2)] = 0
    for channel, factor in enumerate((*piece.tint, piece.opacity)):
        if factor != 1:
            pixels[..., channel] = pixels[..., channel] * np.float32(factor)
    return pixels
