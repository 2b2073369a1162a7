"""The words that cheer across the board."""

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import DT
from arcade_suite.games.fruit_drop.rules.fusions import Fusion
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle

_CHEER = TextStyle(58, "#fff27a", Font.ROUND_BLACK, "#7a1fb8", 7, "#3d0a66", (0, 5))
_PRAISE = _CHEER._replace(size=36, color="#ffffff", outline_width=5, shadow_offset=(0, 3))
_PRAISES = range(3, 7)
"""The combos that have a word of their own. Longer ones keep the last."""

_CHEER_SECONDS = 0.95


class Cheers:
    """One at a time. It is kept as a key, so it follows a change of language."""

    def __init__(self) -> None:
        self._cheer, self._combo, self._cheer_age = "", 0, _CHEER_SECONDS
        self._height = 0.5

    @staticmethod
    def preload(canvas: Canvas, strings: Strings) -> None:
        for key in ("combo", "won", "star", *Fusion):
            canvas.preload_text(strings(f"cheer.{key}", combo=1234567890), _CHEER)
        canvas.preload_text("".join(strings(f"praise.{n}") for n in _PRAISES), _PRAISE)

    def cheer(self, key: str, combo: int = 0, height: float = 0.5) -> None:
        """`height` is how far down the board it stands, from 0 to 1."""
        self._height = height
        self._cheer, self._combo, self._cheer_age = key, combo, 0

    def tick(self) -> None:
        self._cheer_age += DT

    def paint(self, canvas: Canvas, strings: Strings, board: Rect) -> None:
        x, y = board.center_x, board.top + board.height * self._height
        if (left := _CHEER_SECONDS - self._cheer_age) > 0:
            scale, alpha = overshoot(0.3 + self._cheer_age * 5), 5 * left
            text = strings(f"cheer.{self._cheer}", combo=self._combo)
            fit = min(board.width / canvas.measure(text, _CHEER), 1)
            canvas.text(text, x, y, _CHEER, scale=scale * fit, alpha=alpha)
            if self._combo >= _PRAISES[0]:
                praise = strings(f"praise.{min(self._combo, _PRAISES[-1])}")
                canvas.text(praise, x, y + 54, _PRAISE, scale=scale, alpha=alpha)
