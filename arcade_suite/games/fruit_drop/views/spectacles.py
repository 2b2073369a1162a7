"""How each fusion looks once its two powers have met, and when it reaches each tile."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from arcade_suite.core.easing import ease_in_out, ease_out, overshoot
from arcade_suite.core.geometry import Point, clamp
from arcade_suite.games.fruit_drop.art import powers, sparks
from arcade_suite.games.fruit_drop.art.powers import SPECTRUM
from arcade_suite.games.fruit_drop.art.shapes import CELL, placed
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS
from arcade_suite.games.fruit_drop.levels.board import SIZE, Power
from arcade_suite.games.fruit_drop.rules.fusions import RECIPES, Fusion
from arcade_suite.games.fruit_drop.rules.powers import Blast
from arcade_suite.games.fruit_drop.views.blasts import bolt, fireball, rocket
from arcade_suite.games.fruit_drop.views.flourishes import (
    Cue,
    Flourish,
    around,
    bearing,
    between,
    curve,
    glow,
    paint_beam,
    ripple,
    scatter,
    starburst,
)
from arcade_suite.games.fruit_drop.views.fusing import EMBLEMS
from arcade_suite.games.fruit_drop.views.layout import center
from arcade_suite.graphics.brush import WHITE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing, Picture

_SIDE = SIZE * CELL
MIDDLE = _SIDE / 2, _SIDE / 2

_GREAT_BOMB = Drawing(300, 300, placed(powers.BOMB, 150, 150, 3), (138, 174))
PICTURES = (
    _GREAT_BOMB,
    sparks.GREAT_FIREBALL,
    sparks.RIBBON,
    sparks.CLOUD,
    sparks.WHIRL,
    sparks.SPLASH,
)

_GOLD, _FIRE, _SKY, _VIOLET, _PINK = "#ffe45c", "#ff7a2e", "#4fd2ff", "#b07cff", "#ff8ad8"
_HEADINGS = (0, 90, 180, 270)

_CROSS_PACE = 6  # ticks a cell
_SWELL_TICKS = 20
_ARC_TICKS = 12
_SHOWER_TICKS = 40
_STORM_TICKS = 48
_WHIRL_TICKS = 66
_TEMPEST_TICKS = 70


class Spectacle(NamedTuple):
    """Its times are in ticks from the meeting of the powers."""

    tint: str
    cues: Callable[[Blast], Iterator[Cue]]
    delay: Callable[[Blast, int], int]
    """Until it reaches one of its cells."""
    climax: int
    """When the board flashes and quakes, and what has been planted starts to go off."""
    linger: int = 0
    """How long after that the fruit waits to fall, at the least."""


def _targets(blast: Blast, delay: Callable[[Blast, int], int]) -> Iterator[tuple[Point, int]]:
    return ((center(cell), delay(blast, order)) for order, cell in enumerate(blast.cells))


def _cross_delay(blast: Blast, order: int) -> int:
    (row, column), (from_row, from_column) = blast.cells[order], blast.origin
    return max(abs(row - from_row), abs(column - from_column)) * _CROSS_PACE


def _cross(blast: Blast) -> Iterator[Cue]:
    """Four giant rockets, each drawing out a shaft of light."""
    origin = center(blast.origin)
    yield Cue(_shafts(origin, 150, "#2f9bff", "#bff3ff"), 52)
    for at, due in _targets(blast, _cross_delay):
        yield Cue(starburst(at, 105, 8, _GOLD, WHITE), 22, due + 3)
    for heading in _HEADINGS:
        yield rocket(origin, heading, 1.8, _CROSS_PACE)
    yield Cue(_star(origin), 36)


def _wide_cross(blast: Blast) -> Iterator[Cue]:
    """Four squadrons of three, and a road of fire behind each."""
    origin = center(blast.origin)
    yield Cue(_shafts(origin, 330, "#ff4a1f", "#ffc23f"), 56)
    for cell, (at, due) in zip(blast.cells, _targets(blast, _cross_delay), strict=True):
        if sum(cell) % 2 == sum(blast.origin) % 2:
            yield Cue(fireball(at, 0.45), 14, due + 8)
    yield Cue(fireball(origin, 0.36, sparks.GREAT_FIREBALL), 20)
    for heading in _HEADINGS:
        for side in (-90, 90):
            wing = around(origin, CELL, heading + side)
            if min(wing) > 0 and max(wing) < _SIDE:
                yield rocket(wing, heading, 1.2, _CROSS_PACE)._replace(after=4)
        yield rocket(origin, heading, 1.7, _CROSS_PACE)


def _shafts(origin: Point, width: float, halo: str, core: str) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        thickness = width * min(0.4 + 5 * t, 1, ease_in_out(2.2 * (1 - t)))
        tips = (around(origin, 900 * t, heading) for heading in _HEADINGS)
        ends = [(clamp(x, -12, _SIDE + 12), clamp(y, -12, _SIDE + 12)) for x, y in tips]
        for share, color in ((1, halo), (0.55, core), (0.22, WHITE)):
            for end in ends:
                paint_beam(canvas, origin, end, thickness * share, color, 0.95)

    return paint


def _star(at: Point) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        size = math.sin(math.pi * ease_out(t * 0.9) ** 2)
        canvas.put(sparks.RAYS, *at, scale=1.3 * size, angle=60 * t)

    return paint


def _great_blast_delay(blast: Blast, order: int) -> int:
    return _SWELL_TICKS + round(2 * math.dist(blast.origin, blast.cells[order]))


def _great_blast(blast: Blast) -> Iterator[Cue]:
    """One bomb swells until it can hold no more."""
    origin = center(blast.origin)

    def swell(canvas: Canvas, t: float) -> None:
        size, wobble = 0.6 + 0.75 * ease_out(t), 0.07 * math.sin(t * 16)
        canvas.put(sparks.GLOW, *origin, scale=3 + 3.5 * t, tint="#ff4a1f")
        canvas.put(_GREAT_BOMB, *origin, scale=(size + wobble, size - wobble), angle=60 * wobble)

    yield Cue(swell, _SWELL_TICKS)
    for n, tint in enumerate((WHITE, _GOLD, _FIRE)):
        yield Cue(ripple(origin, 4 - 0.6 * n, tint), 26, _SWELL_TICKS + 5 * n)
    yield Cue(fireball(origin, 0.85, sparks.GREAT_FIREBALL), 32, _SWELL_TICKS)
    for n in range(8):
        at = around(origin, 235, 135 * n)
        yield Cue(fireball(at, 0.55), 16, _SWELL_TICKS + 5 + 2 * n)
    yield Cue(starburst(origin, 520, 28, _GOLD, _FIRE, WHITE), 40, _SWELL_TICKS)


def _shower_delay(blast: Blast, order: int) -> int:
    return _ARC_TICKS + order * 10 // len(blast.cells)


def _shower(power: Power, tint: str, blast: Blast) -> Iterator[Cue]:
    """A fountain of rainbows, which carry the other power to each fruit of a kind."""
    origin = center(blast.origin)

    def source(canvas: Canvas, t: float) -> None:
        size = min(1, 4 * (1 - t))
        canvas.put(sparks.RAYS, *origin, scale=1.5 * size, angle=70 + 90 * t, tint=tint)
        canvas.put(EMBLEMS[Power.RAINBOW], *origin, scale=0.85 * size, angle=360 * ease_out(t))

    yield Cue(source, _SHOWER_TICKS - 4)
    for at, due in _targets(blast, _shower_delay):
        yield Cue(_arc(origin, at, EMBLEMS[power]), 2 * _ARC_TICKS, due - _ARC_TICKS)


def _arc(start: Point, end: Point, load: Picture) -> Flourish:
    """Its head arrives at half time, and its tail follows."""
    side = -90 if end[0] >= start[0] else 90
    bend = around(
        between(start, end, 0.5), 0.45 * math.dist(start, end), bearing(start, end) + side
    )

    def paint(canvas: Canvas, t: float) -> None:
        tail, head = max(2 * t - 1, 0), min(2 * t, 1)
        joints = [curve(start, bend, end, tail + (head - tail) * n / 9) for n in range(10)]
        for one, other in pairwise(joints):
            paint_beam(canvas, one, between(one, other, 1.12), 36, WHITE, 1, sparks.RIBBON)
        canvas.put(load, *joints[-1], scale=0.32, angle=720 * head)

    return paint


def _whirl_delay(blast: Blast, order: int) -> int:
    return 4 + round(6 * math.dist(MIDDLE, center(blast.cells[order])) / CELL)


def _whole_board(blast: Blast) -> Iterator[Cue]:
    """A whirl sweeps up every fruit, and splashes the board with their juice."""

    def whirl(canvas: Canvas, t: float) -> None:
        at = between(center(blast.origin), MIDDLE, ease_out(4 * t))
        size = 1.4 * min(0.15 + ease_out(1.8 * t), 1, 0.1 + ease_out(4 * (1 - t)))
        canvas.put(sparks.WHIRL, *at, scale=size, angle=240 * t + 420 * t * t)
        canvas.put(sparks.GLOW, *at, scale=1.5 + 2.5 * t)

    yield Cue(whirl, _WHIRL_TICKS)
    for n in range(18):
        at = around(MIDDLE, 85 * math.sqrt(n), 137.5 * n)
        yield Cue(_splash(at, SPECTRUM[n % len(SPECTRUM)]), 36, _WHIRL_TICKS + n // 2)
    for n, color in enumerate(SPECTRUM):
        yield Cue(ripple(MIDDLE, 3.6 - 0.3 * n, color), 26, _WHIRL_TICKS + n)
    yield Cue(starburst(MIDDLE, 560, 30, *SPECTRUM), 40, _WHIRL_TICKS)
    yield Cue(scatter([*FRUIT_ICONS.values()] * 2, MIDDLE, 470, 1), 44, _WHIRL_TICKS)


def swept(picture: Picture, start: Point) -> Flourish:
    """A tile's way down the whirl."""
    radius, heading = math.dist(MIDDLE, start), bearing(MIDDLE, start)

    def paint(canvas: Canvas, t: float) -> None:
        turn = (620 - radius * 0.7) * t * (0.3 + 0.7 * t)
        at = around(MIDDLE, radius * (1 - t**2), heading + turn)
        canvas.put(picture, *at, scale=1 - 0.65 * t, angle=turn)

    return paint


