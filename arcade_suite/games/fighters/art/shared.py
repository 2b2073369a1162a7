"""Art that both fighters use: shadows, sparks, dust, arrows and the pause button."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from arcade_suite.core.easing import ease_out
from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.rules.tuning import FLOOR
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.effects import Burst
from arcade_suite.graphics.pictures import Drawing

_SHADOW = Drawing(100, 20, svg.ellipse(50, 10, 49, 9, "#05040f"))
_SPARK = Drawing(26, 8, svg.polygon([(1, 4), (18, 1), (25, 4), (18, 7)], "#ffffff"))
_CHIP = Drawing(12, 12, svg.rect(1, 1, 10, 10, "#ffffff"))
_PUFF = Drawing(20, 20, svg.circle(10, 10, 9, "#ffffff"))


def _star(size: float, fill: str) -> str:
    radii = (size if point % 2 else size * 0.42 for point in range(16))
    turns = ((radius, point * math.tau / 16) for point, radius in enumerate(radii))
    return svg.polygon(((46 + r * math.cos(a), 46 + r * math.sin(a)) for r, a in turns), fill)


IMPACT = Drawing(92, 92, _star(44, "#ffe066") + _star(28, "#ffffff"))
ARROW = Drawing(28, 28, svg.line("M4 14H23M15 5L24 14L15 23", "#ffffff", 4.5))
ARROW_ANGLES = {"right": 0, "left": 180, "jump": 270}
PAUSE = Drawing(
    48,
    48,
    svg.circle(24, 24, 22, "#0d1030b0", stroke="#ffffffaa", stroke_width=2)
    + svg.rect(16, 15, 6, 18, "#ffffff", 2)
    + svg.rect(26, 15, 6, 18, "#ffffff", 2),
)

FLASH = Burst((IMPACT,), 1, speed=(0, 0), seconds=(0.16, 0.16), aligned=True, size=(0.8, 0.9))
SPARKS = Burst((_SPARK,), 10, (320, 720), (0.18, 0.34), spread=150, drag=0.08, aligned=True)
CHIPS = Burst((_CHIP,), 7, (160, 380), (0.35, 0.6), spread=140, gravity=1100, size=(0.5, 1))
DUST = Burst((_PUFF,), 4, (60, 190), (0.25, 0.4), spread=24, drag=0.08, size=(0.5, 1), fades=True)
CONFETTI = Burst((_CHIP,), 36, (260, 720), (1.0, 1.7), 120, gravity=620, drag=0.025, spin=500)
PICTURES = (_SHADOW, _SPARK, _CHIP, _PUFF, IMPACT)


class Stage(NamedTuple):
    """What scenery is to fill."""

    width: float
    height: float
    floor: float
    size: float
    """Of what stands on the floor: 1 in a window as large as the arena."""
    margin: float = 0
    """How far it reaches beyond on every side."""


def paint_shadow(canvas: Canvas, x: float, y: float, width: float) -> None:
    """The oval under a fighter whose feet are at (x, y). It dwindles as they rise."""
    nearness = 1 - min((FLOOR - y) / 320, 0.6)
    canvas.put(_SHADOW, x, FLOOR + 3, scale=nearness * width / 100, alpha=0.6 * nearness)


def paint_backdrop(canvas: Canvas, whole: Rect, *markup: str) -> None:
    """The markup is in the window's units, and `whole` may reach past the window."""
    shifted = svg.group(*markup, transform=f"translate({-whole.left} {-whole.top})")
    canvas.put(Drawing(whole.width, whole.height, shifted, (-whole.left, -whole.top)), 0, 0)


def paint_banner(canvas: Canvas, y: float, height: float, color: str, seconds: float) -> None:
    """A dark band that opens across the screen behind a result, edged in the winner's colour."""
    opened = ease_out(seconds * 4)
    band = Rect.around(canvas.width / 2, y, canvas.width, height * opened)
    canvas.fill(band, "#0a0820", 0.92)
    for side, edge in ((-1, band.top), (1, band.bottom)):
        line = Rect.around(band.center_x + side * band.width * (1 - opened), edge, band.width, 6)
        canvas.fill(line, color)


def stars(width: float, height: float) -> Iterator[tuple[float, float, float]]:
    """The same sky every time: each star's place, and its brightness, which fades lower down."""
    random = Random(7)
    for _ in range(round(width * height / 6500)):
        x, depth = random.uniform(0, width), random.random()
        yield x, depth * height, random.uniform(0.3, 0.9) * (1 - depth * 0.8)
