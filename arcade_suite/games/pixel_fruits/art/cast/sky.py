"""The storm sprite, the temple sentinel, Zephyra the Gale and Brother Nimbus."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, Gait, Look, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BLACK,
    CREAM,
    GOLD,
    NAVY,
    RED,
    WHITE,
    at,
    ball,
    blend,
    both_sides,
    box,
    circle_path,
    cloud,
    darker,
    ink,
    oval,
    rope,
    shaded,
    shape,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_BOLT = "M-4 0H7L4 7H10L-4 22L-1 13H-8Z"
_RAIN = "#3d7fe0"
_LAPIS = "#2f62c9"
_GLOW = "#6ff3ff"
_GALE = "#28bfc4"
_FEATHER = "#86b8ff"
_SAFFRON = "#f58a2e"


def _sprite(color: str, angry: bool, frame: int) -> str:
    swell = frame - 1
    vapour = blend(color, NAVY, 0.25) if angry else color
    puffs = (
        (-16, 2, 8 + swell),
        (17, 2, 8 - swell),
        (-7, -9, 10 - swell),
        (7, -10, 9 + swell),
        (-6, 3, 10),
        (7, 3, 10),
    )
    eye = svg.rect(-3.4, -3.6, 6.8, 6.8, GOLD if angry else WHITE) + svg.rect(
        -0.8, -2, 4, 4.6, BLACK
    )
    scowl = ink("M-8-8L0-4.6M13-8L5-4.6", 2.6) + ink("M-3 7L0 4.5L2.5 7L5 4.5L8 7", 1.8)
    rain = "".join(
        svg.line(f"M{x} {17 + 3 * ((frame + lag) % 3)}l-1.4 3.6", _RAIN, 2.6)
        for lag, x in enumerate((-18, -11, 15))
    )
    sparks = both_sides(at(14, -12, shape(_BOLT, GOLD), angle=215 + swell * 18, size=0.8))
    return (
        rain
        + (sparks if angry else "")
        + at(1, 9, shape(_BOLT, (GOLD, GOLD, WHITE)[frame]), angle=swell * 16)
        + cloud(vapour, *puffs)
        + at(-3.5, -2, eye)
        + at(8, -2, eye)
        + (scowl if angry else ink("M-1 5Q3 8 7 4.4", 1.8))
    )


def _sentinel(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    crest = shaded(
        "M-17-12L-21-22Q0-42 21-22L17-12Z",
        _LAPIS,
        both_sides(svg.line("M4-14L6-33M9-13L16-28", _GLOW, 1.5)),
        depth=2,
    )
    visor = "M-11-5H11V2H3.4V12H-3.4V2H-11Z"
    eye = "M3-1L9-4V1H3Z" if angry else "M3.6-3.6H8.4V1H3.6Z"
    mask = (
        svg.path(visor, NAVY)
        + both_sides(svg.path(eye, "#ff6a55" if angry else _GLOW))
        + svg.line("M-20-8H20M8 6V11H13M-8 6V11H-13", darker(color, 0.45), 1.5)
        + svg.path("M0-16L3.4-12L0-8L-3.4-12Z", _LAPIS)
    )
    spear = (
        rope("M0 13V-22", _LAPIS, 1.8)
        + shape(f"M0-20Q5-19 {9 + beat * 2} {-13 - beat * 3}L0-15Z", RED)
        + shape("M0-20L-4.6-26L0-39L4.6-26Z", WHITE)
        + ball(0, 0, 4, color)
    )
    shield = ball(0, 0, 9.5, _LAPIS) + at(
        0, 0, svg.path(star_path(8, 7, 3.4), color), angle=frame * 15
    )
    return (
        box(-13, 14 - max(0, beat) * 2, 11, 6.5, darker(color))
        + box(2, 14 + min(0, beat) * 2, 11, 6.5, darker(color))
        + crest
        + shaded(BODY, color, at(2, 0, mask))
        + at(-17, 7 + beat * 1.5, shield)
        + (at(18 + beat * 3, 9, spear, angle=62) if angry else at(23, 4 - beat * 2, spear, angle=4))
    )


def _seraph(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    pinions = "M0 4Q2-24 40-33Q41-23 32-18L39-17Q37-8 27-6L32-3Q27 4 18 3L21 8Q10 13 0 4Z"
    wing = shaded(
        pinions,
        _FEATHER,
        svg.path("M-2 6Q0-26 36-34Q30-22 21-19Q26-12 16-9Q18 0 8 0Z", color),
        ink("M32-18L24-15M27-6L19-6M18 3L12 1", 1.4),
        depth=2,
    )
    tresses = f"M-10-20Q-28-10-26 6Q-28 18 {-40 - beat * 2} {20 + beat * 4}Q-20 31-8 14Z"
    sash = f"M-9 19Q-6 30 {-14 + beat * 5} 35Q0 34 2 27Q6 33 {8 + beat * 4} 33L12 18Z"
    armour = svg.path("M-24 10L2 16L24 10V26H-24Z", _LAPIS) + svg.line(
        "M-24 10L2 16L24 10", GOLD, 2.6
    )
    eye = svg.rect(4.5, -3, 6.4, 7.5, _LAPIS) + svg.rect(5.5, -2, 2.4, 2.4, WHITE)
    lash = ink("M3-1.5L14-6", 2.8) if angry else ink("M4-3H11L14-5", 2)
    mouth = (
        svg.path("M-5 7H6Q1 15-5 7Z", "#7a2231") if angry else svg.line("M-3 9Q1 11 5 7.5", RED, 2)
    )
    face = both_sides(eye, lash, svg.ellipse(14, 6.5, 3, 1.7, "#ffb9c4")) + mouth
    fringe = shaded(
        "M-23 5Q-29-25 0-26Q28-25 23 1Q19-9 10-13Q4-6-6-7L-3-12Q-16-9-23 5Z", _GALE, depth=2
    )
    hat = (
        at(
            -6,
            -27,
            shaded("M4 2Q6-18-10-18Q-22-18-26-8Q-18-11-15-7Q-9-8-6 3Z", "#ff7ab8", depth=2),
            angle=18 - beat * 8,
        )
        + shaded(
            "M-15-19Q-14-36 2-35Q16-35 17-19Z", _LAPIS, svg.rect(-16, -27, 34, 5, GOLD), depth=2
        )
        + shape("M-28-13Q-10-27 14-23Q24-23 30-29Q29-14 12-16Q-8-18-28-13Z", _LAPIS)
    )
    rapier = (
        shape("M-3-5L-2-36L0-44L2-36L3-5Z", WHITE)
        + ball(0, 2, 4.4, color)
        + shape("M-8-1Q0-15 8-1Z", GOLD)
    )
    return at(
        0,
        0,
        both_sides(at(17, -1, wing, angle=beat * 18)),
        shaded(tresses, _GALE, depth=2),
        shaded(sash, _LAPIS, depth=2),
        shaded(circle_path(0, 0, 22), color, armour, at(2, 0, face), depth=2),
        fringe,
        at(0, -2, hat),
        at(25 + (beat * 4 if angry else 0), 14, rapier, angle=88 if angry else 72 + beat * 7),
        size=0.76,
    )


LOOKS = {
    "sprite": Look(_sprite, Gait.HOVER, (-32, -30, 32, 34)),
    "sentinel": Look(_sentinel, Gait.STOMP, (-29, -39, 58, 23)),
    "seraph": Look(_seraph, Gait.HOVER, (-52, -41, 57, 29)),
}
GIVERS = {
    Theme.SKY: giver(
        shaded("M-25 16Q-26-2-12-10H12Q26-2 25 16Q0 22-25 16Z", _SAFFRON, depth=2)
        + both_sides(oval(18, -2, 3.4, 5, CREAM)),
        both_sides(ink("M3.5-1Q6.5 2 9.5-1", 1.8), svg.line("M4-7Q9-8 12-4", "#8f9ab8", 2.6))
        + svg.path("M-18 7Q0 17 18 9V20H-18Z", _SAFFRON),
        "".join(
            at(x, y, ball(0, 0, 4.6, RED), size=0.42)
            for x, y in ((-12, 11), (-6.5, 13.6), (0, 14.6), (6.5, 13.6), (12, 11))
        )
        + at(
            0,
            -27,
            cloud(
                WHITE,
                *(
                    (x * side, y, 6)
                    for side in (-1, 1)
                    for x, y in ((5, -4), (14, -3), (20, 0), (14, 3), (5, 4))
                ),
            ),
            svg.ellipse(0, -0.5, 12, 2.6, _FEATHER, stroke=NAVY, stroke_width=1.8),
            size=0.68,
        )
        + svg.line("M22-13H27L22-8H27M27-23H32L27-17H32", _LAPIS, 1.7),
    ),
}
