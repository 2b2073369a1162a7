"""Enemies and quest givers: outlined circles, each with a character of its own."""

from functools import cache

from arcade_suite.games.pixel_fruits.art.cast import (
    castle,
    desert,
    first_islands,
    fishfolk,
    frozen,
    graveyard,
    magma,
    sky,
    wano,
)
from arcade_suite.games.pixel_fruits.art.cast.body import Look
from arcade_suite.games.pixel_fruits.art.shapes import at, sprite
from arcade_suite.games.pixel_fruits.levels.model import Species, Theme
from arcade_suite.graphics.pictures import Drawing

_ISLANDS = (first_islands, desert, frozen, sky, magma, graveyard, fishfolk, castle, wano)

LOOKS: dict[str, Look] = {name: look for each in _ISLANDS for name, look in each.LOOKS.items()}
GIVERS: dict[Theme, Drawing] = {
    theme: giver for each in _ISLANDS for theme, giver in each.GIVERS.items()
}
_WIDEST = 38
"""From its middle."""


def enemy(species: Species, *, angry: bool = False, frame: int | None = None) -> Drawing:
    """At its own size, looking right."""
    return _drawn(species.look, species.color, angry, frame, species.size)


def portrait(species: Species) -> Drawing:
    """At a bandit's size, or smaller if it would then be wider than a menu's tile."""
    left, _, right, _ = LOOKS[species.look].box
    return _drawn(species.look, species.color, True, None, min(_WIDEST / max(-left, right), 1))


@cache
def _drawn(name: str, color: str, angry: bool, frame: int | None, size: float) -> Drawing:
    look = LOOKS[name]
    markup = look.draw(color, angry, look.frames // 2 if frame is None else frame)
    left, top, right, bottom = (side * size for side in look.box)
    return sprite(left, top, right, bottom, at(0, 0, markup, size=size))
