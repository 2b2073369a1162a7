"""Particles, floating text, shakes and flashes. They draw on no random stream of the rules."""

import math
from collections import deque
from dataclasses import dataclass
from random import Random

from arcade_suite.core.easing import ease_out, overshoot
from arcade_suite.core.geometry import Point
from arcade_suite.core.settings import Settings
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.graphics.canvas import WHITE, Canvas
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


@dataclass(slots=True)
class _Particle:
    burst: Burst
    picture: Picture
    tint: str
    x: float
    y: float
    vx: float
    vy: float
    angle: float
    spin: float
    size: float
    seconds: float
    age: float = 0


class Particles:
    """A pool of fixed size: when it is full, the oldest particle makes way."""

    def __init__(self, capacity: int = 256) -> None:
        self._pool: deque[_Particle] = deque(maxlen=capacity)
        self._random = Random(0)

    def __len__(self) -> int:
        return len(self._pool)

    def emit(self, burst: Burst, x: float, y: float, *tints: str, heading: float = -90) -> None:
        """`heading` is in degrees clockwise from the right. Each particle takes one of `tints`."""
        between, pick = self._random.uniform, self._random.choice
        for _ in range(burst.count):
            angle = heading + between(-0.5, 0.5) * burst.spread
            speed = between(*burst.speed)
            self._pool.append(
                _Particle(
                    burst,
                    pick(burst.pictures),
                    pick(tints or (WHITE,)),
                    x,
                    y,
                    vx=speed * math.cos(math.radians(angle)),
                    vy=speed * math.sin(math.radians(angle)),
                    angle=angle if burst.aligned else 0,
                    spin=between(-burst.spin, burst.spin),
                    size=between(*burst.size),
                    seconds=between(*burst.seconds),
                )
            )

    def tick(self) -> None:
        for _ in range(len(self._pool)):
            particle = self._pool.popleft()
            particle.age += DT
            if particle.age < particle.seconds:
                kept = 1 - particle.burst.drag
                particle.vx *= kept
                particle.vy = particle.vy * kept + particle.burst.gravity * DT
                particle.x += particle.vx * DT
                particle.y += particle.vy * DT
                particle.angle += particle.spin * DT
                self._pool.append(particle)

    def paint(self, canvas: Canvas) -> None:
        for particle in self._pool:
            left = 1 - (particle.age / particle.seconds) ** 2
            lag = min(canvas.lag, particle.age)
            canvas.put(
                particle.picture,
                particle.x - particle.vx * lag,
                particle.y - particle.vy * lag,
                scale=particle.size * (left if particle.burst.shrinks else 1),
                angle=particle.angle,
                alpha=left if particle.burst.fades else 1,
                tint=particle.tint,
            )

    def clear(self) -> None:
        self._pool.clear()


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
