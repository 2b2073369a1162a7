"""arcade's atlas and sprite shader, changed so that smooth art stays sharp to its edges."""

from functools import cache

import arcade
import numpy as np
from arcade.gl import Program
from PIL import Image


class Atlas(arcade.DefaultTextureAtlas):
    def __init__(self, size: tuple[int, int], ctx: arcade.ArcadeContext, capacity: int) -> None:
        """`capacity` is in lots of 4,096 textures, and each lot takes time to prepare."""
        super().__init__(size, border=1, ctx=ctx, capacity=capacity)
        self._held: dict[int, arcade.Texture] = {}
        # As it grows, arcade draws its unused slots over the corner, where the smallest image lies.
        self.hold(Image.new("RGBA", (1, 1)))

    def hold(self, image: Image.Image) -> int:
        """Add an image for good, and return its slot. Only the atlas keeps its pixels."""
        texture = arcade.Texture(
            image, hash=str(len(self._held)), hit_box_algorithm=arcade.hitbox.algo_bounding_box
        )
        slot, _ = self.add(texture)
        texture.image_data.image = Image.new("1", image.size, None)  # arcade needs just its size.
        self._held[slot] = texture
        return slot

    def replace(self, slot: int, image: Image.Image) -> None:
        """With one of the same size."""
        region = self.get_image_region_info(self._held[slot].image_data.hash)
        self.write_image(image, region.x - 1, region.y - 1)

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Repeat its edge pixels in the border, corners included, which arcade leaves clear."""
        inside = np.frombuffer(image.tobytes(), np.uint32).reshape(image.height, image.width)
        pixels = np.empty((image.height + 2, image.width + 2), np.uint32)
        pixels[1:-1, 1:-1] = inside
        pixels[0], pixels[-1] = pixels[1], pixels[-2]
        pixels[:, 0], pixels[:, -1] = pixels[:, 1], pixels[:, -2]
        self.texture.write(pixels.tobytes(), viewport=(x, y, image.width + 2, image.height + 2))

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        """It doubles its area where arcade would double each side, and frees the old texture."""
        old = self.fbo, self.texture
        wide = self.width > self.height
        super().resize((self.width, size[1]) if wide else (size[0], self.height), force)
        for part in old:
            part.delete()  # type: ignore[no-untyped-call]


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
