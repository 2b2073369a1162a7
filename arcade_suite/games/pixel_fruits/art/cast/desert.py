"""The scarab, the mummy, Sultan Sirocco and Nomad Zara."""

from arcade_suite.games.pixel_fruits.art.cast.body import BODY, EYE, Gait, Look, feet, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BLACK,
    GOLD,
    NAVY,
    RED,
    WHITE,
    WOOD,
    at,
    ball,
    both_sides,
    box,
    circle_path,
    darker,
    ink,
    lighter,
    oval,
    shaded,
    shape,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_CHITIN = "#2b4f70"
_LINEN_FOLD = "#b39f7a"
_TOMB = "#33244a"
_SILK = "#7b3fb5"
_BEARD = "#33243f"
_STEEL = "#e9f2fb"
_TURQUOISE = "#22b8b0"
_HEADSCARF = "#d6408a"


def _scarab(color: str, angry: bool, frame: int) -> str:
    stride = (frame - 1) * 2.5
    legs = "".join(
        ink(f"M{x} 8L{x - 4 + step / 2} 15L{x - 2 + step} 20h3", 3)
        for x, step in ((-17, stride), (-5, -stride), (8, stride))
    )
    markings = (
        svg.line("M-20 3Q-2 12 16 0", GOLD, 3.4)
        + ink("M-18-6Q-4-9 12 0", 1.8)
        + svg.line("M-9-11Q-4-14 2-13", lighter(color, 0.7), 2.4)
    )
    wing = shape("M0 0Q-8-13-25-7Q-19 5 0 0Z", "#d9f6ff") + ink("M-2-1L-17-4", 1)
    eye = svg.rect(-3, -3, 6, 6, GOLD if angry else WHITE) + svg.rect(-0.6, -1.6, 3.6, 4, BLACK)
    brows = svg.line("M7-2L14 1M22-1.4L16 1", _CHITIN, 3) if angry else ""
    jaw = shape("M-1-2Q9-9 16 0Q9-3 6 0L-1 3Z", GOLD)
    gape = (-2, 12, 26)[frame] + (10 if angry else 0)
    return (
        legs
        + (at(2, -11, wing, angle=14 + 16 * frame) if angry else "")
        + at(-6, -2, shaded(BODY, color, markings))
        + shape("M10-4Q19-10 14-23Q29-15 21-1Z", GOLD)
        + at(21, 6, jaw, angle=-gape)
        + at(20, 10, svg.group(jaw, transform="scale(1 -1)"), angle=gape)
        + oval(14, 4, 11.5, 10, _CHITIN)
        + at(10.5, 3, eye)
        + at(19, 3, eye)
        + brows
    )


def _mummy(color: str, angry: bool, frame: int) -> str:
    flap = (frame - 1) * 5
    glow = "#ff5b4a" if angry else "#8dffb0"
    wraps = svg.line("M-16-9L12-17M-8-16L17-8M-18 4L17 9M-15 13L17 3M-9 10L10 17", _LINEN_FOLD, 1.5)
    slit = svg.path("M-14-5L18-8V1L-12 3Z", _TOMB)
    eyes = svg.rect(-6, -4.4, 5.6, 5.6, glow) + svg.rect(6, -5, 4.6, 4.6, glow)
    glare = svg.path("M-8-6L0-2L3-4L5-3L13-7Z", _TOMB) + svg.path("M-2 13L-1 6L9 5L10 12Z", _TOMB)
    arm = box(0, -3.6, 17, 7.2, color, 3.6) + svg.line("M5-2L7 2M10-2L12 2", _LINEN_FOLD, 1.3)
    loose = shape(
        f"M2-3Q-6 {-8 - flap / 2}-12-3Q-17 0-23 {-3 + flap / 2}L-20 1L-24 {4 + flap / 2}"
        f"Q-16 7-11 4Q-6 {-flap / 2} 2 4Z",
        color,
    )
    reach = -18 if angry else 6
    return (
        at(-12, -9, loose, angle=14 + flap * 3)
        + at(-12, 8, loose, angle=-4 - flap * 3, size=0.85)
        + feet(darker(color))
        + at(13, -1, arm, angle=reach - 8 - flap * 2)
        + shaded(BODY, color, wraps, slit, eyes, glare if angry else "", depth=3)
        + at(12, 10, arm, angle=reach + flap * 2)
        + at(
            3, -17, shape("M0 4L-6-3L0-10L6-3Z", GOLD), svg.circle(0, -3, 2.4, _TURQUOISE), size=0.7
        )
    )


