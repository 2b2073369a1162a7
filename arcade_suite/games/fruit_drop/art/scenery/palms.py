"""Palms in silhouette."""

import math

from arcade_suite.core.geometry import Point, lerp
from arcade_suite.games.fruit_drop.art.scenery.pieces import at
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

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


def frond(root: Point, degrees: float, length: float, droop: float, color: str) -> str:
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


def palm(x: float, size: float, lean: float, color: str) -> str:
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
    fronds = (frond(top, *shape, color) for shape in _CROWN)
    return svg.group(*rings, *nuts, *fronds, transform=f"translate({x} 0) scale({size})")


def edge_palms(near: str, far: str) -> Drawing:
    """The lower left corner. They keep close to the edge, to leave room for a landmark."""
    ferns = ((30, -35, 140), (130, -70, 80), (140, -22, 110))
    markup = at(
        0,
        440,
        svg.path("M0 -50Q130 -56 290 0H0Z", far),
        *(frond((14, -40), heading, 130, 50, far) for heading in (-76, -42)),
        palm(44, 0.84, -32, near),
        *(frond((x, 8), heading, length, 40, near) for x, heading, length in ferns),
        svg.path("M0 -32Q110 -36 230 0H0Z", near),
    )
    return Drawing(290, 440, markup, (0, 440))
