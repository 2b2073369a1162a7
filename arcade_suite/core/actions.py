"""What players ask of the rules, whichever device or script it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

Held = Mapping[str, float]
"""The actions that are held, each with its strength: above 0, at most 1, to two places."""

NOTHING: Held = MappingProxyType({})


@dataclass(frozen=True)
class Action:
    """Something a player can hold, and its default bindings.

    Keys are named in lower case: `a`, `1`, `left`, `space`, `enter`; a character stands for its
    place on a US keyboard. Pad controls are `south`, `east`, `west`, `north`, `l1`, `r1`, `l2`,
    `r2` and `select`, with `left`, `right`, `up` and `down` standing for both the d-pad and the
    left stick. Hints show the first of each.
    """

    name: str
    """Player 2's actions begin with `p2.`."""
    keys: tuple[str, ...] = ()
    pad: tuple[str, ...] = ()
    analogue: bool = False
    """Whether a stick gives it a strength below 1."""
    shared: bool = False
    """Whether both players have it on one key, as they do a restart."""

    @property
    def player(self) -> int:
        """0 for player 1, 1 for player 2."""
        return int(self.name.startswith("p2."))

    @property
    def is_direction(self) -> bool:
        return self.verb in ("left", "right", "up", "down")

    @property
    def verb(self) -> str:
        """The name without its player."""
        return self.name.removeprefix("p2.")


def action_name(player: int, verb: str) -> str:
    return f"p2.{verb}" if player else verb


class Command(NamedTuple):
    """A choice made in a game's menu or on its board, such as `buy life`. It takes one tick."""

    name: str
    arguments: tuple[str, ...] = ()


class Input(NamedTuple):
    """Everything that the rules are told on one tick."""

    held: Held = NOTHING
    pressed: frozenset[str] = frozenset()
    """Held on this tick and not on the one before."""
    command: Command | None = None

    def axis(self, negative: str, positive: str) -> float:
        """From -1 to 1. Opposite directions cancel."""
        return self.held.get(positive, 0.0) - self.held.get(negative, 0.0)
