"""arcade's atlas, changed to pack tightly, grow quickly and keep art sharp to its edges.

It stays RGBA: Mesa 22 has a shortcut for BGRA textures that can draw them in wrong colours.
"""

import arcade
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import Allocator, AllocatorException

Pixels = NDArray[np.uint32]

_COLUMN = 4


def bordered(image: Image.Image) -> Pixels:
    """An image of four channels, with its edge repeated all round as the atlas wants it."""
    pixels = np.empty((image.height + 2, image.width + 2), np.uint32)
    pixels[1:-1, 1:-1] = np.frombuffer(image.tobytes(), np.uint32).reshape(image.size[::-1])
    pixels[0], pixels[-1] = pixels[1], pixels[-2]
    pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
    return pixels


class Skyline(Allocator):
    """Drops each picture where it comes to rest lowest. pyglet's rows waste half of an atlas."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._filled = np.zeros(0, np.int32)
        """How far, in each column of `_COLUMN` pixels."""

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        columns, span = self.width // _COLUMN, -(-width // _COLUMN)
        if len(self._filled) < columns:
            self._filled = np.pad(self._filled, (0, columns - len(self._filled)))
        if span <= columns:
            rests = sliding_window_view(self._filled, span).max(axis=1)
            column = int(rests.argmin())
            if (top := int(rests[column])) + height <= self.height:
                self._filled[column : column + span] = top + height
                return column * _COLUMN, top
        raise AllocatorException


class Atlas(arcade.DefaultTextureAtlas):
    def __init__(self, size: tuple[int, int], ctx: arcade.ArcadeContext, capacity: int) -> None:
        """`capacity` is in lots of 4,096 textures, and each lot takes time to prepare."""
        super().__init__(size, border=1, ctx=ctx, capacity=capacity)
        self._allocator = Skyline(*size)
        self.least_growth = size
        """When it is full, or is told to `grow`, it first takes at least this size."""
        self._held: dict[int, arcade.Texture] = {}

    def hold(self, pixels: Pixels) -> int:
        """Add a picture for good, and return its slot. Only the atlas keeps its pixels."""
        size = pixels.shape[1] - 2, pixels.shape[0] - 2
        texture = arcade.Texture(
            Image.new("1", size, None),  # arcade needs just its size.
            hash=str(len(self._held)),
            hit_box_algorithm=arcade.hitbox.algo_bounding_box,
        )
        slot, _ = self.add(texture)
        self._held[slot] = texture
        self.replace(slot, pixels)
        return slot

    def replace(self, slot: int, pixels: Pixels) -> None:
        """With a picture of the same size."""
        region = self.get_image_region_info(self._held[slot].image_data.hash)
        area = region.x - 1, region.y - 1, pixels.shape[1], pixels.shape[0]
        self.texture.write(pixels.data, viewport=area)

    def use(self, *, pixelated: bool) -> None:
        """Bind its pixels to texture unit 0, and the places of its pictures to 1."""
        sampling = gl.GL_NEAREST if pixelated else gl.GL_LINEAR
        if self.texture.filter != (sampling, sampling):
            self.texture.filter = sampling, sampling
        self.texture.use(0)
        self.use_uv_texture(1)

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Do nothing: arcade would leave the corners of its border clear."""

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """Take the least growth, or else double the shorter side.

        arcade would double both, and pack everything again, which is slow and can fail.
        """
        width, height = self.size
        if not self.grow():
            self._enlarge((width, size[1]) if width > height else (size[0], height))

    def grow(self) -> bool:
        """To its `least_growth`. Say if it was smaller."""
        width, height = map(max, self.size, map(min, self.least_growth, self.max_size))
        if is_smaller := (width, height) != self.size:
            self._enlarge((width, height))
        return is_smaller

    def release(self) -> None:
        self.fbo.delete()
        self.texture.delete()

    def _enlarge(self, size: tuple[int, int]) -> None:
        """Every picture stays where it is."""
        (width, height), fbo, texture = self.size, self.fbo, self.texture
        self._size = wider, taller = size
        self._texture = self._ctx.texture(self._size, wrap_x=texture.wrap_x, wrap_y=texture.wrap_y)
        self._fbo = self._ctx.framebuffer(color_attachments=[self._texture])
        with fbo.activate():
            self._texture.use(self._ctx.default_texture_unit)
            gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height)
        fbo.delete()
        texture.delete()
        self._allocator.width, self._allocator.height = self._size
        corners = np.frombuffer(self._texture_uvs._data, np.float32).reshape(-1, 2)
        corners *= width / wider, height / taller
        self._texture_uvs._dirty = True
