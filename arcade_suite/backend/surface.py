"""Somewhere to draw: the window, or a framebuffer off screen. Pixels count from the top left.

An offscreen surface is laid out as Mesa's software renderer lays out a window: top row first, in
BGRA order. A copy between the two is then a plain copy of memory, and some twenty times cheaper.
"""

import arcade
import numpy as np
from arcade.gl import Framebuffer
from numpy.typing import NDArray
from PIL import Image, ImageColor
from pyglet import gl

from arcade_suite.core.geometry import Rect

Projection = tuple[float, float, float, float]
"""What x and y in GL's pixels are multiplied by, and then what is added, to lie from -1 to 1."""


class Surface:
    def __init__(self, window: arcade.Window, size: tuple[int, int], *, offscreen: bool) -> None:
        """If the window's size comes to differ from `size`, the picture stretches to fill it."""
        self.window = window
        self.size = width, height = size
        self.rect = Rect(0, 0, width, height)
        self.draw_calls = 0
        """Sprite lists and copies drawn here since it was last set to 0."""
        self.is_software = "llvmpipe" in window.ctx.info.RENDERER
        """Whether the processor shades each pixel, for want of a graphics card."""
        self._offscreen = offscreen
        up = -1 if offscreen else 1
        self.projection: Projection = 2 / width, 2 * up / height, -1, -up
        self._framebuffer = _make_framebuffer(window, size) if offscreen else window.ctx.screen
        self._name: gl.GLuint = self._framebuffer.glo  # type: ignore[attr-defined]

    @classmethod
    def showing(cls, window: arcade.Window, image: Image.Image) -> "Surface":
        surface, data = cls(window, image.size, offscreen=True), image.tobytes("raw", "BGRA")
        surface.write(np.frombuffer(data, np.uint32).reshape(image.size[::-1]), 0, 0)
        return surface

    def use(self, clip: Rect | None = None) -> None:
        """Send what is drawn next to this surface, inside `clip`."""
        # Plain GL, because arcade would scale these by the HiDPI ratio a second time.
        self._bind()
        size = self._real_size()
        gl.glViewport(0, 0, *size)
        if clip is None:
            gl.glScissor(0, 0, *size)
        else:
            left, top, right, bottom = self._corners(self.rect.within(clip))
            gl.glScissor(left, min(top, bottom), right - left, abs(bottom - top))

    def clear(self, color: str, clip: Rect | None = None) -> None:
        self.use(clip)
        gl.glClearColor(*(channel / 255 for channel in (*ImageColor.getrgb(color), 255)[:4]))
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def copy(self, source: "Surface", to: Rect, clip: Rect | None = None) -> None:
        """Replace a rectangle with all of `source`, unsmoothed. Far cheaper than a large sprite."""
        part = source.rect
        if (to.width, to.height) == source.size:
            # The plain copy of memory is made only when there is nothing left to clip.
            shown = to.within(self.rect.within(clip) if clip else self.rect)
            part, to = shown.moved(-to.left, -to.top), shown
            self._bind()
            gl.glDisable(gl.GL_SCISSOR_TEST)
        else:
            self.use(clip)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source._name)
        gl.glBlitFramebuffer(
            *source._corners(part), *self._corners(to), gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._name)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        self.draw_calls += 1

    def wait(self) -> None:
        """Until what has been drawn is done. It would otherwise hold up the next frame."""
        gl.glFinish()

    def read(self) -> NDArray[np.uint32]:
        """The rows of an offscreen surface, in the form that `write` takes."""
        pixels = np.empty(self.size[::-1], np.uint32)
        self.use()
        gl.glReadPixels(0, 0, *self.size, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return pixels

    def write(self, pixels: NDArray[np.uint32], left: int, top: int) -> None:
        self._framebuffer.color_attachments[0].use(self.window.ctx.default_texture_unit)
        area = left, top, pixels.shape[1], pixels.shape[0]
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, *area, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data
        )

    def image(self) -> Image.Image:
        size = self._real_size()
        data = self._framebuffer.read(viewport=(0, 0, *size), components=4)
        return Image.frombytes("RGB", size, data, "raw", "RGBX", 0, 1 if self._offscreen else -1)

    def _bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._name)
        self.window.ctx.active_framebuffer = self._framebuffer

    def _real_size(self) -> tuple[int, int]:
        return self.size if self._offscreen else self.window.get_framebuffer_size()

    def _corners(self, rect: Rect) -> tuple[int, int, int, int]:
        """Left, top, right and bottom in GL's pixels, which in a window count from the bottom."""
        width, height = self._real_size()
        x, y = width / self.size[0], height / self.size[1]
        top, bottom = round(rect.top * y), round(rect.bottom * y)
        if not self._offscreen:
            top, bottom = height - top, height - bottom
        return round(rect.left * x), top, round(rect.right * x), bottom


def as_image(pixels: NDArray[np.uint32]) -> Image.Image:
    """Of what `Surface.read` gave. It needs no window, and so suits another thread."""
    return Image.frombytes("RGB", pixels.shape[::-1], pixels, "raw", "BGRX")


def _make_framebuffer(window: arcade.Window, size: tuple[int, int]) -> Framebuffer:
    texture = window.ctx.texture((1, 1))
    texture._width, texture._height = size  # arcade would first make it that large in RGBA.
    texture.use(window.ctx.default_texture_unit)
    gl.glTexImage2D(
        gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None
    )
    return window.ctx.framebuffer(color_attachments=[texture])
