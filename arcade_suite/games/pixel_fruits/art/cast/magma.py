"""The ember, the lava golem, Baroness Cinder and Smith Brann."""

from arcade_suite.games.pixel_fruits.art.cast.body import EYE, FRAMES, Gait, Look, giver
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
    blend,
    both_sides,
    box,
    circle_path,
    darker,
    ink,
    lighter,
    rope,
    shaded,
    shape,
    star_path,
)
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.graphics import svg

_FLARE = "#ffe45c"
_LAVA = "#ff8a1f"
_SOOT = "#35223d"
_WINE = "#8f1f4b"
_BEARD = "#a8682f"
_TONGUES = (
    "Q-18-10-15-19Q-12-13-8-13Q-10-23-3-31Q-1-20 6-16Q10-18 10-23Q18-12 17 2",
    "Q-18-8-12-21Q-10-15-6-15Q-4-25 4-33Q3-21 8-13Q13-14 15-18Q18-8 17 2",
    "Q-17-7-20-14Q-14-14-11-11Q-11-22-6-26Q-4-19 1-17Q8-21 10-29Q18-14 17 2",
)
_FLAMES = tuple(f"M-17 2{tongues}A17 17 0 0 1-17 2Z" for tongues in _TONGUES)


def _flame(frame: int, outer: str, inner: str) -> str:
    core = at(1, 5, svg.path(_FLAMES[(frame + 1) % FRAMES], inner), size=0.7)
    return shaded(_FLAMES[frame], outer, core, depth=2)


def _ember(color: str, angry: bool, frame: int) -> str:
    x, y = ((13, -30), (-17, -28), (1, -31))[frame]
    spark = at(x, y, shape("M0-7L4 0L0 5L-4 0Z", _FLARE), size=0.65)
    snarl = (
        ink("M-8-5L-1-2M12-5L5-2", 2.4)
        + svg.path("M-4 7H9Q8 14 2.5 14T-4 7Z", _WINE, stroke=NAVY, stroke_width=1.6)
        + svg.path("M-2.4 7.8L-0.6 11L1.2 7.8ZM3.8 7.8L5.6 11L7.4 7.8Z", WHITE)
    )
    return (
        spark
        + _flame(frame, color, "#fffbe0" if angry else _FLARE)
        + at(-3, 2, EYE, size=1.15)
        + at(7.5, 2, EYE, size=1.15)
        + (snarl if angry else ink("M-1 9Q2.5 12.5 6 9"))
    )


