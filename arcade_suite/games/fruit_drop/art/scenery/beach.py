"""Coconut Beach: the open sea between two groves."""

from arcade_suite.games.fruit_drop.art.scenery.palms import frond, palm
from arcade_suite.games.fruit_drop.art.scenery.pieces import at
from arcade_suite.games.fruit_drop.art.scenery.sky import SUN
from arcade_suite.games.fruit_drop.art.scenery.view import STRIP, Prop, View
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing

_SEA = 150
"""How far up the horizon lies."""
_SKY = svg.linear("#25c3f5", (0.42, "#74e4f2"), (0.7, "#7eeac4"), "#58d868")
_FAR, _MIDDLE, _NEAR = "#35bfa0", "#129277", "#0a6e5c"
_ISLANDS = tuple(
    Drawing(270, 70, svg.path(f"M0 70{outline}Z", "#3fc9b6", opacity=0.55), (135, 70))
    for outline in (
        "q50 -46 95 -34q40 -34 84 -4q50 6 90 38",
        "q46 -24 84 -26q44 -52 96 -14q48 8 84 40",
    )
)
_RIPPLE = Drawing(64, 4, svg.line("M2 2H62", "#ffffff59", 3))


def _grove() -> str:
    """The lower left corner, which is the origin."""
    ferns = ((20, -75, 150), (40, -40, 170), (150, -110, 95), (165, -62, 115), (175, -25, 125))
    return "".join(
        (
            svg.path("M0 -74Q190 -92 420 0H0Z", _FAR),
            palm(225, 0.5, 70, _FAR),
            svg.path("M0 -56Q150 -62 330 0H0Z", _MIDDLE),
            palm(20, 0.66, -10, _MIDDLE),
            palm(62, 0.98, 92, _NEAR),
            *(frond((x, 8), heading, length, 44, _NEAR) for x, heading, length in ferns),
            svg.path("M0 -34Q120 -38 250 0H0Z", _NEAR),
        )
    )


def beach(view: View) -> list[Prop]:
    width, height = view.width, view.height + 8
    sea = svg.linear("#1fc4c8a0", "#2fd0a000")
    strip = svg.rect(0, 0, STRIP, height, _SKY) + svg.rect(0, height - _SEA, STRIP, _SEA, sea)
    islands = zip(_ISLANDS, (0.2, 0.78), strict=True)
    return [
        view.stretched(strip),
        Prop(SUN, 0.84 * width, -480, 2),
        *(Prop(island, share * width, -_SEA) for island, share in islands),
        *(
            Prop(_RIPPLE, width * (n * 0.382 % 1), 14 + 7 * n - _SEA, (0.5 + n * 0.618 % 1, 1))
            for n in range(16)
        ),
        *view.corners(Drawing(440, 500, at(0, 500, _grove()), (0, 500))),
    ]
