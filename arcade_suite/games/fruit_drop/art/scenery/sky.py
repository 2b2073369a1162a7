"""The sun, the clouds and the birds."""

from arcade_suite.games.fruit_drop.art.scenery.pieces import at
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SUN = Drawing(
    280,
    280,
    svg.circle(
        140, 140, 140, svg.radial("#fffde8", (0.14, "#fffbd0e6"), (0.2, "#fff9c455"), "#fff0")
    ),
)
"""At half its size: a glow stretches well, and is slow to rasterise."""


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


def birds(x: float, y: float, color: str = "#fff") -> str:
    wings = "M-20 -2Q-9 -13 0 0Q9 -13 20 -2Q9 -6 0 5Q-9 -6 -20 -2Z"
    flock = ((0, 0, 1, -10), (52, -26, 0.7, 8), (66, 22, 0.55, -4))
    return "".join(
        at(x + dx, y + dy, svg.path(wings, color), size=size, angle=angle)
        for dx, dy, size, angle in flock
    )
