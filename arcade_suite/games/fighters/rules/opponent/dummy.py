"""The partner in training."""

from dataclasses import dataclass
from enum import StrEnum, auto

from arcade_suite.games.fighters.rules.bout import Bout
from arcade_suite.games.fighters.rules.buttons import Buttons


class Stance(StrEnum):
    STAND = auto()
    BLOCK = auto()
    JUMP = auto()


@dataclass(frozen=True)
class Dummy:
    stance: Stance

    def choose(self, bout: Bout) -> Buttons:
        held = frozenset({self.stance} - {Stance.STAND})
        return Buttons(held, held if bout.fighters[1].body.grounded else frozenset())

    def restart(self) -> None:
        pass

    def copy(self) -> "Dummy":
        return self
