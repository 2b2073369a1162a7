"""The life of the water: waves, surf, buoys, fish and gulls. All of it follows from the time."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import islands, sparks
from arcade_suite.games.pixel_fruits.levels.model import Island, Sea
from arcade_suite.games.pixel_fruits.views.scenery.camera import limits_of
from arcade_suite.graphics.canvas import Canvas

_WAVE_SPACING = 125
_BUOY_SPACING = 100
_STEP = 24
_LEAP_EVERY, _LEAP_SECONDS = 7, 0.8


@lru_cache(maxsize=1)
def _obstacles(sea: Sea) -> list[Rect]:
    """They are part of the ground, so a wave or foam that came so near would lie on top of them."""
    props = [prop.rect for prop in islands.props_of(sea)]
    jutting = [
        rect
        for rect in props
        if not all(sea.island_at(x, rect.top) for x in (rect.left, rect.right))
    ]
    return [rect.inset(-26) for rect in sea.docks] + [rect.inset(-14) for rect in jutting]


def _in_open_water(sea: Sea, x: float, y: float) -> bool:
    """Clear of the shores, the docks, the props and the labels under the islands."""
    return not any(rect.contains(x, y) for rect in _obstacles(sea)) and not any(
        island.contains(x, y, 56) or islands.label_area(island).contains(x, y)
        for island in sea.islands
    )


def _scatter_waves(sea: Sea) -> Iterator[tuple[float, float, float]]:
    random, limits = Random(0), limits_of(sea.bounds)
    for row in range(int(limits.height / _WAVE_SPACING * 1.5) + 1):
        for column in range(int(limits.width / _WAVE_SPACING) + 1):
            x = limits.left + (column + row % 2 / 2) * _WAVE_SPACING + random.uniform(-28, 28)
            y = limits.top + row * _WAVE_SPACING / 1.5 + random.uniform(-22, 22)
            if _in_open_water(sea, x, y):
                yield x, y, random.uniform(0, math.tau)


def _edge(world: Rect) -> Iterator[Point]:
    for x in range(0, int(world.width) + 1, _BUOY_SPACING):
        yield from ((x, world.top), (x, world.bottom))
    for y in range(_BUOY_SPACING, int(world.height), _BUOY_SPACING):
        yield from ((world.left, y), (world.right, y))


def _surf(sea: Sea, island: Island) -> Iterator[tuple[float, float, float, float, float]]:
    """Points on the shore, each with the way out to sea and the slope of the shore."""
    across, down = island.radii[0] + 7, island.radii[1] + 12
    count = round((across + down) / 26)
    for index in range(count):
        turn = (index + 0.3) * math.tau / count
        x = island.x + across * math.cos(turn)
        y = island.y + islands.CLIFF / 2 + down * math.sin(turn)
        out = math.atan2(across * math.sin(turn), down * math.cos(turn))
        covered = any(rect.contains(x, y) for rect in _obstacles(sea))
        if not covered and not islands.label_area(island).contains(x, y):
            yield x, y, math.cos(out), math.sin(out), math.degrees(out) + 90


class Scatter:
    """Things that stay where they are, each a row of numbers that begins with x and y."""

    def __init__(self, things: Iterable[tuple[float, ...]]) -> None:
        self._things = list(things)
        self._searched, self._inside = Rect(0, 0, 0, 0), self._things

    def near(self, view: Rect) -> list[tuple[float, ...]]:
        """They are looked through again only when the view has moved a step."""
        holds = self._searched.contains
        if not (holds(view.left, view.top) and holds(view.right, view.bottom)):
            self._searched = view.inset(-_STEP)
            left, top, width, height = view.inset(-30 - _STEP)
            self._inside = [
                thing
                for thing in self._things
                if 0 < thing[0] - left < width and 0 < thing[1] - top < height
            ]
        return self._inside


class Water:
    def __init__(self, sea: Sea) -> None:
        self._limits, waves = limits_of(sea.bounds), list(_scatter_waves(sea))
        surf = [point for island in sea.islands for point in _surf(sea, island)]
        self._waves, self._fish = Scatter(waves), Scatter(waves[::9])
        self._buoys = Scatter(place for place in _edge(sea.bounds) if _in_open_water(sea, *place))
        self._surf = Scatter((*point, index * 0.37) for index, point in enumerate(surf))

    def paint(self, canvas: Canvas, view: Rect, time: float) -> None:
        for x, y, phase in self._waves.near(view):
            if (swell := math.sin(time + phase) + 0.4) > 0:
                drift = 7 * math.cos(time + phase)
                canvas.put(sparks.WAVE, x - drift, y, alpha=swell * 50 // 1 / 100, snap=False)
        for x, y, out_x, out_y, slope, phase in self._surf.near(view):
            age = (time / 2.6 + phase) % 1
            x, y, alpha = x + out_x * age * 17, y + out_y * age * 17, math.sin(age * math.pi)
            canvas.put(sparks.FOAM, x, y, angle=slope, alpha=alpha * 100 // 1 / 100)
        for x, y in self._buoys.near(view):
            canvas.put(sparks.BUOY, x, y, angle=9 * math.sin(time * 2 + x + y))

    def paint_fish(self, canvas: Canvas, view: Rect, time: float) -> None:
        for x, y, phase in self._fish.near(view):
            if (age := (time + phase * 3) % _LEAP_EVERY / _LEAP_SECONDS) < 1.6:
                _paint_leap(canvas, x, y, age)

    def paint_gulls(self, canvas: Canvas, view: Rect, time: float) -> None:
        near = view.inset(-70)
        for index in range(7):
            x = (
                self._limits.left
                - 40
                + (index * 870 + time * (34 + index * 3)) % (self._limits.width + 80)
            )
            y = 110 + index * 205 + 26 * math.sin(time * 0.5 + index)
            if near.contains(x, y):
                flap = 0.95 + 0.35 * math.sin(time * 7 + index)
                canvas.put(sparks.GULL, x, y, scale=(1, flap), angle=6)


def _paint_leap(canvas: Canvas, x: float, y: float, age: float) -> None:
    for splash_x, since in ((x - 24, age), (x + 24, age - 1)):
        if 0 <= since < 0.6:
            canvas.put(sparks.RING, splash_x, y, scale=0.4 + since, alpha=1 - since / 0.6)
    if age < 1:
        height, size = 130 * age * (1 - age), min(1, 0.4 + 6 * age * (1 - age))
        canvas.put(sparks.FISH, x - 24 + 48 * age, y - height, angle=130 * age - 65, scale=size)
