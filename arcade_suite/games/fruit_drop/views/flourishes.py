"""Short animations that paint themselves from their progress, 0 to 1, in the board's units."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arcade_suite.core.easing import ease_in_out, ease_out
from arcade_suite.core.geometry import Point, lerp
from arcade_suite.games.fruit_drop.art import sparks
from arcade_suite.graphics.brush import WHITE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing, Picture

Flourish = Callable[[Canvas, float], None]


class Cue(NamedTuple):
    """A flourish, its length, and the ticks to wait before it."""

    paint: Flourish
    ticks: int
    after: int = 0


@dataclass(slots=True)
class _Running:
    paint: Flourish
    ticks: int
    then: Callable[[], None] | None
    age: int = 0


class Flourishes:
    def __init__(self) -> None:
        self._running: list[_Running] = []

    @property
    def owing(self) -> bool:
        """Whether any of them has something to do when it ends."""
        return any(each.then for each in self._running)

    def add(self, paint: Flourish, ticks: int, then: Callable[[], None] | None = None) -> None:
        self._running.append(_Running(paint, ticks, then))

    def cue(self, cues: Iterable[Cue]) -> None:
        self._running += (_Running(paint, ticks, None, -after) for paint, ticks, after in cues)

    def finish(self) -> None:
        """End them all now, and do what they owe."""
        running, self._running = self._running, []
        for each in running:
            if each.then:
                each.then()

    def tick(self) -> None:
        for each in list(self._running):
            each.age += 1
            if each.age >= each.ticks and each.then:
                each.then()
        self._running = [each for each in self._running if each.age < each.ticks]

    def paint(self, canvas: Canvas) -> None:
        for each in self._running:
            if each.age >= 0:
                each.paint(canvas, each.age / each.ticks)


def between(start: Point, end: Point, fraction: float) -> Point:
    return lerp(start[0], end[0], fraction), lerp(start[1], end[1], fraction)


def bearing(start: Point, end: Point) -> float:
    """In degrees clockwise from the right."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def around(at: Point, radius: float, heading: float) -> Point:
    turn = math.radians(heading)
    return at[0] + radius * math.cos(turn), at[1] + radius * math.sin(turn)


def curve(start: Point, bend: Point, end: Point, fraction: float) -> Point:
    """On the way from `start` to `end`, drawn aside toward `bend`."""
    return between(between(start, bend, fraction), between(bend, end, fraction), fraction)


def pop(picture: Picture, at: Point) -> Flourish:
    """It swells and bursts."""

    def paint(canvas: Canvas, t: float) -> None:
        size = 1 + t if t < 0.25 else 1.25 * (1 - ease_out((t - 0.25) / 0.75))
        canvas.put(sparks.RING, *at, scale=0.6 + 0.8 * ease_out(t), alpha=1 - t)
        canvas.put(picture, *at, scale=size)

    return paint


def merge(picture: Picture, start: Point, end: Point) -> Flourish:
    """It is drawn into the power that its match makes."""
    return lambda canvas, t: canvas.put(picture, *between(start, end, t * t), scale=1 - t / 2)


def fly(picture: Picture, start: Point, end: Point, size: float) -> Flourish:
    """It hops up, then swoops to a card, where it arrives at `size`."""

    def paint(canvas: Canvas, t: float) -> None:
        x, y = lerp(start[0], end[0], ease_in_out(t)), lerp(start[1], end[1], t * t)
        hop = math.sin(math.pi * t)
        canvas.put(picture, x, y - 70 * hop, scale=lerp(0.8, size, t) + 0.2 * hop, angle=25 * hop)

    return paint


def ripple(at: Point, size: float, tint: str = WHITE) -> Flourish:
    """A ring that spreads until it is `size` times three cells across."""
    return lambda canvas, t: canvas.put(
        sparks.SHOCKWAVE, *at, scale=size * ease_out(t), alpha=2 * (1 - t), tint=tint
    )


def glow(at: Point, size: float, tint: str) -> Flourish:
    """A light, `size` cells across, that dies away."""
    return lambda canvas, t: canvas.put(
        sparks.GLOW, *at, scale=size * (0.6 + 0.4 * ease_out(t)), alpha=1.3 * (1 - t), tint=tint
    )


def starburst(at: Point, reach: float, count: int, *tints: str) -> Flourish:
    """Sparks fly out in a long and a short ring, slow down and droop."""

    def paint(canvas: Canvas, t: float) -> None:
        middle, size = (at[0], at[1] + 40 * t * t), math.sqrt(reach / 170)
        scale = size * min(7 * t, 1.7 - 1.1 * t), size * (1.1 - 0.6 * t)
        for n in range(count):
            heading, tint = 360 * n / count + at[0], tints[n % len(tints)]
            x, y = around(middle, reach * ease_out(t) * (0.68 if n % 2 else 1), heading)
            canvas.put(sparks.STREAK, x, y, scale=scale, angle=heading, alpha=3 - 3 * t, tint=tint)

    return paint


def scatter(pictures: Sequence[Picture], at: Point, reach: float, size: float) -> Flourish:
    """They tumble out in a ring, and fall as they shrink."""

    def paint(canvas: Canvas, t: float) -> None:
        middle, scale = (at[0], at[1] + 70 * t * t), size * min(0.3 + 5 * t, 1, 3 - 3 * t)
        for n, picture in enumerate(pictures):
            heading = 360 * n / len(pictures) + at[1]
            x, y = around(middle, reach * ease_out(t), heading)
            canvas.put(picture, x, y, scale=scale, angle=120 * t * (-1) ** n)

    return paint


def paint_beam(
    canvas: Canvas,
    start: Point,
    end: Point,
    width: float,
    tint: str,
    alpha: float,
    picture: Drawing = sparks.BEAM,
) -> None:
    scale = math.dist(start, end) / sparks.BEAM_LENGTH, width / picture.height
    canvas.put(picture, *start, scale=scale, angle=bearing(start, end), tint=tint, alpha=alpha)
