"""The shadow ninja, the samurai, Shogun Kurogane and Poet Hana."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, EYE, Gait, Look, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BLACK,
    CREAM,
    GOLD,
    NAVY,
    PEACH,
    RED,
    WHITE,
    at,
    ball,
    both_sides,
    box,
    circle_path,
    ink,
    lighter,
    oval,
    rope,
    shaded,
    shape,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_IRON = "#3a3d56"
_BLADE = "#eef4ff"
_HAIR = "#382e50"
_BELLY = "#ffe39a"
_FLAME = "#ff8a2b"
_INDIGO = "#4f7fe0"


def _katana(color: str) -> str:
    return (
        rope("M0 7V-4", _IRON, 2)
        + shape("M-2.6-5Q-1-20-4-34Q5-28 2.8-5Z", color)
        + rope("M-4-5H4", GOLD, 1.4)
    )


def _ninja(color: str, angry: bool, frame: int) -> str:
    wave = (frame - 1) * 5
    ribbons = shape(
        f"M-14-10Q-22 {-17 - wave / 2}-33 {-16 - wave}L-30 {-9 - wave}Q-22 {-9 - wave / 2}-14-6Z"
        f"M-14-7Q-20 {-5 - wave / 2}-30 {-wave}L-25 {5 - wave}Q-19 {1 - wave / 2}-14-3Z",
        RED,
    )
    brows = (
        svg.path("M-9-7H14L3-2Z", color) + ink("M-7-5.5L0-2.8M13-5.5L6-2.8", 1.8) if angry else ""
    )
    face = (
        svg.rect(-9.5, -5.5, 24, 10, PEACH, 4.5)
        + at(-2.5, -0.2, EYE)
        + at(8.5, -0.2, EYE)
        + brows
        + svg.rect(-18, -12.5, 36, 5.4, RED)
        + svg.rect(-2, -12.5, 10, 5.4, _BLADE, 1)
        + svg.line("M-11 8Q2 13 14 8", lighter(color, 0.25), 1.4)
    )
    star = svg.path(star_path(4, 10, 3.6), _BLADE, stroke=NAVY, stroke_width=2) + svg.circle(
        0, 0, 1.6, NAVY
    )
    return (
        oval(-8 + wave * 0.7, 17, 6, 3.6, color)
        + oval(8 - wave * 0.7, 17, 6, 3.6, color)
        + at(-10, -16, rope("M0 4V-10", CREAM, 2), rope("M-4-2H4", GOLD, 1.2), angle=-28)
        + ribbons
        + shaded(BODY, color, face)
        + ball(17, 9, 3.8, color)
        + at(24, 0 if angry else 4, star, angle=frame * 30)
    )


def _samurai(color: str, angry: bool, frame: int) -> str:
    sway = frame - 1
    brows = ink("M-8-5L-1-2M11-5L4-2", 2.2) if angry else ""
    mouth = svg.rect(-3, 6, 9, 4, WHITE, 1, stroke=NAVY, stroke_width=1.3) if angry else ""
    face = (
        svg.rect(-10, -8, 23, 18, PEACH, 6)
        + at(-4, 0, EYE)
        + at(7, 0, EYE)
        + brows
        + mouth
        + at(1.5, 0, both_sides(svg.path("M0 3.6Q7 2.6 8.5 9.5Q5 6 0 6Z", _HAIR)))
        + svg.line("M-15 13H15", GOLD, 1.8, stroke_dasharray="2 3.4")
    )
    flap = shaded(
        "M10-14L17-14L25 1L14 3Z", color, svg.line("M12-7L22-9M13-1.5L24-3.5", GOLD, 1.6), depth=0
    )
    banner = shaded(
        f"M0 0H-12Q{-12 + sway * 4} 9{-13 - abs(sway):+} 18H0Z",
        _INDIGO,
        svg.path("M-6 4L-2.5 9L-6 14L-9.5 9Z", WHITE),
        depth=0,
    )
    return (
        at(-16, -33, banner, ink("M0-2V36", 2.6), angle=-4 + sway * 4)
        + oval(-8, 17 + min(sway, 0) * 2, 6, 3.6, _IRON)
        + oval(8, 17 - max(sway, 0) * 2, 6, 3.6, _IRON)
        + shaded(BODY, color, face)
        + both_sides(flap)
        + shaded("M-16-7Q-16-22 0-22T16-7Q0-10-16-7Z", color, depth=2)
        + svg.path(
            "M1-12Q-14-15-11-32Q-7-20 1-19Q9-20 13-32Q16-15 1-12Z",
            GOLD,
            stroke=NAVY,
            stroke_width=2,
        )
        + at(
            20, 10, _katana(_BLADE), ball(0, 1, 3.4, PEACH), angle=(36 if angry else 22) + sway * 13
        )
    )


def _dragon_head(color: str, angry: bool, frame: int) -> str:
    sway = (frame - 1) * 3
    gape = (5 if angry else 0) + frame
    eye = svg.path(
        "M3-3L13-7V2H3Z" if angry else "M3-5H13V2H3Z",
        "#ff5a3c" if angry else GOLD,
        stroke=NAVY,
        stroke_width=1.4,
    )
    pupils = "".join(svg.rect(x, -3.2, 3, 5, BLACK) for x in (-8, 7))
    flap = shaded(
        "M14-19L24-19L35 1L20 4Z", _IRON, svg.line("M17-10L30-12M19-3L33-5", RED, 2.6), depth=0
    )
    horn = shaded("M2-16Q26-18 29-35Q30-43 25-50Q23-40 19-36L14-42Q15-28 2-26Z", GOLD, depth=2)
    muzzle = (
        shape(f"M-12 9H12Q13 {19 + gape} 0 {20 + gape}Q-13 {19 + gape}-12 9Z", _BELLY)
        + svg.path(f"M-10 9H10Q9 {15 + gape} 0 {15 + gape}T-10 9Z", "#7a1230")
        + (svg.circle(0, 15, 3 + frame * 0.6, _FLAME) if angry else "")
        + both_sides(svg.path("M5 11L8.5 20L11.5 11Z", WHITE, stroke=NAVY, stroke_width=1.2))
        + both_sides(rope(f"M12 8Q21 4 24 {11 + sway}T34 {13 - sway}", WHITE, 1.4))
        + shape("M-14 9Q-15 1-7 2Q0 4 7 2Q15 1 14 9Q13 13 0 12Q-13 13-14 9Z", lighter(color, 0.25))
        + both_sides(svg.ellipse(6.5, 6.4, 2, 1.4, NAVY))
    )
    return (
        both_sides(flap)
        + shaded(circle_path(0, 0, 20), color, at(2, -1, both_sides(eye), pupils), depth=2)
        + at(3, 0, muzzle)
        + shaded(
            "M-22-9Q-22-29 0-29T22-9Q10-13 1-8Q-10-13-22-9Z",
            _IRON,
            svg.line("M-22-12Q-10-16 1-11Q10-16 22-12", RED, 2.4),
            depth=0,
        )
        + at(1, 0, both_sides(horn), ball(0, -21, 6.5, GOLD), svg.circle(0, -21, 3.2, RED))
    )


def _shogun(color: str, angry: bool, frame: int) -> str:
    """Drawn half as large again, for finer lines."""
    sway = frame - 1
    tail = (
        shape(f"M-30-8Q-39-13-36-24L-32-20Q-34-28{-28 + sway * 4}-36Q-15-18-23-8Z", _FLAME)
        + svg.path("M-29-10Q-32-16-27-23Q-22-15-25-10Z", _BELLY)
        + shape("M-8 10L-15 16L-19 10L-29 13L-28 4L-37 1L-29-5Z", GOLD)
        + shaded("M8-6Q-22 8-23-11H-30Q-34 20 8 10Z", color, depth=3)
    )
    lacing = "".join(
        svg.line(f"M-26 {y}H26", RED, 2.4, stroke_dasharray="3 4.5") for y in (10, 16, 22)
    )
    belly = svg.rect(-9, 0, 22, 28, _BELLY, 6) + ink("M-8 14H12M-8 20H12", 1.2)
    foot = oval(13, 27, 9.5, 4.6, color) + svg.path(
        "M10 28L12 33L14 28ZM16 28L19 32.5L20 27Z", WHITE, stroke=NAVY, stroke_width=1
    )
    guard = shaded(
        "M17-2L31 0L37 15L22 17Z", RED, svg.line("M18 5L34 5M20 11L36 10.5", GOLD, 1.8), depth=0
    )
    wing = shaded(
        "M0 0Q8-26 22-34Q38-26 44-8Q35-13 32-2Q24-8 20 4Z",
        _FLAME,
        svg.line("M0 0Q8-26 22-34Q38-26 44-8", color, 8),
        ink("M22-30L32-3M22-30L20 3", 1.4),
        depth=0,
    )
    shogun = (
        both_sides(at(17, -9, wing, angle=sway * 11 - 6))
        + at(-25, 13, tail, angle=sway * 7 - 9)
        + both_sides(foot)
        + shaded("M-21-6H21Q29 12 21 25H-21Q-29 12-21-6Z", _IRON, lacing, belly, depth=0)
        + both_sides(guard)
        + at(0, -14, _dragon_head(color, angry, frame))
        + at(
            37,
            17,
            at(0, 0, _katana(_BELLY if angry else _BLADE), size=1.45),
            ball(0, 1, 5.5, color),
            angle=(28 if angry else 16) + sway * 10,
        )
    )
    return at(0, 0, shogun, size=2 / 3)


_BLOSSOM = "".join(
    at(0, 0, svg.circle(0, -3.6, 3, WHITE, stroke=NAVY, stroke_width=1.3), angle=72 * petal)
    for petal in range(5)
)

LOOKS = {
    "ninja": Look(_ninja, Gait.SCUTTLE, (-35, -29, 35, 22)),
    "samurai": Look(_samurai, Gait.WADDLE, (-32, -37, 45, 22)),
    "shogun": Look(_shogun, Gait.STOMP, (-45, -44, 44, 24)),
}
GIVERS = {
    Theme.WANO: giver(
        rope("M-14-29L13-21", GOLD, 1.2) + ball(0, -24, 8.5, _HAIR),
        svg.path("M-19 2Q-8-3-2-11Q6-4 19-2V-20H-19Z", _HAIR)
        + both_sides(ink("M3.8 1Q6.5-2.4 9.4 1", 1.9))
        + svg.path("M-18 8L0 14L18 8V20H-18Z", _INDIGO)
        + svg.line("M-16 9L0 14.5L16 9", RED, 1.8),
        box(-5, -20, 10, 4, RED)
        + at(-13, -14, _BLOSSOM, svg.circle(0, 0, 2.6, "#ff5f9e"))
        + at(
            17,
            15,
            shaded("M0 0L-11-12Q0-22 11-12Z", GOLD, ink("M0 0L-4-17M0 0L4-17", 1), depth=0),
            ball(0, 0, 2.8, CREAM),
            angle=24,
        ),
    ),
}
