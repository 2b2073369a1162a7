"""How each power looks as it fires, and when it reaches each tile."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Point
from arcade_suite.games.fruit_drop.art import powers, sparks
from arcade_suite.games.fruit_drop.art.shapes import CELL, placed
from arcade_suite.games.fruit_drop.art.tiles import POWER_TILES
from arcade_suite.games.fruit_drop.levels.board import SIZE, Power
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views.flourishes import (
    Cue,
    Flourish,
    between,
    paint_beam,
    ripple,
)
from arcade_suite.games.fruit_drop.views.layout import center
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

ROCKET = Drawing(2 * CELL, 2 * CELL, placed(powers.ROCKET, CELL, CELL, 2, 90))
PICTURES = (ROCKET, sparks.TRAIL, sparks.FIREBALL, sparks.SHOCKWAVE, sparks.BEAM, sparks.PUFF)

WIND_UP = 9
"""The ticks for which a power swells before it fires."""

_ROCKET_TICKS_A_CELL = 3
_RAINBOW_TICKS = 26
_TICKS_A_BOLT = 3


def delay(blast: Blast, order: int) -> int:
    """The ticks from its firing until it reaches one of its cells."""
    match blast.power:
        case Power.BOMB:
            return 2
        case Power.RAINBOW:
            return _RAINBOW_TICKS - 8 + order * 8 // len(blast.cells)
        case Power.LIGHTNING:
            return order * _TICKS_A_BOLT + 1
    return round(math.dist(blast.origin, blast.cells[order]) * _ROCKET_TICKS_A_CELL)


def wind_up(power: Power, at: Point) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        canvas.put(sparks.PUFF, *at, scale=1.4 + t, tint="#fff7b8")
        canvas.put(POWER_TILES[power], *at, scale=1 + 0.3 * t, angle=9 * math.sin(t * 14))

    return paint


def discharge(blast: Blast) -> Iterator[Cue]:
    """What is seen once it fires."""
    origin, targets = center(blast.origin), [center(cell) for cell in blast.cells]
    match blast.power:
        case Power.BOMB:
            yield from explosion(origin)
        case Power.RAINBOW:
            yield Cue(_rainbow(origin, targets), _RAINBOW_TICKS)
        case Power.LIGHTNING:
            for order, target in enumerate(targets):
                yield Cue(bolt(origin, target, 16, "#6a2fe0"), 10, order * _TICKS_A_BOLT)
            yield Cue(_spent_lightning(origin), len(targets) * _TICKS_A_BOLT + 8)
        case _:
            for heading in (0, 180) if blast.power is Power.ROCKET_ROW else (90, 270):
                yield rocket(origin, heading)


def explosion(at: Point) -> Iterator[Cue]:
    yield Cue(ripple(at, 1.7, "#fff3b0"), 20)
    yield Cue(fireball(at), 18)


def fireball(at: Point, size: float = 1, picture: Drawing = sparks.FIREBALL) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        scale = size * (0.4 + 0.95 * ease_out(t * 1.6))
        canvas.put(picture, *at, scale=scale, angle=20 * t, alpha=2.5 * (1 - t))

    return paint


def rocket(origin: Point, heading: float, size: float = 1, pace: int = _ROCKET_TICKS_A_CELL) -> Cue:
    """It flies along a row or a column and off the board, taking `pace` ticks a cell."""
    dx, dy = round(math.cos(math.radians(heading))), round(math.sin(math.radians(heading)))
    along = origin[0] * dx + origin[1] * dy
    reach = (SIZE * CELL if dx + dy > 0 else 0) - along + 1.5 * CELL

    def paint(canvas: Canvas, t: float) -> None:
        flown = reach * t
        at = origin[0] + dx * flown, origin[1] + dy * flown
        alpha = (reach - flown) / CELL
        trail = min(flown / CELL, 4), 1.4 * size
        canvas.put(sparks.TRAIL, *at, scale=trail, angle=heading, alpha=alpha)
        canvas.put(ROCKET, *at, scale=0.65 * size, angle=heading, alpha=alpha)

    return Cue(paint, round(reach / CELL * pace))


def bolt(start: Point, end: Point, width: float, halo: str, core: str = "#fff27a") -> Flourish:
    joints = _jagged(start, end, Random(str((start, end))))

    def paint(canvas: Canvas, t: float) -> None:
        for thickness, color in ((2.25 * width, halo), (width, core)):
            for one, other in pairwise(joints):
                mitred = between(other, one, 1 + 0.2 * thickness / math.dist(one, other))
                paint_beam(canvas, mitred, other, thickness, color, 2 * (1 - t))

    return paint


def _rainbow(origin: Point, targets: list[Point]) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        alpha = 5 * (1 - t)
        for n, target in enumerate(targets):
            tip = between(origin, target, ease_out(t * 2.6 - 0.5 * n / len(targets)))
            color = powers.SPECTRUM[n % len(powers.SPECTRUM)]
            paint_beam(canvas, origin, tip, 24, color, alpha)
            canvas.put(sparks.GLINT, *tip, scale=1.7, angle=180 * t, alpha=alpha)
        size = 1.3 * min(alpha, 1)
        canvas.put(POWER_TILES[Power.RAINBOW], *origin, scale=size, angle=360 * ease_out(t))

    return paint


def _spent_lightning(at: Point) -> Flourish:
    picture = POWER_TILES[Power.LIGHTNING]
    return lambda canvas, t: canvas.put(picture, *at, scale=1.3 * min(6 * (1 - t), 1))


def _jagged(start: Point, end: Point, random: Random) -> list[Point]:
    """Points along a line, thrown to each side of it in turn."""
    length = math.dist(start, end)
    joints = max(3, round(length / 80))
    across = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    points = []
    for joint in range(1, joints):
        x, y = between(start, end, (joint + random.uniform(-0.3, 0.3)) / joints)
        swing = random.uniform(12, 34) * (-1) ** joint
        points.append((x + across[0] * swing, y + across[1] * swing))
    return [start, *points, end]
