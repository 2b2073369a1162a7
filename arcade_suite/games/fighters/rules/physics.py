"""The pymunk side of a match: gravity, a floor and two walls.

Nothing outlives a tick inside the space. A body's place and speed say it all, so a match can be
copied exactly.
"""

import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import pymunk

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR, Tuning

_WALL = 1000
# How far a body may press into a surface: enough for pymunk to see the contact, and less than the
# overlap that it would push back out.
_SKIN = 0.05
# Shapes of one group pass through each other.
_FIGHTERS = pymunk.ShapeFilter(group=1)


@dataclass(slots=True)
class Body:
    """A box, placed by its feet."""

    x: float
    y: float = FLOOR
    vx: float = 0.0
    vy: float = 0.0

    @property
    def grounded(self) -> bool:
        return self.y == FLOOR and self.vy > -1


class Arena:
    """Its dynamic bodies have no friction, and cannot tip over."""

    def __init__(self, tuning: Tuning) -> None:
        self._left = tuning.margin + tuning.width / 2
        self._right = ARENA_WIDTH - self._left
        self.space = pymunk.Space()
        self.space.gravity = (0, tuning.gravity)
        for rect in (
            Rect(-_WALL, FLOOR, ARENA_WIDTH + 2 * _WALL, _WALL),
            Rect(tuning.margin - _WALL, -_WALL, _WALL, 3 * _WALL),
            Rect(ARENA_WIDTH - tuning.margin, -_WALL, _WALL, 3 * _WALL),
        ):
            self.space.add(_box(self.space.static_body, rect))
        self._shapes = []
        for _ in tuning.starts:
            dynamic = pymunk.Body(mass=1, moment=math.inf)
            dynamic.position_func = self._sweep
            self.space.add(dynamic)
            self._shapes.append(_box(dynamic, Rect.standing(0, 0, tuning.width, tuning.height)))
            self._shapes[-1].filter = _FIGHTERS

    def move(self, bodies: Sequence[Body]) -> None:
        """By one tick."""
        pairs = list(zip(bodies, (shape.body for shape in self._shapes), strict=True))
        for body, dynamic in pairs:
            dynamic.position = body.x, body.y + _SKIN * (body.y == FLOOR)
            dynamic.velocity = body.vx, body.vy
        self.space.add(*self._shapes)
        self.space.step(DT)
        self.space.remove(*self._shapes)  # Their contacts go with them.
        for body, dynamic in pairs:
            (x, y), (body.vx, body.vy) = dynamic.position, dynamic.velocity
            body.x, body.y = clamp(x, self._left, self._right), min(y, FLOOR)

    def _sweep(self, body: pymunk.Body, dt: float) -> None:
        """Move only as far as a surface, where the contact then stops the body.

        Left alone, pymunk finds a contact a step late, so landings sink and pushes go into walls.
        """
        x, y = body.position + body.velocity * dt
        body.position = clamp(x, self._left - _SKIN, self._right + _SKIN), min(y, FLOOR + _SKIN)


def arena_for(tuning: Tuning) -> Arena:
    """One serves every match of a thread."""
    return _arena(tuning, threading.get_ident())


@cache
def _arena(tuning: Tuning, _thread: int) -> Arena:
    return Arena(tuning)


def _box(body: pymunk.Body, rect: Rect) -> pymunk.Poly:
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    return pymunk.Poly(body, [(left, top), (right, top), (right, bottom), (left, bottom)])