def _sultan(color: str, angry: bool, frame: int) -> str:
    gust = (frame - 1) * 4
    cape = f"M-8-14Q-30-16 {-44 - gust} {4 - gust}Q-35 4 {-40 + gust} 20Q-30 16-25 25L10 22Z"
    slippers = both_sides(shape("M3 26V19H16Q21 20 22 15Q27 26 14 26Z", RED))
    robe = svg.rect(-24, 12, 48, 13, _SILK) + svg.line("M-24 12H24", GOLD, 2.4)
    eye = svg.rect(3, -7, 9, 8, WHITE) + svg.rect(5, -5.5, 5, 6, BLACK)
    brow = svg.line("M2-5L14-10" if angry else "M3-9Q9-11 14-8", _BEARD, 3.2)
    teeth = svg.rect(-7, 7, 14, 7, WHITE, 2, stroke=NAVY, stroke_width=1.6) + ink(
        "M-2.4 8V14M2.4 8V14", 1
    )
    face = (
        svg.path("M-6 15H6Q5 23-1 27Q0 21-6 15Z", _BEARD)
        + (teeth if angry else "")
        + both_sides(eye, brow, svg.path("M0 2Q8 1 13 5Q18 6 19-1Q24 12 12 11Q5 10 0 6Z", _BEARD))
        + svg.ellipse(0, 2, 3.6, 3, darker(color, 0.35))
    )
    turban = shaded(
        "M-22-8Q-34-20-24-33Q-14-44 0-44T24-33Q34-20 22-8Q10-13 0-15Q-10-13-22-8Z",
        WHITE,
        both_sides(svg.line("M0-16Q14-20 27-27", _SILK, 3.6), ink("M2-24Q8-34 18-38", 1.3)),
        depth=3,
    )
    plume = shaded("M0 0Q-10-14-3-25Q4-32 13-24Q4-22 5-13Q5-5 0 0Z", _TURQUOISE, depth=2)
    scimitar = (
        shape("M-3-5Q0-24-8-46Q5-42 11-33L15-35Q16-17 3-5Z", _STEEL)
        + svg.line("M2-10Q7-22 3-34", "#a9bdd6", 2)
        + box(-8, -8, 16, 5, GOLD)
        + ball(0, 7, 3, GOLD)
        + ball(0, 1, 5, color)
    )
    return at(
        0,
        0,
        shaded(cape, _SILK, svg.line(cape, GOLD, 6)),
        slippers,
        shaded(circle_path(0, 0, 23), color, robe),
        at(2, 0, face, turban),
        at(2, -27, plume, angle=-gust * 3),
        ball(2, -23, 6.5, GOLD),
        svg.circle(2, -23, 3.4, RED),
        at(30, 12, scimitar, angle=(38 if angry else 16) + gust * (4 if angry else 1.5)),
        size=0.75,
    )


LOOKS = {
    "scarab": Look(_scarab, Gait.SCUTTLE, (-25, -36, 39, 22)),
    "mummy": Look(_mummy, Gait.WADDLE, (-39, -26, 32, 23)),
    "sultan": Look(_sultan, Gait.HOP, (-38, -44, 52, 21)),
}
GIVERS = {
    Theme.DESERT: giver(
        shaded("M-12-14Q-28-8-30 12L-23 9L-19 17L-8 8Z", _HEADSCARF, depth=2),
        at(-6, 0.5, EYE) + ink("M-8-2L-10.5-3.4M3.5 1Q6.5-2 9.5 1", 1.8),
        shaded(
            "M-17 11Q-26-6-15-19Q0-31 15-19Q26-6 17 11Q17-7 0-11Q-17-7-17 11Z",
            _HEADSCARF,
            svg.line("M-21-6Q0-28 21-6", _TURQUOISE, 3),
            depth=2,
        )
        + "".join(
            at(x, y, ball(0, 0, 4.6, GOLD), size=0.52)
            for x, y in ((-9, -7.5), (0, -9.5), (9, -7.5))
        )
        + at(
            23,
            11,
            shape("M-3-6L-6-12H6L3-6Q11 0 9 7Q0 13-9 7Q-11 0-3-6Z", WOOD),
            svg.circle(0, 2.5, 4, GOLD),
            ink("M-3-6H3"),
            size=0.85,
        ),
    ),
}
