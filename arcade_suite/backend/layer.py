"""A SpriteList that is filled from packed bytes, with no object for each sprite."""

import struct

import arcade
import numpy as np
from arcade.gl import LINEAR, ONE, ONE_MINUS_SRC_ALPHA
from pyglet import gl

from arcade_suite.backend.sprites import sharp_sprite_list

SPRITE = np.dtype([("place", "4f4"), ("size", "2f4"), ("slot", "f4"), ("color", "4u1")])
"""Its place is x and y of its centre in GL's pixels, a depth of 0, and an angle. Its slot is its
texture's in the atlas, and its colour is premultiplied."""

pack = struct.Struct("=2f4x4f4s").pack
"""One `SPRITE` from x, y, angle, width, height, slot and colour."""


class Layer:
    """One draw call. What it showed last frame stays in its buffers, for one comparison."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._atlas, self._data = atlas, sharp_sprite_list(atlas).data
        self._room = 0
        self._shown = bytearray()
        self._columns = [b""] * 4

    def draw(self, sprites: bytearray, *, pixelated: bool) -> None:
        count = len(sprites) // SPRITE.itemsize
        if sprites != self._shown:
            self._shown = sprites
            self._write(np.frombuffer(sprites, SPRITE))
        self._data.render(
            atlas=self._atlas,
            count=count,
            color=(1, 1, 1, 1),
            default_texture_filter=(LINEAR, LINEAR),
            pixelated=pixelated,
            blend_function=(ONE, ONE_MINUS_SRC_ALPHA),
        )

    def _write(self, sprites: np.ndarray) -> None:
        data = self._data
        if len(sprites) > self._room:
            self._room = 2 * len(sprites)
            _replace(data.storage_index, np.arange(self._room, dtype=np.uint32).tobytes())
        buffers = (
            data.storage_positions_angle,
            data.storage_size,
            data.storage_texture_id,
            data.storage_color,
        )
        columns = [sprites[name].tobytes() for name in SPRITE.names or ()]
        for buffer, column, before in zip(buffers, columns, self._columns, strict=True):
            if column != before:
                _replace(buffer, column)
        self._columns = columns


def _replace(buffer: object, content: bytes) -> None:
    """In one call, which need not wait for the card to finish with what was there."""
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer.glo)  # type: ignore[attr-defined]
    gl.glBufferData(gl.GL_ARRAY_BUFFER, len(content), content, gl.GL_STREAM_DRAW)
