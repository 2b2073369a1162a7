"""A console's screen: a few pixels, stretched to the window without smoothing."""

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.surface import Surface


class PixelCanvas(Canvas):
    """One unit is one of its pixels. It is shown centred at `aspect`, between black bars."""

    def __init__(self, screen: Surface, size: tuple[int, int], aspect: float) -> None:
        surface = Surface(screen.window, size, offscreen=True)
        super().__init__(surface, 1, pixelated=True, atlas_size=(1024, 1024))
        self._screen = screen
        width = min(screen.rect.width, screen.rect.height * aspect)
        self.shown_at = Rect.around(*screen.rect.center, width, width / aspect)
        """In the window's pixels."""

    def finish(self) -> None:
        super().finish()
        self._screen.clear("#000000")
        self._screen.copy(self.surface, self.shown_at)
        self._screen.draw_calls += self.surface.draw_calls
        self.surface.draw_calls = 0

    def locate(self, x: float, y: float) -> Point:
        left, top, width, height = self.shown_at
        return (x - left) * self.width / width, (y - top) * self.height / height
