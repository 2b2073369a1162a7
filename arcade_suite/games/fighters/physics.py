"""The pymunk side of a match: a space with gravity, a floor and two walls, and a body in it."""

import math

import pymunk

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.games.fighters.tuning import ARENA_WIDTH, FLOOR, Tuning

_WALL = 1000
# How far a body may press into a surface: enough for pymunk to see the contact, and less than the
# overlap that it would push back out.
_SKIN = 0.05
# Shapes of one group pass through each other.
_FIGHTERS = pymunk.ShapeFilter(group=1)


def make_space(tuning: Tuning) -> pymunk.Space:
    space = pymunk.Space()
    space.gravity = (0, tuning.gravity)
    for rect in (
        Rect(-_WALL, FLOOR, ARENA_WIDTH + 2 * _WALL, _WALL),
        Rect(tuning.margin - _WALL, -_WALL, _WALL, 3 * _WALL),
        Rect(ARENA_WIDTH - tuning.margin, -_WALL, _WALL, 3 * _WALL),
    ):
        space.add(_box(space.static_body, rect))
    return space


class Body:
    """A dynamic box, placed by its feet. It has no friction and cannot tip over."""

    def __init__(self, space: pymunk.Space, tuning: Tuning, x: float) -> None:
        self._left = tuning.margin + tuning.width / 2
        self._right = ARENA_WIDTH - self._left
        self.dynamic = pymunk.Body(mass=1, moment=math.inf)
        self.dynamic.position = (x, FLOOR + _SKIN)
        self.dynamic.position_func = self._sweep
        shape = _box(self.dynamic, Rect.standing(0, 0, tuning.width, tuning.height))
        shape.filter = _FIGHTERS
        space.add(self.dynamic, shape)

    @property
    def x(self) -> float:
        return clamp(self.dynamic.position.x, self._left, self._right)

    @property
    def y(self) -> float:
        return min(self.dynamic.position.y, FLOOR)

    @property
    def vx(self) -> float:
        return float(self.dynamic.velocity.x)

    @property
    def vy(self) -> float:
        return float(self.dynamic.velocity.y)

    @property
    def grounded(self) -> bool:
        return self.y == FLOOR and self.vy > -1

    def push(self, vx: float | None = None, vy: float | None = None) -> None:
        """Apply the impulse that brings it to a speed."""
        change = pymunk.Vec2d(0 if vx is None else vx - self.vx, 0 if vy is None else vy - self.vy)
        self.dynamic.apply_impulse_at_local_point(change * self.dynamic.mass)

    def _sweep(self, body: pymunk.Body, dt: float) -> None:
        """Move only as far as a surface, where the contact then stops the body.

        Left alone, pymunk finds a contact a step late, so landings sink and pushes go into walls.
        """
        x, y = body.position + body.velocity * dt
        body.position = clamp(x, self._left - _SKIN, self._right + _SKIN), min(y, FLOOR + _SKIN)


def _box(body: pymunk.Body, rect: Rect) -> pymunk.Poly:
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    return pymunk.Poly(body, [(left, top), (right, top), (right, bottom), (left, bottom)])
