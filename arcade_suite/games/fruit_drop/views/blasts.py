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
from arcade_suite.games.fruit_drop.levels.board import SIZE, Cell, Power
from arcade_suite.games.fruit_drop.rules.events import Cleared
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views.flourishes import Flourish, between, paint_beam, ripple
from arcade_suite.games.fruit_drop.views.layout import center
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing

ROCKET = Drawing(CELL, CELL, placed(powers.ROCKET, 50, 50, 1, 90))
PICTURES = (ROCKET, sparks.TRAIL, sparks.FIREBALL, sparks.SHOCKWAVE, sparks.BEAM, sparks.PUFF)

WIND_UP = 9
"""The ticks for which a power swells before it fires."""

_ROCKET_TICKS_A_CELL = 3
_RAINBOW_TICKS = 26
_TICKS_A_BOLT = 3


def timetable(wave: Cleared) -> dict[Cell, int]:
    """The tick at which each tile is hit. A power's own is when it begins to wind up."""
    reached = dict.fromkeys((cell for match in wave.matches for cell in match.cells), 0)
    for blast in wave.blasts:
        fires = reached.setdefault(blast.origin, 0) + WIND_UP
        for order, cell in enumerate(blast.cells):
            arrives = fires + _delay(blast, order)
            reached[cell] = min(arrives, reached.get(cell, arrives))
    return {cell: reached.get(cell, 0) for cell in (*wave.popped, *wave.damaged)}


def _delay(blast: Blast, order: int) -> int:
    match blast.power:
        case Power.BOMB:
            return 2
        case Power.RAINBOW:
            return _RAINBOW_TICKS - 8 + order * 8 // len(blast.cells)
        case Power.LIGHTNING:
            return order * _TICKS_A_BOLT + 1
    return round(math.dist(blast.origin, blast.cells[order]) * _ROCKET_TICKS_A_CELL)


def wind_up(blast: Blast) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        at = center(blast.origin)
        canvas.put(sparks.PUFF, *at, scale=1.4 + t, tint="#fff7b8")
        canvas.put(POWER_TILES[blast.power], *at, scale=1 + 0.3 * t, angle=9 * math.sin(t * 14))

    return paint


def discharge(blast: Blast) -> Iterator[tuple[Flourish, int]]:
    """What is seen once it fires, each with its length in ticks."""
    origin, targets = center(blast.origin), [center(cell) for cell in blast.cells]
    match blast.power:
        case Power.BOMB:
            yield from explosion(origin)
        case Power.RAINBOW:
            yield _rainbow(origin, targets), _RAINBOW_TICKS
        case Power.LIGHTNING:
            yield _lightning(origin, targets), len(targets) * _TICKS_A_BOLT + 8
        case _:
            for heading in (0, 180) if blast.power is Power.ROCKET_ROW else (90, 270):
                yield _rocket(origin, heading)


def explosion(at: Point) -> Iterator[tuple[Flourish, int]]:
    def paint(canvas: Canvas, t: float) -> None:
        size = 0.4 + 0.95 * ease_out(t * 1.6)
        canvas.put(sparks.FIREBALL, *at, scale=size, angle=20 * t, alpha=2.5 * (1 - t))

    yield ripple(at, 1.7, "#fff3b0"), 20
    yield paint, 18


def _rocket(origin: Point, heading: float) -> tuple[Flourish, int]:
    dx, dy = round(math.cos(math.radians(heading))), round(math.sin(math.radians(heading)))
    along = origin[0] * dx + origin[1] * dy
    reach = (SIZE * CELL if dx + dy > 0 else 0) - along + 1.5 * CELL

    def paint(canvas: Canvas, t: float) -> None:
        flown = reach * t
        at = origin[0] + dx * flown, origin[1] + dy * flown
        alpha = (reach - flown) / CELL
        trail = min(flown / CELL, 4), 1.4
        canvas.put(sparks.TRAIL, *at, scale=trail, angle=heading, alpha=alpha)
        canvas.put(ROCKET, *at, scale=1.3, angle=heading, alpha=alpha)

    return paint, round(reach / CELL * _ROCKET_TICKS_A_CELL)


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


def _lightning(origin: Point, targets: list[Point]) -> Flourish:
    random = Random(str(targets))
    bolts = [_jagged(origin, target, random) for target in targets]

    def paint(canvas: Canvas, t: float) -> None:
        now = t * (len(targets) * _TICKS_A_BOLT + 8)
        for n, bolt in enumerate(bolts):
            if 0 <= (age := (now - n * _TICKS_A_BOLT) / 10) < 1:
                for width, color in ((36, "#6a2fe0"), (16, "#fff27a")):
                    for start, end in pairwise(bolt):
                        paint_beam(canvas, start, end, width, color, 2 * (1 - age))
        canvas.put(POWER_TILES[Power.LIGHTNING], *origin, scale=1.3 * min(6 * (1 - t), 1))

    return paint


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
