"""Dövüş Arenası's strikes, shield and button icons."""

from arcade_suite.games.fighters.art.dovus_arenasi.figure import OUTLINE
from arcade_suite.games.fighters.rules.dovus_arenasi import KICK, PUNCH
from arcade_suite.games.fighters.rules.tuning import Attack
from arcade_suite.graphics import svg
from arcade_suite.graphics.pictures import Drawing


def _strike(attack: Attack, color: str, shine: str, tip: float) -> Drawing:
    """The rectangle that hits, with a fist or foot of height `tip` at its end."""
    length, thickness, middle = attack.root + attack.reach, attack.thickness - 3, 20
    edge = {"stroke": OUTLINE, "stroke_width": 2}
    markup = (
        svg.rect(1, middle - thickness / 2, length - 4, thickness, color, 3, **edge)
        + svg.rect(6, middle - thickness / 2 + 3, length - 28, 3, shine, 1.5)
        + svg.rect(length - 19, middle + thickness / 2 + 3 - tip, 18, tip, color, 6, **edge)
        + svg.line(f"M22 3H{length - 26}M12 37H{length - 16}", shine, 2, opacity=0.7)
    )
    return Drawing(length + 1, 40, markup, anchor=(0, middle))


STRIKES = {
    "punch": _strike(PUNCH, "#ffd54a", "#fff6c4", tip=26),
    "kick": _strike(KICK, "#ff4f7b", "#ffc2d2", tip=30),
}

SHIELD_RADIUS = 58
_ARC = "M44.5 13.4A58 58 0 1 1 44.5 120.6"
SHIELD = Drawing(
    134,
    134,
    svg.circle(67, 67, 58, svg.radial((0.6, "#4cb8ff00"), (1, "#4cb8ff66")))
    + svg.line(_ARC, "#4cb8ff", 13, opacity=0.35)
    + svg.line(_ARC, "#4cb8ff", 6)
    + svg.line("M98 18A58 58 0 0 1 123 52", "#e3f5ff", 2.5),
)

_CREASE = "#b8323f"
ICONS = {
    "punch": Drawing(
        44,
        44,
        svg.path("M8 14H37V28Q37 34 31 36V41H14V36Q8 33 8 27Z", "#ffffff")
        + "".join(svg.rect(7.5 + n * 7.4, 7 + abs(n - 1.3), 7.6, 16, "#fff", 3.8) for n in range(4))
        + svg.line("M15 11V20M22.4 10V20M29.8 11V21", _CREASE, 1.6)
        + svg.rect(4, 21, 21, 8.5, "#ffffff", 4.2, stroke=_CREASE, stroke_width=1.6),
    ),
    "kick": Drawing(
        44,
        44,
        svg.path("M9 5H21V19Q24 25 34 27Q41 28 41 33Q41 37 36 37H11Q5 37 6 30Q9 22 9 5Z", "#ffffff")
        + svg.line("M36 31V36M32 31V36M28 32V36M8 12H22", _CREASE, 1.6),
    ),
    "block": Drawing(
        44,
        44,
        svg.path("M22 4Q29 9 37 9Q38 32 22 41Q6 32 7 9Q15 9 22 4Z", "#ffffff")
        + svg.path("M22 9Q27 12 33 13Q32 29 22 36Z", "#2f7fe0"),
    ),
}
