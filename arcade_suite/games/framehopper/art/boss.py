"""What a boss looks and sounds like. Each module in `bosses` holds one of these as its `ART`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any

from arcade_suite.audio.synth import Effect
from arcade_suite.games.framehopper.art import panels, particles
from arcade_suite.games.framehopper.art.kit import Animation, Placed, recolored, stack
from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.graphics.pictures import PixelArt

Staging = Callable[[Any, Placed | None], Iterable[Placed]]
"""Is given the rules' boss and its body, if that shows, and returns all to draw, back to front."""


_GOLDEN_POINTER = recolored(panels.POINTER, {"L": "Y", "G": "y"})
_GLINT_TICKS = 4
_GLINT_FRAMES = 8


def glint(x: int, top: int, tick: int) -> Iterator[Placed]:
    """The sign of a chance, over the thing to stomp."""
    frame = tick // _GLINT_TICKS % _GLINT_FRAMES
    side, phase = divmod(frame, _GLINT_FRAMES // 2)
    yield particles.SPARKLE.frames[phase], x + (7 if side else -7), top + 1
    yield _GOLDEN_POINTER, x, top - 5 - side


def glinting(look: Animation) -> Animation:
    """A missile's picture with the sign of a chance over it."""
    top, times = -look.at(0).anchor[1], range(0, _GLINT_FRAMES * _GLINT_TICKS, _GLINT_TICKS)
    return Animation([stack((look.at(n), 0, 0), *glint(0, top, n)) for n in times], _GLINT_TICKS)


def alone(_boss: object, body: Placed | None) -> Iterable[Placed]:
    return [body] if body else []


@dataclass(frozen=True, eq=False)
class BossArt:
    """The view adds what all bosses share: the flash, the signs of a warning, of a prop to stomp
    and of an opening, the health bar and the explosions."""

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
