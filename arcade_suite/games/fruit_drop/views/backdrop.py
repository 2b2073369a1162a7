"""All that lies behind the fruit and the figures. Only the clouds are painted each frame."""

from arcade_suite.core.geometry import Point
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art.marks import SQUARES
from arcade_suite.games.fruit_drop.art.scenery import CLOUDS, scenery
from arcade_suite.games.fruit_drop.rules.board import CELLS
from arcade_suite.games.fruit_drop.views import theme, widgets
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.graphics.canvas import Canvas

MAX_SHAKE = 7
"""So little that the board stays clear of the HUD and the goals."""

# Each cloud's start as a share of the width, its height as a share of the sky's, and its speed.
_DRIFT = ((0.14, 0.19, 9), (0.84, 0.17, 6), (0.52, 0.06, 12), (0.99, 0.27, 10), (0.3, 0.29, 5))
_OFFSTAGE = 120


class Backdrop:
    def __init__(self, canvas: Canvas, layout: Layout, strings: Strings) -> None:
        """It serves one size of window, and one language."""
        self._layout, self._strings = layout, strings
        picture = scenery(canvas.width, canvas.height, layout.palms)
        self._beach = canvas.compose(lambda on: on.put(picture, 0, 0), canvas.rect, canvas.scale)
        canvas.preload(*CLOUDS)

    def paint_beach(self, canvas: Canvas) -> None:
        canvas.surface.copy(self._beach, self._beach.rect)

    def paint_table(self, canvas: Canvas, shake: Point) -> None:
        """The beach with the empty board and HUD. A shake moves just the board's part of it."""
        canvas.backdrop(self._compose_table)
        if any(shake):
            with canvas.moved(*shake), canvas.clipped(self._layout.frame.inset(-MAX_SHAKE)):
                canvas.backdrop(self._compose_table)

    def paint_clouds(self, canvas: Canvas, time: float) -> None:
        """White over translucent white looks the same as under it, so these may come last."""
        span = canvas.width + 2 * _OFFSTAGE
        for n, (start, height, speed) in enumerate(_DRIFT):
            x = (_OFFSTAGE + start * canvas.width + speed * time) % span - _OFFSTAGE
            canvas.put(CLOUDS[n % len(CLOUDS)], x, height * canvas.height, snap=False)

    def _compose_table(self, canvas: Canvas) -> None:
        layout = self._layout
        self.paint_beach(canvas)
        canvas.panel(theme.FRAME, layout.frame)
        with canvas.moved(layout.grid.left, layout.grid.top, layout.zoom):
            for cell in CELLS:
                canvas.put(SQUARES[sum(cell) % 2], *center(cell))
        for rect in (*layout.pills, layout.badge, layout.meter):
            canvas.panel(theme.PILL, rect)
        widgets.paint_note(canvas, self._strings("instruction"), layout.instruction)
        widgets.paint_note(canvas, self._strings("tip"), layout.tip)
