"""All that stands still, composed once and pasted each frame, and the clouds that drift over it."""

from functools import partial

from arcade_suite.backend.surface import Surface
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import scenery
from arcade_suite.games.fruit_drop.art.marks import SQUARES
from arcade_suite.games.fruit_drop.levels.board import CELLS
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.views import hud, style
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.scenery import paint_scenery
from arcade_suite.graphics.canvas import Canvas, Painter

# Each cloud's start as a share of the width, its depth under the HUD, and its speed.
# They keep above the scenery, which they would drift in front of.
_DRIFT = ((0.13, 44, 9), (0.83, 30, 6), (0.5, 52, 12), (0.97, 48, 10))
_OFFSTAGE = 120


class Backdrop:
    """A chapter's, for one size of window."""

    def __init__(self, canvas: Canvas, layout: Layout, chapter: int) -> None:
        self.chapter = chapter
        self._paint_scenery = partial(paint_scenery, palms=layout.palms, chapter=chapter)
        self._still: Surface | None = None
        self._sky_top = layout.badge.bottom
        canvas.preload(*scenery.CLOUDS)

    @property
    def painter(self) -> Painter:
        """For a composition. A game that opens on a board never composes the scenery alone."""
        return self.paint if self._still else self._paint_scenery

    def paint(self, canvas: Canvas) -> None:
        if self._still is None:
            self._still = canvas.compose(self._paint_scenery, canvas.rect, canvas.scale)
        canvas.paste(self._still, 0, 0)

    def paint_clouds(self, canvas: Canvas, time: float) -> None:
        """White over translucent white looks as it does under it, so they may follow the frame."""
        span = canvas.width + 2 * _OFFSTAGE
        for n, (start, depth, speed) in enumerate(_DRIFT):
            x = (_OFFSTAGE + start * canvas.width + speed * time) % span - _OFFSTAGE
            canvas.put(
                scenery.CLOUDS[n % len(scenery.CLOUDS)], x, self._sky_top + depth, snap=False
            )


class Setting:
    """The backdrop, with the empty board and what never changes on the HUD of one level."""

    def __init__(
        self, canvas: Canvas, strings: Strings, layout: Layout, backdrop: Backdrop, level: Level
    ) -> None:
        paint_backdrop = backdrop.painter

        def paint_whole(on: Canvas) -> None:
            paint_backdrop(on)
            on.panel(style.FRAME, layout.frame)
            with on.moved(layout.grid.left, layout.grid.top, layout.zoom):
                for cell in CELLS:
                    on.put(SQUARES[sum(cell) % 2], *center(cell))
            hud.paint_fixtures(on, strings, layout, level)

        self.level, self.backdrop = level, backdrop
        self._whole = canvas.compose(paint_whole, canvas.rect, canvas.scale)

    def paint(self, canvas: Canvas, time: float) -> None:
        canvas.paste(self._whole, 0, 0)
        self.backdrop.paint_clouds(canvas, time)
