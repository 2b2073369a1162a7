"""Burrow Baron, the mole who has dug up the meadow.

He takes turns at two tricks. He bursts out of one of three holes, lobs pebbles and stops to gloat.
Or he climbs right out, charges across the floor and stands there panting.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules.bosses.boss import Boss, Role, State, boss_state
from arcade_suite.games.framehopper.rules.shots import PEBBLE, lob

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

HOLES = (0.18, 0.5, 0.82)
"""As fractions of the arena's width."""
THROWING_HOLES = (2, 1, 0, 1)
THROW_INTERVAL = ticks(0.4)
PEBBLE_SECONDS = 1.2
PEBBLE_OFFSETS = (0, -2.5 * TILE, 2.5 * TILE, 0)
"""From the hero, toward the Baron: far enough apart to stand between."""
CHARGE_SPEED = 110
CHARGE_SPEED_PER_HIT = 12
ANGRY_AT_HP = 2


@dataclass(slots=True, eq=False, kw_only=True)
class BurrowBaron(Boss):
    kind = BossKind.BURROW_BARON
    hits = 5
    size = (26, 26)

    round: int = 0
    turns_left: int = 0

    @property
    def holes(self) -> tuple[float, ...]:
        """The x of each hole in the floor."""
        return tuple(map(self.arena.across, HOLES))

    @property
    def charges(self) -> bool:
        """Whether this round's trick is the charge."""
        return self.round % 2 == 0

    def resume(self, world: World) -> State:
        return self.dig

    @boss_state(Role.CALM, 0.5, then="burrow")
    def dig(self, world: World) -> None:
        """He sinks into the floor where he stands."""

    @boss_state(Role.HIDDEN, 0.4, then="rumble")
    def burrow(self, world: World) -> None:
        if self.age == 0:
            self.round += 1
            if self.charges:
                # From the far end, so that the hero has the longest time to see him coming.
                hole = 0 if world.hero.x > self.arena.middle else 2
            else:
                hole = THROWING_HOLES[self.round // 2 % len(THROWING_HOLES)]
            self.x, self.y = self.holes[hole], self.arena.floor

    @boss_state(Role.TELEGRAPH, 1.0, then="erupt", buried=True)
    def rumble(self, world: World) -> None:
        """The hole that he is under shakes and spits dirt."""
        self.face_hero(world)

    @boss_state(Role.ATTACK, 0.25, then="choose_trick")
    def erupt(self, world: World) -> None:
        """He bursts up, and hurts anyone who stayed on the hole."""

    def choose_trick(self, world: World) -> State:
        self.turns_left = int(self.hp <= ANGRY_AT_HP)
        return self.paw if self.charges else self.aim

    @boss_state(Role.TELEGRAPH, 0.5, then="throw")
    def aim(self, world: World) -> None:
        self.face_hero(world)

    @boss_state(Role.ATTACK)
    def throw(self, world: World) -> None:
        """Two pebbles at first, and one more for every two hits that he has taken."""
        thrown, wait = divmod(self.age, THROW_INTERVAL)
        if thrown == 2 + (self.hits - self.hp) // 2:
            self.enter(self.popped, world)
        elif wait == 0:
            self.face_hero(world)
            x = self.arena.keep_in(world.hero.x - self.facing * PEBBLE_OFFSETS[thrown], TILE / 2)
            hand = (self.x, self.y - self.height)
            lob(world, PEBBLE, hand, (x, self.arena.floor), PEBBLE_SECONDS)

    @boss_state(Role.OPENING, 2.2)
    def popped(self, world: World) -> None:
        """He leans on the rim of the hole and gloats."""

    @boss_state(Role.TELEGRAPH, 0.8, then="charge")
    def paw(self, world: World) -> None:
        self.facing = self.toward(self.arena.middle)

    @boss_state(Role.ATTACK)
    def charge(self, world: World) -> None:
        """To the far wall. Near the end of the fight he turns round for a second run."""
        if self.advance(CHARGE_SPEED + CHARGE_SPEED_PER_HIT * (self.hits - self.hp)):
            self.turns_left -= 1
            self.enter(self.paw if self.turns_left >= 0 else self.tired, world)

    @boss_state(Role.OPENING, 2.6)
    def tired(self, world: World) -> None:
        """He pants against the wall."""
