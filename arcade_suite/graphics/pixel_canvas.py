"""A console's screen: a few pixels, stretched to the window without smoothing."""

import numpy as np

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics.canvas import Canvas


class PixelCanvas(Canvas):
    """One unit is one of its pixels. It is shown centred at `aspect`, between black bars."""

    def __init__(self, screen: Surface, size: tuple[int, int], aspect: float) -> None:
        surface = Surface(screen.window, size, offscreen=True)
        super().__init__(surface, 1, pixelated=True, atlas_size=(1024, 1024))
        self._screen = screen
        width = min(screen.rect.width, screen.rect.height * aspect)
        self.shown_at = Rect.around(*screen.rect.center, width, width / aspect)
        """In the window's pixels."""
        self._enlarger = _Enlarger(size, screen, self.shown_at) if screen.is_software else None

    def finish(self) -> None:
        super().finish()
        if self._enlarger is None:
            self._screen.clear("#000000")
            self._screen.copy(self.surface, self.shown_at)
        else:
            self._screen.copy(self._enlarger.enlarge(self.surface), self._screen.rect)
        self._screen.draw_calls += self.surface.draw_calls
        self.surface.draw_calls = 0

    def locate(self, x: float, y: float) -> Point:
        left, top, width, height = self.shown_at
        return (x - left) * self.width / width, (y - top) * self.height / height


class _Enlarger:
    """Stretches with numpy, which is several times cheaper than a software renderer's shader."""

    def __init__(self, size: tuple[int, int], screen: Surface, to: Rect) -> None:
        self._large = Surface(screen.window, screen.size, offscreen=True)
        self._large.clear("#000000")
        self._corner = left, top = round(to.left), round(to.top)
        spans = round(to.right) - left, round(to.bottom) - top
        self._columns, self._rows = (
            ((np.arange(span) + 0.5) * pixels / span).astype(np.intp)
            for span, pixels in zip(spans, size, strict=True)
        )
        self._pixels = np.empty(spans[::-1], np.uint32)

    def enlarge(self, small: Surface) -> Surface:
        wide = small.read().take(self._columns, axis=1, mode="clip")
        wide.take(self._rows, axis=0, out=self._pixels, mode="clip")
        self._large.write(self._pixels, *self._corner)
        return self._large
