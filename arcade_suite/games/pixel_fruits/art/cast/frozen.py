"""The raider penguin, the yeti, Admiral Frostbeard and Cook Olga."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, EYE, Gait, Look, feet, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BLACK,
    CREAM,
    GOLD,
    NAVY,
    RED,
    STONE,
    WHITE,
    WOOD,
    at,
    ball,
    both_sides,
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
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_BEAK = "#ff9d2e"
_HIDE = "#4f8fd9"
_ICE = "#8fe3ff"
_MAW = "#7a2231"
_COAT = "#27479c"
_FUR = "#d9b48a"


def _penguin(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    bib = svg.ellipse(3, 9, 11.5, 10, WHITE) + at(3, -2, both_sides(svg.circle(5, 0, 6.4, WHITE)))
    eyes = at(-2, -2, EYE) + at(9, -2, EYE)
    brows = ink("M-6-7L1-4M13-7L6-4", 2.4) if angry else ""
    beak = "M-1 3Q5-1 14 2L6 5.4L12 10Q2 11-1 3Z" if angry else "M-1 4Q5-1 14 5Q5 11-1 4Z"
    flipper = shape("M2-4Q-10-7-16 3Q-6 6 2 4Z", color)
    harpoon = rope("M0 10V-14", WOOD, 1.6) + shape("M-5-12L0-27L5-12L0-15Z", _ICE)
    helmet = (
        both_sides(shape("M9-16Q17-17 17-27Q26-15 13-9Z", CREAM))
        + shaded("M-14-10Q-12-22 0-22T14-10Z", STONE, depth=2)
        + box(-15, -13, 30, 4.6, RED)
    )
    return (
        oval(-7, 17.5 - max(0, beat) * 2, 7, 3.4, _BEAK)
        + oval(10, 17.5 + min(0, beat) * 2, 7, 3.4, _BEAK)
        + at(-13, 3, flipper, angle=beat * 30 - 10)
        + at(23, 9, harpoon, angle=(42 if angry else 18) + beat * 8)
        + shaded(BODY, color, bib, eyes, brows)
        + oval(21, 10, 5.5, 3.6, color)
        + svg.path(beak, _BEAK, stroke=NAVY, stroke_width=1.6)
        + at(0, -0.5, helmet)
    )


def _yeti(color: str, angry: bool, frame: int) -> str:
    shag = (
        "M0-18L4-23L7-17Q14-15 19-8L17-6L21 2L18 3L19 11L14 11L12 17L7 15L2 19L-2 16L-8 18L-10 14"
        "L-17 14L-16 9L-21 5L-18 1L-20-6L-16-7Q-13-15-7-17L-6-22Z"
    )
    arm = (
        oval(6, 17, 6, 5, _HIDE)
        + ink("M4 19V21M8 19V21", 1.2)
        + shaded("M-4-3Q8-8 12 5L14 14L9 12L6 16L3 12L-2 14Z", color, depth=2)
    )
    swing = (frame - 1) * 16
    lift = -105 if angry else -12
    roar = svg.rect(-6.5, 2, 13, 8.5, _MAW, 3) + both_sides(
        svg.path("M1.5 2L3.5 6.5L5.5 2Z", WHITE), ink("M2-5L9-8", 2.2)
    )
    pout = ink("M-6 7H6", 1.6) + both_sides(
        svg.path("M2.5 7L5 2L7 7Z", WHITE, stroke=NAVY, stroke_width=1)
    )
    face = (
        svg.path("M-11-6L-6-10L-3-7L0-11L3-7L6-10L11-6Q14 12 0 12T-11-6Z", _HIDE)
        + both_sides(svg.rect(2.4, -5.4, 5.6, 5.4, GOLD if angry else WHITE))
        + svg.rect(-5.8, -4.4, 3.4, 4, BLACK)
        + svg.rect(4.6, -4.4, 3.4, 4, BLACK)
        + (roar if angry else pout)
    )
    return (
        feet(_HIDE)
        + at(16, -3, arm, angle=lift + swing)
        + svg.group(at(16, -3, arm, angle=lift - swing), transform="scale(-1 1)")
        + both_sides(shape("M8-15Q13-18 11-26Q21-21 15-10Z", "#8d7bc9"))
        + shaded(shag, color, at(1.5, 0, face), depth=3)
    )


def _walrus(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    tail = shaded("M6-8Q-6-4-9-17Q-15-13-14-5Q-21-5-23 2Q-10 10 6 7Z", color, depth=2)
    coat = both_sides(svg.path("M26-2L15 2L8 26H26Z", _COAT), svg.line("M15 3L10 22", GOLD, 2))
    epaulette = (
        box(19, -2, 13, 8, GOLD, 1) + ink("M23 1V6M27.5 1V6", 1.2) + oval(25, -3, 8, 3.4, GOLD)
    )
    icicles = (
        "M-20 3L-25 22L-18 18L-17 31L-11 24L-8 35L-4 28L0 39"
        "L4 28L8 35L11 24L17 31L18 18L25 22L20 3Z"
    )
    eye = svg.rect(4, -10, 8, 7.5, WHITE) + svg.rect(5.5, -8.5, 4.6, 5.5, BLACK)
    face = (
        shaded(icicles, _ICE, svg.line("M0 22V31M-18 10L-19 15M18 10L19 15", WHITE, 1.6), depth=2)
        + (oval(0, 12, 6, 6 + beat, _MAW) if angry else "")
        + both_sides(
            eye,
            svg.line("M3-8L14-13" if angry else "M4-12H14", NAVY if angry else WHITE, 3),
            svg.path("M5 7Q5 17 10 23Q13 15 12 6Z", CREAM, stroke=NAVY, stroke_width=1.6),
            svg.ellipse(7.5, 4, 7.5, 6, lighter(color, 0.55), stroke=NAVY, stroke_width=1.6),
            ink("M7 3V3.1M11 2.5V2.6M10 6V6.1", 1.5),
        )
        + svg.path("M-4.6-3H4.6Q4 2.5 0 2.5T-4.6-3Z", NAVY)
    )
    brim = "M-35-15Q-24-22-19-32Q0-50 19-32Q24-22 35-15Q18-12 0-18Q-18-12-35-15Z"
    badge = svg.line("M0-33V-23M-3-31H3M-5-26Q0-19 5-26", WHITE, 1.8)
    plume = shaded("M0 0Q-2-16-20-12L-16-8L-22-4Q-10-4-6 4Z", RED, depth=2)
    anchor = (
        rope("M0 12V-28M-5 2H5", _ICE, 3.4)
        + shaded("M0-36Q12-34 15-18L8-21L9-24Q0-32-9-24L-8-21L-15-18Q-12-34 0-36Z", _ICE, depth=2)
        + oval(-1, 8, 6.5, 4.6, color)
    )
    return at(
        0,
        0,
        at(-22, 15, tail, angle=beat * 16),
        both_sides(oval(19, 23, 11, 4.6, darker(color))),
        shaded(circle_path(0, 0, 24), color, coat),
        at(1, -3, both_sides(epaulette)),
        at(2, -4, face),
        at(-8, -41, plume, angle=10 - beat * 12),
        at(1, -4, shaded(brim, _COAT, svg.line(brim, GOLD, 7), badge)),
        at(38, 12, anchor, angle=(42 + beat * 16) if angry else (22 + beat * 5)),
        size=0.72,
    )


LOOKS = {
    "penguin": Look(_penguin, Gait.WADDLE, (-31, -30, 46, 23)),
    "yeti": Look(_yeti, Gait.STOMP, (-40, -28, 40, 23)),
    "walrus": Look(_walrus, Gait.WADDLE, (-34, -45, 52, 27)),
}
GIVERS = {
    Theme.FROZEN: giver(
        shaded("M-22 4Q-26-26 0-33Q26-26 22 4Z", RED, depth=2)
        + cloud(
            _FUR,
            *(
                (x * side, y, 5.6)
                for side in (-1, 1)
                for x, y in ((4, -19), (12, -15), (18, -8), (19, 1), (16, 9))
            ),
        ),
        both_sides(at(6, 0, EYE), ink("M3-4.4H10", 2), svg.path("M0-19V-13Q6-6 19-7V-19Z", GOLD))
        + svg.rect(-18, 12, 36, 8, RED)
        + svg.rect(-7, 12, 14, 8, WHITE),
        at(
            24,
            12,
            rope("M0 7V-10", STONE, 1.6),
            shape("M-7.5-19H7.5Q7.5-9 0-9T-7.5-19Z", STONE),
            svg.ellipse(0, -19, 7, 2.6, _BEAK, stroke=NAVY, stroke_width=1.6),
            svg.line("M-1-24Q-4-27-1-30T-1-36M4-24Q2-27 4-30", _HIDE, 1.5),
            ball(-1, 0, 4, RED),
            angle=2,
        ),
    ),
}
