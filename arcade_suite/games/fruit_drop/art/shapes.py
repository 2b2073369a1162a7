"""Shapes and shading that several drawings share."""

import math

from arcade_suite.core.geometry import Point
from arcade_suite.graphics import svg

CELL = 100


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    turn = math.radians(degrees)
    return round(x + radius * math.sin(turn), 2), round(y - radius * math.cos(turn), 2)


def spikes(x: float, y: float, outer: float, inner: float, points: int) -> list[Point]:
    """The corners of a star."""
    return [polar(x, y, inner if n % 2 else outer, n * 180 / points) for n in range(2 * points)]


def lit(light: str, middle: str, dark: str) -> svg.Gradient:
    """A rounded body under a light at the upper left."""
    return svg.radial(light, (0.5, middle), dark, center=(0.36, 0.3), radius=0.8)


def shine(x: float, y: float, rx: float, ry: float, angle: float, opacity: float = 0.75) -> str:
    return svg.ellipse(x, y, rx, ry, "#fff", opacity=opacity, transform=f"rotate({angle} {x} {y})")


def twinkle(x: float, y: float, size: float, color: str = "#fff") -> str:
    """A four-pointed glint."""
    return svg.path(
        f"M{x} {y - size}Q{x} {y} {x + size} {y}Q{x} {y} {x} {y + size}"
        f"Q{x} {y} {x - size} {y}Q{x} {y} {x} {y - size}Z",
        color,
    )


def placed(markup: str, x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    """A cell's worth of markup, with its centre moved to (x, y)."""
    transform = f"translate({x} {y}) rotate({angle}) scale({scale}) translate(-50 -50)"
    return svg.group(markup, transform=transform)


def leaf(x: float, y: float, angle: float, size: float = 1) -> str:
    """A leaf that grows from (x, y), to the right before it is turned."""
    green = svg.linear("#a5ec4f", "#2fa336")
    return svg.group(
        svg.path(
            "M0 0C4 -12 20 -14 31 -4C24 9 8 10 0 0Z", green, stroke="#1b6a26", stroke_width=2.6
        ),
        svg.line("M3 -0.5Q13 -4 23 -3.5", "#1f7f2c", 1.6),
        transform=f"translate({x} {y}) rotate({angle}) scale({size})",
    )
