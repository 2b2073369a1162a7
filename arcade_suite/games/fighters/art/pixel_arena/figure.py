"""Pixel Arena's fighters, all of them facing right."""

from functools import cache

from arcade_suite.games.fighters.art.pixel_arena.pilots import PALETTE, PILOTS, Mood
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.rules.pixel_arena import PUNCH, TUNING
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

COLORS = ("#49e0a4", "#ff6688")
NAVY = "#141a3c"
_LIGHTS = ("#a5f7d5", "#ffb0c2")
_SHADES = ("#27a878", "#cf3f66")
_COCKPITS = ("#1f8a68", "#a32c55")
_FIST = "#fff1a8"
_FIST_SHADE = "#e9c45c"

_MOODS = {
    Pose.WIND_UP: Mood.FIERCE,
    Pose.PUNCH: Mood.FIERCE,
    Pose.HURT: Mood.HURT,
    Pose.DOWN: Mood.HURT,
    Pose.WIN: Mood.HAPPY,
    Pose.CHEER: Mood.HAPPY,
    Pose.SLUMP: Mood.HURT,
    Pose.JUMP: Mood.HAPPY,
}
# Each foot's left edge, and how far it is lifted.
_FEET = {
    Pose.STEP: ((2, 0), (52, 4)),
    Pose.PASS: ((16, 4), (40, 0)),
    Pose.JUMP: ((4, 4), (50, 2)),
    Pose.PUNCH: ((0, 0), (54, 0)),
}
POSES = (Pose.IDLE, *dict.fromkeys([*_MOODS, *_FEET]))
VICTORY = (Pose.WIN, Pose.CHEER)
_ABOVE, _ASIDE = 72, 50  # How far beyond the body a victory reaches.


@cache
def fighter(player: int, pose: Pose) -> Drawing:
    """Anchored at the feet."""
    width, height = TUNING.width, TUNING.height
    feet = "".join(
        svg.rect(x, height - 14 - lift, 24, 14, NAVY, 3)
        + svg.rect(x + 3, height - 11 - lift, 18, 8, _SHADES[player], 1)
        for x, lift in _FEET.get(pose, ((8, 0), (46, 0)))
    )
    body = (
        svg.rect(0, 0, width, height - 7, NAVY, 7)
        + svg.rect(3, 3, width - 6, height - 13, COLORS[player], 4)
        + svg.rect(7, 6, width - 14, 3, _LIGHTS[player], 1)
        + svg.rect(3, height - 15, width - 6, 5, _SHADES[player], 2)
        + svg.rect(10, 35, width - 20, 60, _COCKPITS[player], 5, opacity=0.55)
    )
    pilot = svg.pixels(PILOTS[player][_MOODS.get(pose, Mood.CALM)], PALETTE, 12, 37, 3)
    behind, above, aside = "", 2, 2
    if pose in VICTORY:
        behind = (_duck_on_top if player else _raised_fists)(is_up=pose is Pose.WIN)
        pilot, above, aside = "" if player else pilot, _ABOVE, _ASIDE
    figure = svg.group(
        behind, feet, body, pilot, _visor(pose), transform=f"translate({aside} {above})"
    )
    anchor = width / 2 + aside, height + above
    return Drawing(width + 2 * aside, height + above + 2, figure, anchor)


def _raised_fists(*, is_up: bool) -> str:
    """Player 1 flexes, and throws both fists up."""
    elbow, (x, y) = (22, (-22, -14)) if is_up else (52, (-24, 34))
    arm = f"M8 {44 if is_up else 56}L{x + 2} {elbow + 4}L{x} {y}"
    limb = svg.line(arm, NAVY, 20) + svg.line(arm, _FIST, 14)
    limb += svg.group(_knuckles(0), transform=f"translate({x - 18} {y + 8}) rotate(-90)")
    return limb + svg.group(limb, transform=f"translate({TUNING.width} 0) scale(-1 1)")


def _duck_on_top(*, is_up: bool) -> str:
    """Player 2's pilot throws the hatch open and flutters over it."""
    hatch = svg.rect(0, -9, 40, 11, NAVY, 3) + svg.rect(3, -6, 34, 5, _LIGHTS[1], 1)
    duck = PILOTS[1][Mood.HAPPY if is_up else Mood.CALM]
    return svg.group(hatch, transform="translate(10 2) rotate(-122)") + svg.pixels(
        duck, PALETTE, 15, -64 if is_up else -56, 3
    )


def _visor(pose: Pose) -> str:
    bar = svg.rect(3, 13, TUNING.width - 6, 18, NAVY)
    if pose in (Pose.HURT, Pose.DOWN):
        return bar + svg.line("M53 17L63 27M63 17L53 27", "#ffffff", 3.5)
    if pose is Pose.SLUMP:
        return bar + svg.line("M53 25H64", "#ffffff", 3.5)
    if pose in VICTORY:
        return bar + svg.line("M51 26L58 18L65 26", "#ffffff", 3.5)
    eye = svg.rect(54, 17, 10, 10, "#ffffff")
    if pose in (Pose.WIND_UP, Pose.PUNCH):
        return bar + eye + svg.polygon([(52, 14), (66, 14), (66, 22)], NAVY)
    return bar + eye


def _knuckles(x: float) -> str:
    return (
        svg.rect(x, 1, 30, 34, NAVY, 6)
        + svg.rect(x + 3, 4, 24, 28, _FIST, 3)
        + svg.rect(x + 3, 27, 24, 5, _FIST_SHADE, 2)
        + svg.line(f"M{x + 18} 12h8M{x + 18} 19h8", _FIST_SHADE, 2.5)
    )


_LENGTH = PUNCH.gap + PUNCH.reach + 4
ARM = Drawing(
    _LENGTH,
    36,
    svg.rect(0, 6, 34, 24, NAVY)
    + svg.rect(0, 9, 34, 18, _FIST)
    + svg.rect(0, 23, 34, 4, _FIST_SHADE)
    + _knuckles(_LENGTH - 30),
    anchor=(4, 18),
)
"""Anchored where it leaves the body, and as long as the punch's reach."""
FIST = Drawing(32, 36, _knuckles(1))
GLOW = Drawing(76, 76, svg.circle(38, 38, 38, svg.radial("#fff6c0ee", "#fff1a800")))
