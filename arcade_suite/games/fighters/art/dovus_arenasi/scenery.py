"""Dövüş Arenası's night: blue mountains, a golden moon and a lantern in each corner."""

from itertools import cycle

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.art.dovus_arenasi.figure import COLORS
from arcade_suite.games.fighters.art.shared import Stage, paint_backdrop, stars
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas

_GOLD, _DARK = "#e8bd55", "#100c20"
# Each range from far to near: its moonlit and shaded faces, its height, and its snow if any.
_RANGES = (
    ("#3a3f7c", "#343670", 0.6, ("#7d7fb8", "#5d5e9c")),
    ("#2b4788", "#20376f", 0.45, ("#c9d6f5", "#8097d0")),
    ("#1b2c5e", "#15224c", 0.27, None),
)
# Long flat clouds: across and down as shares of the sky, and length.
_CLOUDS = ((0.69, 0.29, 210), (0.77, 0.335, 150), (0.13, 0.27, 190), (0.19, 0.305, 130))


def paint_stage(canvas: Canvas, stage: Stage) -> None:
    width, height, floor, size, margin = stage
    whole = Rect(0, 0, width, height).inset(-margin)
    canvas.wash(whole, "#1a2550", (0.55, "#3b2c56"), "#120f22")
    sky = (
        svg.circle(x, y, 0.8 + light, "#ffffff", opacity=light)
        for x, y, light in stars(width, floor * 0.6)
    )
    clouds = (
        svg.rect(across * width, down * floor, long * size, 13 * size, "#6f68a866", 6.5 * size)
        for across, down, long in _CLOUDS
    )
    paint_backdrop(
        canvas,
        whole,
        *sky,
        _moon(width * 0.78, height * 0.2, min(width, height) * 0.075),
        *clouds,
        *(_range(whole, floor, 562 * size, row) for row in range(len(_RANGES))),
        *(_corner(width * player, floor, size, player) for player in (0, 1)),
        _floor(whole, floor),
    )


def _moon(x: float, y: float, radius: float) -> str:
    halos = (svg.circle(x, y, radius * each, "#e0b85a", opacity=0.06) for each in (1.35, 1.8, 2.4))
    craters = (
        svg.circle(x + dx * radius, y + dy * radius, size * radius, "#c9a654")
        for dx, dy, size in ((-0.35, -0.2, 0.2), (0.3, 0.35, 0.26), (0.25, -0.45, 0.11))
    )
    return svg.group(*halos, svg.circle(x, y, radius, "#d9b866"), *craters)


def _range(whole: Rect, floor: float, size: float, row: int) -> str:
    """Each range's peaks stand between the last one's, above a band of mist."""
    lit, shaded, share, snow = _RANGES[row]
    spacing, shapes = size * 0.5, []
    reach = int(whole.width / 2 / spacing) + 1
    heights = cycle((1, 0.78, 0.92, 0.7, 0.86)[row:])
    for number, variation in zip(range(-reach, reach + 1), heights, strict=False):
        x, tall = whole.center_x + (number + row / 2) * spacing, size * share * variation
        half = tall * 1.05 + size * 0.04 * row
        faces = [
            svg.path("M0 0L-1 1H1Z", shaded),
            svg.path("M0 0L.07 .3L-.06 .55L.12 1H1Z", lit),
        ]
        if snow is not None:
            faces.append(svg.path("M0 0L-.24 .24L-.13 .21L-.07 .3L.05 .2Z", snow[1]))
            faces.append(svg.path("M0 0L.05 .2L.11 .29L.15 .21L.25 .25Z", snow[0]))
        place = f"translate({x} {floor - tall}) scale({half} {tall})"
        shapes.append(svg.group(*faces, transform=place))
    depth = size * share * 0.6
    mist = svg.linear("#7a4f9400", f"#7a4f94{('70', '58', '30')[row]}")
    return "".join(shapes) + svg.rect(whole.left, floor - depth, whole.width, depth, mist)


def _corner(edge: float, floor: float, size: float, player: int) -> str:
    """A post with its player's banner, and a lantern."""
    ribs = "M129 -238q-13 20 0 40M139 -238q13 20 0 40"
    return svg.group(
        svg.circle(134, -218, 74, svg.radial("#ffb64d66", "#ffb64d00")),
        svg.path("M34 -276H84V-118L59 -138L34 -118Z", COLORS[player]),
        svg.path("M34 -276H84V-262H34Z", "#00000033"),
        svg.path("M59 -232L75 -208L59 -184L43 -208Z", "none", stroke="#fff", stroke_width=4),
        svg.path("M59 -217L65 -208L59 -199L53 -208Z", "#ffffff"),
        svg.rect(14, -300, 12, 300, _DARK) + svg.rect(6, -14, 28, 14, _DARK, 3),
        svg.path("M0 -286H128Q146 -286 156 -298Q154 -274 128 -274H0Z", _DARK),
        svg.line("M134 -276V-240", _DARK, 3) + svg.line("M134 -196V-176", "#d9434f", 4),
        svg.rect(114, -240, 40, 44, svg.radial("#fff3c0", "#ffab3d"), 18),
        svg.line(ribs, "#e07a22", 1.5, opacity=0.7),
        svg.rect(124, -245, 20, 7, _DARK, 2) + svg.rect(124, -198, 20, 6, _DARK, 2),
        svg.circle(20, -304, 8, _GOLD),
        transform=f"translate({edge} {floor}) scale({size * (1 - 2 * player)} {size})",
    )


def _floor(whole: Rect, top: float) -> str:
    depth = whole.bottom - top
    starts = range(int(whole.left), int(whole.right + depth), 72)
    markings = "".join(f"M{x} {top + 14}l{-depth * 0.7} {depth}" for x in starts)
    return (
        svg.rect(whole.left, top, whole.width, depth, "#151024")
        + svg.line(markings, "#ffffff", 2, stroke_opacity=0.07)
        + svg.rect(whole.left, top, whole.width, 5, _GOLD)
        + svg.rect(whole.left, top + 9, whole.width, 3, "#94407c")
    )
