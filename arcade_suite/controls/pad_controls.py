"""Turns where a pad's controls stand into pushes and releases that do not chatter."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from arcade_suite.controls.pad_mapping import BUTTONS, DIRECTIONS

DEAD_ZONE = 0.2
_FULL_TILT = 0.95
# Each pair is where a control engages, and where it lets go again.
_STRENGTH = 0.45, 0.3
_SIDEWAYS = 67, 73
_UPRIGHT = 36, 43
"""Degrees off its own line. So within 47 of level, a stick is never up or down."""
_LINES = {"right": 0, "down": 90, "left": 180, "up": 270}


class PadInput(NamedTuple):
    player: int
    control: str
    strength: float
    """From 0 to 1, for an action that can be held gently."""
    pushed: bool
    """For every other."""
    stick: bool = False
    """Tells the stick's directions from the d-pad's, which have the same names."""

    @property
    def source(self) -> tuple[int, str, bool]:
        return self.player, self.control, self.stick


class PadControls:
    """Those of one pad."""

    def __init__(self) -> None:
        self._last: dict[tuple[str, bool], tuple[float, bool]] = {}

    def changes(self, player: int, values: Mapping[str, float]) -> Iterator[PadInput]:
        """`values` is as `pad_mapping.read` gives them."""
        for name, control in (BUTTONS | DIRECTIONS).items():
            pushed = values[name] >= _STRENGTH[self._was_pushed(control, False)]
            yield from self._change(PadInput(player, control, values[name] * pushed, pushed))
        x, y = values["leftx"], values["lefty"]
        tilt = min(max(math.hypot(x, y) - DEAD_ZONE, 0) / (_FULL_TILT - DEAD_ZONE), 1)
        for control, line in _LINES.items():
            off = abs((math.degrees(math.atan2(y, x)) - line + 180) % 360 - 180)
            was, reach = self._was_pushed(control, True), _UPRIGHT if line % 180 else _SIDEWAYS
            pushed = tilt >= _STRENGTH[was] and off <= reach[was]
            strength = round(max(tilt * math.cos(math.radians(off)), 0), 2)
            yield from self._change(PadInput(player, control, strength, pushed, stick=True))

    def _was_pushed(self, control: str, stick: bool) -> bool:
        return self._last.get((control, stick), (0, False))[1]

    def _change(self, now: PadInput) -> Iterator[PadInput]:
        if self._last.get(key := (now.control, now.stick), (0, False)) != (state := now[2:4]):
            self._last[key] = state
            yield now
