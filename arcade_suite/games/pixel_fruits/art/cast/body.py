"""What every enemy and quest giver is made from. A body is a circle of 17 round the origin."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import NamedTuple

from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    BLACK,
    CREAM,
    both_sides,
    circle_path,
    ink,
    oval,
    shaded,
    sprite,
)
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

BODY = circle_path(0, 0, 17)
EYE = svg.rect(-2, -3, 4, 5.4, BLACK, 1)
FRAMES = 3


class Gait(IntEnum):
    """How its whole body moves, on top of its frames."""

    HOP = auto()
    SCUTTLE = auto()
    WADDLE = auto()
    STOMP = auto()
    HOVER = auto()


class Look(NamedTuple):
    draw: Callable[[str, bool, int], str]
    """From its colour, whether it is chasing and its frame. It looks right, with its feet at 20."""
    gait: Gait = Gait.HOP
    box: tuple[float, float, float, float] = (-32, -26, 30, 23)
    """The left, top, right and bottom of what it draws."""
    frames: int = FRAMES
    """They play to and fro, and the middle one is its portrait."""


def feet(color: str) -> str:
    return both_sides(oval(8, 17, 6, 3.6, color))


def giver(behind: str, face: str, hat: str) -> Drawing:
    cheeks = both_sides(svg.rect(8.5, 3.5, 5, 2.6, "#ffb09a", 1.3))
    smile = ink("M-4 6Q0 10 4 6", 1.8)
    body = shaded(circle_path(0, 0, 18), CREAM, cheeks, smile, face, depth=2.5)
    return sprite(-34, -36, 34, 24, behind, feet(BARK), body, hat)
