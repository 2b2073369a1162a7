"""A SpriteList whose sprites are reused from frame to frame."""

import arcade
from arcade.gl import ONE, ONE_MINUS_SRC_ALPHA

Color = tuple[int, int, int, int]

Quad = tuple[arcade.Texture, float, float, float, float, float, Color]
"""Texture, centre x and y in GL's pixels, width, height, angle and premultiplied colour."""


class Layer:
    """One draw call. A sprite that shows what it showed last frame costs one comparison."""

    def __init__(self, atlas: arcade.DefaultTextureAtlas) -> None:
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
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
