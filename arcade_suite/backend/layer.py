"""A SpriteList that is filled from packed bytes, with no object for each sprite."""

import struct
from functools import cache
from typing import cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Program
from pyglet import gl

from arcade_suite.backend.atlas import Atlas

SPRITE = np.dtype([("place", "4f4"), ("size", "2f4"), ("slot", "f4"), ("color", "4u1")])
"""Its place is x and y of its centre in GL's pixels, a depth of 0, and an angle. Its slot is its
texture's in the atlas, and its colour is premultiplied."""

pack = struct.Struct("=2f4x4f4s").pack
"""One `SPRITE` from x, y, angle, width, height, slot and colour."""

# arcade's own shader trims half a texel from each edge, which blurs even a sprite on whole pixels,
# and makes corners in a geometry stage, which is slow on every renderer. An upright sprite drawn
# as these two triangles is also a rectangle to Mesa, which fills those faster.
_CORNERS = np.array([0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1], np.float32)
_VERTEX_SHADER = """#version 330
#include :system:shaders/lib/sprite.glsl
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D regions;
layout(location = 0) in vec2 corner;
in vec4 place; in vec2 size; in float slot; in vec4 color;
out vec2 uv; out vec4 tint;
void main() {
    vec2 first, second, third, last;
    getSpriteUVs(regions, int(slot), first, second, third, last);
    uv = first * (1 - corner) + last * corner;
    tint = color;
    float c = place.w == 0 ? 1 : cos(radians(place.w)), s = sin(radians(place.w));
    vec2 reach = (corner - 0.5) * vec2(size.x, -size.y);
    gl_Position = window.projection * vec4(place.xy + mat2(c, -s, s, c) * reach, 0, 1);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv; in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(atlas, uv) * tint; }"""


class Layer:
    """One draw call. What it showed last frame stays in its buffers, for one comparison."""

    def __init__(self, atlas: Atlas) -> None:
        ctx, data = atlas.texture.ctx, arcade.SpriteList[arcade.Sprite](atlas=atlas).data
        self._atlas, self._program = atlas, _program(ctx)
        buffers = (
            data.storage_positions_angle,
            data.storage_size,
            data.storage_texture_id,
            data.storage_color,
        )
        self._buffers = cast("tuple[Buffer, ...]", buffers)
        columns = zip(self._buffers, ("4f", "2f", "1f", "4f1"), SPRITE.names or (), strict=True)
        self._geometry = ctx.geometry(
            [
                BufferDescription(ctx.buffer(data=_CORNERS.tobytes()), "2f", ["corner"]),
                *(BufferDescription(b, form, [name], instanced=True) for b, form, name in columns),
            ]
        )
        self._shown = bytearray()
        self._columns = [b""] * 4

    def draw(self, sprites: bytearray, *, pixelated: bool) -> None:
        if sprites != self._shown:
            self._shown = sprites
            self._write(np.frombuffer(sprites, SPRITE))
        self._atlas.use(pixelated=pixelated)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        count = len(sprites) // SPRITE.itemsize
        self._geometry.render(self._program, mode=gl.GL_TRIANGLES, vertices=6, instances=count)

    def _write(self, sprites: np.ndarray) -> None:
        columns = [sprites[name].tobytes() for name in SPRITE.names or ()]
        for buffer, column, before in zip(self._buffers, columns, self._columns, strict=True):
            if column != before:
                # In one call, which need not wait for the card to finish with what was there.
                gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
                gl.glBufferData(gl.GL_ARRAY_BUFFER, len(column), column, gl.GL_STREAM_DRAW)
        self._columns = columns


@cache
def _program(ctx: arcade.ArcadeContext) -> Program:
    program = ctx.program(
        vertex_shader=ctx.shader_inc(_VERTEX_SHADER), fragment_shader=_FRAGMENT_SHADER
    )
    program["atlas"], program["regions"] = 0, 1
    return program
