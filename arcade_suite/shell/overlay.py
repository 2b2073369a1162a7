"""What the shell shows above any scene: messages and the F1 figures."""

import re
from collections import deque
from typing import Any

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.graphics.canvas import Canvas, ui_scale
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import LEFT, Font, TextStyle
from arcade_suite.shell import theme
from arcade_suite.stage.game_view import GameView

_TOAST = Panel("#1b1840f2", 16, theme.GOLD, 2, "#00000066", (0, 4), 4)
_FIGURES = TextStyle(18, "#b9ffcf", Font.SANS)
_FADE = ticks(0.2)
_MAX_TOASTS = 3
_LONG_DECIMALS = re.compile(r"(\d\.\d\d)\d+")


class Overlay:
    def __init__(self, screen: Surface) -> None:
        self.debugging = False
        self.toasts: dict[str, int] = {}
        """Each message, and the ticks that it has left."""
        self._frames: deque[float] = deque(maxlen=60)
        self.fit(screen)

    def fit(self, screen: Surface) -> None:
        scale = ui_scale(screen.size)
        side = 1024 if scale < 2 else 2048
        self.canvas = Canvas(screen, scale, atlas_size=(side, side))

    def toast(self, text: str) -> None:
        """A longer message stays longer."""
        self.toasts[text] = ticks(2 + len(text) / 16)

    def tick(self) -> bool:
        """Whether it has anything that moves."""
        moving = bool(self.toasts) or self.debugging
        for text in list(self.toasts)[:_MAX_TOASTS]:
            self.toasts[text] -= 1
            if not self.toasts[text]:
                del self.toasts[text]
        return moving

    def count_frame(self, seconds: float) -> None:
        self._frames.append(seconds)

    def paint(self, view: GameView[Any] | None, *, frozen: bool) -> None:
        lines = ["frozen: F2 steps, F3 runs"] if frozen else []
        if self.debugging:
            rate = len(self._frames) / max(sum(self._frames), 1e-6)
            lines.append(f"{rate:.0f} fps   {self.canvas.surface.draw_calls + 1} draw calls")
            lines += view.debug_lines() if view is not None else []
        self._paint_figures([_LONG_DECIMALS.sub(r"\1", line) for line in lines])
        self._paint_toasts()
        self.canvas.finish()

    def _paint_figures(self, lines: list[str]) -> None:
        canvas, top = self.canvas, 120
        for text in lines:
            for line in canvas.wrap(text, _FIGURES, 560):
                canvas.fill(Rect(8, top, canvas.measure(line, _FIGURES) + 16, 24), "#000000", 0.75)
                canvas.text(line, 16, top + 12, _FIGURES, align=LEFT)
                top += 24

    def _paint_toasts(self) -> None:
        canvas, top = self.canvas, 16.0
        widest = min(canvas.width - 80, 860)
        for text, left in list(self.toasts.items())[:_MAX_TOASTS]:
            lines = canvas.wrap(text, theme.BODY, widest)
            width = max(canvas.measure(line, theme.BODY) for line in lines) + 44
            box = Rect((canvas.width - width) / 2, top, width, len(lines) * 28 + 24)
            alpha = min(left / _FADE, 1)
            canvas.panel(_TOAST, box, alpha=alpha)
            for row, line in enumerate(lines):
                canvas.text(line, box.center_x, top + 26 + row * 28, theme.BODY, alpha=alpha)
            top = box.bottom + 10
