"""The bandit, the monkey, Pirate Jay and Explorer Kai."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, EYE, Look, feet, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BLACK,
    CREAM,
    GOLD,
    NAVY,
    WHITE,
    at,
    ball,
    both_sides,
    box,
    darker,
    ink,
    rope,
    shaded,
    shape,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_MUZZLE = "#f7d3a1"
_SCARF = "#33305e"
_KHAKI = "#d9bd78"


def _bandit(color: str, angry: bool, _frame: int) -> str:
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
        feet(_SCARF)
        + shape("M-14-8L-26-14L-24-6ZM-15-6L-26-1L-19 3Z", _SCARF)
        + shaded(BODY, color, scarf, spots, at(-4, 0, eye), at(8, 0, eye), brows, mouth)
        + at(19, 8, shape("M-2.5 0L-4-15Q0-21 4-15L2.5 0Z", "#c98f55"), angle=14 if angry else 24)
        + ball(18, 8, 3.6, color)
    )


def _monkey(color: str, angry: bool, _frame: int) -> str:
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
        + feet(darker(fur))
        + both_sides(ball(17.5, -7, 6.5, fur), svg.circle(18.5, -7, 3, _MUZZLE))
        + shape("M-6-15L-4-23L0-18L5-23L6-15Z", fur)
        + shaded(BODY, fur, face)
    )


LOOKS = {"bandit": Look(_bandit, frames=1), "monkey": Look(_monkey, frames=1)}
GIVERS = {
    Theme.STARTER: giver(
        svg.circle(-18.5, 6, 3.4, "none", stroke=GOLD, stroke_width=2),
        at(-6, 0, EYE) + ink("M-16-10L18 1", 1.6) + svg.rect(2, -4.5, 9, 8, NAVY, 3.4),
        shape("M-26-9Q-22-19-14-19Q-10-30 0-30T14-19Q22-19 26-9Q14-6 0-10Q-14-6-26-9Z", "#2f4d9c")
        + svg.line("M-21-11Q-12-9.5 0-13Q12-9.5 21-11", GOLD, 1.8)
        + svg.circle(0, -22, 3.8, WHITE)
        + svg.rect(-2, -20, 4, 3.4, WHITE)
        + both_sides(svg.circle(1.5, -22, 1, NAVY)),
    ),
    Theme.JUNGLE: giver(
        at(17, 2, box(-2, -8, 11, 19, "#4f9a58", 4), angle=8),
        both_sides(svg.circle(6.5, -0.5, 5, "#d9f6ff", stroke=NAVY, stroke_width=1.5))
        + both_sides(at(6.5, 0, EYE))
        + svg.path("M-18 10Q0 15 18 10V20H-18Z", "#ff8a3d"),
        shaded("M-16-11Q-16-28 0-28T16-11Z", _KHAKI, svg.rect(-17, -17, 34, 5, "#4f9a58"), depth=2)
        + shape("M-24-8Q-21-14 0-13Q21-14 24-8Q0-5-24-8Z", _KHAKI),
    ),
}
