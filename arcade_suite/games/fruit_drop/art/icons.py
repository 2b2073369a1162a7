"""Small pictures for the HUD and the cards."""

from arcade_suite.games.fruit_drop.art import powers
from arcade_suite.games.fruit_drop.art.shapes import CELL, lit, placed, shine, spikes
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing


def sized(picture: Drawing, size: float) -> Drawing:
    """A cell's worth of drawing, rasterised at another size."""
    return Drawing(size, size, svg.group(picture.markup, transform=f"scale({size / CELL})"))


def _icon(*elements: str) -> Drawing:
    return Drawing(CELL, CELL, "".join(elements))


def _star(light: str, main: str, dark: str, edge: str) -> Drawing:
    corners = spikes(50, 53, 42, 22, 5)
    facets = (
        svg.polygon([(50, 53), corners[n], corners[n + 1]], dark, opacity=0.35)
        for n in range(0, 10, 2)
    )
    return _icon(
        svg.polygon(corners, edge, stroke=edge, stroke_width=14),
        svg.polygon(corners, main, stroke=main, stroke_width=7),
        svg.polygon(corners, lit(light, main, main)),
        *facets,
        shine(42, 33, 2.6, 9, 26, 0.85),
    )


def _heart(fill: svg.Fill, edge: str) -> Drawing:
    shape = "M50 29C42 8 7 10 7 39C7 62 34 79 50 91C66 79 93 62 93 39C93 10 58 8 50 29Z"
    return _icon(svg.path(shape, fill, stroke=edge, stroke_width=6), shine(27, 33, 6, 10, 40))


def _speaker(beside: str) -> Drawing:
    cone = svg.path("M10 38H26L48 19V81L26 62H10Z", "#fff", stroke="#fff", stroke_width=8)
    return _icon(cone, svg.line(beside, "#fff", 9))


STAR = _star("#fffbc2", "#ffd21f", "#f08a00", "#c46a00")
NO_STAR = _star("#e6f0f7", "#d5e3ee", "#b3c8d9", "#a9bfd2")
HEART = _heart(lit("#ff9aa8", "#ff3558", "#d10f3f"), "#a80a33")
NO_HEART = _heart("#d5e3ee", "#a9bfd2")
CHECK = _icon(
    svg.circle(50, 50, 44, svg.linear("#7ee85a", "#22a83c"), stroke="#fff", stroke_width=9),
    svg.line("M30 52L45 66L71 36", "#fff", 13),
)
PAUSE = _icon(svg.line("M35 24V76M65 24V76", "#fff", 19))
PLAY = _icon(svg.path("M28 18L82 50L28 82Z", "#fff", stroke="#fff", stroke_width=14))
CHEVRON = _icon(svg.line("M36 20L68 50L36 80", "#fff", 17))
SOUND = {
    True: _speaker("M65 37Q73 50 65 63M78 24Q96 50 78 76"),
    False: _speaker("M67 38L91 62M91 38L67 62"),
}
BAG = _icon(
    svg.line("M35 40V28A15 15 0 0 1 65 28V40", "#fff", 8),
    svg.path("M20 38H80L85 87H15Z", "#fff", stroke="#fff", stroke_width=8),
)
MAP = _icon(
    svg.path("M8 24L33 14V78L8 88ZM40 14L60 24V88L40 78ZM67 24L92 14V78L67 88Z", "#fff"),
)
CALENDAR = _icon(
    svg.rect(15, 22, 70, 66, "none", 10, stroke="#fff", stroke_width=9),
    svg.line("M18 34H82", "#fff", 16),
    svg.line("M34 10V24M66 10V24M36 63L47 73L66 54", "#fff", 9),
)
TROPHY = _icon(
    svg.line("M26 22H10Q10 50 34 52M74 22H90Q90 50 66 52", "#e08a00", 8),
    svg.path(
        "M24 10H76V34Q76 58 56 64V76H70V90H30V76H44V64Q24 58 24 34Z",
        svg.linear("#fff08a", "#ffc21f", "#f29a00", end=(1, 0.4)),
        stroke="#c46a00",
        stroke_width=5,
    ),
    shine(36, 30, 3.4, 12, 0),
)
BOOSTERS = {
    Booster.BOMB: _icon(powers.BOMB),
    Booster.ROCKET: _icon(placed(powers.ROCKET, 50, 50, 1.08, 45)),
    Booster.RAINBOW: _icon(powers.RAINBOW),
    Booster.MOVES: _icon(
        svg.circle(50, 53, 42, "#1d8a34"),
        svg.circle(
            50, 48, 42, lit("#b6f77a", "#4fcc3f", "#27a33a"), stroke="#1d8a34", stroke_width=3
        ),
        svg.line("M19 36Q25 19 42 14", "#fff", 4, opacity=0.8),
    ),
}
