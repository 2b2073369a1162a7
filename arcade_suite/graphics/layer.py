"""A SpriteList whose sprites are reused from frame to frame."""

from itertools import chain, repeat
from typing import Any

import arcade
from arcade.gl import ONE, ONE_MINUS_SRC_ALPHA

from arcade_suite.backend.sprites import sharp_sprite_list

Color = tuple[int, int, int, int]

Quad = tuple[arcade.Texture, float, float, float, float, float, Color]
"""Texture, centre x and y in GL's pixels, width, height, angle and premultiplied colour."""
_NONE: Any = (None,) * 7


class Layer:
    """One draw call. A sprite that shows what it showed last frame costs one comparison."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._sprites = sharp_sprite_list(atlas)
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
