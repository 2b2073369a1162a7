"""What a boss looks and sounds like. Each module in `bosses` holds one of these as its `ART`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from arcade_suite.audio.synth import Effect
from arcade_suite.games.framehopper.art.kit import Animation, Placed
from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.graphics.pictures import PixelArt

Staging = Callable[[Any, Placed | None], Iterable[Placed]]
"""Is given the rules' boss and its body, if that shows, and returns all to draw, back to front."""


def alone(_boss: object, body: Placed | None) -> Iterable[Placed]:
    return [body] if body else []


@dataclass(frozen=True, eq=False)
class BossArt:
    """The view adds what all bosses share: the flash, the signs of a warning and of an opening,
    the health bar and the explosions."""

    poses: Mapping[str, Animation]
    """By the name of the state, and played from its start. In any other state it is not drawn."""
    portrait: PixelArt
    """Anchored at its centre."""
    missiles: Mapping[str, Animation] = field(default_factory=dict)
    """By name, anchored at their centres."""
    stage: Staging = alone
    """Adds its props: holes, a chimney, a spotlight."""
    sounds: Mapping[str, Effect] = field(default_factory=dict)
    """What is heard as a state begins."""
    quakes: frozenset[str] = frozenset()
    """The states that begin by shaking the screen."""


@cache
def boss_art(kind: BossKind) -> BossArt:
    art: BossArt = import_module(f"{__package__}.bosses.{kind.replace('-', '_')}").ART
    return art
