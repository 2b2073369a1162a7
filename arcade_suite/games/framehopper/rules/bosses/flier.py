"""What the bosses with wings share."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.rules.bosses.boss import Boss, Role, State, boss_state
from arcade_suite.games.framehopper.rules.shots import Missile, throw

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

ENDS = (0.1, 0.9)
"""Where its attacks start from, as fractions of the arena's width."""
TUMBLE_GRAVITY = 700


@dataclass(slots=True, eq=False, kw_only=True)
class Flier(Boss):
    target: float = 0.0
    """The x that it is bound for."""
    drops: tuple[float, ...] = ()
    """The x of each thing that it has yet to let fall on this crossing."""
    marks: tuple[float, ...] = ()
    """Each x on the floor that is about to be struck."""

    @property
    def ends(self) -> tuple[float, float]:
        left, right = (self.arena.keep_in(self.arena.across(n), self.half_width) for n in ENDS)
        return left, right

    @property
    def is_angry(self) -> bool:
        """Whether half of its health is gone."""
        return 2 * self.hp <= self.max_hp

    def mishap(self, world: World) -> State:
        self.drops = self.marks = ()
        return self.tumble

    @boss_state(Role.CALM)
    def tumble(self, world: World) -> None:
        """Knocked out of the air."""
        self.y = approach(self.y, self.arena.floor, TUMBLE_GRAVITY * self.age * DT * DT)
        if self.y == self.arena.floor:
            self.enter(self.floored, world)

    @boss_state(Role.OPENING, 3.0)
    def floored(self, world: World) -> None:
        """It lies where it fell, for long enough for the hero to walk there."""

    def end_away_from(self, x: float) -> float:
        return self.ends[x < self.arena.middle]

    def fly(self, height: float, speed: float) -> bool:
        """Go straight for a height above the target, and return whether it is there."""
        dx, dy = self.target - self.x, self.arena.floor - height - self.y
        if dx:
            self.facing = self.toward(self.target)
        distance, step = math.hypot(dx, dy), speed * DT
        if distance <= step:
            self.x, self.y = self.target, self.arena.floor - height
        else:
            self.x, self.y = self.x + dx * step / distance, self.y + dy * step / distance
        return distance <= step

    def drop_passed(self, world: World, missile: Missile, y: float, has_crossed: bool) -> None:
        """Let fall all that is behind it, and at the end of the crossing all that is left."""
        passed = [x for x in self.drops if has_crossed or (self.x - x) * self.facing >= 0]
        for x in passed:
            throw(world, missile, x, y, 0, 0)
        self.drops = tuple(x for x in self.drops if x not in passed)

    def mark_drops(self, world: World, missile: Missile) -> None:
        """A mark stays until what it warns of has landed, or has been turned back."""
        falling = (shot.x for shot in world.shots if shot.missile is missile and not shot.friendly)
        self.marks = (*falling, *self.drops)


def all_gone(world: World, *missiles: Missile) -> bool:
    return not any(shot.missile in missiles for shot in world.shots)
