"""The board's squares, and what marks one of them."""

from functools import cache

from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

SQUARES = tuple(
    Drawing(CELL, CELL, svg.rect(2, 2, 96, 96, color, 16)) for color in ("#ffffffb8", "#8fd8f5a0")
)
SELECTED = Drawing(
    112,
    112,
    svg.rect(
        4, 4, 104, 104, svg.radial("#fff7a8", "#ffe14a"), 20, stroke="#ffb400", stroke_width=6
    ),
)
HOVER = Drawing(CELL, CELL, svg.rect(3, 3, 94, 94, "#fffbd6", 16, stroke="#ffd23f", stroke_width=4))
HINT = Drawing(
    120,
    120,
    svg.circle(60, 60, 50, "none", stroke="#7a1fb8", stroke_width=14)
    + svg.circle(60, 60, 50, "none", stroke="#fff27a", stroke_width=6),
)

_CORNERS = "M8 36V24Q8 8 24 8H36M84 8H96Q112 8 112 24V36M112 84V96Q112 112 96 112H84"
_CORNERS += "M36 112H24Q8 112 8 96V84"
CURSOR = Drawing(120, 120, svg.line(_CORNERS, "#fff", 14) + svg.line(_CORNERS, "#1463d6", 8))
ARROW = Drawing(
    36, 44, svg.polygon([(7, 7), (29, 22), (7, 37)], "#1463d6", stroke="#fff", stroke_width=5)
)
"""It points right."""

STEPS = tuple(
    Drawing(16, 16, svg.circle(8, 8, 6, fill, stroke=edge, stroke_width=2))
    for fill, edge in (("#ffffffb0", "#14507d50"), ("#ffe45c", "#d96a00"))
)
"""A dot of the map's path: ahead, and already walked."""
STOP_FOCUS = Drawing(
    96,
    96,
    svg.circle(48, 48, 43, "none", stroke="#fff", stroke_width=9)
    + svg.circle(48, 48, 43, "none", stroke="#1463d6", stroke_width=5),
)


@cache
def stop(light: str, main: str, lip: str) -> Drawing:
    """A level's button on the map."""
    markup = (
        svg.circle(42, 46, 38, "#0b5a9844")
        + svg.circle(42, 42, 38, "#fff")
        + svg.circle(42, 43, 33, lip)
        + svg.circle(42, 39.5, 31.5, svg.linear(light, main))
        + svg.ellipse(42, 22, 20, 10, svg.linear("#ffffffc0", "#ffffff10"))
    )
    return Drawing(84, 84, markup)
