"""Makes each picture into a texture once, in an atlas of its owner's."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from arcade_suite.backend.atlas import Atlas, Pixels, bordered
from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point
from arcade_suite.graphics.drafts import Drafts
from arcade_suite.graphics.pictures import Drawing, Picture, Raster, is_slow
from arcade_suite.graphics.text import Glyph, Word

Key = tuple[type, Picture, float]
"""The type is part of it because named tuples of different types can be equal."""
Prepared = tuple[Pixels, Point]
"""A picture as the atlas takes it, and its anchor."""

_SLACK = 16
"""Pixels for a border, and for a draft's error in size."""


class Stamp(NamedTuple):
    """A texture's slot in the atlas, its size, and the way from its anchor to its centre."""

    slot: int
    width: float
    height: float
    dx: float
    dy: float


class Textures:
    """Its textures have premultiplied alpha, so edges do not darken when they turn or shrink."""

    def __init__(self, surface: Surface, size: tuple[int, int], capacity: int) -> None:
        self.atlas = Atlas(size, surface.window.ctx, capacity)
        self.put_off: dict[Key, None] | None = None
        """While there is this, a picture that it lacks is only noted here, and has no size."""
        self.drafts: Drafts[Prepared] | None = None
        """With these, a slow picture is ordered, and a draft stands in for it."""
        self.on_order: Callable[[Key], None] = lambda _: None
        """Its owner has each `sharpen`ed when it has arrived."""
        self.on_draft: Callable[[Key], None] = lambda _: None
        self._ordered: set[Key] = set()
        self._stamps: dict[Key, Stamp] = {}

    def __len__(self) -> int:
        return len(self._stamps)

    def __iter__(self) -> Iterator[Key]:
        return iter(self._stamps)

    def __contains__(self, key: Key) -> bool:
        return key in self._stamps

    @property
    def room(self) -> tuple[int, int]:
        """The size of an atlas that would just hold them all, once they are sharp."""
        sizes = [(stamp.width + _SLACK, stamp.height + _SLACK) for stamp in self._stamps.values()]
        across = max((1024, *(width for width, _ in sizes)))
        narrow = [(width, height) for width, height in sizes if 2 * width <= across]
        wide = sum(height for width, height in sizes if 2 * width > across)
        tallest = max((1, *(height for _, height in narrow)))
        packed = max(tallest, 2 * sum(map(math.prod, narrow)) / across)
        return math.ceil(across), min(math.ceil(wide + packed), self.atlas.max_height)

    def stamp(self, picture: Picture, scale: float) -> Stamp:
        key = (type(picture), picture, scale)
        stamp = self._stamps.get(key)
        if stamp is None:
            if self.put_off is not None:
                self.put_off[key] = None
                return Stamp(0, 0, 0, 0, 0)
            share = 1.0
            if self.drafts and self._order(key):
                share = self.drafts.share
                self.on_draft(key)
            stamp = self._stamps[key] = self._add(_prepare(picture, scale * share), share)
        return stamp

    def preload(self, picture: Picture, scale: float) -> None:
        """A slow picture needs no draft until it is shown."""
        key = (type(picture), picture, scale)
        if key not in self._stamps and not self._order(key):
            self.stamp(picture, scale)

    def sharpen(self, key: Key, drafts: Drafts[Prepared]) -> None:
        self._stamps[key] = self._add(drafts.take(key) or _prepare(*key[1:]))

    def refresh(self, picture: Picture, scale: float) -> None:
        """Send again a picture whose pixels have changed in place, though its size has not."""
        if stamp := self._stamps.get((type(picture), picture, scale)):
            self.atlas.replace(stamp.slot, _prepare(picture, scale)[0])

    def _order(self, key: Key) -> bool:
        """Whether it is worth making in the background."""
        drafts, (_, picture, scale) = self.drafts, key
        if drafts and key not in self._ordered and is_slow(picture, scale):
            self._ordered.add(key)
            drafts.order(key, partial(_prepare, picture, scale))
            self.on_order(key)
        return key in self._ordered

    def _add(self, prepared: Prepared, share: float = 1) -> Stamp:
        pixels, (x, y) = prepared
        height, width = ((side - 2) / share for side in pixels.shape)
        slot = self.atlas.hold(pixels)
        return Stamp(slot, width, height, width / 2 - x / share, height / 2 - y / share)


def _prepare(picture: Picture, scale: float) -> Prepared:
    raster = picture.rasterise(scale)
    image, anchor = _trimmed(raster) if isinstance(picture, Drawing | Glyph | Word) else raster
    return bordered(image.convert("RGBa")), anchor


def _trimmed(raster: Raster) -> Raster:
    """Clear pixels cost as much to draw as any, so only one stays all round, for a smooth edge."""
    image, (x, y) = raster
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    left, top = max(left - 1, 0), max(top - 1, 0)
    box = left, top, min(right + 1, image.width), min(bottom + 1, image.height)
    return raster if box == (0, 0, *image.size) else Raster(image.crop(box), (x - left, y - top))
