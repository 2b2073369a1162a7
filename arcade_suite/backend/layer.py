"""A SpriteList that is filled from packed bytes, with no object for each sprite."""

import struct
from functools import cache
from typing import cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Program
from pyglet import gl

from arcade_suite.backend.atlas import Atlas
from arcade_suite.backend.surface import Projection

pack = struct.Struct("=2f4x4f4s").pack
"""A sprite, from x and y of its centre in GL's pixels, its angle, width and height, its texture's
slot in the atlas, and its premultiplied colour."""
SPRITE_BYTES = 32

_COLUMNS = (
    ("place", "4f", 0, 16),
    ("size", "2f", 16, 8),
    ("slot", "1f", 24, 4),
    ("color", "4f1", 28, 4),
)
"""Each of a SpriteList's buffers: its name and form, and the start and length of its bytes."""

# arcade's own shader trims half a texel from each edge, which blurs even a sprite on whole pixels,
# and makes corners in a geometry stage, which is slow on every renderer. An upright sprite drawn
# as these two triangles is also a rectangle to Mesa, which fills those faster.
_CORNERS = np.array([0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1], np.float32)
_VERTEX_SHADER = """#version 330
#include :system:shaders/lib/sprite.glsl
uniform vec4 projection;
uniform sampler2D regions;
layout(location = 0) in vec2 corner;
in vec4 place; in vec2 size; in float slot; in vec4 color;
noperspective out vec2 uv; noperspective out vec4 tint;
void main() {
    vec2 first, second, third, last;
    getSpriteUVs(regions, int(slot), first, second, third, last);
    uv = first * (1.0 - corner) + last * corner;
    tint = color;
    float c = place.w == 0.0 ? 1.0 : cos(radians(place.w)), s = sin(radians(place.w));
    vec2 reach = (corner - 0.5) * vec2(size.x, -size.y);
    vec2 at = place.xy + mat2(c, -s, s, c) * reach;
    gl_Position = vec4(at * projection.xy + projection.zw, 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
noperspective in vec2 uv; noperspective in vec4 tint;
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
        columns = (
            BufferDescription(buffer, form, [name], instanced=True)
            for buffer, (name, form, _, _) in zip(self._buffers, _COLUMNS, strict=True)
        )
        corners = BufferDescription(ctx.buffer(data=_CORNERS.tobytes()), "2f", ["corner"])
        self._geometry = ctx.geometry([corners, *columns])
        self._vertices = self._geometry.instance(self._program)
        self._projection = gl.glGetUniformLocation(self._program.glo, b"projection")  # type: ignore[attr-defined]
        self._shown = bytearray()
        self._columns = [b""] * 4

    def draw(self, sprites: bytearray, projection: Projection, *, pixelated: bool) -> None:
        if sprites != self._shown:
            self._shown = sprites
            self._write(sprites)
        self._atlas.use(pixelated=pixelated)
        self._program.use()
        gl.glUniform4f(self._projection, *projection)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._vertices.render(gl.GL_TRIANGLES, vertices=6, instances=len(sprites) // SPRITE_BYTES)

    def _write(self, sprites: bytearray) -> None:
        columns = [_column(sprites, start, size) for _, _, start, size in _COLUMNS]
        for buffer, column, before in zip(self._buffers, columns, self._columns, strict=True):
            if column != before:
                # In one call, which need not wait for the card to finish with what was there.
                gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
                gl.glBufferData(gl.GL_ARRAY_BUFFER, len(column), column, gl.GL_STREAM_DRAW)
        self._columns = columns


def _column(sprites: bytearray, start: int, size: int) -> bytes:
    """The same bytes of each sprite."""
    cells = memoryview(sprites).cast("B", (len(sprites) // size, size))
    return cells[start // size :: SPRITE_BYTES // size].tobytes()


@cache
def _program(ctx: arcade.ArcadeContext) -> Program:
    program = ctx.program(
        vertex_shader=ctx.shader_inc(_VERTEX_SHADER), fragment_shader=_FRAGMENT_SHADER
    )
    program["atlas"], program["regions"] = 0, 1
    return program
