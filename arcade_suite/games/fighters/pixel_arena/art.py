"""Pixel Arena's fighters and its dusk, all of them facing right."""

from functools import cache
from itertools import cycle

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.pixel_arena.game import PUNCH, TUNING
from arcade_suite.games.fighters.pixel_arena.pilots import PALETTE, PILOTS, Mood
from arcade_suite.games.fighters.puppet import Pose
from arcade_suite.games.fighters.stagecraft import stars
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

COLORS = ("#49e0a4", "#ff6688")
NAVY = "#141a3c"
FLOOR_COLOR = "#202449"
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

# Each block of the far skyline: width, and height as a share of the tallest.
_SKYLINE = (
    *((56, 0.42), (40, 0.7), (64, 0.3), (48, 0.56), (32, 1.0), (56, 0.48), (72, 0.26)),
    *((40, 0.62), (48, 0.84), (64, 0.36), (40, 0.52), (80, 0.22), (48, 0.74)),
)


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
    figure = svg.group(feet, body, pilot, _visor(pose), transform="translate(2 2)")
    return Drawing(width + 4, height + 4, figure, anchor=(width / 2 + 2, height + 2))


def _visor(pose: Pose) -> str:
    bar = svg.rect(3, 13, TUNING.width - 6, 18, NAVY)
    if pose in (Pose.HURT, Pose.DOWN):
        return bar + svg.line("M53 17L63 27M63 17L53 27", "#ffffff", 3.5)
    if pose is Pose.WIN:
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


def scenery(width: float, height: float, floor: float, margin: float = 0) -> Drawing:
    """The whole backdrop, anchored at the window's corner and `margin` larger all round."""
    whole = Rect(0, 0, width, height).inset(-margin)
    sky = svg.rect(*whole._replace(height=floor + margin), svg.linear("#151d45", "#694270"))
    sky += "".join(
        svg.rect(round(x), round(y), 3, 3, "#ffffff", opacity=light)
        for x, y, light in stars(width, floor * 0.7)
    )
    x, y, radius = width * 0.18, height * 0.2, min(width, height) * 0.085
    moon = svg.circle(x, y, radius * 2.2, svg.radial("#ffb46a66", "#ffc98a00"))
    moon += svg.circle(x, y, radius, "#ffdca0", opacity=0.8)
    clouds = _cloud(x + radius * 0.2, y + radius * 0.55) + _cloud(width * 0.7, floor * 0.42)
    tallest = min(floor * 0.3, width * 0.2)
    town = _skyline(whole, floor, tallest, 5, "#4d3668") + _skyline(whole, floor, tallest * 0.6, 0)
    ground = svg.rect(whole.left, floor, whole.width, whole.bottom - floor, FLOOR_COLOR)
    ground += svg.rect(whole.left, floor, whole.width, 3, "#39407a")
    ground += "".join(svg.rect(x, floor + 20, 44, 6, "#566391") for x in range(-62, int(width), 80))
    markup = svg.group(sky, moon, clouds, town, ground, transform=f"translate({margin} {margin})")
    return Drawing(whole.width, whole.height, markup, anchor=(margin, margin))


def _cloud(x: float, y: float) -> str:
    bands = ((32, 0, 72), (0, 10, 152), (56, 20, 136))
    blocks = (svg.rect(round(x + dx), round(y + dy), w, 10, "#b58ac0") for dx, dy, w in bands)
    return svg.group(*blocks, opacity=0.22, shape_rendering="crispEdges")


def _skyline(whole: Rect, floor: float, tallest: float, skip: int, color: str = "#342a58") -> str:
    """Far towers. Those in front have a few lit windows."""
    blocks, x = [], whole.left
    for number, (width, share) in enumerate(cycle(_SKYLINE[skip:] + _SKYLINE[:skip])):
        if x > whole.right:
            break
        top = floor - tallest * share
        blocks.append(svg.rect(x, top, width, tallest * share + 1, color))
        for row in range(int(tallest * share - 14) // 18 if not skip else 0):
            column = (number * 3 + row * 2) % (width // 14)
            blocks.append(svg.rect(x + 7 + column * 12, top + 10 + row * 18, 5, 7, "#ffd08a80"))
        x += width
    return svg.group(*blocks, shape_rendering="crispEdges")
