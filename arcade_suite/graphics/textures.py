"""Makes each picture into a texture once, in an atlas of its owner's."""

from itertools import count
from typing import NamedTuple

import arcade
from PIL import Image

from arcade_suite.graphics.pictures import Picture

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

    def __init__(self, window: arcade.Window, atlas_size: tuple[int, int]) -> None:
        self.atlas = arcade.DefaultTextureAtlas(atlas_size, border=1, ctx=window.ctx)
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
        image, anchor = picture.rasterise(scale)
        texture = arcade.Texture(
            _premultiplied(image),
            hash=f"picture-{next(_serial_numbers)}",
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        self.atlas.add(texture)
        return Stamp(texture, *image.size, *anchor)


def _premultiplied(image: Image.Image) -> Image.Image:
    return Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
