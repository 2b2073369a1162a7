"""Makes each picture into a texture once, in an atlas of its owner's."""

from itertools import count
from typing import NamedTuple

import arcade
from PIL import Image

from arcade_suite.backend.sprites import Atlas
from arcade_suite.graphics.pictures import Drawing, Picture, Raster
from arcade_suite.graphics.text import Glyph

# arcade takes textures with the same hash for the same image, so each gets a number of its own.
_serial_numbers = count()


class Stamp(NamedTuple):
    """A texture, with its size and anchor in pixels."""

    texture: arcade.Texture
    width: int
    height: int
    anchor_x: float
    anchor_y: float


class Textures:
    """Its textures have premultiplied alpha, so edges do not darken when they turn or shrink."""

    def __init__(self, window: arcade.Window, size: tuple[int, int], capacity: int) -> None:
        """`capacity` is in lots of 4,096 textures, and each lot takes time to prepare."""
        most = window.ctx.info.MAX_TEXTURE_SIZE
        size = min(size[0], most), min(size[1], most)
        self.atlas = Atlas(size, border=1, ctx=window.ctx, capacity=capacity)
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
            stamp.texture.image.paste(_premultiplied(picture.rasterise(scale).image))
            self.atlas.update_texture_image(stamp.texture)

    def _make(self, picture: Picture, scale: float) -> Stamp:
        raster = picture.rasterise(scale)
        image, anchor = _trimmed(raster) if isinstance(picture, Drawing | Glyph) else raster
        texture = arcade.Texture(
            _premultiplied(image),
            hash=f"picture-{next(_serial_numbers)}",
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        self.atlas.add(texture)
        return Stamp(texture, *image.size, *anchor)


def _trimmed(raster: Raster) -> Raster:
    """Clear pixels cost as much to draw as any, so only one stays all round, for a smooth edge."""
    image, (x, y) = raster
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    left, top = max(left - 1, 0), max(top - 1, 0)
    box = left, top, min(right + 1, image.width), min(bottom + 1, image.height)
    return raster if box == (0, 0, *image.size) else Raster(image.crop(box), (x - left, y - top))


def _premultiplied(image: Image.Image) -> Image.Image:
    return Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