def _splash(at: Point, tint: str) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        x, y = between(MIDDLE, at, ease_out(5 * t))
        size, alpha = 1.3 * overshoot(5 * t), 2.6 * (1 - t)
        canvas.put(
            sparks.SPLASH, x, y + 40 * t * t, scale=size, angle=at[0], alpha=alpha, tint=tint
        )

    return paint


def _storm_delay(blast: Blast, order: int) -> int:
    return 7 + 4 * order


def _storm(power: Power, tint: str, blast: Blast) -> Iterator[Cue]:
    """A thundercloud carries the other power, and hurls it about the board."""
    origin = center(blast.origin)

    def cloud(canvas: Canvas, t: float) -> None:
        size, (x, y) = min(overshoot(0.3 + 6 * t), 5 * (1 - t)), origin
        heave = 0.04 * math.sin(t * 30)
        canvas.put(sparks.GLOW, x, y, scale=(6 * size, 4.2 * size), tint=tint)
        canvas.put(sparks.CLOUD, x, y - 14, scale=(size * (1.2 + heave), size * (1.2 - heave)))
        canvas.put(EMBLEMS[power], x, y, scale=0.6 * size, angle=200 * heave)

    yield Cue(_rain(tint), _STORM_TICKS + 16)
    for at, due in _targets(blast, _storm_delay):
        yield from _strike(origin, at, tint, due, 28)
    yield Cue(cloud, _STORM_TICKS)
    yield Cue(starburst(origin, 420, 24, tint, WHITE), 28, _STORM_TICKS)


