"""The vampire bat, the hollow knight, Count Umbra and Butler Grimm."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, Gait, Look, giver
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
    circle_path,
    cloud,
    ink,
    lighter,
    rope,
    shaded,
    shape,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_MEMBRANE = "#ff7fb0"
_SOUL = "#7dffe8"
_PALLOR = "#e6ecff"
_LINING = "#d92649"
_SUIT = "#2b2b40"


def _fangs(commands: str) -> str:
    return svg.path(commands, WHITE, stroke=NAVY, stroke_width=0.8)


def _bat(color: str, angry: bool, frame: int) -> str:
    wing = shaded(
        "M0-4Q6-15 14-15Q24-11 28 3Q21-1 18 7Q12 1 9 9Q4 4 0 7Z",
        _MEMBRANE,
        svg.line("M0-4Q6-15 14-15Q24-11 28 3", color, 8),
        ink("M14-12L18 6M14-12L9 8", 1.4),
        depth=0,
    )
    ear = shape("M3-15L15-28L16-7Z", color) + svg.path("M8-15L13-21L13.5-12Z", _MEMBRANE)
    eye = "M2.5-3.5L11-8V1H2.5Z" if angry else "M2.5-7H10.5V1H2.5Z"
    eyes = both_sides(svg.path(eye, GOLD)) + "".join(
        svg.rect(x, -3.2, 3.6, 4.2, BLACK) for x in (-7, 5.4)
    )
    mouth = (
        svg.rect(-7, 5, 14, 7.5, _LINING, 3) if angry else svg.line("M-7 5Q0 8 7 5", _MEMBRANE, 1.6)
    )
    face = at(1.5, 0, eyes, mouth, both_sides(svg.path("M2 5.5L4.2 12L6.4 5Z", WHITE)))
    return both_sides(
        at(12, 0, wing, angle=(frame - 1) * 32 - 4), ear, shape("M3 14L5 21L10 13Z", color)
    ) + shaded(BODY, color, face)


def _armor(color: str, angry: bool, frame: int) -> str:
    sway = frame - 1
    plate = lighter(color, 0.45)
    glow = "#ff6a5c" if angry else _SOUL
    eyes = "M-7-5L-1-2.5V1H-7ZM11-5L5-2.5V1H11Z" if angry else "M-6.5-4h5v5h-5ZM5.5-4h5v5h-5Z"
    helm = shaded(
        "M-15 8V-4Q-15-17 0-17T16-4V8Q2 13-15 8Z",
        plate,
        svg.rect(-10.5, -6, 25, 8.6, NAVY, 2),
        svg.path(eyes, glow),
        ink("M-4 5.5V8M2 5.5V9M8 5.5V8", 1.6),
        svg.line("M2-17V-8", GOLD, 3),
        depth=3,
    )
    wisp = shape(f"M-4-15Q-12-20{-10 + sway * 4}-28L-4-24Q-2-28 {sway * 5}-32Q10-22 5-15Z", glow)
    axe = (
        rope("M0 9V-28", WOOD, 1.8)
        + shape("M1-22Q6-22 9-28Q16-18 9-8Q6-14 1-14Z", plate)
        + ball(0, 0, 4, color)
    )
    return (
        both_sides(shape("M3 14H12L16 21H3Z", color))
        + shaded("M-14 3H14Q14 16 0 17Q-14 16-14 3Z", color, svg.rect(-3, 6, 7, 12, GOLD), depth=2)
        + svg.ellipse(0, 3, 11, 3.6, glow, stroke=NAVY, stroke_width=1.6)
        + both_sides(shape("M10 7Q10-2 17-1L23-5L22 2Q24 8 19 9Z", plate))
        + ball(-22, 14 - frame * 1.5, 3.8, color)
        + at(0, -10 - frame * 1.4, wisp, helm, angle=sway * 5)
        + at(23, 10, axe, angle=(22 if angry else 8) + sway * 9)
    )


def _count(color: str, angry: bool, frame: int) -> str:
    """Drawn half as large again, for finer lines."""
    reach, lift = ((42, 4), (50, -10), (53, -26))[frame]
    edge = f"M0-8Q26 {lift / 2 - 18} {reach} {lift}"
    cape = (
        f"{edge}Q{reach - 9} {lift / 2 + 6} {reach - 3} {lift / 2 + 19}"
        f"Q{reach - 14} {lift / 3 + 16} {reach - 17} {lift / 5 + 27}Q22 21 16 29H0Z"
    )
    wing = shaded(
        cape,
        _LINING,
        svg.line(edge, color, 11),
        ink(f"M16 0L{reach - 5} {lift / 2 + 17}M14 4L{reach - 18} {lift / 5 + 25}", 1.2),
        depth=3,
    )
    collar = shaded(
        "M-16 2Q-30-10-38-30Q-26-30-21-43Q-9-38 0-46Q9-38 21-43Q26-30 38-30Q30-10 16 2Z",
        _LINING,
        svg.line("M-38-30Q-26-30-21-43Q-9-38 0-46Q9-38 21-43Q26-30 38-30", GOLD, 7),
        depth=0,
    )
    suit = (
        svg.path("M-9 0H11L1 24Z", WHITE)
        + svg.line("M-10 4L1 15L12 4", GOLD, 1.8)
        + svg.circle(1, 16, 4.2, RED, stroke=GOLD, stroke_width=2)
    )
    eye = svg.rect(3, -4, 8, 7, _LINING if angry else GOLD, 1, stroke=NAVY, stroke_width=1.2)
    brow = ink("M2-2.5L13-8" if angry else "M2.5-4L10-6L13-4", 2.4)
    pupils = "".join(svg.rect(x, -2, 3.2, 4.4, WHITE if angry else BLACK) for x in (-7.6, 6.4))
    mouth = (
        svg.path("M-9 6.5H9Q7 16 0 16T-9 6.5Z", "#7a1230")
        if angry
        else ink("M-9 6Q0 10 10 5.5", 1.8)
    )
    hair = svg.path("M-21 0V-22H22V0Q17-6 15-13Q7-15 1.5-7Q-4-15-13-13Q-15-6-21 0Z", _SUIT)
    face = at(
        1.5,
        1,
        both_sides(eye),
        pupils,
        both_sides(brow),
        mouth,
        both_sides(_fangs("M2.6 7.4L5 14L7.2 6.8Z")),
    )
    count = (
        both_sides(wing, shape("M3 24H12L20 31H3Z", _SUIT), ball(reach - 2, lift - 1, 4.4, _PALLOR))
        + collar
        + shaded("M-18-2H18Q22 16 13 26H-13Q-22 16-18-2Z", color, suit)
        + at(
            0,
            -17,
            both_sides(shape("M17-2L26-6L18 9Z", _PALLOR)),
            shaded(
                circle_path(0, 0, 20),
                _PALLOR,
                hair,
                svg.line("M-9-17Q-4-18-1-14", STONE, 1.6),
                face,
                depth=2,
            ),
        )
    )
    return at(0, 0, count, size=2 / 3)


LOOKS = {
    "bat": Look(_bat, Gait.HOVER, (-42, -30, 42, 23)),
    "armor": Look(_armor, Gait.STOMP, (-28, -46, 47, 23)),
    "count": Look(_count, Gait.HOVER, (-38, -32, 38, 22)),
}
GIVERS = {
    Theme.CASTLE: giver(
        both_sides(shape("M14 6L21 12L12 17Z", _SUIT), cloud(STONE, (16, -8, 4), (18, -3, 3.4))),
        svg.rect(-7, 4.5, 14, 6, CREAM)
        + svg.circle(6.5, -3, 5.4, "#d9f6ff", stroke="#d99a1c", stroke_width=1.8)
        + both_sides(svg.rect(4.5, -4, 4, 3.6, BLACK, 1), ink("M3.5-4.4L10-3.4", 1.4))
        + ink("M-10-8L-4-10M4-12L10-10.5", 1.4)
        + both_sides(svg.path("M18 7L4 12L0 20H18Z", _SUIT))
        + svg.line("M11.5-1Q16 5 13 10", "#d99a1c", 1.2)
        + both_sides(
            svg.path("M0 2.5Q7 1 9.5 8.5Q3 8.5 0 5Z", STONE, stroke=NAVY, stroke_width=1.3)
        ),
        both_sides(svg.path("M0 15L8 11.5V19Z", RED, stroke=NAVY, stroke_width=1.6))
        + svg.circle(0, 15, 2, RED, stroke=NAVY, stroke_width=1.4)
        + ball(24, 9, 3.4, WHITE)
        + shape("M19 3Q19-5 25-5T31 3Z", STONE)
        + ink("M17.5 4H32.5M25-5V-8", 2.6),
    ),
}
