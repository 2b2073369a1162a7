"""Pigeon Don, who runs the rooftops from the top of a chimney.

He takes turns at two tricks. He marks the spot where the hero stands and swoops on it. Or he
crosses to the other chimney, laying egg bombs. Either leaves him winded on the floor. Once he is
angry he whistles up two goons, a single time, and swoops twice running.

As he takes off for a long attack he kicks his golden nest egg off the chimney, and it hops along
the roof. A stomp sends it up at him, and knocks him out of the air.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.boss import Role, State, boss_state
from arcade_suite.games.framehopper.rules.bosses.chances import velocity_at
from arcade_suite.games.framehopper.rules.bosses.flier import Flier, all_gone
from arcade_suite.games.framehopper.rules.enemies.crowd import summon
from arcade_suite.games.framehopper.rules.shots import Missile, end_shot, throw

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

EGG = Missile("egg", 8, 10, gravity=300)
BLAST = Missile("blast", 20, 14, seconds=0.3, small=False)

PERCH = 5 * TILE
"""The height of the chimneys, which stand at his two ends."""
FLIGHT_SPEED = 170
SWOOP_SPEED = 150
SWOOP_SPEED_PER_HIT = 10
SHORTEST_SWOOP = 2 * TILE
"""Across, so that a swoop is never a plain drop."""
BOMBING_SPEED = 80
EGG_SPACING = 56
ANGRY_EGG_SPACING = 48
"""Still leaves more than the hero's width between two blasts."""
STALL_SPEED = 90
NEST_EGG_SIZE = 12
NEST_EGG_SPEED = 44
NEST_EGG_HOP = -110
NEST_EGG_GRAVITY = 500


class NestEgg(NamedTuple):
    """It does the hero no harm."""

    x: float
    y: float
    vx: float
    vy: float = 0.0
    returning: bool = False

    @property
    def body(self) -> Body:
        return Body(self.x, self.y, NEST_EGG_SIZE / 2, NEST_EGG_SIZE)


