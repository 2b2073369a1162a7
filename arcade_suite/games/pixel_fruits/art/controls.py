"""The virtual joystick and the round action buttons."""

import math
from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import CREAM, NAVY, RED, WHITE, at, lighter, square
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SWEEP_STEPS = 18


@cache
def stick_base(radius: float) -> Drawing:
    chevron = svg.line(f"M-8 {21 - radius}l8-8 8 8", f"{NAVY}99", 4)
    return square(
        radius,
        svg.circle(0, 0, radius - 2.5, f"{CREAM}59", stroke=f"{NAVY}b0", stroke_width=4),
        *(at(0, 0, chevron, angle=turn) for turn in range(0, 360, 90)),
    )


@cache
def knob(radius: float) -> Drawing:
    return square(
        radius + 6,
        svg.circle(2, 3, radius + 2, f"{NAVY}80"),
        svg.circle(0, 0, radius, CREAM, stroke=NAVY, stroke_width=4),
        svg.circle(0, 0, radius * 0.5, RED, stroke=NAVY, stroke_width=2.6),
        svg.circle(-radius * 0.15, -radius * 0.17, radius * 0.12, lighter(RED, 0.7)),
    )


@cache
def disc(radius: float) -> Drawing:
    """White, to be tinted."""
    return square(
        radius + 5,
        svg.circle(2.5, 3.5, radius, NAVY),
        svg.circle(0, 0, radius - 2, WHITE, stroke=NAVY, stroke_width=4),
    )


@cache
def sweep(radius: float, steps_left: int) -> Drawing:
    """The shade over a button that is cooling down. It clears clockwise."""
    turn = math.tau * min(steps_left / SWEEP_STEPS, 0.999)
    x, y = -radius * math.sin(turn), -radius * math.cos(turn)
    wedge = f"M0 0V{-radius}A{radius} {radius} 0 {int(turn > math.pi)} 0 {x} {y}Z"
    return square(radius, svg.path(wedge, f"{NAVY}a8"))
