"""In the middle of a match the restart key must be held, so that a stray press wipes nothing."""

from arcade_suite.core.actions import Held
from arcade_suite.core.geometry import Rect
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fighters.rules.match import RESTART
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import TextStyle

_HOLD = ticks(0.5)
_LINGER = ticks(1)
_PILL = Panel("#05030de6", 16, "#ffffff", 2)
_BAR = Panel("#ffffff", 4)
_WORDS = TextStyle(22)


class RestartHold:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._held_for = self._shown_for = 0

    def sift(self, held: Held, *, is_over: bool) -> Held:
        """What the rules may hear. One hold restarts once, however long it lasts."""
        self._held_for = self._held_for + 1 if RESTART & held.keys() else 0
        if self._held_for == _HOLD or (is_over and self._held_for):
            self._held_for, self._shown_for = _HOLD + 1, 0
            return held
        self._shown_for = _LINGER if 0 < self._held_for < _HOLD else max(self._shown_for - 1, 0)
        return {action: strength for action, strength in held.items() if action not in RESTART}

    def paint(self, canvas: Canvas) -> None:
        """It stays a moment after a tap, to say why nothing happened."""
        if not self._shown_for:
            return
        pill, alpha = self._look.layout.notice, self._shown_for / 10
        words = self._look.strings("hold_restart", **self._look.labels(for_result=False))
        canvas.panel(_PILL, pill, alpha=alpha)
        canvas.text(
            words, pill.center_x, pill.top + 24, _WORDS, max_width=pill.width - 32, alpha=alpha
        )
        bar = Rect(pill.left + 24, pill.bottom - 20, pill.width - 48, 8)
        canvas.panel(_BAR, bar, alpha=0.2 * min(alpha, 1))
        done = bar._replace(width=bar.width * self._held_for / _HOLD)
        canvas.panel(_BAR, done, tint="#ffd54a", alpha=alpha)
