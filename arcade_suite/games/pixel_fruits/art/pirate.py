"""The pirate, from three sides and in mid-stride. The anchor is where the rules put them."""

from enum import IntEnum, auto
from functools import cache

from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
    BLACK,
    CREAM,
    GOLD,
    PEACH,
    RED,
    WHITE,
    at,
    ball,
    both_sides,
    box,
    circle_path,
    darker,
    ink,
    lighter,
    oval,
    shape,
    sprite,
)
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

FEET = 20
"""How far below the anchor the ground is, for the whole cast."""
STRIDES = (0, 1, 0, -1)

_STRAW = "#f7d46a"
_TROUSERS = "#3563b8"
_BLUSH = "#ff9d8a"
_HEAD = circle_path(0, -13, 13.5)


class Side(IntEnum):
    FRONT = auto()
    BACK = auto()
    PROFILE = auto()
    """Looking right."""


@cache
def pirate(side: Side, stride: int = 0, *, wading: bool = False) -> Drawing:
    """`stride` is one of `STRIDES`: which foot leads. The sword hand is drawn with the sword."""
    legs = "" if wading else _legs(side, stride)
    return sprite(-28, -44, 28, 24, legs, _vest(side, stride), _head(side), _hat(side))


def _legs(side: Side, stride: int) -> str:
    leg = box(-3.5, 0, 7, 8, _TROUSERS)
    if side is Side.PROFILE:
        leg += box(-3.5, 6, 10, 5, BARK)
        return at(-1, 9, leg, angle=stride * 34 + 5) + at(1, 9, leg, angle=-stride * 34)
    leg += box(-4.5, 6, 9, 5, BARK)
    return at(-5.5, 9 - 4 * max(stride, 0), leg) + at(5.5, 9 + 4 * min(stride, 0), leg)


def _vest(side: Side, stride: int) -> str:
    half = 9 if side is Side.PROFILE else 11
    shirt = {
        Side.FRONT: svg.rect(-3.5, -3, 7, 12, CREAM) + both_sides(svg.circle(6.6, 4, 1.2, GOLD)),
        Side.PROFILE: svg.rect(4, -3, 5, 12, CREAM),
        Side.BACK: svg.rect(-0.8, -3, 1.6, 12, darker(RED)),
    }[side]
    hand = (-8 - 3 * stride, 6) if side is Side.PROFILE else (-14, 5 + 2 * stride)
    return (
        svg.rect(-half, -3, 2 * half, 15, RED, 3)
        + shirt
        + svg.rect(-half, 7.5, 2 * half, 4, GOLD)
        + box(-half, -3, 2 * half, 15, "none", 3)
        + ball(*hand, 3.8, PEACH)
    )


def _head(side: Side) -> str:
    eye = svg.rect(-2, -14, 4, 5.4, BLACK) + svg.rect(-1.3, -13.3, 1.5, 1.6, WHITE)
    features = {
        Side.FRONT: svg.path(
            "M-14-28H14V-11H10V-17H5V-15.5H2V-18H-4V-16H-7V-17H-10V-11H-14Z", BLACK
        )
        + at(-5, 0, eye)
        + at(5, 0, eye)
        + both_sides(svg.rect(7, -7.6, 4, 2.2, _BLUSH, 1))
        + svg.path("M-3.6-6.4H3.6Q3-2.6 0-2.6T-3.6-6.4Z", "#a52a3a"),
        Side.PROFILE: svg.path("M-14-28H14V-17H6V-16H3V-18H-2V-12H-6V-7H-14Z", BLACK)
        + at(2.5, 0, eye)
        + at(9.5, 0, eye)
        + svg.rect(-3, -7.6, 4, 2.2, _BLUSH, 1)
        + ink("M3.5-5.6Q6-3.6 8.5-5.6", 1.5),
        Side.BACK: svg.path("M-14-28H14V-8H9V-5H4V-7H1V-4H-4V-6H-9V-8H-14Z", BLACK),
    }[side]
    face = svg.path(_HEAD, PEACH)
    return face + svg.clipped(face, features) + shape(_HEAD, "none")


def _hat(side: Side) -> str:
    crown = "M-12-1Q-13-14 0-14T12-1Q0 3-12-1Z"
    band = svg.clipped(svg.path(crown, WHITE), svg.path("M-14-6Q0-2 14-6V4H-14Z", "#1aa6a0"))
    feather = shape("M-10-3Q-21-5-21-16Q-11-14-10-3Z", WHITE)
    hat = (
        oval(0, 0, 24, 6.5, _STRAW)
        + both_sides(svg.line("M16-1.5L19-2M15 2L18 2.5", darker(_STRAW), 1.2))
        + feather
        + svg.path(crown, _STRAW)
        + band
        + svg.line("M-6-9.5Q-3-11.5 1-11", lighter(_STRAW, 0.7), 2)
        + shape(crown, "none")
    )
    y, tilt = {Side.FRONT: (-25.5, -3), Side.PROFILE: (-25, -7), Side.BACK: (-22, 3)}[side]
    return at(0, y, hat, angle=tilt)
