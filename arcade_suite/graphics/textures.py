"""Makes each picture into a texture once, in an atlas of its owner's."""

from typing import NamedTuple

import arcade
from PIL import Image

from arcade_suite.backend.sprites import Atlas
from arcade_suite.graphics.pictures import Drawing, Picture, Raster
from arcade_suite.graphics.text import Glyph


class Stamp(NamedTuple):
    """A texture's slot in the atlas, its size, and the way from its anchor to its centre."""

    slot: int
    width: float
    height: float
    dx: float
    dy: float


class Textures:
    """Its textures have premultiplied alpha, so edges do not darken when they turn or shrink."""

    def __init__(self, window: arcade.Window, size: tuple[int, int], capacity: int) -> None:
        most = window.ctx.info.MAX_TEXTURE_SIZE
        size = min(size[0], most), min(size[1], most)
        self.atlas = Atlas(size, window.ctx, capacity)
        self._stamps: dict[tuple[type, Picture, float], Stamp] = {}

    def __len__(self) -> int:
        return len(self._stamps)

    def stamp(self, picture: Picture, scale: float) -> Stamp:
        # The type is part of the key because named tuples of different types can be equal.
        key = (type(picture), picture, scale)
        stamp = self._stamps.get(key)
        if stamp is None:
            stamp = self._stamps[key] = self._make(picture, scale)
        return stamp

    def refresh(self, picture: Picture, scale: float) -> None:
        """Send again a picture whose pixels have changed in place, though its size has not."""
        if stamp := self._stamps.get((type(picture), picture, scale)):
            self.atlas.replace(stamp.slot, _premultiplied(picture.rasterise(scale).image))

    def _make(self, picture: Picture, scale: float) -> Stamp:
        raster = picture.rasterise(scale)
        image, (x, y) = _trimmed(raster) if isinstance(picture, Drawing | Glyph) else raster
        slot = self.atlas.hold(_premultiplied(image))
        return Stamp(slot, image.width, image.height, image.width / 2 - x, image.height / 2 - y)


def _trimmed(raster: Raster) -> Raster:
    """Clear pixels cost as much to draw as any, so only one stays all round, for a smooth edge."""
    image, (x, y) = raster
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    left, top = max(left - 1, 0), max(top - 1, 0)
    box = left, top, min(right + 1, image.width), min(bottom + 1, image.height)
    return raster if box == (0, 0, *image.size) else Raster(image.crop(box), (x - left, y - top))


def _premultiplied(image: Image.Image) -> Image.Image:
    return Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
