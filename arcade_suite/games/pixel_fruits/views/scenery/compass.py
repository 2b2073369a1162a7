"""Which way the arrow points."""

import cmath
import math

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate
from arcade_suite.games.pixel_fruits.rules.tuning import SHALLOWS

_BERTH = SHALLOWS + 15


def heading(sea: Sea, pirate: Pirate, goal: Point) -> float:
    """In radians: straight for the goal, or round an island on the way that is too dangerous."""
    here, perils = pirate.position, [each for each in sea.islands if each.level > pirate.level]
    for island in sorted(perils, key=lambda island: math.dist((island.x, island.y), here)):
        way = _round(island, here, goal)
        if way is not None and island is not sea.nearest_island(*goal):
            return way
    return math.atan2(goal[1] - here[1], goal[0] - here[0])


def _round(island: Island, here: Point, goal: Point) -> float | None:
    """The way along the nearer edge of its waters, if they lie across the straight one."""
    across, down = (radius + _BERTH for radius in island.radii)
    # Squeezed so that they are a circle of radius 1.
    middle, end = (
        complex((x - here[0]) / across, (y - here[1]) / down)
        for x, y in ((island.x, island.y), goal)
    )
    if not middle or abs(end) < abs(middle) - 1:
        return None
    edge, aside = math.asin(min(1 / abs(middle), 1)), cmath.phase(end / middle)
    if abs(aside) >= edge:
        return None
    way = middle * cmath.rect(1, math.copysign(edge, aside))
    return math.atan2(way.imag * down, way.real * across)
