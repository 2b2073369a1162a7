"""What one fighter is told on a tick, by a person or by the computer."""

from collections.abc import Iterable
from typing import NamedTuple

from arcade_suite.core.actions import Input


class Buttons(NamedTuple):
    """Actions without their player: `left`, never `p2.left`."""

    held: frozenset[str] = frozenset()
    pressed: frozenset[str] = frozenset()

    @classmethod
    def of(cls, player: int, given: Input) -> "Buttons":
        return cls(_verbs(player, given.held), _verbs(player, given.pressed))

    @property
    def direction(self) -> int:
        return ("right" in self.held) - ("left" in self.held)

    def then(self, held: frozenset[str]) -> "Buttons":
        """The next tick's."""
        return Buttons(held, held - self.held)


def walking(direction: int, *verbs: str) -> frozenset[str]:
    """What to hold to go that way, if any, and to do these too."""
    return frozenset((*verbs, *("left",) * (direction < 0), *("right",) * (direction > 0)))


def _verbs(player: int, actions: Iterable[str]) -> frozenset[str]:
    return frozenset(a.removeprefix("p2.") for a in actions if a.startswith("p2.") == player)
