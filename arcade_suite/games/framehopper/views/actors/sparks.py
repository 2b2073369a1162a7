"""Pixel particles: small animations that fly for a while. They never scale, turn or fade."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arcade_suite.games.framehopper.art.kit import Animation, Placed


@dataclass(slots=True)
class _Spark:
    animation: Animation
    x: float
    y: float
    vx: float
    vy: float
    gravity: float
    life: int
    age: int


class Sparks:
    """Speeds are in pixels a tick. When there are too many, the oldest make way."""

    def __init__(self, capacity: int = 96) -> None:
        self._sparks: deque[_Spark] = deque(maxlen=capacity)

    def __len__(self) -> int:
        return len(self._sparks)

    def add(
        self,
        animation: Animation,
        x: float,
        y: float,
        vx: float = 0,
        vy: float = 0,
        *,
        gravity: float = 0,
        life: int | None = None,
        delay: int = 0,
    ) -> None:
        """It lasts for one showing of its animation, unless it is given a `life`."""
        life = life or len(animation.frames) * animation.ticks
        self._sparks.append(_Spark(animation, x, y, vx, vy, gravity, life, -delay))

    def ring(self, animation: Animation, x: float, y: float, count: int, speed: float) -> None:
        for index in range(count):
            angle = math.tau * (index + 0.5) / count
            self.add(animation, x, y, speed * math.cos(angle), speed * math.sin(angle), life=18)

    def fountain(
        self, looks: Sequence[Animation], x: float, y: float, count: int, speed: float, life: int
    ) -> None:
        """A fan that is thrown upward and falls back."""
        for index in range(count):
            angle, force = ((index + 0.5) / count - 0.5) * 1.9, speed * (1 - index % 3 * 0.2)
            vx, vy = force * math.sin(angle), -force * math.cos(angle)
            self.add(looks[index % len(looks)], x, y, vx, vy, gravity=0.13, life=life)

    def tick(self) -> None:
        for _ in range(len(self._sparks)):
            spark = self._sparks.popleft()
            spark.age += 1
            if spark.age > 0:
                spark.vy += spark.gravity
                spark.x += spark.vx
                spark.y += spark.vy
            if spark.age < spark.life:
                self._sparks.append(spark)

    def pictures(self) -> Iterator[Placed]:
        for spark in self._sparks:
            if spark.age >= 0:
                yield spark.animation.at(spark.age), round(spark.x), round(spark.y)

    def clear(self) -> None:
        self._sparks.clear()
