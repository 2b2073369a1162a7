"""A part of the HUD fades while it covers the action."""

from collections.abc import Iterable

from arcade_suite.core.geometry import Rect, approach

_FAINT, _DIM = 0.3, 0.6
_PACE = 0.07


class Fading:
    def __init__(self, controls: Iterable[Rect], readouts: Iterable[Rect]) -> None:
        """The controls dim for anyone, the rest for a giver, and all make way for the fight."""
        self._readouts = set(readouts)
        self._opacities = dict.fromkeys((*controls, *self._readouts), 1.0)
        self._goals = dict(self._opacities)

    def __getitem__(self, part: Rect) -> float:
        return self._opacities[part]

    def look(self, fight: list[Rect], givers: list[Rect], others: list[Rect]) -> None:
        for part in self._goals:
            is_dim = any(map(part.overlaps, givers if part in self._readouts else givers + others))
            self._goals[part] = _FAINT if any(map(part.overlaps, fight)) else _DIM if is_dim else 1

    def tick(self, in_use: Rect | None) -> None:
        for part, opacity in self._opacities.items():
            goal = 1 if part == in_use else self._goals[part]
            if opacity != goal:
                self._opacities[part] = approach(opacity, goal, _PACE)
