"""Short animations that paint themselves from their progress, 0 to 1, in the board's units."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from arcade_suite.core.easing import ease_in_out, ease_out
from arcade_suite.core.geometry import Point, lerp
from arcade_suite.games.fruit_drop.art import sparks
from arcade_suite.graphics.canvas import WHITE, Canvas
from arcade_suite.graphics.pictures import Picture

Flourish = Callable[[Canvas, float], None]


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

    def tick(self) -> None:
        for each in list(self._running):
            each.age += 1
            if each.age >= each.ticks and each.then:
                each.then()
        self._running = [each for each in self._running if each.age < each.ticks]

    def paint(self, canvas: Canvas) -> None:
        for each in self._running:
            each.paint(canvas, each.age / each.ticks)


def between(start: Point, end: Point, fraction: float) -> Point:
    return lerp(start[0], end[0], fraction), lerp(start[1], end[1], fraction)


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


def paint_beam(
    canvas: Canvas, start: Point, end: Point, width: float, tint: str, alpha: float
) -> None:
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    scale = math.dist(start, end) / sparks.BEAM_LENGTH, width / sparks.BEAM.height
    canvas.put(sparks.BEAM, *start, scale=scale, angle=angle, tint=tint, alpha=alpha)
