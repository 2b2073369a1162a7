"""All that stands still, composed once and copied each frame, and the clouds that drift over it."""

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art.marks import SQUARES
from arcade_suite.games.fruit_drop.art.scenery import CLOUDS, scenery
from arcade_suite.games.fruit_drop.rules.board import CELLS
from arcade_suite.games.fruit_drop.rules.levels import Level
from arcade_suite.games.fruit_drop.views import hud, theme
from arcade_suite.games.fruit_drop.views.layout import MAX_SHAKE, Layout, center
from arcade_suite.graphics.canvas import Canvas

# Each cloud's start as a share of the width, its depth under the HUD, and its speed.
_DRIFT = ((0.13, 60, 9), (0.83, 40, 6), (0.5, 70, 12), (0.97, 125, 10))
_OFFSTAGE = 120


class Beach:
    """It serves one size of window."""

    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        picture = scenery(canvas.width, canvas.height, layout.palms)
        self._still = canvas.compose(lambda on: on.put(picture, 0, 0), canvas.rect, canvas.scale)
        self._sky_top = layout.badge.bottom
        canvas.preload(*CLOUDS)

    def paint(self, canvas: Canvas) -> None:
        canvas.surface.copy(self._still, self._still.rect)

    def paint_clouds(self, canvas: Canvas, time: float) -> None:
        """White over translucent white looks as it does under it, so they may follow the frame."""
        span = canvas.width + 2 * _OFFSTAGE
        for n, (start, depth, speed) in enumerate(_DRIFT):
            x = (_OFFSTAGE + start * canvas.width + speed * time) % span - _OFFSTAGE
            canvas.put(CLOUDS[n % len(CLOUDS)], x, self._sky_top + depth, snap=False)


class Setting:
    """The beach, with the empty board and what never changes on the HUD of one level."""

    def __init__(
        self, canvas: Canvas, strings: Strings, layout: Layout, beach: Beach, level: Level
    ) -> None:
        def paint_whole(on: Canvas) -> None:
            beach.paint(on)
            on.panel(theme.FRAME, layout.frame)
            with on.moved(layout.grid.left, layout.grid.top, layout.zoom):
                for cell in CELLS:
                    on.put(SQUARES[sum(cell) % 2], *center(cell))
            hud.paint_fixtures(on, strings, layout, level)

        def paint_board(on: Canvas) -> None:
            on.surface.copy(self._whole, self._whole.rect.moved(-self._left, -self._top))

        area = layout.frame.inset(-MAX_SHAKE)
        self._left, self._top = round(area.left * canvas.scale), round(area.top * canvas.scale)
        self._whole = canvas.compose(paint_whole, canvas.rect, canvas.scale)
        self._board = canvas.compose(paint_board, area, canvas.scale)

    def paint(self, canvas: Canvas, shake: Point) -> None:
        """A shake moves just the board's part of the picture."""
        canvas.surface.copy(self._whole, self._whole.rect)
        if any(shake):
            dx, dy = (round(offset * canvas.scale) for offset in shake)
            canvas.surface.copy(
                self._board, Rect(self._left + dx, self._top + dy, *self._board.size)
            )