def _rain(tint: str) -> Flourish:
    def paint(canvas: Canvas, t: float) -> None:
        alpha = 6 * min(t, 1 - t)
        for n in range(36):
            fallen = (4 * t + n * 0.618) % 1
            x, y = 100 + (_SIDE - 100) * n / 35 - 110 * fallen, 60 + (_SIDE - 60) * fallen
            canvas.put(sparks.STREAK, x, y, scale=(1.1, 0.4), angle=98, alpha=alpha, tint=tint)

    return paint


def _strike(start: Point, end: Point, tint: str, due: int, width: float) -> Iterator[Cue]:
    yield Cue(glow(end, 2.2, tint), 16, due)
    yield Cue(bolt(start, end, width, tint, WHITE), round(6 + width / 2), due - 1)
    yield Cue(starburst(end, 100, 8, _GOLD, WHITE), 16, due)


def _tempest_delay(blast: Blast, order: int) -> int:
    return 14 + 2 * order


def _tempest(blast: Blast) -> Iterator[Cue]:
    """A bolt goes up, the sky closes in, and it answers many times over."""
    origin, sky = center(blast.origin), -40

    def clouds(canvas: Canvas, t: float) -> None:
        strength = min(ease_out(6 * t), 6 * (1 - t))
        for n in (1, 3, 0, 4, 2):
            x = MIDDLE[0] + (n - 2) * (290 - 120 * strength)
            y = sky - 22 * (n % 2) + 6 * math.sin(14 * t + 2 * n)
            canvas.put(sparks.CLOUD, x, y, scale=0.95, flip=n % 2 == 1, alpha=strength)

    yield Cue(_rain(_SKY), _TEMPEST_TICKS + 20)
    yield Cue(bolt(origin, (MIDDLE[0], sky), 40, _VIOLET), 16)
    for order, (at, due) in enumerate(_targets(blast, _tempest_delay)):
        start = clamp(at[0] + 70 * (order % 3 - 1), 40, _SIDE - 40), sky
        yield from _strike(start, at, (_VIOLET, _SKY)[order % 2], due, 17)
    for x in (80, MIDDLE[0], _SIDE - 80):
        yield Cue(bolt((x, sky), origin, 40, _VIOLET, WHITE), 18, _TEMPEST_TICKS)
    yield Cue(ripple(origin, 3.6, _VIOLET), 24, _TEMPEST_TICKS)
    yield Cue(starburst(origin, 380, 22, _GOLD, WHITE), 28, _TEMPEST_TICKS)
    yield Cue(clouds, _TEMPEST_TICKS + 20)


