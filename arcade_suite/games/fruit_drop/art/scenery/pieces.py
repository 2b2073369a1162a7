"""Placing, scattering and shading, for every place."""

from collections.abc import Iterator

from arcade_suite.games.fruit_drop.art.fruit import FRUIT_MARKUP
from arcade_suite.games.fruit_drop.art.shapes import placed
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.graphics import svg

BRIGHT = ("#ff5277", "#ffd23c", "#8f62f0", "#ff9130", "#ffffff", "#2f8df5")


def at(
    x: float, y: float, *parts: str, size: float = 1, angle: float = 0, flip: bool = False
) -> str:
    """Markup with its origin moved to (x, y)."""
    scale = f"scale({-size if flip else size:.3f} {size:.3f})"
    return svg.group(*parts, transform=f"translate({x:.1f} {y:.1f}) rotate({angle:.1f}) {scale}")


def scatter(
    count: int, left: float, top: float, width: float, height: float
) -> Iterator[tuple[int, float, float]]:
    """Numbered points that fill a box evenly, without rows."""
    for n in range(count):
        yield n, round(left + width * ((0.3 + n * 0.618) % 1)), round(top + height * n / count)


def sideways(*stops: svg.Stop) -> svg.Gradient:
    return svg.linear(*stops, end=(1, 0))


def shaded(outline: str, fill: svg.Fill, *details: str) -> str:
    """A shape, with details that stop at its edge."""
    return svg.path(outline, fill) + svg.clipped(svg.path(outline, "#000"), *details)


def fruit(kind: Fruit, x: float, y: float, size: float, angle: float = 0) -> str:
    return placed(FRUIT_MARKUP[kind], x, y, size / 100, angle)


def ball(x: float, y: float, radius: float, color: str) -> str:
    """Glossy, and quick to draw by the dozen."""
    return svg.circle(x, y, radius, color) + svg.circle(
        x - radius * 0.3, y - radius * 0.35, radius * 0.3, "#ffffffa0"
    )
