"""A SpriteList whose sprites are reused from frame to frame."""

from functools import cache
from itertools import chain, repeat
from typing import Any

import arcade
from arcade.gl import ONE, ONE_MINUS_SRC_ALPHA, Program

Color = tuple[int, int, int, int]

Quad = tuple[arcade.Texture, float, float, float, float, float, Color]
"""Texture, centre x and y in GL's pixels, width, height, angle and premultiplied colour."""
_NONE: Any = (None,) * 7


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
        for sprite, quad, before in zip(sprites, quads, chain(shown, repeat(_NONE)), strict=False):
            if quad != before:
                texture, x, y, width, height, angle, color = quad
                sprite.position = x, y
                if texture is not before[0] or width != before[3] or height != before[4]:
                    sprite.texture = texture  # Which sets the size too.
                    sprite.size = width, height
                if angle != before[5]:
                    sprite.angle = angle
                if color != before[6]:
                    sprite.color = color
        for index in range(len(quads), len(shown)):
            sprites[index].size = 0, 0
        self._shown = quads
        sprites.draw(pixelated=pixelated, blend_function=(ONE, ONE_MINUS_SRC_ALPHA))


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
