"""The sky, the sea, the palms and the clouds."""

import math

from arcade_suite.core.geometry import Point, lerp
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SEA = 150
"""How far up the horizon lies."""
STRIP = 8

_SKY = svg.linear("#25c3f5", (0.42, "#74e4f2"), (0.7, "#7eeac4"), "#58d868")
_FAR, _MIDDLE, _NEAR = "#35bfa0", "#129277", "#0a6e5c"

# Each frond of a crown: its heading in degrees clockwise from the right, length and droop.
_CROWN = (
    (-172, 185, 95),
    (-146, 195, 70),
    (-112, 165, 42),
    (-72, 170, 44),
    (-38, 200, 72),
    (-10, 195, 98),
    (24, 150, 80),
    (158, 145, 80),
)


def _curve(start: Point, bend: Point, end: Point, t: float) -> tuple[float, float, float]:
    """A point of a quadratic curve, and its heading there in radians."""
    near = [lerp(start[axis], bend[axis], t) for axis in (0, 1)]
    far = [lerp(bend[axis], end[axis], t) for axis in (0, 1)]
    heading = math.atan2(far[1] - near[1], far[0] - near[0])
    return lerp(near[0], far[0], t), lerp(near[1], far[1], t), heading


def _frond(root: Point, degrees: float, length: float, droop: float, color: str) -> str:
    """A spine that sags under its weight, with leaflets that sweep toward its tip."""
    dx, dy = math.cos(math.radians(degrees)) * length, math.sin(math.radians(degrees)) * length
    bend = root[0] + dx * 0.55, root[1] + dy * 0.55 - droop * 0.35
    tip = root[0] + dx, root[1] + dy + droop * 0.7
    sides = {-1: "", 1: ""}  # A path each: they wind opposite ways, and would cancel out.
    for step in range(1, 17):
        x, y, heading = _curve(root, bend, tip, step / 17)
        reach = length * 0.27 * math.sin(math.pi * (0.1 + step / 20.5)) ** 0.8
        along_x, along_y = math.cos(heading) * length / 26, math.sin(heading) * length / 26
        for side in sides:
            turn = heading + side * (1.05 - step * 0.04)
            end_x, end_y = x + math.cos(turn) * reach, y + math.sin(turn) * reach + reach * 0.25
            middle_x, middle_y = (x + end_x) / 2, (y + end_y) / 2 - reach * 0.1
            sides[side] += (
                f"M{x - along_x:.1f} {y - along_y:.1f}"
                f"Q{middle_x - along_x:.1f} {middle_y - along_y:.1f} {end_x:.1f} {end_y:.1f}"
                f"Q{middle_x + along_x:.1f} {middle_y + along_y:.1f}"
                f" {x + along_x:.1f} {y + along_y:.1f}Z"
            )
    spine = f"M{root[0]} {root[1]}Q{bend[0]:.1f} {bend[1]:.1f} {tip[0]:.1f} {tip[1]:.1f}"
    return "".join(svg.path(side, color) for side in sides.values()) + svg.line(spine, color, 4)


def _palm(x: float, size: float, lean: float, color: str) -> str:
    """It stands at (x, 0)."""
    top = lean, -340.0
    rings = []
    for step in range(13):
        at_x, at_y, heading = _curve((0, 20), (lean * 0.1, -190), top, step / 13)
        half = 21 - step * 0.8
        rings.append(
            svg.path(
                f"M0 {2.5 - half}L34 {-half}Q38 0 34 {half}L0 {half - 2.5}Z",
                color,
                transform=f"translate({at_x:.1f} {at_y:.1f}) rotate({math.degrees(heading):.1f})",
            )
        )
    nuts = (svg.circle(lean + dx, -340 + dy, 15, color) for dx, dy in ((-18, 18), (19, 20), (0, 4)))
    fronds = (_frond(top, *frond, color) for frond in _CROWN)
    return svg.group(*rings, *nuts, *fronds, transform=f"translate({x} 0) scale({size})")


def _grove() -> str:
    """The lower left corner, which is the origin."""
    ferns = ((20, -75, 150), (40, -40, 170), (150, -110, 95), (165, -62, 115), (175, -25, 125))
    return "".join(
        (
            svg.path("M0 -74Q190 -92 420 0H0Z", _FAR),
            _palm(225, 0.5, 70, _FAR),
            svg.path("M0 -56Q150 -62 330 0H0Z", _MIDDLE),
            _palm(20, 0.66, -10, _MIDDLE),
            _palm(62, 0.98, 92, _NEAR),
            *(_frond((x, 8), heading, length, 44, _NEAR) for x, heading, length in ferns),
            svg.path("M0 -34Q120 -38 250 0H0Z", _NEAR),
        )
    )


def sky(height: float) -> Drawing:
    """A strip of sky and sea, to stretch across the window."""
    sea = svg.linear("#1fc4c8a0", "#2fd0a000")
    markup = svg.rect(0, 0, STRIP, height, _SKY) + svg.rect(0, height - SEA, STRIP, SEA, sea)
    return Drawing(STRIP, height, markup, (0, height))


GROVE = Drawing(440, 500, svg.group(_grove(), transform="translate(0 500)"), (0, 500))
SUN = Drawing(
    280,
    280,
    svg.circle(
        140, 140, 140, svg.radial("#fffde8", (0.14, "#fffbd0e6"), (0.2, "#fff9c455"), "#fff0")
    ),
)
"""At half its size: a glow stretches well, and is slow to rasterise."""
ISLANDS = tuple(
    Drawing(270, 70, svg.path(f"M0 70{outline}Z", "#3fc9b6", opacity=0.55), (135, 70))
    for outline in (
        "q50 -46 95 -34q40 -34 84 -4q50 6 90 38",
        "q46 -24 84 -26q44 -52 96 -14q48 8 84 40",
    )
)
RIPPLE = Drawing(64, 4, svg.line("M2 2H62", "#ffffff59", 3))


def _cloud(size: float, *puffs: tuple[float, float, float]) -> Drawing:
    shape = svg.rect(2, 44, 196, 34, "#fff", 17) + "".join(svg.circle(*p, "#fff") for p in puffs)
    return Drawing(
        200 * size, 80 * size, svg.group(shape, opacity=0.55, transform=f"scale({size})")
    )


CLOUDS = (
    _cloud(1.05, (52, 48, 26), (96, 38, 36), (142, 50, 25)),
    _cloud(0.7, (60, 42, 32), (108, 46, 26), (148, 54, 20)),
    _cloud(0.85, (44, 54, 20), (80, 42, 28), (128, 40, 34), (164, 56, 18)),
)
