"""Draws the decoration that a designer brought: their own tiles and image layers."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.levels.model import TILE, Decoration, Level, Mosaic
from arcade_suite.tiled.images import open_image
from arcade_suite.tiled.limits import MAX_IMAGE_PIXELS

_SMALLEST_REPEAT = 64
_REACH = 32 * TILE
"""How far from its cell a painted tile may spread."""


class DecorationPainter:
    """Paints any part of a level, at a cost that follows the part's size. Keep one for a level."""

    def __init__(self, level: Level) -> None:
        self._decorations = level.decorations
        self._reaches = np.array([_reach(d) for d in level.decorations]).reshape(-1, 4)
        self._open = lru_cache(maxsize=8)(open_image)
        self._sprite = lru_cache(maxsize=1024)(self._make_sprite)
        self._tile_sprite = lru_cache(maxsize=1024)(lambda piece: self._sprite(as_sprite(piece)))

    def paint(self, image: Image.Image, left: int, top: int, *, in_front: bool) -> None:
        """Draw on an RGBA image whose top left pixel is at (`left`, `top`) in the level."""
        area = Rect(left, top, *image.size)
        starts, ends = self._reaches[:, :2], self._reaches[:, 2:]
        near = (starts < (area.right, area.bottom)) & (ends > (left, top))
        for index in np.flatnonzero(near.all(axis=1)):
            decoration = self._decorations[index]
            if decoration.in_front != in_front:
                continue
            if isinstance(decoration, Mosaic):
                stamps = self._mosaic(decoration, area)
            else:
                stamps = self._single(decoration, area)
            for sprite, x, y in stamps:
                image.alpha_composite(sprite, (math.floor(x - left), math.floor(y - top)))

    def _single(self, piece: Decoration, area: Rect) -> Iterator[tuple[Image.Image, float, float]]:
        if sprite := self._sprite(as_sprite(piece)):
            place = Rect.around(*piece.place.center, *sprite.size)
            if any(piece.repeat):
                place = piece.place
            for y in _copies(place.top, sprite.height, area.top, area.bottom, piece.repeat[1]):
                for x in _copies(place.left, sprite.width, area.left, area.right, piece.repeat[0]):
                    yield sprite, x, y

    def _mosaic(self, mosaic: Mosaic, area: Rect) -> Iterator[tuple[Image.Image, float, float]]:
        cells = np.frombuffer(mosaic.cells, np.uint16).reshape(-1, mosaic.columns)
        left, top, right, bottom = _first_cell(mosaic)
        columns = _span((area.left - right) / TILE, (area.right - left) / TILE)
        rows = _span((area.top - bottom) / TILE, (area.bottom - top) / TILE)
        part = cells[rows, columns]
        for row, column in np.argwhere(part).tolist():
            piece = mosaic.pieces[part[row, column] - 1]
            place = piece.place.moved((columns.start + column) * TILE, (rows.start + row) * TILE)
            if place.overlaps(area) and (sprite := self._tile_sprite(piece)):
                yield sprite, place.left, place.top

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
        image = Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST)
        if any(piece.repeat):  # A tiny pattern is drawn several at a time.
            across, down = (
                math.ceil(_SMALLEST_REPEAT / side) if repeats else 1
                for side, repeats in zip(size, piece.repeat, strict=True)
            )
            return Image.fromarray(np.tile(np.asarray(image), (down, across, 1)))
        return image.rotate(-piece.rotation, expand=True)


def as_sprite(piece: Decoration) -> Decoration:
    """Without where it is. Pieces that are then equal share one sprite."""
    return replace(piece, place=Rect(0, 0, *piece.place[2:]), in_front=False)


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


def _first_cell(mosaic: Mosaic) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of all that the first cell could show."""
    places = [piece.place for piece in mosaic.pieces]
    x, y = places[0].left, places[0].bottom
    return (
        max(min(place.left for place in places), x - _REACH),
        max(min(place.top for place in places), y - _REACH),
        min(max(place.right for place in places), x + _REACH),
        min(max(place.bottom for place in places), y + _REACH),
    )


def _reach(decoration: Decoration | Mosaic) -> tuple[float, float, float, float]:
    """The left, top, right and bottom beyond which it draws nothing."""
    if isinstance(decoration, Mosaic):
        return -math.inf, -math.inf, math.inf, math.inf
    (x, y), size = decoration.place.center, decoration.place[2:]
    across, down = (math.inf if on else math.hypot(*size) / 2 for on in decoration.repeat)
    return x - across, y - down, x + across, y + down


def _span(start: float, end: float) -> slice:
    return slice(max(math.floor(start), 0), max(math.ceil(end), 0))


def _copies(at: float, size: int, start: float, end: float, repeats: bool) -> Iterator[float]:
    """Where the copies of a picture begin that show between `start` and `end`."""
    if repeats:
        at += math.floor((start - at) / size) * size
    count = math.ceil((end - at) / size) if repeats else int(at < end and at + size > start)
    return (at + copy * size for copy in range(count))
