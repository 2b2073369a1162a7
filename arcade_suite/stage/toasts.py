"""Short announcements that drop in, stay long enough to be read, and fade."""

from collections.abc import Iterator
from dataclasses import dataclass

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import TextStyle

_FADE = ticks(0.2)
_MOST = 3


@dataclass
class _Toast:
    topic: object
    text: str
    life: int
    age: int = 0


class Toasts:
    """The newest is on top. Three show at once, and the rest wait."""

    def __init__(self, panel: Panel, style: TextStyle, letters_a_second: float = 28) -> None:
        self._panel, self._style, self._pace = panel, style, letters_a_second
        self._leading = round(style.size * 1.25)
        self._toasts: list[_Toast] = []

    def __iter__(self) -> Iterator[str]:
        return (toast.text for toast in self._toasts)

    def __len__(self) -> int:
        return len(self._toasts)

    def add(self, text: str, topic: object = None) -> None:
        """It replaces any other on its topic, so that repeats do not pile up."""
        others = [toast for toast in self._toasts if toast.topic != topic]
        self._toasts = [_Toast(topic, text, ticks(1.3 + len(text) / self._pace)), *others]

    def clear(self) -> None:
        self._toasts.clear()

    def tick(self) -> None:
        for toast in self._toasts[:_MOST]:
            toast.age += 1
        self._toasts = [toast for toast in self._toasts if toast.age < toast.life]

    def height(self, lines: int) -> float:
        return 20 + self._leading * lines

    def paint(self, canvas: Canvas, column: Rect) -> None:
        """The newest, and as many more as the column has room for."""
        top = column.top
        for toast in self._toasts[:_MOST]:
            lines = canvas.wrap(toast.text, self._style, column.width - 36)
            height = self.height(len(lines))
            if top > column.top and top + height > column.bottom:
                break
            alpha = min(1, (toast.life - toast.age) / _FADE)
            y = top - 12 * (1 - overshoot(toast.age / _FADE))
            canvas.keep(self._paint_toast, lines, column.center_x, y, alpha)
            top += height + 10

    def _paint_toast(
        self, canvas: Canvas, lines: tuple[str, ...], x: float, top: float, alpha: float
    ) -> None:
        width = max(canvas.measure(line, self._style) for line in lines) + 36
        box = Rect(x - width / 2, top, width, self.height(len(lines)))
        canvas.panel(self._panel, box, alpha=alpha)
        for row, line in enumerate(lines):
            canvas.text(line, x, top + 10 + (row + 0.5) * self._leading, self._style, alpha=alpha)
