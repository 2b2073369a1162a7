"""The palette, and the outlined shapes that all of the art is built from."""

import math
from collections.abc import Iterable
from functools import lru_cache

from arcade_suite.core.geometry import Point, lerp
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing, rgba

NAVY = "#17264d"
OCEAN = "#27b6e6"
SHALLOWS = "#6ad8f2"
CREAM = "#fff6dc"
PARCHMENT = "#f6e5b8"
WHITE = "#ffffff"
RED = "#e8413c"
GOLD = "#ffc933"
GREEN = "#4cc15a"
LIME = "#bcdc48"
WOOD = "#b97a45"
BARK = "#8a5632"
STONE = "#c3cbd8"
PEACH = "#ffcfa3"
BLACK = "#14141f"
SHADOW = "#17264d38"

LINE = 2.6


@lru_cache(maxsize=256)
def blend(color: str, other: str, share: float) -> str:
    pairs = zip(rgba(color)[:3], rgba(other)[:3], strict=True)
    return "#" + "".join(f"{round(lerp(start, end, share)):02x}" for start, end in pairs)


def darker(color: str, share: float = 0.22) -> str:
    return blend(color, "#5a2a4a", share)


def lighter(color: str, share: float = 0.4) -> str:
    return blend(color, WHITE, share)


def is_dark(color: str) -> bool:
    """Whether it would be lost against a navy outline."""
    return max(rgba(color)[:3]) < 128


def sprite(left: float, top: float, right: float, bottom: float, *elements: str) -> Drawing:
    """A drawing whose elements are placed around its anchor, (0, 0)."""
    return Drawing(right - left, bottom - top, at(-left, -top, *elements), (-left, -top))


def square(radius: float, *elements: str) -> Drawing:
    return sprite(-radius, -radius, radius, radius, *elements)


def at(x: float, y: float, *elements: str, angle: float = 0, size: float = 1) -> str:
    return svg.group(*elements, transform=f"translate({x} {y}) rotate({angle}) scale({size})")


def both_sides(*elements: str) -> str:
    """The elements, and their mirror image."""
    return "".join(elements) + svg.group(*elements, transform="scale(-1 1)")


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 2) -> str:
    return svg.rect(x, y, width, height, fill, radius, stroke=NAVY, stroke_width=LINE)


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return svg.ellipse(x, y, across, down, fill, stroke=NAVY, stroke_width=LINE)


def ball(x: float, y: float, radius: float, fill: str) -> str:
    return oval(x, y, radius, radius, fill)


def shape(commands: str, fill: str) -> str:
    return svg.path(commands, fill, stroke=NAVY, stroke_width=LINE)


def ink(commands: str, width: float = 2) -> str:
    return svg.line(commands, NAVY, width)


def rope(commands: str, color: str, width: float) -> str:
    """A stroke with an outline."""
    return ink(commands, width + 2 * LINE) + svg.line(commands, color, width)


def shaded(outline: str, fill: str, *markings: str, depth: float = 4) -> str:
    """An outlined shape with a flat shadow along its lower right, and markings inside it."""
    lit = at(-depth * 0.6, -depth, svg.path(outline, fill))
    inside = svg.clipped(svg.path(outline, WHITE), lit, *markings)
    return svg.path(outline, darker(fill)) + inside + shape(outline, "none")


def circle_path(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def cloud(fill: str, *puffs: tuple[float, float, float]) -> str:
    """Overlapping circles inside one outline."""
    return "".join(
        svg.circle(x + dx, y + dy, radius + grow, color)
        for color, grow, dx, dy in (
            (NAVY, LINE, 0, 0),
            (darker(fill), 0, 0, 0),
            (fill, -2.2, -1, -1.9),
        )
        for x, y, radius in puffs
    )


def star_path(points: int, outer: float, inner: float) -> str:
    turns = (
        (inner if corner % 2 else outer, corner * math.pi / points) for corner in range(2 * points)
    )
    return _closed((radius * math.sin(turn), -radius * math.cos(turn)) for radius, turn in turns)


def _closed(corners: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"
