"""Which of a pad's inputs is which control: reading a mapping, and learning one from the player.

A mapping is written as SDL writes one: `a:b0,dpup:h0.1,lefty:a1~,lefttrigger:+a2,-leftx:b4`.
"""

import re
from collections import defaultdict
from collections.abc import Mapping

BUTTONS = {
    "a": "south",
    "b": "east",
    "x": "west",
    "y": "north",
    "leftshoulder": "l1",
    "rightshoulder": "r1",
    "lefttrigger": "l2",
    "righttrigger": "r2",
    "back": "select",
    "start": "start",
}
DIRECTIONS = {"dpup": "up", "dpdown": "down", "dpleft": "left", "dpright": "right"}
STICK = ("leftx", "lefty")
"""Right and down are positive."""

_PART = re.compile(r"([+-]?)(\w+):([+-]?)([ab]\d+|h\d\.\d)(~?)")
_SIGNS = {"": 1, "+": 1, "-": -1}
_PUSHED = 0.6


def read(mapping: str, inputs: Mapping[str, float]) -> defaultdict[str, float]:
    """Each control's value: from -1 to 1 on a stick, and otherwise from 0."""
    values: defaultdict[str, float] = defaultdict(float)
    for side, control, half, name, inverted in _PART.findall(mapping):
        if name not in inputs:
            continue
        value = -inputs[name] if inverted else inputs[name]
        is_whole_stick = control in STICK and not side
        if half:
            value = max(value * _SIGNS[half], 0)
            value = 2 * value - 1 if is_whole_stick else value
        elif name[0] == "a" and not is_whole_stick:
            value = (value + 1) / 2
        values[control] += value * _SIGNS[side]
    return values


def is_readable(mapping: str) -> bool:
    return any(control == "a" for _, control, *_ in _PART.findall(mapping))


class Lesson:
    """Learns a pad as the player works each control in turn.

    Pressing A again skips a step, and working the last control again takes its step back.
    """

    STEPS = ("a", *DIRECTIONS, *list(BUTTONS)[1:], *STICK)

    def __init__(self, inputs: Mapping[str, float]) -> None:
        """What is down now must come up before it counts."""
        self.step = 0
        self._rest = {name: value for name, value in inputs.items() if name[0] == "a"}
        self._down = {name for name, value in inputs.items() if name[0] != "a" and value}
        self._learnt: dict[str, str] = {}

    @property
    def wanted(self) -> str | None:
        """None once it has them all."""
        return self.STEPS[self.step] if self.step < len(self.STEPS) else None

    @property
    def mapping(self) -> str:
        return ",".join(f"{control}:{source}" for control, source in self._learnt.items())

    @property
    def is_playable(self) -> bool:
        return any(self._learnt.keys() >= set(ways) for ways in (DIRECTIONS, STICK))

    def hear(self, inputs: Mapping[str, float]) -> bool:
        """Returns whether that changed the step."""
        down = set(filter(None, (self._source(name, value) for name, value in inputs.items())))
        fresh, was_still, self._down = down - self._down, not self._down, down
        skips = self._learnt.get("a") in fresh
        if not (fresh and (was_still or skips) and (wanted := self.wanted)):
            return False
        source = min(fresh, key=lambda each: (each[0] not in "bh", each))
        if not skips and source == self._learnt.get(last := self.STEPS[self.step - 1]):
            del self._learnt[last]
            self.step -= 1
            return True
        if not skips:
            if wanted in STICK:
                if source[0] not in "+-":
                    return False
                source = source[1:] + "~" * (source[0] == "-")
            if source.rstrip("~") in (each.rstrip("~") for each in self._learnt.values()):
                return False
            self._learnt[wanted] = source
        self.step += 1
        return True

    def _source(self, name: str, value: float) -> str | None:
        """What a mapping would call this input, if it is being worked."""
        if name[0] != "a":
            return name if value else None
        if name not in self._rest:  # Some systems say nothing of an axis until it moves.
            is_trigger = self.wanted not in (*DIRECTIONS, *STICK) and _PUSHED < abs(value) < 1
            self._rest[name] = round(value) if is_trigger else 0
        rest = round(self._rest[name])
        if abs(value - rest) < _PUSHED * (1 + abs(rest)):
            return None
        return name + "~" * (rest > 0) if rest else "+-"[value < 0] + name
