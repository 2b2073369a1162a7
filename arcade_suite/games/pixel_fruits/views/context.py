"""What the screens of Pixel Fruits share."""

from dataclasses import dataclass, field

from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.words import Words
from arcade_suite.games.pixel_fruits.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.screens import Context
from arcade_suite.stage.toasts import Toasts


@dataclass
class PixelFruitsContext(Context):
    words: Words
    toasts: Toasts = field(default_factory=lambda: Toasts(style.PANEL, style.BODY))
    _world: WorldView | None = None

    def forget_world(self) -> None:
        """The canvas has changed."""
        self._world = None

    def world(self, canvas: Canvas, sea: Sea) -> WorldView:
        if self._world is None or self._world.sea is not sea:
            self._world = WorldView(canvas, sea, self.words)
        return self._world
