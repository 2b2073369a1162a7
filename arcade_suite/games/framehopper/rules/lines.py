"""A thing's path, measured along its length."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from arcade_suite.core.geometry import Point, clamp, lerp
from arcade_suite.games.framehopper.levels.model import TILE, Level, Thing

DEFAULT_PATH = ((12.0 * TILE, 0.0),)


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    thing: Thing
    points: tuple[Point, ...]
    marks: tuple[float, ...]
    """How far along it each point is."""

    @classmethod
    def of(cls, thing: Thing, level: Level) -> "Line":
        """From the middle of the thing's cell, and inside the level."""
        points = [
            (
                clamp(thing.x + dx, 0, level.width * TILE),
                clamp(thing.y - TILE / 2 + dy, 0, level.height * TILE),
            )
            for dx, dy in ((0.0, 0.0), *(thing.path or DEFAULT_PATH))
        ]
        lengths = (max(math.dist(*leg), 0.001) for leg in pairwise(points))
        return cls(thing, tuple(points), tuple(accumulate(lengths, initial=0.0)))

    @property
    def length(self) -> float:
        return self.marks[-1]

    def at(self, along: float) -> Point:
        leg = min(bisect_right(self.marks, along), len(self.marks) - 1)
        (x, y), (to_x, to_y), start = self.points[leg - 1], self.points[leg], self.marks[leg - 1]
        share = min((along - start) / (self.marks[leg] - start), 1)
        return lerp(x, to_x, share), lerp(y, to_y, share)

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is from it, and how far along it that is: the first lap of several."""
        found = []
        for ((ax, ay), (bx, by)), (start, end) in zip(
            pairwise(self.points), pairwise(self.marks), strict=True
        ):
            ahead = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (end - start)
            along = start + clamp(ahead, 0, end - start)
            found.append((round(math.dist(self.at(along), (x, y)), 3), along))
        return min(found)

    def every(self, spacing: float) -> Iterator[Point]:
        return (self.at(step * spacing) for step in range(int(self.length / spacing) + 2))
