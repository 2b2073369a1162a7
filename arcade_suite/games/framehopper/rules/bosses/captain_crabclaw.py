"""Captain Crabclaw, who keeps his frame in a tide pool. He is the gentlest of the bosses.

He takes turns at two rounds. He walks, snaps a claw and slams a wave along the floor. Or he walks
and dives at the hero in a burst of bubbles. After each he drops his claws to rest. A stomp sends
him skidding across the pool to rest again, so a quick hero can stomp him again at once.

A stomp on the golden crest of his wave rolls it back over him. A whirlpool also cuts a round short,
but he then shrugs off others until he has got as far as his dive.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import lerp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import cosine, sine
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules.bosses.boss import Boss, Role, State, boss_state
from arcade_suite.games.framehopper.rules.shots import Missile, throw

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

WAVE = Missile("wave", 12, 20, seconds=3.0, small=False, returns_as="backwash")
BUBBLE = Missile("bubble", 10, 10, seconds=2.0)

# In px/s. Whatever follows the hero for long is slower than he swims.
WALK_SPEED = 32
WAVE_SPEED = 56
BUBBLE_SPEED = 36
LUNGE_SPEED = 110
SKID_SPEED = 230

ABOUT_TURN = ticks(1.4)
CLAW_REACH = 30
"""From his middle. He keeps this far from the walls."""
DIVE_HEIGHT = 5 * TILE
BUBBLE_ANGLES = (15, 45, 150)
"""In degrees up from the way he faces. None is near 90, where it would guard his head."""
REST_SECONDS = 2.4


@dataclass(slots=True, eq=False, kw_only=True)
class CaptainCrabclaw(Boss):
    kind = BossKind.CAPTAIN_CRABCLAW
    hits = 5
    size = (34, 28)

    takeoff: float = 0.0
    landing: float = 0.0
    """The x at each end of his dive."""
    wary: bool = False
    """From a stun until his next dive."""
    dives_next: bool = False

    def resume(self, world: World) -> State:
        return self.bristle

    def recover(self, world: World) -> State:
        return self.skid

    def mishap(self, world: World) -> State:
        return self.stunned

    def whirled(self, world: World) -> None:
        """It stuns him if he has his feet on the floor, but only a stomp hurts him."""
        if not self.wary and self.state.name not in ("intro", "dive", "skid"):
            self.wary = True
            world.shots[:] = [shot for shot in world.shots if shot.friendly]
            self.enter(self.stunned, world)

    def _scuttle(self, speed: float) -> bool:
        """Like `advance`, but with room left for his claws, and so for a cornered hero."""
        wanted = self.x + self.facing * speed * DT
        self.x = self.arena.keep_in(wanted, CLAW_REACH)
        return self.x != wanted

    @boss_state(Role.TELEGRAPH, 0.7, then="walk")
    def bristle(self, world: World) -> None:
        """Up come his claws, which gives a hero who is touching him time to get clear."""
        self.face_hero(world)

    @boss_state(Role.ATTACK, 2.1, then="choose_attack")
    def walk(self, world: World) -> None:
        """From side to side: two steps forward for one back."""
        if self._scuttle(WALK_SPEED) or self.age == ABOUT_TURN:
            self.facing = -self.facing

    def choose_attack(self, world: World) -> State:
        return self.crouch if self.dives_next else self.gape

    @boss_state(Role.TELEGRAPH, 0.8, then="snap")
    def gape(self, world: World) -> None:
        """He draws back his big claw, wide open."""
        if self.age == 0:
            self.face_hero(world)

    @boss_state(Role.ATTACK, 0.35, then="heave")
    def snap(self, world: World) -> None:
        self._scuttle(LUNGE_SPEED)

    @boss_state(Role.TELEGRAPH, 0.9, then="slam")
    def heave(self, world: World) -> None:
        """Both claws go over his head."""
        self.face_hero(world)

    @boss_state(Role.ATTACK, 0.3, then="gloat")
    def slam(self, world: World) -> None:
        if self.age == 0:
            self.dives_next = True
            x = self.x + self.facing * self.half_width
            throw(world, WAVE, x, self.arena.floor, self.facing * WAVE_SPEED, 0)

    @boss_state(Role.CALM)
    def gloat(self, world: World) -> None:
        """He waits for the wave to break, so that nothing guards his rest."""
        if not any(shot.missile is WAVE or shot.missile.homing for shot in world.shots):
            self.enter(self.droop, world)

    @boss_state(Role.CALM, 0.3, then="rest")
    def droop(self, world: World) -> None:
        """The laugh has worn him out."""

    @boss_state(Role.TELEGRAPH, 0.8, then="dive")
    def crouch(self, world: World) -> None:
        """The water boils where he is going to land."""
        if self.age == 0:
            self.face_hero(world)
            self.takeoff, self.landing = self.x, self.arena.keep_in(world.hero.x, CLAW_REACH)

    @boss_state(Role.ATTACK, 1.1, then="splash")
    def dive(self, world: World) -> None:
        self.wary, self.dives_next, along = False, False, self.progress
        self.x = lerp(self.takeoff, self.landing, along)
        self.y = self.arena.floor - 4 * DIVE_HEIGHT * along * (1 - along)

    @boss_state(Role.ATTACK, 0.25, then="wobble")
    def splash(self, world: World) -> None:
        if self.age == 0:
            self.x, self.y = self.landing, self.arena.floor
            self.face_hero(world)
            for degrees in BUBBLE_ANGLES:
                vx, vy = self.facing * cosine(degrees / 360), -sine(degrees / 360)
                x, y = self.x + vx * self.half_width, self.y - self.height / 2
                throw(world, BUBBLE, x, y, vx * BUBBLE_SPEED, vy * BUBBLE_SPEED)

    @boss_state(Role.CALM, 1.0, then="rest")
    def wobble(self, world: World) -> None:
        """His claws grow heavy while the bubbles drift clear."""

    @boss_state(Role.OPENING, REST_SECONDS)
    def rest(self, world: World) -> None:
        """His claws drop."""

    @boss_state(Role.OPENING, REST_SECONDS)
    def stunned(self, world: World) -> None:
        """A whirlpool, or his own wave, spins him round."""

    @boss_state(Role.CALM)
    def skid(self, world: World) -> None:
        """Backward, to the farther wall."""
        if self.age == 0:
            self.facing = -self.toward(self.arena.middle)
        if self._scuttle(-SKID_SPEED):
            self.enter(self.rest, world)
