"""A fighter of Dövüş Arenası in each pose, facing right, with its feet at (0, 0)."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

COLORS = ("#4c9cff", "#ef5b72")
OUTLINE = "#0d0a1c"
_TROUSERS = ("#2f6ed1", "#b93a58")
_LAPELS = ("#b9d9ff", "#ffc0ca")
_HAIR = ("#2b2140", "#6b3420")
_SKIN = "#ffd3a8"
_GLOVE = "#ffd54a"

Limb = tuple[Point, Point]
"""The elbow and hand, or the knee and foot."""


class Face(Enum):
    CALM = auto()
    FIERCE = auto()
    HURT = auto()
    HAPPY = auto()
    SERENE = auto()


class Stance(NamedTuple):
    """The arms lean and sink with the body, and the legs do not. A punch replaces an arm."""

    back_arm: Limb = ((-27, -42), (-13, -46))
    front_arm: Limb | None = ((24, -42), (28, -54))
    back_leg: Limb = ((-14, -15), (-18, -5))
    front_leg: Limb = ((16, -16), (16, -5))
    lean: float = 0
    sink: float = 0
    face: Face = Face.CALM


_STANCES = {
    Pose.IDLE: Stance(),
    Pose.STEP: Stance(back_leg=((-15, -17), (-25, -7)), front_leg=((19, -18), (23, -5)), lean=4),
    Pose.PASS: Stance(
        back_leg=((0, -17), (-8, -10)), front_leg=((8, -15), (6, -5)), lean=4, sink=-2
    ),
    Pose.JUMP: Stance(
        ((-28, -50), (-33, -62)),
        ((27, -52), (30, -65)),
        ((-8, -15), (-20, -12)),
        ((22, -26), (16, -14)),
    ),
    Pose.WIND_UP: Stance(front_arm=((-4, -42), (6, -50)), lean=-13, sink=3, face=Face.FIERCE),
    Pose.PUNCH: Stance(
        front_arm=None, back_leg=((-17, -15), (-28, -5)), lean=4, sink=-3, face=Face.FIERCE
    ),
    Pose.CHAMBER: Stance(
        back_leg=((-7, -15), (-9, -5)), front_leg=((27, -38), (22, -23)), lean=-14, face=Face.FIERCE
    ),
    Pose.KICK: Stance(
        ((-29, -50), (-36, -42)),
        ((22, -50), (20, -62)),
        ((-6, -15), (-8, -5)),
        ((20, -39), (32, -42)),
        -24,
        -3,
        Face.FIERCE,
    ),
    Pose.BLOCK: Stance(
        ((4, -44), (18, -54)),
        ((27, -47), (25, -66)),
        ((-18, -14), (-23, -5)),
        ((19, -15), (18, -5)),
        lean=3,
        sink=6,
        face=Face.FIERCE,
    ),
    Pose.HURT: Stance(
        ((-28, -54), (-34, -66)),
        ((27, -54), (38, -60)),
        front_leg=((19, -19), (26, -10)),
        lean=-20,
        face=Face.HURT,
    ),
    Pose.DOWN: Stance(
        ((-17, -66), (-20, -80)),
        ((21, -44), (21, -33)),
        ((-11, -15), (-13, -4)),
        ((14, -17), (4, -4)),
        face=Face.HURT,
    ),
}
# Player 1 crouches and leaps with a fist in the air. Player 2 stands on one leg, as a crane.
_VICTORIES = (
    {
        Pose.CHEER: Stance(
            ((-31, -44), (-20, -35)),
            ((32, -46), (33, -61)),
            ((-22, -16), (-19, -5)),
            ((23, -16), (18, -5)),
            sink=6,
            face=Face.HAPPY,
        ),
        Pose.WIN: Stance(
            ((-31, -44), (-20, -35)),
            ((30, -74), (33, -99)),
            ((-10, -14), (-13, -3)),
            ((25, -31), (19, -17)),
            lean=-7,
            face=Face.HAPPY,
        ),
    },
    {
        pose: Stance(
            ((-33, -58 - lift), (-47, -54 - 3 * lift)),
            ((33, -58 - lift), (47, -54 - 3 * lift)),
            ((-6, -15), (-5, -5)),
            ((28, -35 - lift), (23, -20 - lift)),
            sink=-lift / 4,
            face=Face.SERENE,
        )
        for pose, lift in ((Pose.CHEER, 2), (Pose.WIN, 7))
    },
)


@cache
def figure(player: int, pose: Pose) -> Drawing:
    stance = (_STANCES | _VICTORIES[player])[pose]
    legs = _leg(-9, stance.back_leg, player) + _leg(9, stance.front_leg, player)
    upper = svg.group(
        _torso(player),
        _head(player, stance.face),
        _arm(-17, stance.back_arm, player),
        _arm(17, stance.front_arm, player),
        transform=f"translate(0 {stance.sink}) rotate({stance.lean} 0 -26)",
    )
    return Drawing(124, 120, svg.group(legs, upper, transform="translate(62 116)"), (62, 116))


def _outlined(commands: str, color: str, width: float) -> str:
    return svg.line(commands, OUTLINE, width + 4) + svg.line(commands, color, width)


def _leg(hip: float, limb: Limb, player: int) -> str:
    (knee_x, knee_y), (x, y) = limb
    trousers = _outlined(f"M{hip} -27L{knee_x} {knee_y}L{x} {y - 2}", _TROUSERS[player], 12)
    return trousers + svg.rect(x - 7, y - 3, 18, 8, "#ffffff", 4, stroke=OUTLINE, stroke_width=2)


def _arm(shoulder: float, limb: Limb | None, player: int) -> str:
    if limb is None:
        return ""
    (elbow_x, elbow_y), (x, y) = limb
    sleeve = _outlined(f"M{shoulder} -53L{elbow_x} {elbow_y}L{x} {y}", COLORS[player], 8)
    return sleeve + svg.circle(x, y, 7, _GLOVE, stroke=OUTLINE, stroke_width=2)


def _torso(player: int) -> str:
    return (
        svg.rect(-21, -61, 42, 37, COLORS[player], 5, stroke=OUTLINE, stroke_width=2)
        + svg.polygon([(-6, -60), (12, -60), (3, -48)], _SKIN)
        + svg.line("M-7 -59L3 -47M13 -59L-3 -37", _LAPELS[player], 3)
        + svg.rect(-21, -35, 42, 6, OUTLINE)
        + svg.line("M4 -31L0 -22M5 -31L11 -23", OUTLINE, 3.5)
    )


def _head(player: int, face: Face) -> str:
    skull = svg.circle(2, -75, 17, _SKIN)
    tails = _outlined("M-14 -82Q-22 -86 -29 -82M-14 -81Q-21 -78 -25 -73", COLORS[player], 3.5)
    cap = svg.rect(-20, -95, 44, 11, _HAIR[player]) + svg.rect(-20, -86, 9, 16, _HAIR[player], 3)
    band = svg.rect(-20, -86, 44, 6, COLORS[player])
    rim = svg.circle(2, -75, 17, "none", stroke=OUTLINE, stroke_width=2)
    return tails + skull + svg.clipped(skull, cap, band) + rim + _features(face)


def _features(face: Face) -> str:
    eyes = svg.rect(2, -77, 4, 7, OUTLINE) + svg.rect(11, -77, 4, 7, OUTLINE)
    match face:
        case Face.CALM:
            return eyes + svg.line("M5 -65H11", OUTLINE, 1.6)
        case Face.FIERCE:
            brows = svg.line("M-1 -79L7 -76M17 -79L10 -76", OUTLINE, 2)
            return (
                eyes + brows + svg.rect(3, -67, 9, 4, "#fff", 1, stroke=OUTLINE, stroke_width=1.2)
            )
        case Face.HURT:
            squint = svg.line("M0 -77L5 -74L0 -71M15 -77L10 -74L15 -71", OUTLINE, 2)
            return squint + svg.ellipse(7, -64.5, 3.5, 3, "#7a1f33")
        case Face.HAPPY:
            return eyes + svg.path("M1 -67H14Q13 -61 7 -61Q2 -61 1 -67Z", "#7a1f33")
        case Face.SERENE:
            lids = svg.line("M0 -73Q3 -77 6 -73M10 -73Q13 -77 16 -73", OUTLINE, 2)
            return lids + svg.line("M3 -66Q8 -62 13 -66", OUTLINE, 1.8)
