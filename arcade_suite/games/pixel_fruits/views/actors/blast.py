"""A fruit skill as it plays out: a ring that shows its reach, and the fruit's own motifs."""

import math

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.art import skills, sparks
from arcade_suite.games.pixel_fruits.rules.events import SkillUsed
from arcade_suite.graphics.canvas import Canvas

_DURATION = ticks(0.65)
_GOLDEN = 0.618  # Its multiples never bunch up, so neighbouring copies differ.


class Blast:
    def __init__(self, used: SkillUsed, center: Point) -> None:
        self._fruit, self._skill, self._center = used.fruit, used.skill, center
        self._age = 0

    def tick(self) -> bool:
        """Say whether there is more to show."""
        self._age += 1
        return self._age < _DURATION

    def paint_ring(self, canvas: Canvas) -> None:
        progress = self._age / _DURATION
        if progress < 0.7:
            size = self._skill.radius / sparks.REACH * ease_out(0.1 + progress * 3)
            alpha, tint = 4 * (0.7 - progress), self._fruit.color
            for dash in range(sparks.DASHES):
                angle = 360 * dash / sparks.DASHES + 40 * progress
                canvas.put(
                    sparks.SHOCKWAVE, *self._center, scale=size, angle=angle, tint=tint, alpha=alpha
                )

    def paint(self, canvas: Canvas, x: float, y: float, _time: float) -> None:
        """Elastic arms follow the pirate, who is at (x, y). All else stays where it was cast."""
        _, motion, copies = skills.LOOKS[self._fruit.name][self._skill.slot]
        picture = skills.emblem(self._fruit, self._skill.slot)
        attached = motion is skills.jab
        x, y = (x, y) if attached else self._center
        for index in range(copies):
            spot = motion(360 * index / copies + 12, index * _GOLDEN % 1, self._age / _DURATION)
            if spot.size < 0.05:
                continue
            reach, bearing = spot.reach * self._skill.radius, math.radians(spot.bearing)
            across, down = math.cos(bearing), math.sin(bearing)
            if attached and reach > 26:
                canvas.put(
                    sparks.ARM,
                    x + 14 * across,
                    y + 14 * down,
                    scale=((reach - 24) / sparks.ARM.width, spot.size),
                    angle=spot.bearing,
                    tint=self._fruit.color,
                )
            place = x + reach * across, y + reach * down - spot.height
            canvas.put(picture, *place, scale=spot.size, angle=spot.angle)
