"""The life of the water: waves, surf, buoys, fish and gulls. All of it follows from the time."""

import math
from collections.abc import Iterator
from random import Random

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import islands, sparks
from arcade_suite.games.pixel_fruits.rules.chart import ISLANDS, WORLD, Island
from arcade_suite.games.pixel_fruits.views.scenery.camera import LIMITS
from arcade_suite.graphics.canvas import Canvas

_WAVE_SPACING = 125
_BUOY_SPACING = 100
_LEAP_EVERY, _LEAP_SECONDS = 7, 0.8


def _in_open_water(x: float, y: float) -> bool:
    """Clear of the shores, the dock and the labels under the islands."""
    return not islands.DOCK.inset(-30).contains(x, y) and not any(
        island.contains(x, y, 56) or islands.label_area(island).contains(x, y) for island in ISLANDS
    )


def _scatter_waves() -> Iterator[tuple[float, float, float]]:
    random = Random(0)
    for row in range(int(LIMITS.height / _WAVE_SPACING * 1.5) + 1):
        for column in range(int(LIMITS.width / _WAVE_SPACING) + 1):
            x = LIMITS.left + (column + row % 2 / 2) * _WAVE_SPACING + random.uniform(-28, 28)
            y = LIMITS.top + row * _WAVE_SPACING / 1.5 + random.uniform(-22, 22)
            if _in_open_water(x, y):
                yield x, y, random.uniform(0, math.tau)


def _edge() -> Iterator[Point]:
    for x in range(0, int(WORLD.width) + 1, _BUOY_SPACING):
        yield from ((x, WORLD.top), (x, WORLD.bottom))
    for y in range(_BUOY_SPACING, int(WORLD.height), _BUOY_SPACING):
        yield from ((WORLD.left, y), (WORLD.right, y))


def _surf(island: Island) -> Iterator[tuple[float, float, float, float, float]]:
    """Points on the shore, each with the way out to sea and the slope of the shore."""
    across, down = island.radii[0] + 7, island.radii[1] + 12
    count = round((across + down) / 26)
    for index in range(count):
        turn = (index + 0.3) * math.tau / count
        x = island.x + across * math.cos(turn)
        y = island.y + islands.CLIFF / 2 + down * math.sin(turn)
        out = math.atan2(across * math.sin(turn), down * math.cos(turn))
        covered = islands.DOCK.inset(-22).contains(x, y)
        if not covered and not islands.label_area(island).contains(x, y):
            yield x, y, math.cos(out), math.sin(out), math.degrees(out) + 90


_WAVES = list(_scatter_waves())
_FISH = _WAVES[::9]
_BUOYS = [place for place in _edge() if _in_open_water(*place)]
_SURF = [point for island in ISLANDS for point in _surf(island)]


def paint_sea(canvas: Canvas, view: Rect, time: float) -> None:
    left, top, right, bottom = view.left - 30, view.top - 30, view.right + 30, view.bottom + 30
    for x, y, phase in _WAVES:
        if left < x < right and top < y < bottom and (swell := math.sin(time + phase) + 0.4) > 0:
            drift = 9 * math.cos(time + phase)
            canvas.put(sparks.WAVE, x - drift, y, alpha=round(swell / 2, 2), snap=False)
    for index, (x, y, out_x, out_y, slope) in enumerate(_SURF):
        if left < x < right and top < y < bottom:
            age = (time / 2.6 + index * 0.37) % 1
            x, y, alpha = x + out_x * age * 17, y + out_y * age * 17, math.sin(age * math.pi)
            canvas.put(sparks.FOAM, x, y, angle=slope, alpha=round(alpha, 2))
    for x, y in _BUOYS:
        if left < x < right and top < y < bottom:
            canvas.put(sparks.BUOY, x, y, angle=9 * math.sin(time * 2 + x + y))
    for x, y, phase in _FISH:
        age = (time + phase * 3) % _LEAP_EVERY / _LEAP_SECONDS
        if age < 1.6 and left < x < right and top < y < bottom:
            _paint_leap(canvas, x, y, age)


def paint_gulls(canvas: Canvas, view: Rect, time: float) -> None:
    for index in range(7):
        x = LIMITS.left - 40 + (index * 870 + time * (34 + index * 3)) % (LIMITS.width + 80)
        y = 110 + index * 205 + 26 * math.sin(time * 0.5 + index)
        if view.inset(-70).contains(x, y):
            flap = 0.95 + 0.35 * math.sin(time * 7 + index)
            canvas.put(sparks.GULL, x, y, scale=(1, flap), angle=6)


def _paint_leap(canvas: Canvas, x: float, y: float, age: float) -> None:
    for splash_x, since in ((x - 24, age), (x + 24, age - 1)):
        if 0 <= since < 0.6:
            canvas.put(sparks.RING, splash_x, y, scale=0.4 + since, alpha=1 - since / 0.6)
    if age < 1:
        height, size = 130 * age * (1 - age), min(1, 0.4 + 6 * age * (1 - age))
        canvas.put(sparks.FISH, x - 24 + 48 * age, y - height, angle=130 * age - 65, scale=size)
