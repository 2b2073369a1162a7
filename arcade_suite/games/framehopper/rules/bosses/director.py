"""Director Rex Maxson, who shoots the last fight in three takes of three hits each.

In the first he throws reels, low to be jumped and high to be ducked. In the second he rides his
crane between two sweeping spotlights, and only the shadow under him is safe. In the third he
charges on the camera cart. Each attack ends in a mishap that leaves him open, and each hit makes
the next attack harder.

The hero can bring each mishap on early. A stomp sends a low, golden reel back at him, blows the
fuse of the spotlights at their plug, or jams the cart's lever.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import approach, lerp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules import fate
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.boss import Boss, Role, State, boss_state
from arcade_suite.games.framehopper.rules.shots import Missile, lob, throw
from arcade_suite.games.framehopper.rules.tuning import TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


class Throw(Enum):
    LOW = auto()
    HIGH = auto()


@dataclass(frozen=True, slots=True)
class Sweep:
    stops: tuple[float, ...]
    """Where the shadow goes, as fractions of the arena's width."""
    speed: float
    shadow: float
    """Its width."""


HITS_PER_PHASE = 3
OPENING_SECONDS = 2.4
STRIDE_SPEED = 130

# Each of these tables has a row for each hit of its phase. Speeds are px/s.
THROWS = (
    (Throw.LOW, Throw.LOW),
    (Throw.LOW, Throw.HIGH, Throw.LOW),
    (Throw.HIGH, Throw.LOW, Throw.LOW, Throw.HIGH),
)
REEL_SPEEDS = (105, 115, 125)
SWEEPS = (
    Sweep((0.25, 0.7), speed=48, shadow=72),
    Sweep((0.72, 0.3, 0.55), speed=60, shadow=64),
    Sweep((0.26, 0.54, 0.38, 0.64), speed=72, shadow=56),
)
CHARGES = (2, 2, 3)
CART_SPEEDS = (140, 160, 180)

REEL = Missile("reel", 12, 12, seconds=3.0)
GOLDEN_REEL = Missile("golden-reel", 12, 12, seconds=3.0, returns_as="returned-reel")
SPILT_REEL = Missile("reel", 12, 12, gravity=420)
SPILL_SECONDS = 1.1
HIGH_REEL_CLEARANCE = TUNING.duck_hitbox_height + 1

CRANE_HEIGHT = 100
"""More than the hero's head reaches in a jump."""
CRANE_SPEED = 120
PLUMMET_SPEED = 260
BEAM_WIDTH = TILE
SWEEP_PAUSE = ticks(0.35)
PLUG_SIZE = (14, 10)
CAREEN_SPEED = 300


