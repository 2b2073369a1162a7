"""What every enemy has."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind, Species
from arcade_suite.games.framehopper.levels.model import TILE, Thing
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


@dataclass(slots=True, eq=False, kw_only=True)
class Enemy(Body):
    species: Species
    behave: Callable[[Enemy, World], None]
    meet: Callable[[Enemy, World], bool] | None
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
    spiky: bool = False
    aim: Point = (0, 0)
    """Where it is going, in whatever way suits its kind."""

    @property
    def kind(self) -> Kind:
        return self.home.kind

    def enter(self, state: EnemyState) -> None:
        self.state, self.age = state, 0


def hatch(thing: Thing, number: int) -> Enemy:
    """The enemy that a placed thing stands for, facing left."""
    species = ENEMIES[thing.kind]
    return Enemy(
        thing.x,
        thing.y,
        species.width / 2,
        species.height,
        facing=-1,
        species=species,
        behave=_behaviour(species.behaviour),
        meet=_behaviour(species.meet) if species.meet else None,
        home=thing,
        spiky=species.spiky,
        id=number,
        reach=(thing.patrol or species.patrol or math.inf) * TILE,
        state=EnemyState.WAIT if species.waits else EnemyState.MOVE,
        harmless=thing.kind in (Kind.CHASER, Kind.CRYSTAL),
    )


@cache
def _behaviour(name: str) -> Callable[[Enemy, World], Any]:
    behave: Callable[[Enemy, World], Any] = resolve_name(f"{__package__}.{name}")
    return behave
