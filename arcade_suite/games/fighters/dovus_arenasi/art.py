"""Dövüş Arenası's night, strikes, shield and button icons."""

from itertools import cycle

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.dovus_arenasi.figure import OUTLINE
from arcade_suite.games.fighters.dovus_arenasi.game import KICK, PUNCH
from arcade_suite.games.fighters.stagecraft import stars
from arcade_suite.games.fighters.tuning import Attack
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

STRIKE_ROOT = 16
"""How far inside the body's edge a strike begins, so that it joins the shoulder or hip."""

_MOUNTAINS = (("#27407c", "#1f3468", 0.62), ("#1b2c5e", "#16244f", 0.44))


def _strike(attack: Attack, color: str, shine: str, tip: float) -> Drawing:
    """The rectangle that hits, with a fist or foot of height `tip` at its end."""
    length, thickness, middle = STRIKE_ROOT + attack.reach, attack.thickness - 3, 20
    edge = {"stroke": OUTLINE, "stroke_width": 2}
    markup = (
        svg.rect(1, middle - thickness / 2, length - 4, thickness, color, 3, **edge)
        + svg.rect(6, middle - thickness / 2 + 3, length - 28, 3, shine, 1.5)
        + svg.rect(length - 19, middle + thickness / 2 + 3 - tip, 18, tip, color, 6, **edge)
        + svg.line(f"M22 3H{length - 26}M12 37H{length - 16}", shine, 2, opacity=0.7)
    )
    return Drawing(length + 1, 40, markup, anchor=(0, middle))


STRIKES = {
    "punch": _strike(PUNCH, "#ffd54a", "#fff6c4", tip=22),
    "kick": _strike(KICK, "#ff4f7b", "#ffc2d2", tip=30),
}

SHIELD_RADIUS = 58
_ARC = "M44.5 13.4A58 58 0 1 1 44.5 120.6"
SHIELD = Drawing(
    134,
    134,
    svg.circle(67, 67, 58, svg.radial((0.6, "#4cb8ff00"), (1, "#4cb8ff66")))
    + svg.line(_ARC, "#4cb8ff", 13, opacity=0.35)
    + svg.line(_ARC, "#4cb8ff", 6)
    + svg.line("M98 18A58 58 0 0 1 123 52", "#e3f5ff", 2.5),
)

_CREASE = "#b8323f"
ICONS = {
    "punch": Drawing(
        44,
        44,
        svg.path("M8 14H37V28Q37 34 31 36V41H14V36Q8 33 8 27Z", "#ffffff")
        + "".join(svg.rect(7.5 + n * 7.4, 7 + abs(n - 1.3), 7.6, 16, "#fff", 3.8) for n in range(4))
        + svg.line("M15 11V20M22.4 10V20M29.8 11V21", _CREASE, 1.6)
        + svg.rect(4, 21, 21, 8.5, "#ffffff", 4.2, stroke=_CREASE, stroke_width=1.6),
    ),
    "kick": Drawing(
        44,
        44,
        svg.path("M9 5H21V19Q24 25 34 27Q41 28 41 33Q41 37 36 37H11Q5 37 6 30Q9 22 9 5Z", "#ffffff")
        + svg.line("M36 31V36M32 31V36M28 32V36M8 12H22", _CREASE, 1.6),
    ),
    "block": Drawing(
        44,
        44,
        svg.path("M22 4Q29 9 37 9Q38 32 22 41Q6 32 7 9Q15 9 22 4Z", "#ffffff")
        + svg.path("M22 9Q27 12 33 13Q32 29 22 36Z", "#2f7fe0"),
    ),
}


def scenery(width: float, height: float, floor: float, margin: float = 0) -> Drawing:
    """The whole backdrop, anchored at the window's corner and `margin` larger all round."""
    whole = Rect(0, 0, width, height).inset(-margin)
    sky = svg.rect(*whole, svg.linear("#1a2550", (0.55, "#3b2c56"), "#120f22"))
    sky += "".join(
        svg.circle(x, y, 0.8 + light, "#ffffff", opacity=light)
        for x, y, light in stars(width, floor * 0.6)
    )
    x, y, radius = width * 0.78, height * 0.2, min(width, height) * 0.075
    moon = svg.circle(x, y, radius * 2.4, svg.radial("#e0b85a40", "#e0b85a00"))
    moon += svg.circle(x, y, radius, "#d9b866")
    for dx, dy, size in ((-0.35, -0.2, 0.2), (0.3, 0.35, 0.26), (0.25, -0.45, 0.11)):
        moon += svg.circle(x + dx * radius, y + dy * radius, size * radius, "#c9a654")
    peaks = _mountains(whole, floor, min(floor, width * 0.7))
    markup = svg.group(
        sky, moon, peaks, _floor(whole, floor), transform=f"translate({margin} {margin})"
    )
    return Drawing(whole.width, whole.height, markup, anchor=(margin, margin))


def _mountains(whole: Rect, floor: float, size: float) -> str:
    """Tall light peaks alternate with low dark ones, each with its moonlit side."""
    spacing, shapes = size * 0.29, []
    reach = int(whole.width / 2 / spacing) + 2
    for row, (lit, shaded, share) in enumerate(_MOUNTAINS):
        numbers = (n for n in range(-reach, reach + 1) if n % 2 != row)
        for number, variation in zip(numbers, cycle((1, 0.82, 0.94, 0.76, 0.9))):
            x, top = whole.center_x + number * spacing, floor - size * share * variation * 0.72
            half = spacing * 1.35
            shapes.append(svg.polygon([(x - half, floor), (x, top), (x + half, floor)], shaded))
            shapes.append(svg.polygon([(x - half * 0.15, floor), (x, top), (x + half, floor)], lit))
    mist = svg.linear("#6a4a8c00", "#6a4a8c50")
    return "".join(shapes) + svg.rect(whole.left, floor - size * 0.2, whole.width, size * 0.2, mist)


def _floor(whole: Rect, top: float) -> str:
    depth = whole.bottom - top
    starts = range(int(whole.left), int(whole.right + depth), 72)
    markings = "".join(f"M{x} {top + 14}l{-depth * 0.7} {depth}" for x in starts)
    return (
        svg.rect(whole.left, top, whole.width, depth, "#151024")
        + svg.line(markings, "#ffffff", 2, opacity=0.07)
        + svg.rect(whole.left, top, whole.width, 5, "#e8bd55")
        + svg.rect(whole.left, top + 9, whole.width, 3, "#94407c")
    )
