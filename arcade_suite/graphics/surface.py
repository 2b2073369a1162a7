"""Somewhere to draw: the window, or a framebuffer off screen. Pixels count from the top left."""

import arcade
from arcade.gl import Framebuffer
from PIL import Image
from pyglet import gl
from pyglet.math import Mat4

from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.pictures import rgba


class Surface:
    def __init__(self, window: arcade.Window, size: tuple[int, int], *, offscreen: bool) -> None:
        """If the window's size comes to differ from `size`, the picture stretches to fill it."""
        self.window = window
        self.size = size
        self.rect = Rect(0, 0, *size)
        self.draw_calls = 0
        """Sprite lists and copies drawn here since it was last set to 0."""
        self._offscreen = offscreen
        self._top_row_first = False
        self._projection = Mat4.orthogonal_projection(0, size[0], 0, size[1], -1, 1)
        self._framebuffer: Framebuffer = window.ctx.screen
        if offscreen:
            self._framebuffer = window.ctx.framebuffer(color_attachments=[window.ctx.texture(size)])

    def use(self, clip: Rect | None = None) -> None:
        """Send what is drawn next to this surface, inside `clip`."""
        # Plain GL, because arcade would scale these by the HiDPI ratio a second time.
        self._framebuffer.use(force=True)
        gl.glViewport(0, 0, *self._real_size())
        left, bottom, right, top = self._corners(clip or self.rect)
        gl.glScissor(left, bottom, max(right - left, 0), max(top - bottom, 0))
        if self.window.projection is not self._projection:
            self.window.projection = self._projection

    def clear(self, color: str) -> None:
        self.use()
        gl.glClearColor(*(channel / 255 for channel in rgba(color)))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def copy(self, source: "Surface", to: Rect, clip: Rect | None = None) -> None:
        """Replace a rectangle with all of `source`, unsmoothed. Far cheaper than a large sprite."""
        self.use(clip)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source._name())
        width, height = source.size
        flips = source._top_row_first != self._top_row_first
        corners = (0, height, width, 0) if flips else (0, 0, width, height)
        gl.glBlitFramebuffer(*corners, *self._corners(to), gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._name())
        self.draw_calls += 1

    def still(self) -> "Surface":
        """A finished picture, to `copy` from and never to draw on.

        It is stored as a window is, in BGRA and top row first, so that a software renderer moves
        its bytes instead of shading every pixel: 1 ms instead of 5 at 1280x720.
        """
        still = Surface(self.window, self.size, offscreen=True)
        still._top_row_first = True
        still._framebuffer.color_attachments[0].use()
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *self.size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
        )
        still.copy(self, self.rect)
        return still

    def image(self) -> Image.Image:
        size = self._real_size()
        data = self._framebuffer.read(viewport=(0, 0, *size), components=4)
        image = Image.frombytes("RGBA", size, data).convert("RGB")
        return image if self._top_row_first else image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def _name(self) -> gl.GLuint:
        name: gl.GLuint = self._framebuffer.glo  # type: ignore[attr-defined]
        return name

    def _real_size(self) -> tuple[int, int]:
        return self.size if self._offscreen else self.window.get_framebuffer_size()

    def _corners(self, rect: Rect) -> tuple[int, int, int, int]:
        """Left, bottom, right and top in GL's pixels, which count from the bottom."""
        width, height = self._real_size()
        x, y = width / self.size[0], height / self.size[1]
        left, right = round(rect.left * x), round(rect.right * x)
        return left, height - round(rect.bottom * y), right, height - round(rect.top * y)