def _golem(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    heat = _FLARE if angry else blend(_LAVA, _FLARE, frame * 0.3)

    def cracks(commands: str) -> str:
        return svg.line(commands, RED, 3.6) + svg.line(commands, heat, 1.6)

    rock = "M-9-21L9-22L20-12L23 4L15 19L-3 22L-17 17L-23 2L-20-12Z"
    facet = svg.path("M-9-21L9-22L17-14L2-15L-19-11Z", lighter(color, 0.22))
    eye = "M4-3L13-7V1H4Z" if angry else "M5-5H12V1H5Z"
    mouth = "M-9 7L-5 9L-2 6L2 9L5 6L9 8L7 15L2 13L-2 16L-7 14Z"
    face = (
        both_sides(svg.path(eye, heat, stroke=NAVY, stroke_width=1.4))
        + ink("M-15-10L0-4L15-10" if angry else "M-14-7H14", 3)
        + (
            svg.path(mouth, heat, stroke=RED, stroke_width=1.5)
            if angry
            else cracks("M-7 10L-2 8L3 10L8 8")
        )
    )
    veins = cracks("M-6-22L-3-16L-7-12M-23 3L-16 6L-13 13L-15 18M23 2L17 7L16 14M-3-16L4-13")
    fist = shaded("M-7-7L5-9L10-2L8 9L-4 10L-10 3Z", color, cracks("M-8 1L-1-1L3 3L9 1"), depth=2.5)
    shoulder = shaded("M15-12L21-23L31-17L33-6L22 0Z", lighter(color, 0.15), depth=2.5)
    height = -4 if angry else 11
    return at(
        0,
        0,
        both_sides(shape("M4 16H16L20 25H3Z", darker(color)), shoulder),
        at(0, -27, _flame(frame, _LAVA, _FLARE), size=0.6 if angry else 0.42),
        shape("M-11-19L-8-27L-2-24L3-26L8-27L12-19Z", color),
        shaded(rock, color, facet, veins, at(2, 0, face)),
        at(-29, height + beat * 4, fist, angle=beat * 10),
        at(30, height - beat * 4, fist, angle=80 + beat * 10),
        size=0.8,
    )


def _baroness(color: str, angry: bool, frame: int) -> str:
    beat = frame - 1
    sway = 29 + beat * 2
    hem = f"M-16 8L{-sway} 24Q-21 29-14 25Q-7 30 0 26Q7 30 14 25Q21 29 {sway} 24L16 8Z"
    core = "#fffbe0" if angry else _FLARE
    lock = at(13, -6, _flame(2 - frame, _LAVA, core), angle=38, size=0.95)
    eye = svg.rect(3.6, -4, 8.4, 7, _FLARE if angry else WHITE) + svg.rect(5.4, -4, 4.4, 6, BLACK)
    lash = "M2-2L16-9L13-3Z" if angry else "M3-3V-6Q10-8 17-7L12-3Z"
    lips = (
        svg.path("M-6 7H6Q4 13 0 13T-6 7Z", WHITE, stroke=_SOOT, stroke_width=2)
        if angry
        else svg.path("M-5 9Q-2 5.5 0 7.5Q2 5.5 6 8Q1 14-5 9Z", _SOOT)
    )
    face = (
        both_sides(eye, svg.path(lash, _SOOT, stroke=_SOOT, stroke_width=1.4))
        + lips
        + svg.circle(-10, 7, 1.1, _SOOT)
    )
    bodice = svg.path("M-24 10Q2 21 24 10V26H-24Z", _SOOT) + svg.line("M-24 10Q2 21 24 10", GOLD, 2)
    curls = shape("M-22 0Q-26-23 1-23Q26-23 22 0Q19-13 8-14L2-9L-4-14Q-18-13-22 0Z", _FLARE)
    coronet = shape("M-8-20L-10-29L-4-26L0-32L4-26L10-29L8-20Z", _WINE)
    leaves = "M0 0L-19-17Q-17-25-10-24Q-6-30 0-27Q6-30 10-24Q17-25 19-17Z"
    ribs = svg.line("M0 0L-10-24M0 0V-27M0 0L10-24", NAVY, 1.3)
    fan = shaded(
        leaves, CREAM, svg.circle(0, 0, 20, GOLD), svg.circle(0, 0, 14, _WINE), ribs, depth=0
    ) + ball(0, 0, 4, color)
    return at(
        0,
        0,
        both_sides(lock),
        at(0, -22, _flame(frame, _LAVA, core), size=1.15 if angry else 1),
        shaded(hem, _WINE, both_sides(ink("M9 14L14 25", 1.4)), depth=2),
        shaded(circle_path(0, 0, 22), color, bodice, at(2, 0, face), depth=2.5),
        curls,
        at(1, 0, coronet, svg.circle(0, -24, 1.8, WHITE)),
        at(2, 18, svg.path(star_path(4, 5, 3), _FLARE)),
        at(26, 14, fan, angle=(58 if angry else 50) + beat * (22 if angry else 14)),
        size=0.76,
    )


LOOKS = {
    "ember": Look(_ember, Gait.HOP, (-22, -37, 20, 21)),
    "golem": Look(_golem, Gait.STOMP, (-34, -39, 34, 22)),
    "baroness": Look(_baroness, Gait.HOVER, (-30, -48, 43, 25)),
}
GIVERS = {
    Theme.MAGMA: giver(
        shaded("M-15-10Q-15-26 0-26T15-10Z", "#3f8fe0", depth=2),
        both_sides(at(6, -0.5, EYE))
        + svg.path("M-18 1L-11 3Q0 2 11 3L18 1V20H-18Z", _BEARD)
        + svg.rect(-5.5, 5.5, 11, 9, NAVY, 3.6)
        + svg.rect(-3.5, 6, 7, 2.2, WHITE)
        + svg.ellipse(0, 12.4, 3, 1.6, "#ff8f8f"),
        box(-18, -13, 36, 4.6, BARK)
        + both_sides(ball(7, -12, 6, GOLD), svg.circle(7, -12, 3.2, "#6ad8f2"))
        + ink("M-23-2L-29-6M-24 4H-31M-23 10L-28 14", 1.8)
        + at(
            22,
            10,
            rope("M0 7V-14", WOOD, 1.8),
            box(-7, -23, 15, 10, STONE),
            ball(0, 0, 4, BARK),
            angle=5,
        ),
    ),
}
