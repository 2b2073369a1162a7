"""A part of the HUD fades while it covers the action."""

from collections.abc import Iterable

from arcade_suite.core.geometry import Rect, approach

_FAINT = 0.3
_PACE = 0.07


class Fading:
    def __init__(self, controls: Iterable[Rect], readouts: Iterable[Rect]) -> None:
        """The controls make way for anyone, and the readouts only for the fight."""
        self._readouts = set(readouts)
        self._opacities = dict.fromkeys((*controls, *self._readouts), 1.0)
        self._covering: set[Rect] = set()

    def __getitem__(self, part: Rect) -> float:
        return self._opacities[part]

    def look(self, fight: list[Rect], others: list[Rect]) -> None:
        self._covering = {
            part
            for part in self._opacities
            if any(map(part.overlaps, fight if part in self._readouts else fight + others))
        }

    def tick(self, in_use: Rect | None) -> None:
        for part, opacity in self._opacities.items():
            goal = _FAINT if part in self._covering and part != in_use else 1
            self._opacities[part] = approach(opacity, goal, _PACE)
