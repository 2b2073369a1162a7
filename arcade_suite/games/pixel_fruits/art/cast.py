"""Enemies and quest givers: outlined circles, each with a character of its own."""

from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    BLACK,
    CREAM,
    GOLD,
    NAVY,
    RED,
    SHADOW,
    WHITE,
    at,
    ball,
    both_sides,
    box,
    circle_path,
    darker,
    ink,
    is_dark,
    lighter,
    oval,
    rope,
    shaded,
    shape,
    sprite,
    square,
)
from arcade_suite.games.pixel_fruits.rules.catalogue import Fruit
from arcade_suite.games.pixel_fruits.rules.quests import JAY, KAI
from arcade_suite.games.pixel_fruits.rules.species import Species
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

_BODY = circle_path(0, 0, 17)
_MUZZLE = "#f7d3a1"
_SCARF = "#33305e"
_KHAKI = "#d9bd78"


@cache
def enemy(species: Species, *, angry: bool = False) -> Drawing:
    """Looking right. One with no drawing of its own is a bandit in its colour."""
    draw = {"monkey": _monkey}.get(species.name, _bandit)
    return sprite(-32, -26, 30, 23, draw(species.color, angry))


def _feet(color: str) -> str:
    return both_sides(oval(8, 17, 6, 3.6, color))


def _bandit(color: str, angry: bool) -> str:
    eye = svg.rect(-3.6, -5, 7.2, 7.2, WHITE) + svg.rect(-1, -3.4, 4.2, 4.6, BLACK)
    brows = svg.line("M-9-7L-1-3.6M13-7L5-3.6", _SCARF, 3) if angry else ""
    mouth = (
        svg.rect(-3, 6, 11, 5, WHITE, 1.5, stroke=NAVY, stroke_width=1.5) + ink("M2.5 6V11", 1)
        if angry
        else ink("M-2 8.5Q3 10.5 8 7", 1.8)
    )
    scarf = svg.path("M-18-18H18V-6Q0-9-18-4Z", _SCARF)
    spots = "".join(svg.circle(x, y, 1.4, CREAM) for x, y in ((-9, -10), (-1, -13), (7, -11)))
    return (
        _feet(_SCARF)
        + shape("M-14-8L-26-14L-24-6ZM-15-6L-26-1L-19 3Z", _SCARF)
        + shaded(_BODY, color, scarf, spots, at(-4, 0, eye), at(8, 0, eye), brows, mouth)
        + at(19, 8, shape("M-2.5 0L-4-15Q0-21 4-15L2.5 0Z", "#c98f55"), angle=14 if angry else 24)
        + ball(18, 8, 3.6, color)
    )


def _monkey(color: str, angry: bool) -> str:
    fur = color
    face = (
        svg.circle(-3.5, -3, 7, _MUZZLE)
        + svg.circle(7.5, -3, 7, _MUZZLE)
        + svg.ellipse(2, 6, 11.5, 7.5, _MUZZLE)
        + svg.rect(-5.4, -5, 4.6, 5.2, BLACK)
        + svg.rect(5, -5, 4.6, 5.2, BLACK)
        + ink("M0.6 2.8V3M3.6 2.8V3", 1.4)
    )
    if angry:
        face += ink("M-7-8L-1-5M11-8L5-5") + svg.rect(-3.5, 5.5, 11, 6, "#7a2231", 3)
        face += svg.path("M-2 5.5L-0.5 9L1 5.5ZM3 5.5L4.5 9L6 5.5Z", WHITE)
    else:
        face += ink("M-3 7Q2 11 7 7", 1.8)
    return (
        rope("M-12 11Q-26 15-26 5Q-26 0-22 1", fur, 2.6)
        + _feet(darker(fur))
        + both_sides(ball(17.5, -7, 6.5, fur), svg.circle(18.5, -7, 3, _MUZZLE))
        + shape("M-6-15L-4-23L0-18L5-23L6-15Z", fur)
        + shaded(_BODY, fur, face)
    )


def _giver(behind: str, face: str, hat: str) -> Drawing:
    cheeks = both_sides(svg.rect(8.5, 3.5, 5, 2.6, "#ffb09a", 1.3))
    smile = ink("M-4 6Q0 10 4 6", 1.8)
    body = shaded(circle_path(0, 0, 18), CREAM, cheeks, smile, face, depth=2.5)
    return sprite(-31, -33, 31, 24, behind, _feet(BARK), body, hat)


_EYE = svg.rect(-2, -3, 4, 5.4, BLACK, 1)

GIVERS = {
    JAY: _giver(
        svg.circle(-18.5, 6, 3.4, "none", stroke=GOLD, stroke_width=2),
        at(-6, 0, _EYE) + ink("M-16-10L18 1", 1.6) + svg.rect(2, -4.5, 9, 8, NAVY, 3.4),
        shape("M-26-9Q-22-19-14-19Q-10-30 0-30T14-19Q22-19 26-9Q14-6 0-10Q-14-6-26-9Z", "#2f4d9c")
        + svg.line("M-21-11Q-12-9.5 0-13Q12-9.5 21-11", GOLD, 1.8)
        + svg.circle(0, -22, 3.8, WHITE)
        + svg.rect(-2, -20, 4, 3.4, WHITE)
        + both_sides(svg.circle(1.5, -22, 1, NAVY)),
    ),
    KAI: _giver(
        at(17, 2, box(-2, -8, 11, 19, "#4f9a58", 4), angle=8),
        both_sides(svg.circle(6.5, -0.5, 5, "#d9f6ff", stroke=NAVY, stroke_width=1.5))
        + both_sides(at(6.5, 0, _EYE))
        + svg.path("M-18 10Q0 15 18 10V20H-18Z", "#ff8a3d"),
        shaded("M-16-11Q-16-28 0-28T16-11Z", _KHAKI, svg.rect(-17, -17, 34, 5, "#4f9a58"), depth=2)
        + shape("M-24-8Q-21-14 0-13Q21-14 24-8Q0-5-24-8Z", _KHAKI),
    ),
}

EXCLAMATION = sprite(
    -9, -28, 9, 3, shape("M-5.5-25H5.5L3-10H-3Z", RED), box(-3.4, -6, 6.8, 6.8, RED, 2)
)
GROUND_SHADOW = sprite(-20, -7, 20, 7, svg.ellipse(0, 0, 19, 6, SHADOW))
TARGET_RING = sprite(
    -28, -12, 28, 12, svg.ellipse(0, 0, 25, 9.5, "none", stroke=WHITE, stroke_width=3)
)
BAR_FRAME = sprite(-19, -5, 19, 5, svg.rect(-18, -4, 36, 8, NAVY, 3))
BAR_FILL = Drawing(32, 4, svg.rect(0, 0, 32, 4, WHITE, 1), (0, 2))
LEVEL_BADGE = square(9, svg.rect(-8, -6.5, 16, 13, NAVY, 5))

PICTURES = (
    *GIVERS.values(),
    EXCLAMATION,
    GROUND_SHADOW,
    TARGET_RING,
    BAR_FRAME,
    BAR_FILL,
    LEVEL_BADGE,
)


def glow(fruit: Fruit) -> str:
    """A fruit's colour, lightened if it would be lost against navy."""
    return lighter(fruit.color, 0.62 if is_dark(fruit.color) else 0.4)
