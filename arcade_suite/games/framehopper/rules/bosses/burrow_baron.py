"""Burrow Baron, the mole who has dug up the meadow.

He takes turns at two tricks. He bursts out of one of three holes, lobs pebbles and stops to gloat.
Or he climbs right out, charges across the floor and stands there panting.

First he peeks out of the hole. A stomp on his helmet brings him up dazed, though later in the fight
he ducks to the next hole and has to be stomped there too. After that he keeps his head down until
he has played a trick.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules.body import Body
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
HELMET_SIZE = (20, 11)
TUNNEL_SPEED = 240


@dataclass(slots=True, eq=False, kw_only=True)
class BurrowBaron(Boss):
    kind = BossKind.BURROW_BARON
    hits = 5
    size = (26, 26)

    round: int = 1
    turns_left: int = 0
    hole: int = 0
    wary: bool = False
    """From being dazed until his next trick."""

    @property
    def holes(self) -> tuple[float, ...]:
        """The x of each hole in the floor."""
        return tuple(map(self.arena.across, HOLES))

    @property
    def charges(self) -> bool:
        """Whether this round's trick is the charge."""
        return self.round % 2 == 0

    @property
    def prop(self) -> Body | None:
        """His helmet."""
        if self.state.name != "rumble" or self.wary:
            return None
        return Body(self.x, self.y, HELMET_SIZE[0] / 2, HELMET_SIZE[1])

    def lose_prop(self, world: World) -> None:
        """It takes one stomp at first, and one more for every two hits that he has taken."""
        if self.seized > (self.hits - self.hp) // 2:
            self.wary = self.is_upset = True
            self.enter(self.bonked, world)
        else:
            self.hole = 1 if self.hole != 1 else 1 + world.hero.facing
            self.enter(self.tunnel, world)

    def mishap(self, world: World) -> State:
        return self.dazed

    def resume(self, world: World) -> State:
        return self.dig

    @boss_state(Role.CALM, 0.5, then="burrow")
    def dig(self, world: World) -> None:
        """He sinks into the floor where he stands."""

    @boss_state(Role.HIDDEN, 0.4, then="rumble")
    def burrow(self, world: World) -> None:
        if self.age == 0:
            if self.charges:
                # From the far end, so that the hero has the longest time to see him coming.
                self.hole = 0 if world.hero.x > self.arena.middle else 2
            else:
                self.hole = THROWING_HOLES[self.round // 2 % len(THROWING_HOLES)]
            self.x, self.y = self.holes[self.hole], self.arena.floor

    @boss_state(Role.HIDDEN)
    def tunnel(self, world: World) -> None:
        """To the next hole, under a ridge of earth that shows which."""
        self.x = approach(self.x, self.holes[self.hole], TUNNEL_SPEED * DT)
        if self.age and self.x == self.holes[self.hole]:
            self.enter(self.rumble, world)

    @boss_state(Role.HIDDEN, 0.7, then="dazed")
    def bonked(self, world: World) -> None:
        """His helmet rings, and he comes up slowly under it."""

    @boss_state(Role.OPENING, 2.4)
    def dazed(self, world: World) -> None:
        """He lolls on the rim of the hole."""

    @boss_state(Role.TELEGRAPH, 1.0, then="erupt", buried=True)
    def rumble(self, world: World) -> None:
        """The hole that he is under shakes and spits dirt."""
        self.face_hero(world)

    @boss_state(Role.ATTACK, 0.25, then="choose_trick")
    def erupt(self, world: World) -> None:
        """He bursts up, and hurts anyone who stayed on the hole."""

    def choose_trick(self, world: World) -> State:
        self.turns_left = int(self.hp <= ANGRY_AT_HP)
        trick = self.paw if self.charges else self.aim
        self.round, self.wary = self.round + 1, False
        return trick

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
