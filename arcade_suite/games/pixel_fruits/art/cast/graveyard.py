"""The skeleton sailor, the drowned ghost, Captain Marrow and Widow Wick."""

from arcade_suite.games.pixel_fruits.art.cast.body import Gait, Look, giver
from arcade_suite.games.pixel_fruits.art.shapes import (
    BARK,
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

_BONE = "#f4efe0"
_JERSEY = "#2f6fd0"
_WEED = "#2c9460"
_GHOST_LIGHT = "#6dffc9"
_FELT = "#332c4d"
_MOURNING = "#5b4a86"
_SKULL = "M-17-3Q-17-18 0-18T17-3Q17 5 11 6V10H-8V6Q-17 5-17-3Z"


def _skull(color: str, glow: str, angry: bool, gape: float) -> str:
    sockets = (
        svg.path("M-11-8L-1-4.5V1.5H-10ZM14-8L4-4.5V1.5H13Z", NAVY, stroke=NAVY, stroke_width=1.5)
        if angry
        else svg.rect(-10.5, -7.5, 9.5, 9.5, NAVY, 3) + svg.rect(4, -7.5, 9.5, 9.5, NAVY, 3)
    )
    eyes = svg.rect(-6.6, -3.6, 3.8, 3.8, glow) + svg.rect(7, -3.6, 3.8, 3.8, glow)
    nose = svg.path("M1.6 1.5L3.8 5.2H-0.6Z", NAVY)
    return (
        svg.rect(-8, 6, 19, 6 + gape, NAVY)
        + at(0, gape, shape("M-9 9H12Q12 16 6 16H-3Q-9 16-9 9Z", color))
        + shaded(_SKULL, color, sockets, eyes, nose, depth=2.4)
        + ink(f"M-1.5 7V{12 + gape}M4.5 7V{12 + gape}", 1.2)
    )


def _skeleton(color: str, angry: bool, frame: int) -> str:
    step = (frame - 1) * 2
    stripes = "".join(svg.rect(-16, y, 32, 2.8, _JERSEY) for y in (3, 8.4, 13.8))
    cutlass = shape("M-2-3L-3-17Q-2-24 5-27Q7-14 3-3Z", "#dfe7f2") + rope("M-4-3H5", GOLD, 1.4)
    cap = shaded(
        "M-12 0L-15-8Q0-14 15-8L12 0Z", WHITE, svg.rect(-16, -4.5, 32, 5, _JERSEY), depth=1
    )
    return (
        oval(-7 + step, 18, 5.5, 3, color)
        + oval(8 - step, 18, 5.5, 3, color)
        + rope(f"M-12 6L-20 {9 - step}", color, 2.2)
        + ball(-21, 10 - step, 3.4, color)
        + shaded("M-13 0H14L15 16L9 14L5 17L0 14L-5 17L-9 14L-14 16Z", WHITE, stripes, depth=1)
        + at(0, -7 - frame * 0.7, _skull(color, RED if angry else WHITE, angry, frame * 1.6))
        + at(-3, -20 - frame * 1.2, ball(0, -12.5, 3.2, RED), cap, angle=-12)
        + at(20, 9, cutlass, ball(0, 1, 3.6, color), angle=(22 if angry else 10) + frame * 12)
    )


def _ghost(color: str, angry: bool, frame: int) -> str:
    sway = (frame - 1) * 3
    sheet = (
        f"M-17-3Q-17-20 0-20T17-3Q17 12 {10 + sway} 20L{4 + sway} 14L{-4 + sway} 21"
        f"L{-8 + sway} 14Q-20 {20 + sway}-29 {9 + sway * 1.6}Q-17 10-17-3Z"
    )
    eyes = "".join(
        svg.rect(x, -8, 7, 8.5, NAVY, 2)
        + svg.rect(x + 2.6, -4.6, 3.2, 3.2, GOLD if angry else WHITE)
        for x in (-6, 6)
    )
    lids = "M-8-11H2V-4.5ZM15-11H5V-4.5Z" if angry else "M-8-10H2L-8-4ZM15-10H5L15-4Z"
    mouth = (
        svg.rect(-3, 2.5, 13, 7 + frame * 0.7, NAVY, 3)
        + svg.path("M-1 3.4L1 7L3 3.4ZM4 3.4L6 7L8 3.4Z", WHITE)
        if angry
        else svg.ellipse(3.5, 6.5, 2.6, 2.4 + frame * 0.8, NAVY)
    )
    reach = 8 if angry else 0
    bubbles = "".join(
        svg.circle(x, y - frame * 3, radius, WHITE, stroke=NAVY, stroke_width=1.3)
        for x, y, radius in ((21, -13, 2), (18, -21, 3))
    )
    return (
        at(14, 3, shape("M0-4Q12-6 13 5L9 2L7 6L0 4Z", color), angle=sway * 4 - reach * 3)
        + shaded(sheet, color, eyes, svg.path(lids, color), mouth, depth=3)
        + rope(f"M4-20Q-12-24-15-12T{-20 - sway} 0", _WEED, 2.8)
        + rope("M-2-20Q-9-17-9-12", _WEED, 2.2)
        + at(-5, -21, svg.path(star_path(5, 7, 3.4), "#ff8a5c", stroke=NAVY, stroke_width=1.8))
        + bubbles
    )


def _marrow(color: str, angry: bool, frame: int) -> str:
    """Drawn half as large again, for finer lines."""
    sway = (frame - 1) * 4
    tails = (
        f"M-22-6H22L{32 + sway} 25L21 21L14 27H-14L-22 21L{-29 + sway} 27L-29 19L{-38 + sway} 20Z"
    )
    ribs = svg.rect(-8, 0, 19, 24, NAVY) + svg.line("M1.5 4V20M-4 10H7M-4 15H7", _BONE, 2.4)
    trim = svg.line("M-9 0V26M12 0V26", GOLD, 2.4) + svg.rect(-26, 18, 52, 5, BARK)
    buckle = svg.rect(-2.5, 17.5, 8, 6, GOLD, 1)
    epaulette = box(16, -5, 14, 8, GOLD, 3) + ink("M21 0V3M25 0V3", 1.2)
    hook = rope("M0-4V-11C-11-13-8-27 1-26Q7-25 7-19", "#e8eef7", 3) + box(-6, -6, 12, 9, GOLD, 3)
    sword = (
        shape("M-3-4L-5-26Q-4-36 4-42Q8-22 3-4Z", _FELT)
        + svg.line("M3-34Q4.5-22 1.5-8", _GHOST_LIGHT, 1.8)
        + rope("M-6-4H6", GOLD, 2)
        + ball(0, 2, 4.6, _BONE)
    )
    plume = shaded(
        "M0 0Q-3-20-22-19Q-32-17-35-7L-27-10L-27-3L-19-7L-17 0L-11-4Z",
        RED,
        ink("M-3-2Q-10-15-26-14", 1.2),
        depth=2,
    )
    hat = shaded(
        "M-36-25Q-31-36-21-35Q-15-50 1-50T23-35Q33-36 38-25Q20-19 1-27Q-18-19-36-25Z",
        _FELT,
        svg.line("M-34-28Q-18-23 1-31Q20-23 36-28", GOLD, 2.4),
        svg.line("M-6-44L8-35M8-44L-6-35", _BONE, 2.4),
        svg.circle(1, -41, 4.4, _BONE),
        at(1, -41, both_sides(svg.circle(1.8, 0, 1.2, NAVY))),
        depth=0,
    )
    captain = (
        shape(tails, darker(color, 0.5))
        + rope("M-9 22V30", WOOD, 3.4)
        + oval(11, 28, 9, 4, _FELT)
        + both_sides(shape("M10 0L28-20L24 0Z", RED))
        + shaded("M-22-4H23Q29 12 22 24H-21Q-28 12-22-4Z", color, ribs, trim, buckle)
        + rope("M22 5L33 12M-22 5L-33 12", color, 7)
        + both_sides(epaulette)
        + at(0, -13, _skull(_BONE, RED if angry else _GHOST_LIGHT, angry, frame * 1.5), size=1.15)
        + at(-10, -37, plume, angle=10 + sway * 2.5)
        + at(0, -2, hat)
        + at(-35, 11, hook, angle=-18 - sway * 2)
        + at(35, 12, sword, angle=(28 if angry else 16) + sway * 2.5)
    )
    return at(0, 0, captain, size=2 / 3)


LOOKS = {
    "skeleton": Look(_skeleton, Gait.WADDLE, (-26, -40, 45, 23)),
    "ghost": Look(_ghost, Gait.HOVER, (-31, -31, 30, 23)),
    "marrow": Look(_marrow, Gait.STOMP, (-37, -43, 44, 23)),
}
GIVERS = {
    Theme.GRAVEYARD: giver(
        shaded("M-19 10Q-31-28 0-29T19 10Z", _MOURNING)
        + cloud(
            WHITE,
            (-18, 0, 4),
            (-17, -9, 4),
            (-11, -16, 4),
            (0, -19, 5),
            (11, -16, 4),
            (17, -9, 4),
            (18, 0, 4),
        ),
        svg.path("M-18-2Q-5-5 0-13Q5-5 18-2V-20H-18Z", STONE, stroke=NAVY, stroke_width=1.4)
        + both_sides(svg.rect(4.5, -1.5, 4, 3.8, BLACK, 1), ink("M3.4-1.6H10", 1.6))
        + svg.rect(-6, 4.5, 12, 6, CREAM)
        + ink("M-3.5 8L4 7M-8.5 7.5L-7.5 10M8.5 7.5L7.5 10", 1.4)
        + svg.path("M-18 8L0 14L18 8V20H-18Z", _MOURNING),
        both_sides(svg.path("M0 16L8 12.5V20Z", "#b9a2ee", stroke=NAVY, stroke_width=1.6))
        + ink("M21 4Q21-3 24-3T27 4")
        + box(18.5, 6, 11, 13, GOLD)
        + shape("M18 6L24 2L30 6Z", _FELT)
        + svg.path("M24 8.5Q29 16 24 16.5Q19 16 24 8.5Z", WHITE),
    ),
}
