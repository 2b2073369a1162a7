"""A SpriteList whose sprites are reused from frame to frame."""

from functools import cache

import arcade
from arcade.gl import ONE, ONE_MINUS_SRC_ALPHA, Program

Color = tuple[int, int, int, int]

Quad = tuple[arcade.Texture, float, float, float, float, float, Color]
"""Texture, centre x and y in GL's pixels, width, height, angle and premultiplied colour."""


class Layer:
    """One draw call. A sprite that shows what it showed last frame costs one comparison."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self._sprites.data.program = _sharp_program(atlas.texture.ctx)  # type: ignore[attr-defined]
        self._shown: list[Quad] = []

    def draw(self, quads: list[Quad], *, pixelated: bool) -> None:
        sprites, shown = self._sprites, self._shown
        for quad in quads[len(sprites) :]:
            sprites.append(arcade.Sprite(quad[0]))
        for index, quad in enumerate(quads):
            if index >= len(shown) or quad != shown[index]:
                sprite = sprites[index]
                sprite.texture, x, y, width, height, sprite.angle, sprite.color = quad
                sprite.position = x, y
                sprite.size = width, height
        for index in range(len(quads), len(shown)):
            sprites[index].size = 0, 0
        self._shown = quads
        sprites.draw(pixelated=pixelated, blend_function=(ONE, ONE_MINUS_SRC_ALPHA))


@cache
def _sharp_program(ctx: arcade.ArcadeContext) -> Program:
    """arcade's own, except that it trims half a texel from a sprite's edges only when stretched.

    The trim keeps the atlas's border out of the picture, but blurs one that lies on whole pixels.
    """
    folder = arcade.resources.resolve(":system:shaders/sprites")
    vertex, geometry, fragment = (
        ctx.shader_inc((folder / f"sprite_list_geometry_{stage}.glsl").read_text())
        for stage in ("vs", "cull_geo", "fs")
    )
    stretched = "step(1.5, abs(v_size[0]) - abs(uv3 - uv0) * vec2(textureSize(sprite_texture, 0)))"
    geometry = geometry.replace("* uv_offset_bias;", f"* uv_offset_bias * {stretched};")
    program = ctx.program(vertex_shader=vertex, geometry_shader=geometry, fragment_shader=fragment)
    program["sprite_texture"], program["uv_texture"] = 0, 1
    return program
