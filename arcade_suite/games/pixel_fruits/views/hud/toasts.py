"""Short announcements that drop in near the top of the screen."""

from dataclasses import dataclass

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas

_FADE = ticks(0.2)
_LEADING = 22
_MOST = 3


@dataclass
class _Toast:
    topic: object
    text: str
    life: int
    age: int = 0


class Toasts:
    """The newest is on top. It replaces any other on its topic, so that repeats do not pile up."""

    def __init__(self) -> None:
        self._shown: list[_Toast] = []

    def add(self, text: str, topic: object = None) -> None:
        reading_time = ticks(1.3 + len(text) / 28)
        others = [toast for toast in self._shown if toast.topic != topic]
        self._shown = [_Toast(topic, text, reading_time), *others]

    def clear(self) -> None:
        self._shown.clear()

    def tick(self) -> None:
        for toast in self._shown:
            toast.age += 1
        self._shown = [toast for toast in self._shown if toast.age < toast.life]

    def paint(self, canvas: Canvas, column: Rect) -> None:
        """The newest, and as many more as the column has room for."""
        top = column.top
        for toast in self._shown[:_MOST]:
            lines = canvas.wrap(toast.text, style.BODY, column.width - 36)
            width = max(canvas.measure(line, style.BODY) for line in lines) + 36
            height = toast_height(len(lines))
            if top > column.top and top + height > column.bottom:
                break
            alpha = min(1, (toast.life - toast.age) / _FADE)
            y = top - 12 * (1 - overshoot(toast.age / _FADE))
            rect = Rect(column.center_x - width / 2, y, width, height)
            canvas.panel(style.PANEL, rect, alpha=alpha)
            for row, line in enumerate(lines):
                canvas.text(line, rect.center_x, y + 21 + row * _LEADING, style.BODY, alpha=alpha)
            top += height + 10


def toast_height(lines: int) -> float:
    return 20 + _LEADING * lines
