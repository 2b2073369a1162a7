"""arcade's atlas and sprite shader, changed so that smooth art stays sharp to its edges."""

from functools import cache

import arcade
import numpy as np
from arcade.gl import Program
from PIL import Image


class Atlas(arcade.DefaultTextureAtlas):
    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Repeat its edge pixels in the border, corners included, which arcade leaves clear."""
        inside = np.frombuffer(image.tobytes(), np.uint32).reshape(image.height, image.width)
        pixels = np.empty((image.height + 2, image.width + 2), np.uint32)
        pixels[1:-1, 1:-1] = inside
        pixels[0], pixels[-1] = pixels[1], pixels[-2]
        pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
        self.texture.write(pixels.tobytes(), viewport=(x, y, image.width + 2, image.height + 2))

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """arcade draws its unused slots over the corner, so the picture there is written again."""
        super().resize(size, force)
        for key, data in self._images.items():
            if (region := self._image_regions[key]).x == region.y == 1:
                self.write_image(data.image, 0, 0)


def sharp_sprite_list(atlas: arcade.DefaultTextureAtlas) -> "arcade.SpriteList[arcade.Sprite]":
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
    sprites.data.program = _sharp_program(atlas.texture.ctx)  # type: ignore[attr-defined]
    return sprites


@cache
def _sharp_program(ctx: arcade.ArcadeContext) -> Program:
    """arcade's own, without the half texel that it trims from each edge of a smoothed sprite.

    That trim blurs even a sprite that lies on whole pixels. The atlas's border makes it needless.
    """
    folder = arcade.resources.resolve(":system:shaders/sprites")
    vertex, geometry, fragment = (
        ctx.shader_inc((folder / f"sprite_list_geometry_{stage}.glsl").read_text())
        for stage in ("vs", "cull_geo", "fs")
    )
    geometry = geometry.replace("uniform float uv_offset_bias;", "const float uv_offset_bias = 0;")
    fragment = fragment.replace("discard;", "")  # Blending nothing is quicker than testing for it.
    program = ctx.program(vertex_shader=vertex, geometry_shader=geometry, fragment_shader=fragment)
    program["sprite_texture"], program["uv_texture"] = 0, 1
    return program
