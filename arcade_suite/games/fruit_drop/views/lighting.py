"""The light on the board: dusk behind a spectacle, and a flash at its height."""

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.core.settings import Settings
from arcade_suite.games.fruit_drop.art import sparks
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.levels.board import SIZE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Flash
from arcade_suite.graphics.panel import Panel

_VEIL = Panel("#ffffff", 34)
_AREA = Rect(0, 0, SIZE * CELL, SIZE * CELL).inset(-12)
_DUSK = "#0e0560"
_FADE_TICKS = 16


class Lighting:
    def __init__(self, settings: Settings) -> None:
        self._flash = Flash(settings)
        self._source: Point = _AREA.center
        self._darkness = self._left = 0

    @staticmethod
    def preload(canvas: Canvas) -> None:
        canvas.preload_panel(_VEIL, _AREA.height)

    def dim(self, ticks: int) -> None:
        """The light comes back after so long."""
        self._left = ticks

    def flash(self, source: Point) -> None:
        self._source = source
        self._flash.start(0.3)

    def tick(self) -> None:
        self._flash.tick()
        self._darkness = int(clamp(self._darkness + (1 if self._left else -1), 0, _FADE_TICKS))
        self._left = max(self._left - 1, 0)

    def paint(self, canvas: Canvas) -> None:
        if self._darkness:
            with canvas.aligned():
                canvas.panel(_VEIL, _AREA, alpha=0.74 * self._darkness / _FADE_TICKS, tint=_DUSK)
        if level := self._flash.level:
            canvas.put(sparks.GLOW, *self._source, scale=10, alpha=level, tint="#ffe9a0")
            canvas.put(sparks.RAYS, *self._source, scale=3 - level, angle=20 * level, alpha=level)
