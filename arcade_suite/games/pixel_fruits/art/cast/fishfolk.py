"""The piranha, the crab knight, Queen Lanternjaw and Prince Finn."""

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
    both_sides,
    box,
    circle_path,
    ink,
    lighter,
    rope,
    shaded,
    shape,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_THROAT = "#5c1733"
_FIN = "#ffa58f"
_STEEL = "#d5deeb"
_CORAL = "#ff6f91"
_FRILL = "#c46be8"
_ROYAL = "#6f8cff"


def _teeth(commands: str) -> str:
    return svg.path(commands, WHITE, stroke=NAVY, stroke_width=1.2)


def _piranha(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    eye = svg.rect(-3.8, -4, 7.6, 7.6, WHITE, 1) + svg.rect(-0.8, -2.2, 4.2, 4.6, BLACK)
    brows = ink("M-7-12.5L2-8.5M15-12L7-8.5", 2.6) if angry else ""
    jaw = _teeth("M3 5L6-1L9 5L12-2L15 5L19-3L21 5Z") + shaded(
        "M-5 4H22Q21 16 6 16Q-4 15-5 4Z", "#ffd9a0", depth=2
    )
    bite = svg.path("M-4 3L20-1V18H0Z", _THROAT) + _teeth("M1 2L4 7L7 1L10 6.5L13 0L16 5.5L18-1Z")
    return (
        at(-14, 0, shape("M0-3L-16-13Q-15-4-11 0Q-15 4-16 13L0 3Z", _FIN), angle=beat * 18)
        + shape(f"M-14-7Q-11-16{-17 + beat * 2}-24Q2-28 9-13Z", _FIN)
        + shaded(BODY, color, bite, at(-2, -6, eye), at(9, -6, eye), brows)
        + at(-2, 4, at(2, -2, jaw), angle=frame * 9 + (8 if angry else 0))
        + at(-8, 7, shape("M0 0L-10 1Q-9 8-3 9Z", _FIN), angle=-beat * 22)
    )


def _claw(color: str, gape: float) -> str:
    return at(
        -1, -2, shape("M2 2Q-9-2-4-14Q-2-7 3-5Z", lighter(color, 0.25)), angle=-gape
    ) + shaded("M-4 2Q-5-3 1-6Q2-11-1-18Q11-14 9-2Q8 6 1 6Q-3 6-4 2Z", color, depth=2)


def _crab(color: str, angry: bool, frame: int) -> str:
    step = (frame - 1) * 2.2
    legs = rope(
        f"M12 9L21 {11 + step}L24 {17 + step}M7 12L13 {15 - step}L14 {19 - step / 2}", color, 2
    )
    glow = GOLD if angry else WHITE
    eyes = (
        "M-8-8L-1.5-5.5V-2.5H-8ZM11-8L4.5-5.5V-2.5H11Z"
        if angry
        else "M-7-7.5h5v5h-5ZM5-7.5h5v5h-5Z"
    )
    mouth = (
        svg.rect(-4, 5, 11, 5, WHITE, 1.5, stroke=NAVY, stroke_width=1.5)
        + ink("M-0.4 5V10M3.4 5V10", 1)
        if angry
        else ink("M-3 7Q1.5 10 6 7", 1.8)
    )
    helm = shaded(
        "M-16 0Q-17-20 0-20T16 0Q0 3-16 0Z",
        _STEEL,
        svg.rect(-11, -9.5, 25, 8.6, NAVY, 3),
        svg.path(eyes, glow),
        svg.line("M1.5-20V-11", GOLD, 3),
        depth=2,
    )
    shield = shaded(
        "M-7-7Q0-10 7-7Q8 5 0 9Q-8 5-7-7Z", "#2f6fd0", svg.line("M0-9V9M-7-2H7", GOLD, 2.2), depth=1
    )
    return (
        both_sides(legs, rope("M17 5L24 0", color, 3))
        + shape(f"M2-19Q5-31-6-29Q-13-28{-16 - step}-21Q-8-25-3-19Z", RED)
        + shaded("M-21 3Q-20-10 0-10T21 3Q19 16 0 16T-21 3Z", color, mouth, depth=3)
        + helm
        + at(25, -4 - frame, _claw(color, frame * 17 - 4), angle=34 if angry else 22)
        + svg.group(
            at(25, -6 + frame, _claw(color, 30 - frame * 17), angle=22), transform="scale(-1 1)"
        )
        + at(-15, 9, shield, angle=-8, size=0.9)
    )


def _angler(color: str, angry: bool, frame: int) -> str:
    """Drawn half as large again, for finer lines."""
    beat = frame - 1
    drop = frame * 2 + (4 if angry else 0)
    light = "#ffb45c" if angry else "#fff27a"
    tail = shaded(
        "M2-5Q-8-20-23-21Q-18-14-22-8Q-16-3-21 2Q-16 8-22 18Q-8 18 2 5Z",
        _FRILL,
        ink("M0-2L-16-13M0 0L-15-3M0 2L-15 9", 1.2),
        depth=2,
    )
    spines = shape("M-24-6L-33-20L-23-19L-26-32L-16-26L-8-20Z", _FRILL)
    eye = svg.rect(-5, -5, 10, 9.5, light, 2, stroke=NAVY, stroke_width=1.5) + svg.rect(
        -0.6, -2.6, 4.4, 5.4, BLACK
    )
    lids = (
        svg.path("M-6-19L8-13V-20ZM25-18L11-12.6V-20Z", color) + ink("M-7-19L7-13M24-18L13-13", 2.8)
        if angry
        else svg.path("M-4-17H6V-13.5H-4ZM13-17H23V-13.5H13Z", _FRILL)
        + ink("M-8-16L-4-13.5H6M13-13.5H23", 1.8)
    )
    spots = "".join(
        svg.circle(x, y, 1.8, "#8ff4ff") for x, y in ((-20, -6), (-14, -11), (-14, -3), (-21, 1))
    )
    maw = svg.path("M-9 3Q10-3 30-4V20H4Z", _THROAT)
    upper = _teeth("M-3 1L0 8L3 0ZM7-1L10.5 9L13-2ZM17-2.5L21 8L23-3Z")
    jaw = _teeth("M2 14L5 4L8 14ZM12 14L16 2L18 13ZM22 13L27-1L28 11ZM29 11L35-5L35 9Z") + shaded(
        "M-10 3Q2 17 36 7Q35 26 10 26Q-9 25-10 3Z",
        lighter(color, 0.3),
        svg.line("M-9 5Q3 19 36 9", _CORAL, 4),
        depth=3,
    )
    crown = shaded(
        "M-12 0L-16-17L-7-10L0-20L7-10L16-17L12 0Z", GOLD, svg.circle(0, -6, 3, RED), depth=2
    )
    pearls = ball(0, -21, 3, WHITE) + both_sides(ball(16, -18, 3, WHITE))
    x, y = 41 + beat * 3, -24 - abs(beat) * 2
    queen = (
        at(-24, 2, tail, angle=beat * 14)
        + spines
        + at(x, y, svg.path(star_path(8, 13 + frame * 1.5, 8), light), angle=frame * 15)
        + rope(f"M12-22Q20-50 34-43Q{x}-39 {x} {y}", _FRILL, 2)
        + shaded(
            circle_path(0, 0, 27), color, spots, maw, upper, at(1, -12, eye), at(17, -12, eye), lids
        )
        + at(-8, 4, at(8, -4, jaw), angle=drop * 1.7 - 3)
        + at(
            -14,
            12,
            shape("M0 0Q-9-4-17 2Q-12 5-13 10Q-8 9-5 14Q0 8 0 0Z", _FRILL),
            angle=-beat * 20,
        )
        + at(-4, -23, crown, pearls, angle=-10)
        + ball(x, y, 7, light)
        + svg.circle(x - 1.5, y - 1.5, 2.8, WHITE)
    )
    return at(0, 0, queen, size=2 / 3)


_CORAL_CROWN = "M0-17V-30M0-24L4-27M-8-16L-11-27M-10-22L-15-23M8-16L11-27M10-22L15-23"

LOOKS = {
    "piranha": Look(_piranha, Gait.HOVER, (-35, -27, 24, 24)),
    "crab": Look(_crab, Gait.SCUTTLE, (-38, -31, 40, 24)),
    "angler": Look(_angler, Gait.HOVER, (-36, -33, 40, 21)),
}
GIVERS = {
    Theme.FISHFOLK: giver(
        both_sides(shape("M14 6L25 21H8Z", RED))
        + both_sides(
            shape("M15-6L30-13Q27-7 31-3Q26 1 28 7L15 5Z", _ROYAL), ink("M18-3L26-7M18 1L25 2", 1.2)
        ),
        svg.path("M-18-7Q-13-3-9-9Q-4-4 0-9Q4-4 9-9Q13-3 18-7V-20H-18Z", _ROYAL)
        + both_sides(ink("M3.6-1.5Q6.5 2 10-1.5", 1.9))
        + svg.rect(-6, 4.5, 12, 6, CREAM)
        + ink("M-3.5 7Q2 9.5 5.5 5", 1.6),
        rope(_CORAL_CROWN, _CORAL, 2.8)
        + box(-11, -19, 22, 6, GOLD)
        + "".join(
            svg.circle(x, 17 - x * x / 42, 3.2, WHITE, stroke=NAVY, stroke_width=1.4)
            for x in (-15, 15, -10, 10, -5, 5, 0)
        ),
    ),
}