@dataclass(slots=True, eq=False, kw_only=True)
class Director(Boss):
    kind = BossKind.DIRECTOR
    hits = 9
    size = (26, 36)
    spares_on_easy = False

    cue: int = 0
    """How many throws, stops or charges of this attack are done."""
    spread: float = 0.0
    """From him to the middle of each spotlight's beam."""

    @property
    def phase(self) -> int:
        """From 1 to 3."""
        return min((self.max_hp - self.hp) // HITS_PER_PHASE + 1, 3)

    @property
    def temper(self) -> int:
        """The hits that he has taken in this phase."""
        return (self.max_hp - self.hp) % HITS_PER_PHASE

    @property
    def hp_on_retry(self) -> int:
        """Only the take that went wrong is shot again."""
        return self.hp + self.temper

    @property
    def beams(self) -> tuple[float, float]:
        """The x of each spotlight."""
        return self.x - self.spread, self.x + self.spread

    @property
    def plug(self) -> Body:
        """It lies where the shadow first stops."""
        x = self._stop(0)
        return Body(x, self.arena.floor, PLUG_SIZE[0] / 2, PLUG_SIZE[1])

    @property
    def prop(self) -> Body | None:
        """The lever, which a stomp anywhere on the cart reaches, or the plug while in shadow."""
        if self.state.name == "charge":
            return Body(self.x, self.y, self.half_width, self.height)
        if self.state.name != "sweep":
            return None
        plug = self.plug
        return plug if abs(plug.x - self.x) < SWEEPS[self.temper].shadow / 2 else None

    def mishap(self, world: World) -> State:
        if self.phase == 3:
            return self.careen
        return self.snag if self.phase == 1 else self.short_out

    def resume(self, world: World) -> State:
        self.cue = 0
        return self.hoist if self.phase == 2 else self.stride

    def recover(self, world: World) -> State:
        return self.resume(world) if self.temper else self.tantrum

    @boss_state(Role.CALM, 1.8)
    def tantrum(self, world: World) -> None:
        """He calls for the next take."""
        self.face_hero(world)

    @boss_state(Role.CALM)
    def stride(self, world: World) -> None:
        """To the wall that is farther from the hero, who then has the longest to see it coming."""
        if self.age == 0:
            self.facing = 1 if world.hero.x < self.arena.middle else -1
        if self.advance(STRIDE_SPEED):
            self.facing = -self.facing
            self.enter(self.next_throw(world) if self.phase == 1 else self.rev, world)

    # Take one: the reels.

    def next_throw(self, world: World) -> State:
        throws = THROWS[self.temper]
        if self.cue == len(throws):
            return self.unspool
        return self.aim_low if throws[self.cue] is Throw.LOW else self.aim_high

    @boss_state(Role.TELEGRAPH, 0.7, then="bowl")
    def aim_low(self, world: World) -> None:
        """He stoops, with a reel behind his heels."""

    @boss_state(Role.ATTACK, 0.4, then="next_throw")
    def bowl(self, world: World) -> None:
        self._release_reel(world, GOLDEN_REEL, 0)

    @boss_state(Role.TELEGRAPH, 0.7, then="fling")
    def aim_high(self, world: World) -> None:
        """He holds a reel over his head."""

    @boss_state(Role.ATTACK, 0.4, then="next_throw")
    def fling(self, world: World) -> None:
        self._release_reel(world, REEL, HIGH_REEL_CLEARANCE)

    def _release_reel(self, world: World, reel: Missile, clearance: float) -> None:
        if self.age == 0:
            self.cue += 1
            x, y = self.x + self.facing * self.half_width, self.arena.floor - clearance
            throw(world, reel, x, y, self.facing * REEL_SPEEDS[self.temper], 0)

    @boss_state(Role.CALM, 1.0, then="tangled")
    def unspool(self, world: World) -> None:
        """The last reel's film winds round him, and drags him out from the wall."""
        self.advance(3 * TILE)

    @boss_state(Role.CALM, 0.3, then="tangled")
    def snag(self, world: World) -> None:
        """His own reel comes back and wraps him up."""

    @boss_state(Role.OPENING, OPENING_SECONDS)
    def tangled(self, world: World) -> None:
        """He is trussed up in it."""

    # Take two: the spotlights.

    @boss_state(Role.CALM)
    def hoist(self, world: World) -> None:
        """The crane takes him up over the middle of the stage."""
        perch = self.arena.middle, self.arena.floor - CRANE_HEIGHT
        self.x = approach(self.x, perch[0], CRANE_SPEED * DT)
        self.y = approach(self.y, perch[1], CRANE_SPEED * DT)
        if (self.x, self.y) == perch:
            self.enter(self.lights, world)

    @boss_state(Role.TELEGRAPH, 1.1, then="close_in")
    def lights(self, world: World) -> None:
        """A lamp warms up at each wall."""
        self.spread = self._widest_spread

    @boss_state(Role.ATTACK, 1.1, then="sweep")
    def close_in(self, world: World) -> None:
        narrowest = (SWEEPS[self.temper].shadow + BEAM_WIDTH) / 2
        self.spread = lerp(self._widest_spread, narrowest, self.progress)
        self._scorch(world)

    @boss_state(Role.ATTACK)
    def sweep(self, world: World) -> None:
        """One leg of the shadow's way. He first turns to where it is going."""
        sweep = SWEEPS[self.temper]
        stop = self._stop(self.cue)
        self._scorch(world)
        if self.age == 0:
            self.facing = self.toward(stop)
        elif self.age >= SWEEP_PAUSE:
            self.x = approach(self.x, stop, sweep.speed * DT)
        if self.age and self.x == stop:
            self.cue += 1
            self.enter(self.sweep if self.cue < len(sweep.stops) else self.blackout, world)

    def _stop(self, leg: int) -> float:
        fraction = SWEEPS[self.temper].stops[leg]
        return self.arena.keep_in(self.arena.across(fraction), self.half_width)

    @property
    def _widest_spread(self) -> float:
        return (self.arena.right - self.arena.left - BEAM_WIDTH) / 2

    def _scorch(self, world: World) -> None:
        """A beam hurts once it has reached the middle of the hero."""
        for beam in self.beams:
            if abs(world.hero.x - beam) < BEAM_WIDTH / 2 + 2:
                fate.hurt(world, beam)

    @boss_state(Role.CALM, 0.4, then="plummet")
    def short_out(self, world: World) -> None:
        """A spark leaps from the plug to the crane."""

    @boss_state(Role.CALM, 0.4, then="plummet")
    def blackout(self, world: World) -> None:
        """The fuse blows."""

    @boss_state(Role.CALM)
    def plummet(self, world: World) -> None:
        self.y = approach(self.y, self.arena.floor, PLUMMET_SPEED * DT)
        if self.y == self.arena.floor:
            self.enter(self.dazzled, world)

    @boss_state(Role.OPENING, OPENING_SECONDS)
    def dazzled(self, world: World) -> None:
        """He sits where he fell."""

    # Take three: the camera cart.

    @boss_state(Role.TELEGRAPH, 0.8, then="charge")
    def rev(self, world: World) -> None:
        """The cart's wheels spin on the spot."""
        self.facing = self.toward(self.arena.middle)

    @boss_state(Role.ATTACK)
    def charge(self, world: World) -> None:
        if self.advance(CART_SPEEDS[self.temper]):
            self.cue += 1
            self.enter(self.bump if self.cue < CHARGES[self.temper] else self.crash, world)

    @boss_state(Role.ATTACK, 0.3, then="rev")
    def bump(self, world: World) -> None:
        """Once he has been hit in this take, the jolt throws a reel off the camera."""
        if self.age == 0 and self.temper:
            camera, target = (self.x, self.y - self.height), (world.hero.x, self.arena.floor)
            lob(world, SPILT_REEL, camera, target, SPILL_SECONDS)

    @boss_state(Role.CALM)
    def careen(self, world: World) -> None:
        """With its lever jammed, the cart runs away with him."""
        if self.advance(CAREEN_SPEED):
            self.enter(self.crash, world)

    @boss_state(Role.CALM, 0.6, then="wrecked")
    def crash(self, world: World) -> None:
        """The wall throws him back off the cart."""
        self.advance(-5 * TILE)
        self.y = self.arena.floor - 4 * TILE * self.progress * (1 - self.progress)

    @boss_state(Role.OPENING, OPENING_SECONDS)
    def wrecked(self, world: World) -> None:
        self.y = self.arena.floor