@dataclass(slots=True, eq=False, kw_only=True)
class PigeonDon(Flier):
    kind = BossKind.PIGEON_DON
    hits = 6
    size = (26, 26)

    round: int = 0
    swoops_left: int = 0
    has_summoned: bool = False
    nest_egg: NestEgg | None = None

    def __post_init__(self) -> None:
        self.x, self.y = self.ends[1], self.arena.floor - PERCH

    @property
    def prop(self) -> Body | None:
        egg = self.nest_egg
        return egg.body if egg and not egg.returning else None

    def lose_prop(self, world: World) -> None:
        self.nest_egg = self.nest_egg and self.nest_egg._replace(returning=True)

    def move_props(self, world: World) -> None:
        if (egg := self.nest_egg) is None:
            return
        has_arrived = egg.returning and egg.body.touches(self)
        if has_arrived or self.vulnerable or self.is_upset:
            self.nest_egg = None
            world.events.append(events.ShotEnded(egg.x, egg.y, "nest-egg"))
            self.upset(world)
            return
        if egg.returning:
            vx, vy = velocity_at(self, egg.body)
        else:
            vx = egg.vx if self.arena.holds(egg.x + egg.vx / 4, egg.y) else -egg.vx
            vy = NEST_EGG_HOP if egg.y >= self.arena.floor else egg.vy + NEST_EGG_GRAVITY * DT
        self.nest_egg = NestEgg(egg.x + vx * DT, egg.y + vy * DT, vx, vy, egg.returning)

    def _spill_nest_egg(self) -> None:
        if self.age == 0 and self.nest_egg is None:
            self.nest_egg = NestEgg(self.x, self.y, self.facing * NEST_EGG_SPEED)

    def mishap(self, world: World) -> State:
        self.swoops_left = 0
        return Flier.mishap(self, world)

    def resume(self, world: World) -> State:
        return self.perched if self.y <= self.arena.floor - PERCH else self.dust_off

    @boss_state(Role.CALM, 0.4, then="choose_trick")
    def perched(self, world: World) -> None:
        self.facing = self.toward(self.arena.middle)

    def choose_trick(self, world: World) -> State:
        if self.swoops_left:
            return self.glare
        if self.is_angry and not self.has_summoned:
            # One quick swoop follows, or the wait for an opening would be too long.
            self.swoops_left = 1
            return self.whistle
        self.round += 1
        if self.round % 2 == 0:
            return self.ruffle
        self.swoops_left = 1 + self.is_angry
        return self.glare

    @boss_state(Role.TELEGRAPH, 0.8, then="swoop")
    def glare(self, world: World) -> None:
        """He picks his spot at once and keeps to it, so that a hero who moves is safe."""
        if self.age == 0:
            reach = max((world.hero.x - self.x) * self.facing, SHORTEST_SWOOP)
            self.target = self.arena.keep_in(self.x + self.facing * reach, self.half_width)
            self.marks = (self.target,)

    @boss_state(Role.ATTACK)
    def swoop(self, world: World) -> None:
        if self.swoops_left > 1:
            self._spill_nest_egg()
        if self.fly(0, SWOOP_SPEED + SWOOP_SPEED_PER_HIT * (self.max_hp - self.hp)):
            self.swoops_left, self.marks = self.swoops_left - 1, ()
            self.enter(self.fly_home if self.swoops_left else self.winded, world)

    @boss_state(Role.TELEGRAPH, 0.8, then="bomb")
    def ruffle(self, world: World) -> None:
        """He lines his eggs up so that one is for the hero."""
        if self.age == 0:
            self.target = self.end_away_from(self.x)
            spacing = ANGRY_EGG_SPACING if self.is_angry else EGG_SPACING
            left, right = map(round, self.ends)
            aimed = min(max(round(world.hero.x), left), right)
            self.drops = tuple(range(left + (aimed - left) % spacing, right + 1, spacing))
            self.mark_drops(world, EGG)

    @boss_state(Role.ATTACK)
    def bomb(self, world: World) -> None:
        self._spill_nest_egg()
        has_crossed = self.fly(PERCH, BOMBING_SPEED)
        self.drop_passed(world, EGG, self.y, has_crossed)
        self._burst_eggs(world)
        if has_crossed:
            self.enter(self.stall, world)

    @boss_state(Role.CALM)
    def stall(self, world: World) -> None:
        """Too tired to land on the chimney, he flaps down in front of it."""
        self._burst_eggs(world)
        if self.fly(0, STALL_SPEED) and all_gone(world, EGG, BLAST):
            self.facing = self.toward(self.arena.middle)
            self.enter(self.winded, world)

    @boss_state(Role.OPENING, 3.0)
    def winded(self, world: World) -> None:
        """Long enough for the hero to walk the length of the roof."""

    @boss_state(Role.CALM, 0.5, then="fly_home")
    def dust_off(self, world: World) -> None:
        """He gets up and puts his hat straight."""

    @boss_state(Role.CALM)
    def fly_home(self, world: World) -> None:
        if self.age == 0:
            self.target = self.end_away_from(world.hero.x)
        if self.fly(PERCH, FLIGHT_SPEED):
            self.enter(self.perched, world)

    @boss_state(Role.TELEGRAPH, 1.2, then="call_goons")
    def whistle(self, world: World) -> None:
        """A goon looks out of the door at the foot of each chimney."""

    @boss_state(Role.ATTACK, 0.6, then="perched")
    def call_goons(self, world: World) -> None:
        if self.age == 0:
            self.has_summoned = True
            for x in self.ends:
                summon(world, Kind.WALKER, x, self.arena.floor)

    def _burst_eggs(self, world: World) -> None:
        for shot in tuple(world.shots):
            if shot.missile is EGG and not shot.friendly and shot.y >= self.arena.floor:
                end_shot(world, shot)
                throw(world, BLAST, shot.x, self.arena.floor, 0, 0)
        self.mark_drops(world, EGG)
