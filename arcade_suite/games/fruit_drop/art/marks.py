"""The board's squares, and what marks one of them."""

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
