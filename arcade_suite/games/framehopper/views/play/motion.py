"""Where each actor is between two ticks, for displays that are faster than the rules."""

import math
from collections.abc import Iterable
from typing import Protocol

from arcade_suite.core.geometry import Point, lerp

_LEAP = 24
"""Anything that went further in one tick was put there, and is not seen on the way."""


class Mover(Protocol):
    x: float
    y: float


class Motion:
    def __init__(self) -> None:
        self.blend = 1.0
        self._before: dict[Mover, Point] = {}

    def remember(self, movers: Iterable[Mover | None]) -> None:
        self._before = {mover: (mover.x, mover.y) for mover in movers if mover is not None}

    def place(self, mover: Mover) -> tuple[int, int]:
        now = mover.x, mover.y
        return self.between(self._before.get(mover, now), now)

    def between(self, before: Point, now: Point) -> tuple[int, int]:
        blend = 1.0 if math.dist(before, now) > _LEAP else self.blend
        x, y = lerp(before[0], now[0], blend), lerp(before[1], now[1], blend)
        return math.floor(x + 0.5), math.floor(y + 0.5)
