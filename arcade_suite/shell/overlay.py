"""What the shell shows above any scene: messages and the F1 figures."""

import re
from collections import deque
from typing import Any

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas, atlas_for, ui_scale
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import LEFT, Font, TextStyle
from arcade_suite.shell import style
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.toasts import Toasts

_TOAST = Panel("#1b1840f2", 16, style.GOLD, 2, "#00000066", (0, 4), 4)
_FIGURES = TextStyle(18, "#b9ffcf", Font.SANS)
_LONG_DECIMALS = re.compile(r"(\d\.\d\d)\d+")


class Overlay:
    def __init__(self, screen: Surface) -> None:
        self.debugging = False
        self.toasts = Toasts(_TOAST, style.BODY, letters_a_second=14)
        self._frames: deque[float] = deque(maxlen=60)
        self.fit(screen)

    def fit(self, screen: Surface) -> None:
        scale = ui_scale(screen.size)
        self.canvas = Canvas(screen, scale, atlas_size=(256, 256))  # It may never be painted on.
        self.canvas.textures.atlas.least_growth = atlas_for(scale, (700, 800))
        width = min(self.canvas.width - 44, 896)
        self._column = Rect((self.canvas.width - width) / 2, 16, width, self.canvas.height)

    def tick(self) -> bool:
        """Whether it has anything that moves."""
        moving = bool(self.toasts) or self.debugging
        self.toasts.tick()
        return moving

    def count_frame(self, seconds: float) -> None:
        self._frames.append(seconds)

    def paint(self, view: GameView[Any] | None, *, frozen: bool) -> None:
        lines = ["frozen: F2 steps, F3 runs"] if frozen else []
        if self.debugging:
            rate = len(self._frames) / max(sum(self._frames), 1e-6)
            lines.append(f"{rate:.0f} fps   {self.canvas.surface.draw_calls + 1} draw calls")
            lines += view.debug_lines() if view is not None else []
        if lines:
            self._paint_figures([_LONG_DECIMALS.sub(r"\1", line) for line in lines])
        self.toasts.paint(self.canvas, self._column)
        self.canvas.finish()

    def _paint_figures(self, lines: list[str]) -> None:
        canvas, top = self.canvas, 120
        for text in lines:
            for line in canvas.wrap(text, _FIGURES, 560):
                canvas.fill(Rect(8, top, canvas.measure(line, _FIGURES) + 16, 24), "#000000", 0.75)
                canvas.text(line, 16, top + 12, _FIGURES, align=LEFT)
                top += 24