def _shower_of(fusion: Fusion, tint: str) -> Spectacle:
    return Spectacle(tint, partial(_shower, RECIPES[fusion][1], tint), _shower_delay, _SHOWER_TICKS)


def _storm_of(fusion: Fusion, tint: str) -> Spectacle:
    return Spectacle(tint, partial(_storm, RECIPES[fusion][1], tint), _storm_delay, _STORM_TICKS)


SPECTACLES = {
    Fusion.CROSS: Spectacle(_SKY, _cross, _cross_delay, 0, 32),
    Fusion.WIDE_CROSS: Spectacle(_GOLD, _wide_cross, _cross_delay, 0, 38),
    Fusion.GREAT_BLAST: Spectacle(_FIRE, _great_blast, _great_blast_delay, _SWELL_TICKS, 16),
    Fusion.ROCKET_SHOWER: _shower_of(Fusion.ROCKET_SHOWER, _SKY),
    Fusion.BOMB_SHOWER: _shower_of(Fusion.BOMB_SHOWER, _FIRE),
    Fusion.LIGHTNING_SHOWER: _shower_of(Fusion.LIGHTNING_SHOWER, _VIOLET),
    Fusion.WHOLE_BOARD: Spectacle(_PINK, _whole_board, _whirl_delay, _WHIRL_TICKS, 14),
    Fusion.ROCKET_STORM: _storm_of(Fusion.ROCKET_STORM, _SKY),
    Fusion.BOMB_STORM: _storm_of(Fusion.BOMB_STORM, _FIRE),
    Fusion.TEMPEST: Spectacle(_VIOLET, _tempest, _tempest_delay, _TEMPEST_TICKS, 10),
}
