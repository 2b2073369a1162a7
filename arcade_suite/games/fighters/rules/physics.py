"""The pymunk side of a match: gravity, a floor, two walls, and fighters who push each other.

Nothing outlives a tick inside a space. A body's place and speed say it all, so a match can be
copied exactly. In a space x counts from the middle of the arena, so left mirrors right exactly.
"""

import math
import threading
from dataclasses import dataclass
from functools import cache

import pymunk

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.fighters.rules.tuning import ARENA_WIDTH, FLOOR, MIDDLE, Tuning

_WALL = 1000
# How far a body may press into a surface: enough for pymunk to see the contact.
_SKIN = 0.05
# Shapes of one group pass through each other.
_FIGHTERS = pymunk.ShapeFilter(group=1)
# The most overlap that a tick undoes. It is more than two fighters can close by, so on the ground
# they are solid, but one who lands on the other slides off instead of leaping aside.
_MOST_PUSH = 20
# Higher than Pixel Arena's punch lifts its victim, whom the attacker must not walk through.
_HOP = 12
_GRAIN = 2**32


@dataclass(slots=True)
class Body:
    """A box, placed by its feet."""

    x: float
    side: int
    """Of the other body: -1 is its left. On the very same spot, each keeps the side that it had."""
    y: float = FLOOR
    vx: float = 0.0
    vy: float = 0.0

    @property
    def grounded(self) -> bool:
        return self.y == FLOOR and self.vy > -1

    @property
    def is_low(self) -> bool:
        """Too low to pass over the other."""
        return self.y > FLOOR - _HOP


def snap(number: float) -> float:
    """To a grain at which sums are exact, so that rounding favours neither side of the arena."""
    return round(number * _GRAIN) / _GRAIN


class Arena:
    """Its dynamic bodies have no friction, and cannot tip over."""

    def __init__(self, tuning: Tuning) -> None:
        self._width, self._leeway = tuning.width, tuning.leeway
        wall = Rect(MIDDLE - tuning.margin, -_WALL, _WALL, 3 * _WALL)
        floor = Rect(-ARENA_WIDTH, FLOOR, 2 * ARENA_WIDTH, _WALL)
        self._space, self._shapes = _space(tuning, floor, wall, wall._replace(left=-wall.right))
        self._space.gravity = (0, tuning.gravity)
        for shape in self._shapes:
            shape.filter, shape.body.position_func = _FIGHTERS, self._sweep
        self._clinch, self._clinching = _space(tuning, wall)
        self._clinch.collision_bias, self._clinch.iterations = 0, 50

    def move(self, one: Body, two: Body) -> None:
        """By one tick."""
        self._fly(one, two)
        if one.x != two.x:
            one.side, two.side = (-1, 1) if one.x < two.x else (1, -1)
        if one.is_low and two.is_low and abs(one.x - two.x) < self._width:
            walled = self._count_at_wall(one, two)
            self._push_apart(one, two)
            if self._count_at_wall(one, two) > walled:  # The solver knew nothing of that contact.
                self._push_apart(one, two)

    def _fly(self, *bodies: Body) -> None:
        pairs = list(zip(bodies, (shape.body for shape in self._shapes), strict=True))
        for body, dynamic in pairs:
            dynamic.position = body.x - MIDDLE, body.y + _SKIN * (body.y == FLOOR)
            dynamic.velocity = body.vx, body.vy
        _step(self._space, self._shapes)
        for body, dynamic in pairs:
            (x, y), (vx, vy) = dynamic.position, dynamic.velocity
            body.x, body.y, body.vx, body.vy = self._inside(x), min(y, FLOOR), snap(vx), snap(vy)

    def _push_apart(self, one: Body, two: Body) -> None:
        """The solver is always shown the nearer wall on the right, so it treats both ends alike."""
        mirror = 1 if one.x + two.x >= ARENA_WIDTH else -1
        bodies = (one, two) if two.side == mirror else (two, one)
        pairs = list(zip(bodies, (shape.body for shape in self._clinching), strict=True))
        for body, dynamic in pairs:
            x = (body.x - MIDDLE) * mirror
            is_at_wall = x == self._leeway and body is bodies[1]
            nudge = _SKIN * body.side * mirror if one.x == two.x or is_at_wall else 0
            dynamic.position = x + nudge, 0
        self._clinch.collision_slop = max(self._width - abs(one.x - two.x) - _MOST_PUSH, 0)
        _step(self._clinch, self._clinching)
        for body, dynamic in pairs:
            # pymunk would keep the push for its next step.
            pymunk.Body.update_position(dynamic, DT)
            x = self._inside(dynamic.position.x * mirror)
            # A push slows whoever walks into it, and lends the other no speed of their own.
            body.vx = clamp(body.vx + (x - body.x) / DT, min(body.vx, 0), max(body.vx, 0))
            body.x = x

    def _count_at_wall(self, *bodies: Body) -> int:
        return sum(abs(body.x - MIDDLE) == self._leeway for body in bodies)

    def _inside(self, x: float) -> float:
        return MIDDLE + snap(clamp(x, -self._leeway, self._leeway))

    def _sweep(self, body: pymunk.Body, dt: float) -> None:
        """Move only as far as a surface, where the contact then stops the body.

        Left alone, pymunk finds a contact a step late, so landings sink and pushes go into walls.
        """
        x, y = body.position + body.velocity * dt
        limit = self._leeway + _SKIN
        body.position = clamp(x, -limit, limit), min(y, FLOOR + _SKIN)


def arena_for(tuning: Tuning) -> Arena:
    """One serves every match of a thread."""
    return _arena(tuning, threading.get_ident())


@cache
def _arena(tuning: Tuning, _thread: int) -> Arena:
    return Arena(tuning)


def _space(tuning: Tuning, *solids: Rect) -> tuple[pymunk.Space, list[pymunk.Poly]]:
    """And a shape for each fighter, which is in the space only during a step."""
    space = pymunk.Space()
    space.add(*(_box(space.static_body, rect) for rect in solids))
    bodies = [pymunk.Body(mass=1, moment=math.inf) for _ in tuning.starts]
    space.add(*bodies)
    return space, [_box(body, Rect.standing(0, 0, tuning.width, tuning.height)) for body in bodies]


def _step(space: pymunk.Space, shapes: list[pymunk.Poly]) -> None:
    space.add(*shapes)
    space.step(DT)
    space.remove(*shapes)  # Their contacts go with them.


def _box(body: pymunk.Body, rect: Rect) -> pymunk.Poly:
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    return pymunk.Poly(body, [(left, top), (right, top), (right, bottom), (left, bottom)])
