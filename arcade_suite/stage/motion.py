"""Where each actor is between two ticks, for a fast display or a slowed game."""

import math
from collections.abc import Hashable, Iterable

from arcade_suite.core.geometry import Point, lerp


class Motion:
    """It knows an actor by an id, so the rules may be swapped for a copy at any time."""

    def __init__(self, leap: float = math.inf) -> None:
        """What goes further than a `leap` in one tick was put there, and is not seen on the way."""
        self._leap = leap
        self._before: dict[Hashable, Point] = {}

    def remember(self, places: Iterable[tuple[Hashable, Point]]) -> None:
        """Call before each tick."""
        self._before = dict(places)

    def forget(self, actor: Hashable) -> None:
        """It has been put somewhere else."""
        self._before.pop(actor, None)

    def before(self, actor: Hashable, now: Point) -> Point:
        return self._before.get(actor, now)

    def place(self, actor: Hashable, now: Point, blend: float) -> Point:
        before = self.before(actor, now)
        if before == now or math.dist(before, now) > self._leap:
            return now
        return lerp(before[0], now[0], blend), lerp(before[1], now[1], blend)
