"""The console's picture in the window, and in a tall one the deck for thumbs under it."""

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.views.layout import HEIGHT, WIDTH
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pixel_canvas import PixelCanvas

_DECK = WIDTH // 2, HEIGHT // 4
"""Its pixels are twice the picture's, so it is as wide and half as tall."""


class Console(PixelCanvas):
    def __init__(self, screen: Surface) -> None:
        super().__init__(screen, (WIDTH, HEIGHT), aspect=4 / 3)
        picture = self.shown_at
        has_room = picture.top >= picture.height / 2
        self.deck = Deck(screen, picture) if has_room else None

    def finish(self) -> None:
        super().finish()
        if self.deck:
            self.deck.finish()

    def release(self) -> None:
        super().release()
        if self.deck:
            self.deck.release()


class Deck(Canvas):
    """It lies in the middle of the black bar, and shows only while something is painted on it."""

    def __init__(self, screen: Surface, picture: Rect) -> None:
        surface = Surface(screen.window, _DECK, offscreen=True)
        super().__init__(surface, 1, pixelated=True, atlas_size=(128, 128), lasting=False)
        self._screen, middle = screen, picture.bottom + picture.top / 2
        self._shown_at = Rect.around(picture.center_x, middle, picture.width, picture.height / 2)
        self._top = (self._shown_at.top - picture.top) * HEIGHT / picture.height

    def from_picture(self, x: float, y: float) -> Point:
        """Where a place in the picture's units lies in its own."""
        return x / 2, (y - self._top) / 2

    def finish(self) -> None:
        if self._sprites:
            self.clear(BLACK)
            super().finish()
            self._screen.copy(self.surface, self._shown_at)
            self._screen.draw_calls += 1  # Its own sprites'.
