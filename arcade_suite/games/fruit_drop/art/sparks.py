"""The pictures that effects are made of. The white ones take a tint."""

from arcade_suite.games.fruit_drop.art.shapes import CELL, spikes, twinkle
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

DROP = Drawing(
    26,
    26,
    svg.circle(13, 13, 11.5, svg.radial("#fff", (0.7, "#fff"), "#d8d8d8", center=(0.4, 0.35))),
)
GLINT = Drawing(40, 40, twinkle(20, 20, 19))
SHARD = Drawing(34, 34, svg.polygon([(3, 12), (31, 3), (22, 31)], "#ffffffe0", stroke="#b8c8d8"))
SPLINTER = Drawing(
    46, 16, svg.polygon([(2, 4), (44, 2), (37, 8), (42, 13), (5, 14)], "#fff", stroke="#777")
)
LINK = Drawing(34, 22, svg.rect(3, 3, 28, 16, "none", 8, stroke="#fff", stroke_width=5))
CONFETTI = Drawing(20, 12, svg.rect(1, 1, 18, 10, "#fff", 2))
PUFF = Drawing(70, 70, svg.circle(35, 35, 34, svg.radial((0.55, "#fff"), "#ffffff00")))
RING = Drawing(CELL, CELL, svg.circle(50, 50, 45, "none", stroke="#fff", stroke_width=7))
SHOCKWAVE = Drawing(
    300, 300, svg.circle(150, 150, 149, svg.radial((0.7, "#ffffff00"), (0.95, "#fff"), "#ffffff00"))
)
FIREBALL = Drawing(
    260,
    260,
    "".join(
        (
            svg.polygon(spikes(130, 130, 126, 82, 12), "#ff5a1f", stroke="#d61f2f", stroke_width=5),
            svg.polygon(spikes(130, 130, 96, 62, 12), "#ffb61f", transform="rotate(15 130 130)"),
            svg.polygon(spikes(130, 130, 62, 42, 12), "#fffbd0"),
        )
    ),
)

BEAM_LENGTH = 20
BEAM = Drawing(
    BEAM_LENGTH,
    40,
    svg.rect(0, 0, BEAM_LENGTH, 40, svg.linear("#ffffff00", (0.3, "#fff"), (0.7, "#fff"), "#fff0")),
    (0, 20),
)
"""It is stretched from its left end."""

TRAIL = Drawing(
    CELL,
    64,
    svg.path("M0 32Q60 2 100 6V58Q60 62 0 32Z", svg.linear("#ff8a1f00", "#ff8a1f", end=(1, 0)))
    + svg.path("M25 32Q70 18 100 19V45Q70 46 25 32Z", svg.linear("#fff3a000", "#fff", end=(1, 0))),
    (CELL, 32),
)
"""It is stretched from the rocket, at its right end."""
