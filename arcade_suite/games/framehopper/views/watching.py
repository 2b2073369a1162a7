"""What `play --watch` tells the designer."""

from collections.abc import Callable

from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.views.layout import MIDDLE, WIDTH
from arcade_suite.games.framehopper.views.pen import CENTER, put_box, write, write_lines
from arcade_suite.graphics.canvas import Canvas

TEXT_WIDTH = WIDTH - 22
_NOTICE = ticks(1.5)


class WatchNotes:
    def __init__(self) -> None:
        self._error: list[str] = []
        self._ticks_left = 0

    def show(self, error: list[str]) -> None:
        """With the lines that say why the last save cannot be played, if it cannot."""
        self._error, self._ticks_left = error, _NOTICE

    def clear(self) -> None:
        self._error, self._ticks_left = [], 0

    def tick(self) -> bool:
        """Whether a note has just gone."""
        self._ticks_left -= 1
        return self._ticks_left == 0

    def paint(self, canvas: Canvas, text: Callable[[str], str], holding: bool) -> None:
        if self._error:
            put_box(canvas, Rect(4, 4, WIDTH - 8, 24 + len(self._error) * font.LINE))
            write(canvas, text("watch.broken"), 11, 11, "R")
            write_lines(canvas, self._error, 11, 23)
        elif self._ticks_left > 0:
            write(canvas, text("watch.reloaded"), MIDDLE, 8, "L", CENTER, outline=True)
        elif holding:
            write(canvas, text("watch.holding"), MIDDLE, 8, "W", CENTER, outline=True)
