"""Words that come and go: a cheer across the board, or a toast."""

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import DT
from arcade_suite.games.fruit_drop.views import theme
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import Font, TextStyle

_TOAST = Panel("#14507d", 28, "#ffffff", 3, theme.SHADE, (0, 4), 3)
_TOAST_TEXT = TextStyle(24)
_TOAST_WIDTH = 548
_CHEER = TextStyle(58, "#fff27a", Font.ROUND_BLACK, "#7a1fb8", 7, "#3d0a66", (0, 5))
_PRAISE = _CHEER._replace(size=36, color="#ffffff", outline_width=5, shadow_offset=(0, 3))
_PRAISES = range(3, 7)
"""The combos that have a word of their own. Longer ones keep the last."""

_CHEER_SECONDS = 0.95
_TOAST_SECONDS = 2.0


class Notices:
    """One of each kind at a time. They are kept as keys, so they follow a change of language."""

    def __init__(self) -> None:
        self._cheer, self._combo, self._cheer_age = "", 0, _CHEER_SECONDS
        self._height = 0.5
        self._toast, self._toast_age = "", _TOAST_SECONDS

    @staticmethod
    def preload(canvas: Canvas, strings: Strings) -> None:
        cheers = (
            strings("cheer.combo", combo=1234567890) + strings("cheer.won") + strings("cheer.star")
        )
        canvas.preload_text(cheers, _CHEER)
        canvas.preload_text("".join(strings(f"praise.{n}") for n in _PRAISES), _PRAISE)
        canvas.preload_text(strings("toast.shuffle"), _TOAST_TEXT)

    def cheer(self, key: str, combo: int = 0, height: float = 0.5) -> None:
        """`height` is how far down the board it stands, from 0 to 1."""
        self._height = height
        self._cheer, self._combo, self._cheer_age = key, combo, 0

    def toast(self, key: str) -> None:
        self._toast, self._toast_age = key, 0

    def tick(self) -> None:
        self._cheer_age += DT
        self._toast_age += DT

    def paint_cheer(self, canvas: Canvas, strings: Strings, board: Rect) -> None:
        x, y = board.center_x, board.top + board.height * self._height
        if (left := _CHEER_SECONDS - self._cheer_age) > 0:
            scale, alpha = overshoot(0.3 + self._cheer_age * 5), 5 * left
            text = strings(f"cheer.{self._cheer}", combo=self._combo)
            canvas.text(text, x, y, _CHEER, scale=scale, alpha=alpha)
            if self._combo >= _PRAISES[0]:
                praise = strings(f"praise.{min(self._combo, _PRAISES[-1])}")
                canvas.text(praise, x, y + 54, _PRAISE, scale=scale, alpha=alpha)

    def paint_toast(self, canvas: Canvas, strings: Strings, at: Point) -> None:
        if (left := _TOAST_SECONDS - self._toast_age) > 0:
            text, alpha = strings(f"toast.{self._toast}"), 6 * min(left, self._toast_age + DT)
            y = at[1] + 20 * (1 - overshoot(self._toast_age * 4))
            box = Rect.around(at[0], y, _TOAST_WIDTH, 56)
            canvas.panel(_TOAST, box, alpha=alpha)
            canvas.text(text, *box.center, _TOAST_TEXT, alpha=alpha)
