"""Particles, floating text, shakes and flashes. They draw on no random stream of the rules."""

import cmath
import math
from collections import deque
from dataclasses import dataclass
from random import Random

import numpy as np

from arcade_suite.core.easing import ease_out, overshoot
from arcade_suite.core.geometry import Point
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.graphics.canvas import WHITE, Canvas
from arcade_suite.graphics.pictures import Picture, premultiplied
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


# A particle is a column of numbers. The first four change each tick by the four after them.
_X, _Y, _ANGLE, _AGE, _VX, _VY, _SPIN, _, _KEPT, _GRAVITY = range(10)
_PICTURE, _SIZE, _SHRINKS, _FADES, _COLOR, _ROWS = 10, 11, 12, 13, 14, 18


class Particles:
    """A pool of fixed size: when it is full, the oldest particle makes way."""

    def __init__(self, capacity: int = 256) -> None:
        self._capacity, self._pool = capacity, np.zeros((_ROWS, 0))
        self._pictures: list[Picture] = []
        self._random = Random(0)

    def __len__(self) -> int:
        return self._pool.shape[1]

    def emit(self, burst: Burst, x: float, y: float, *tints: str, heading: float = -90) -> None:
        """`heading` is in degrees clockwise from the right. Each particle takes one of `tints`."""
        between, pick = self._random.uniform, self._random.choice
        if not self:
            self._pictures.clear()
        self._pictures += [each for each in burst.pictures if each not in self._pictures]
        numbers = [self._pictures.index(picture) for picture in burst.pictures]
        colors = [premultiplied(tint, 1) for tint in tints or (WHITE,)]
        born: list[float] = []
        for _ in range(burst.count):
            angle = heading + between(-0.5, 0.5) * burst.spread
            step = cmath.rect(between(*burst.speed) * DT, math.radians(angle))
            picture, color = pick(numbers), pick(colors)
            spin, size = between(-burst.spin, burst.spin), between(*burst.size)
            born += x, y, angle * burst.aligned, 0  # Its age runs from 0 to 1.
            born += step.real, step.imag, spin * DT, DT / between(*burst.seconds)
            born += 1 - burst.drag, burst.gravity * DT * DT
            born += picture, size, burst.shrinks, burst.fades, *color
        both = np.concatenate((self._pool, np.array(born).reshape(-1, _ROWS).T), axis=1)
        self._pool = both[:, -self._capacity :]

    def tick(self) -> None:
        if not self:
            return
        pool = self._pool
        pool[_VX:_SPIN] *= pool[_KEPT]
        pool[_VY] += pool[_GRAVITY]
        pool[:_VX] += pool[_VX:_KEPT]
        self._pool = pool.compress(pool[_AGE] < 1, axis=1)

    def paint(self, canvas: Canvas) -> None:
        if not self:
            return
        pool = self._pool
        lag = (pool[_AGE] > 0) * (1 - canvas.blend)
        size, opacity = 1 - pool[_SHRINKS:_COLOR] * (pool[_AGE] * pool[_AGE])
        canvas.put_many(
            self._pictures,
            pool[_PICTURE].astype(np.intp),
            pool[:_ANGLE] - pool[_VX:_SPIN] * lag,
            pool[_SIZE] * size,
            pool[_ANGLE],
            pool[_COLOR:] * opacity,
        )

    def clear(self) -> None:
        self._pool = self._pool[:, :0]


class FloatingText:
    """Numbers and words that pop up, rise and fade."""

    def __init__(self, seconds: float = 0.9, rise: float = 48, capacity: int = 32) -> None:
        self._seconds, self._rise = seconds, rise
        self._now = 0.0
        self._labels: deque[tuple[float, str, float, float, TextStyle]] = deque(maxlen=capacity)

    def add(self, text: str, x: float, y: float, style: TextStyle) -> None:
        self._labels.append((self._now, text, x, y, style))

    def tick(self) -> None:
        self._now += DT
        while self._labels and self._now - self._labels[0][0] >= self._seconds:
            self._labels.popleft()

    def paint(self, canvas: Canvas) -> None:
        for born, text, x, y, style in self._labels:
            age = max(self._now - canvas.lag - born, 0) / self._seconds
            risen = y - self._rise * ease_out(age)
            canvas.text(text, x, risen, style, scale=overshoot(0.3 + age * 5), alpha=4 * (1 - age))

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
