"""Particles, floating text, shakes and flashes. They draw on no random stream of the rules."""

import cmath
import math
from collections import Counter, deque
from dataclasses import dataclass
from itertools import groupby, product
from operator import itemgetter
from random import Random
from typing import NamedTuple

from arcade_suite.core.easing import ease_out, overshoot
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.graphics.brush import WHITE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Picture
from arcade_suite.graphics.text import TextStyle


@dataclass(frozen=True)
class Burst:
    """A kind of spray. Each pair is a range that every particle picks from."""

    pictures: tuple[Picture, ...]
    count: int
    speed: Point
    """Units a second."""
    seconds: Point
    spread: float = 360
    """Degrees around the heading."""
    gravity: float = 0
    drag: float = 0
    """The share of its speed that a particle loses in a tick."""
    spin: float = 0
    """At most, in degrees a second either way."""
    size: Point = (1, 1)
    aligned: bool = False
    """Whether a particle points the way it was thrown, as a spark does."""
    shrinks: bool = True
    fades: bool = False


class _Throw(NamedTuple):
    """What the particles of one look that were thrown together share. Time is in ticks."""

    born: int
    burst: Burst
    start: complex
    picture: Picture
    tint: str


_Particle = tuple[_Throw, float, complex, float, float, float]
"""When it ends, its first step, angle, spin and size. All of its flight follows from these."""


class Particles:
    """A pool of fixed size: when it is full, the oldest particle makes way."""

    def __init__(self, capacity: int = 256) -> None:
        self._capacity, self._now = capacity, 0
        self._pool: list[_Particle] = []
        self._random = Random(0)

    def __len__(self) -> int:
        return len(self._pool)

    def emit(self, burst: Burst, x: float, y: float, *tints: str, heading: float = -90) -> None:
        """`heading` is in degrees clockwise from the right. Each particle takes one of `tints`."""
        between, looks = self._random.uniform, list(product(burst.pictures, tints or (WHITE,)))
        for look, count in Counter(self._random.choices(looks, k=burst.count)).items():
            throw = _Throw(self._now, burst, complex(x, y), *look)
            for _ in range(count):
                angle = heading + between(-0.5, 0.5) * burst.spread
                step = cmath.rect(between(*burst.speed) * DT, math.radians(angle))
                spin, size = between(-burst.spin, burst.spin) * DT, between(*burst.size)
                end = self._now + between(*burst.seconds) / DT
                self._pool.append((throw, end, step, angle * burst.aligned, spin, size))
        del self._pool[: -self._capacity]

    def tick(self) -> None:
        self._now = now = self._now + 1
        self._pool = [each for each in self._pool if each[1] > now]

    def paint(self, canvas: Canvas) -> None:
        now = self._now - 1 + canvas.blend
        for throw, particles in groupby(self._pool, itemgetter(0)):
            born, burst, start, picture, tint = throw
            age, shrinks, fades = max(now - born, 0), burst.shrinks, burst.fades
            steps, drop = _flight(burst, age)
            start += drop * 1j
            copies = []
            for _, end, step, angle, spin, size in particles:
                spent = age / (end - born)
                left = 1 - spent * spent
                scale = size * left if shrinks else size
                alpha = left * 100 // 1 / 100 if fades else 1
                copies.append((start + step * steps, scale, angle + spin * age, alpha))
            canvas.strew(picture, tint, copies)

    def clear(self) -> None:
        self._pool.clear()


def _flight(burst: Burst, age: float) -> Point:
    """After so many ticks: how many of its first steps a particle has gone, and how far it fell."""
    pull, kept = burst.gravity * DT * DT, 1 - burst.drag
    if not burst.drag:
        return age, pull * age * (age + 1) / 2
    steps = kept * (1 - kept**age) / burst.drag
    return steps, pull * (age - steps) / burst.drag


class FloatingText:
    """Numbers and words that pop up, rise and fade."""

    def __init__(self, seconds: float = 0.9, rise: float = 48, capacity: int = 32) -> None:
        self._seconds, self._rise = seconds, rise
        self._now = 0.0
        self._labels: deque[tuple[float, str, float, float, TextStyle]] = deque(maxlen=capacity)

    def add(self, text: str, x: float, y: float, style: TextStyle) -> None:
        self._labels.append((self._now, text, x, y, style))

    def spread(self) -> None:
        """Move each that is new since the last tick down, until it covers no other."""
        if not self._labels or self._labels[-1][0] != self._now:
            return
        taken: list[Rect] = []
        for place, (born, text, x, y, style) in enumerate(list(self._labels)):
            # A newer label rises faster, and will catch up with it.
            lead = self._rise * ease_out((self._now - born) / self._seconds)
            box = Rect.around(
                x, y - lead / 2, len(text) * style.size * 0.6, style.size * 0.9 + lead
            )
            while born == self._now and any(map(box.overlaps, taken)):
                box = box.moved(0, style.size / 2)
                self._labels[place] = born, text, x, box.center_y, style
            taken.append(box)

    def tick(self) -> None:
        self._now += DT
        while self._labels and self._now - self._labels[0][0] >= self._seconds:
            self._labels.popleft()

    def paint(self, canvas: Canvas) -> None:
        for born, text, x, y, style in self._labels:
            age = max(self._now - canvas.lag - born, 0) / self._seconds
            risen, alpha = y - self._rise * ease_out(age), round(4 * (1 - age), 2)
            canvas.text(text, x, risen, style, scale=overshoot(0.3 + age * 5), alpha=alpha)

    def clear(self) -> None:
        self._labels.clear()


class Shake:
    """An offset for `Canvas.moved` that jumps about and dies away, unless it is switched off."""

    def __init__(self, settings: Settings) -> None:
        self.offset: Point = (0, 0)
        self._settings = settings
        self._strength = 0.0
        self._fade = 0.0
        self._turn = 0.0

    def start(self, strength: float, seconds: float) -> None:
        if self._settings.screen_shake and strength >= self._strength:
            self._strength, self._fade = strength, strength * DT / seconds

    def tick(self) -> None:
        self._turn += 2.4  # radians: near the golden angle, so no two jolts go the same way
        self.offset = math.cos(self._turn) * self._strength, math.sin(self._turn) * self._strength
        self._strength = max(self._strength - self._fade, 0)


class Flash:
    """A brightness that fades, unless flashing is switched off. At most three start a second."""

    def __init__(self, settings: Settings) -> None:
        self.level = 0.0
        """From 1 down to 0."""
        self._settings = settings
        self._fade = 0.0
        self._rest = 0

    def start(self, seconds: float) -> None:
        if self._settings.flashing and not self._rest:
            self.level, self._fade, self._rest = 1, DT / seconds, ticks(1 / 3)

    def tick(self) -> None:
        self.level = max(self.level - self._fade, 0)
        self._rest = max(self._rest - 1, 0)
