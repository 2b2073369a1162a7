"""The wipe between screens: black blinds, like a camera's shutter."""

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art.palette import BLACK
from arcade_suite.games.framehopper.views.layout import SCREEN
from arcade_suite.graphics.canvas import Canvas

TICKS = 12
_BLADE = 24


class Shutter:
    def __init__(self) -> None:
        self._left = 0

    def open(self) -> None:
        self._left = TICKS

    def finish(self) -> None:
        self._left = 0

    def tick(self) -> None:
        self._left = max(self._left - 1, 0)

    def paint(self, canvas: Canvas) -> None:
        paint_blinds(canvas, SCREEN, self._left / TICKS)


def paint_blinds(canvas: Canvas, area: Rect, closed: float) -> None:
    if closed > 0:
        for top in range(int(area.top), int(area.bottom), _BLADE):
            canvas.fill(Rect(area.left, top, area.width, round(_BLADE * min(closed, 1))), BLACK)
