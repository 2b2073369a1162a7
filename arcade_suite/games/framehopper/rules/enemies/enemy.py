"""What every enemy has."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.level.model import Kind, Thing
from arcade_suite.games.framehopper.rules.body import Body

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


class EnemyState(StrEnum):
    MOVE = "move"
    """Walking, rolling, flying, swimming or chasing."""
    WAIT = "wait"
    WINDUP = "windup"
    """The warning before an attack."""
    ATTACK = "attack"
    """A hop, a dash, or the follow-through of a throw."""
    REST = "rest"
    """A charger out of breath, or a chaser that has been hit."""


@dataclass(frozen=True, slots=True)
class Species:
    kind: Kind
    behave: Callable[[Enemy, World], None]
    width: float
    height: float
    """With `width`, its hurtbox: where it can be hit. Its hitbox, which harms, is a bit smaller."""
    speed: float
    """In px/s."""
    starts: EnemyState = EnemyState.MOVE
    patrol: float = 0
    """How many tiles it strays where the level does not say. 0 is as far as it can."""
    health: int = 1
    """The hits that defeat it. Each but the last leaves it at rest."""


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Body):
    species: Species
    home: Thing
    id: int
    """The same for as long as the act lasts."""
    reach: float
    """How far it may stray from home, in pixels."""
    state: EnemyState
    age: int = 0
    """Ticks in this state."""
    harmless: bool = False
    """Meanwhile it takes no harm either."""
    wounds: int = 0

    @property
    def kind(self) -> Kind:
        return self.species.kind

    def enter(self, state: EnemyState) -> None:
        self.state, self.age = state, 0
