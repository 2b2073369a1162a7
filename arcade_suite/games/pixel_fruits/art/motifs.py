"""What each fruit's two skills throw about. Those that fly point right."""

from collections.abc import Callable
from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import (
    CREAM,
    GOLD,
    NAVY,
    STONE,
    WHITE,
    at,
    ball,
    box,
    circle_path,
    cloud,
    darker,
    ink,
    lighter,
    oval,
    rope,
    shaded,
    shape,
    square,
    star_path,
)
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

Motif = Callable[[str], str]
"""Markup, about 48 units square, in a fruit's colour."""


@cache
def picture(motif: Motif, color: str) -> Drawing:
    return square(26, motif(color))


def fist(color: str) -> str:
    return (
        box(-22, -5, 22, 10, darker(color), 5)
        + shaded("M-4-9Q-4-13 2-13H13Q21-13 21-5V5Q21 13 13 13H2Q-4 13-4 9Z", color, depth=3)
        + ink("M20-4.5H13M20 3.5H13M2-12Q1-3 8-4", 1.8)
    )


def spring(color: str) -> str:
    coil = rope("M-21 0L-17-8L-11 8L-5-8L0 4", lighter(color), 2.4)
    return coil + shaded(circle_path(10, 0, 13), color) + svg.line("M5-6Q9-9 13-7", WHITE, 2.4)


def flame(color: str) -> str:
    outline = "M2-23Q4-12 10-8L13-14Q24 16 0 20Q-22 16-12-8L-8-3Q-9-16 2-23Z"
    return shape(outline, color) + svg.path("M1-5Q14 14 0 16Q-12 13 1-5Z", GOLD)


def fireball(color: str) -> str:
    return at(0, 0, flame(color), angle=-90) + svg.circle(9, 0, 4.5, WHITE)


def spear(color: str) -> str:
    return shape("M-22 0L4-8L23 0L4 8Z", color) + svg.path(
        "M-15 0L4-5.5L17 0Z", lighter(color, 0.7)
    )


def shards(color: str) -> str:
    side = shaded("M-5 0V-14L0-22L5-14V0Z", color, depth=2)
    middle = shaded("M-8 18V-10L0-23L8-10V18Z", color, svg.line("M-2-10V10", WHITE, 2.2))
    return at(-7, 17, side, angle=-32) + at(7, 17, side, angle=32) + middle


def snowflake(color: str) -> str:
    arms = [("M0 0V-19M-6-16L0-10L6-16", turn) for turn in range(0, 360, 60)]
    return "".join(
        at(0, 0, svg.line(arm, paint, width), angle=turn)
        for paint, width in ((NAVY, 7.5), (color, 3.2))
        for arm, turn in arms
    )


def arrow(color: str) -> str:
    return shape("M-23-7L-12-3H8V-10L24 0L8 10V3H-12L-23 7L-19 0Z", color)


def sparkle(color: str) -> str:
    return shape(star_path(4, 23, 8), color) + svg.path(star_path(4, 11, 4), WHITE)


def boulder(color: str) -> str:
    return shaded("M-18 6L-13-12L3-18L17-8L19 9L4 18Z", color, ink("M3-18L-1-5L7 1L2 9", 1.8))


def arcs(color: str) -> str:
    return rope("M8-20Q24 0 8 20M-4-14Q7 0-4 14M-15-8Q-9 0-15 8", color, 4)


def bolt(color: str) -> str:
    outline = "M2-23H14L5-6H15L-9 23L-2 2H-12Z"
    return shape(outline, color) + svg.line("M6-18L-4-2H3", lighter(color, 0.8), 2.2)


def crescent(color: str) -> str:
    return shaded("M-12-22C30-18 30 18-12 22C10 10 10-10-12-22Z", color, depth=2.5)


def whirl(color: str) -> str:
    return rope("M1 0Q-3-5-6 0T1 8T10-2T-2-14T-17 2T2 19Q14 18 19 8", color, 3.6)


def claws(color: str) -> str:
    claw = shape("M-21 4Q0-10 22 0Q0-1-21 4Z", color)
    return "".join(at(x, y, claw, size=1.05) for x, y in ((-1, -12), (1, 1), (-1, 14)))


def wraith(color: str) -> str:
    body = shape("M-15 20V-5Q-15-21 0-21T15-5V20L8 13L0 20L-8 13Z", color)
    return body + svg.path("M-9-8L-2-4V0H-9ZM9-8L2-4V0H9Z", "#ff7af0")


def tendril(color: str) -> str:
    leaf = shape("M0 0Q2-13 14-12Q13-1 0 0Z", lighter(color, 0.3))
    return at(-9, -2, leaf) + rope("M-21 4Q-10-6 0 2T17 0Q20-8 12-8", color, 3.6)


def burr(color: str) -> str:
    return shape(star_path(9, 22, 11), CREAM) + shaded(circle_path(0, 0, 13), color)


def magnet(color: str) -> str:
    tips = box(-18, -17, 11, 11, WHITE, 1) + box(-18, 6, 11, 11, WHITE, 1)
    return shape("M-8-17H2A17 17 0 0 1 2 17H-8V6H2A6 6 0 0 0 2-6H-8Z", color) + tips


def cog(color: str) -> str:
    teeth = "".join(at(0, 0, box(-4.5, -19, 9, 38, STONE), angle=turn) for turn in (0, 60, 120))
    return teeth + svg.circle(0, 0, 12, STONE) + ball(0, 0, 6, color)


def dart(color: str) -> str:
    flights = shape("M-22-9L-8-2V2L-22 9L-18 0Z", "#b45ce0")
    return ink("M8 0H23", 3) + flights + oval(1, 0, 12, 6, color)


def bubbles(color: str) -> str:
    return cloud(color, (-10, 10, 9), (9, 11, 9), (0, 3, 11)) + ball(9, -15, 5, lighter(color))


def planet(color: str) -> str:
    ring = rope("M-14-3C-32 8 32 8 14-3", "#b9a4ff", 2)
    return at(0, 0, shaded(circle_path(0, 0, 14), lighter(color, 0.14)), ring, angle=-20)


def weight(color: str) -> str:
    body = shape("M-12-9H12L19 18H-19Z", lighter(color, 0.14))
    return rope(circle_path(0, -14, 5), STONE, 2) + body + svg.line("M-7 2L0 9L7 2", "#b9a4ff", 3.4)


def portal(color: str) -> str:
    inside = svg.ellipse(0, 0, 8, 15, NAVY) + svg.path(star_path(4, 7, 2), "#8ff5ff")
    return oval(0, 0, 15, 22, color) + inside


def rift(color: str) -> str:
    return shape("M0-23L5-11L13-8L7 1L11 11L3 12L0 23L-5 11L-13 7L-7-1L-11-12L-3-12Z", color) + (
        svg.line("M0-11L2-3L-2 3L0 11", "#8ff5ff", 2.6)
    )


def paw(color: str) -> str:
    toes = (oval(x, y, 5.5, 4.2, color) for x, y in ((5, -15), (14, -6), (14, 6), (5, 15)))
    return shaded("M4 0Q4-7-6-12Q-18-12-14 0Q-18 12-6 12Q4 7 4 0Z", color) + "".join(toes)
