"""How two powers spiral into one, and how a power that they plant waits for its turn."""

import math
from collections.abc import Iterator, Mapping

from arcade_suite.core.easing import ease_in_out, ease_out, overshoot
from arcade_suite.core.geometry import Point
from arcade_suite.games.fruit_drop.art import icons, sparks
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import POWER_TILES
from arcade_suite.games.fruit_drop.levels.board import Cell, Power
from arcade_suite.games.fruit_drop.views.flourishes import (
    Cue,
    Flourish,
    around,
    bearing,
    between,
    glow,
    ripple,
    starburst,
)
from arcade_suite.games.fruit_drop.views.layout import center
from arcade_suite.graphics.brush import WHITE
from arcade_suite.graphics.canvas import Canvas

TICKS = 30

EMBLEMS = {power: icons.sized(tile, 2 * CELL) for power, tile in POWER_TILES.items()}
"""Twice the size of a tile."""

PICTURES = (*EMBLEMS.values(), sparks.GLOW, sparks.RAYS, sparks.STREAK)

_TAIL = 9
_MOTES = 12


def spiral(pair: Mapping[Cell, Power], into: Cell, tint: str) -> Flourish:
    """They swing apart, chase each other ever faster, and close."""
    one, other = map(center, pair)
    middle = between(one, other, 0.5)

    def hub(t: float) -> Point:
        return between(middle, center(into), ease_in_out(t))

    def place(cell: Cell, t: float) -> Point:
        radius = CELL / 2 * (1 - t**4) + 85 * math.sin(math.pi * t)
        return around(hub(t), radius, bearing(middle, center(cell)) + 200 * t + 430 * t * t)

    def paint(canvas: Canvas, t: float) -> None:
        canvas.put(sparks.RAYS, *hub(t), scale=1.7 * ease_out(t), angle=70 * t, tint=tint)
        canvas.put(sparks.GLOW, *hub(t), scale=0.5 + 2.6 * t * t)
        for n in range(_MOTES):
            near, heading = (1.6 * t + n * 0.37) % 1, 360 * n / _MOTES
            x, y = around(hub(t), 330 * (1 - near), heading)
            canvas.put(sparks.STREAK, x, y, angle=heading + 180, alpha=min(2 * near, 4 * t))
        for cell in pair:
            for n in range(_TAIL, 0, -1):
                at, size = place(cell, max(t - 0.02 * n, 0)), 1.5 - 0.12 * n
                canvas.put(sparks.GLOW, *at, scale=size, tint=tint, alpha=5 * t)
        for cell, power in pair.items():
            canvas.put(EMBLEMS[power], *place(cell, t), scale=0.5 + 0.22 * ease_out(2 * t))

    return paint


def union(at: Point, tint: str) -> Iterator[Cue]:
    """The moment at which they meet."""
    yield Cue(ripple(at, 1.8, tint), 18)
    yield Cue(starburst(at, 250, 16, WHITE, tint), 20)
    yield Cue(glow(at, 3.4, WHITE), 9)


def planted(power: Power, at: Point, ticks: int) -> Flourish:
    """It pops up over its fruit, and trembles more as its time nears."""

    def paint(canvas: Canvas, t: float) -> None:
        age, strain = t * ticks, max(1 - (1 - t) * ticks / 10, 0)
        size = 0.56 * overshoot(0.3 + age / 8) + 0.12 * strain
        canvas.put(sparks.GLOW, *at, scale=1.9 + 0.15 * math.sin(age / 3), tint="#fff3a0")
        canvas.put(EMBLEMS[power], *at, scale=size, angle=(3 + 8 * strain) * math.sin(age * 0.9))

    return paint
