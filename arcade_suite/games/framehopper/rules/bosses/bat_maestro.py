"""Crystal Bat Maestro, who conducts the cave itself.

He flies in a sine wave and plays three pieces in turn: a shower of shards with gaps to stand in,
sonic rings to jump and to duck, and a low swoop. Once he is angry his tune is longer, and the other
two pieces have a swoop for an encore. Then he hangs from his bell for a rest, and its chain pays
out under his weight.

While he plays, the bell comes down and swings. A stomp rings it, and the din drops him to the
floor. Once he is angry it has to be rung twice.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import Point, approach, lerp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import sine
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.boss import Role, State, boss_state
from arcade_suite.games.framehopper.rules.bosses.flier import Flier, all_gone
from arcade_suite.games.framehopper.rules.shots import Missile, end_all_shots, throw

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

SHARD = Missile("shard", 8, 14, gravity=420)
RING = Missile("ring", 8, 18, small=False)

# Heights are of his feet above the floor.
CEILING = 8 * TILE
CRUISE = 72
WAVE_SWING = 14
WAVE_LENGTH = 5.5 * TILE
DUCKING_ROOM = 15
"""What passes this high hits a hero who stands and misses one who ducks."""
HANGING = 10

FLIGHT_SPEED = 96
TRAVEL_SPEED = 140
"""Between two pieces."""
CLIMB_SPEED = 130
SCORES = ("vvv...vvvvv...", "v...vvvvv...vv", "...vvvv...vvvv")
"""A shard or a gap over each tile of the floor."""
LOW, HIGH = 0, DUCKING_ROOM
TUNE = (LOW, HIGH, LOW)
ANGRY_TUNE = (HIGH, LOW, LOW, HIGH)
BEAT = ticks(1.0)
"""Between two rings: time to land from a full jump."""
RING_SPEED = 100

BELL_SIZE = 16
BELL_UP, BELL_DOWN = CEILING - 24, 26
"""The height of its lip. When it is down, the hero can walk under it and jump on to it."""
BELL_SECONDS = 0.7
BELL_SWING = 4 * TILE
BELL_PERIOD = ticks(4.4)


@dataclass(slots=True, eq=False, kw_only=True)
class BatMaestro(Flier):
    kind = BossKind.BAT_MAESTRO
    hits = 6
    size = (24, 28)

    played: int = 0
    owes_encore: bool = False
    is_playing: bool = False
    """From the first note of a piece until he retires."""
    bell_drop: float = 0.0
    """From 0 when the bell is up to 1 when it is down."""
    bell_ticks: int = 0
    """How long it has swung."""

    def __post_init__(self) -> None:
        self.x, self.y = self.arena.middle, self.arena.floor - CRUISE

    @property
    def bell(self) -> Point:
        """The middle of its lip."""
        x = self.arena.middle + self.bell_drop * BELL_SWING * sine(self.bell_ticks / BELL_PERIOD)
        height = lerp(BELL_UP, BELL_DOWN, self.bell_drop)
        return self.arena.keep_in(x, BELL_SIZE / 2), self.arena.floor - height

    @property
    def prop(self) -> Body | None:
        is_down = self.is_playing and self.bell_drop == 1
        return Body(*self.bell, BELL_SIZE / 2, BELL_SIZE) if is_down else None

    def lose_prop(self, world: World) -> None:
        """Every peal shatters what is in the air, so that no bounce off the bell is a trap."""
        end_all_shots(world)
        if self.seized > self.is_angry:
            self.upset(world)

    def move_props(self, world: World) -> None:
        self.is_playing |= self.harmful
        if self.state.name != "deafened":
            self.bell_drop = approach(self.bell_drop, self.is_playing, DT / BELL_SECONDS)
            self.bell_ticks += self.bell_drop > 0

    def mishap(self, world: World) -> State:
        self.is_playing, self.drops, self.marks = False, (), ()
        return self.deafened

    @boss_state(Role.CALM, 0.4, then="tumble")
    def deafened(self, world: World) -> None:
        """He stops dead in the air, with his ears ringing."""

    def resume(self, world: World) -> State:
        return self.soar

    @boss_state(Role.CALM)
    def soar(self, world: World) -> None:
        """To the end that is far from the hero, who then has the longest time to see what comes."""
        if self.age == 0:
            self.target = self.end_away_from(world.hero.x)
        if self._fly_in_waves(TRAVEL_SPEED):
            piece = (self.cue, self.inhale, self.spread)[self.played % 3]
            self.owes_encore = self.is_angry and piece.name != "inhale"
            self._begin(piece, world)
            self.played += 1

    def _begin(self, piece: State, world: World) -> None:
        self.facing = self.toward(self.arena.middle)
        self.target = self.end_away_from(self.x)
        self.enter(piece, world)

    @boss_state(Role.TELEGRAPH, 1.1, then="shower")
    def cue(self, world: World) -> None:
        """He raises his baton, and the shards that will fall start to tremble."""
        if self.age == 0:
            score = SCORES[self.played // 3 % len(SCORES)]
            middles = range(round(self.arena.left) + TILE // 2, round(self.arena.right), TILE)
            self.drops = tuple(x for n, x in enumerate(middles) if score[n % len(score)] == "v")
            self.mark_drops(world, SHARD)

    @boss_state(Role.ATTACK)
    def shower(self, world: World) -> None:
        """Each shard falls once he has flown under it."""
        has_crossed = self._fly_in_waves(FLIGHT_SPEED)
        self.drop_passed(world, SHARD, self.arena.floor - CEILING + SHARD.height, has_crossed)
        self.mark_drops(world, SHARD)
        if has_crossed:
            self.enter(self.bow, world)

    @boss_state(Role.TELEGRAPH, 1.0, then="sing")
    def inhale(self, world: World) -> None:
        self._rise_to(self._tune[0])

    @boss_state(Role.ATTACK)
    def sing(self, world: World) -> None:
        """Between two rings he moves to the height of the next."""
        sung, wait = divmod(self.age, BEAT)
        is_last = sung == len(self._tune) - 1
        if wait == 0:
            y = self.arena.floor - self._tune[sung]
            throw(world, RING, self.x + self.facing * TILE / 2, y, self.facing * RING_SPEED, 0)
        elif wait >= BEAT // 2:
            if is_last:
                self.enter(self.bow, world)
            else:
                self._rise_to(self._tune[sung + 1])

    @boss_state(Role.TELEGRAPH, 0.8, then="swoop")
    def spread(self, world: World) -> None:
        """He opens his wings wide."""
        self._rise_to(CRUISE)

    @boss_state(Role.ATTACK, 1.6, then="bow")
    def swoop(self, world: World) -> None:
        """Steeply down, level along the floor, and up at the other end."""
        self.x = lerp(self.end_away_from(self.target), self.target, self.progress)
        self.y = self.arena.floor - lerp(
            DUCKING_ROOM, CRUISE, math.prod([2 * self.progress - 1] * 6)
        )

    @boss_state(Role.CALM)
    def bow(self, world: World) -> None:
        """Before an encore he waits for the last shard to land, so that the two never overlap."""
        self.mark_drops(world, SHARD)
        if not self.owes_encore:
            self.enter(self.retire, world)
        elif self._rise_to(CRUISE) and all_gone(world, SHARD):
            self.owes_encore = False
            self._begin(self.spread, world)

    @boss_state(Role.CALM)
    def retire(self, world: World) -> None:
        """To his bell, where he waits for the last shard or ring to go."""
        self.target, self.is_playing = self.arena.middle, False
        self.mark_drops(world, SHARD)
        is_there = self._fly_in_waves(TRAVEL_SPEED)
        if is_there and not self.bell_drop and all_gone(world, SHARD, RING):
            self.enter(self.sink, world)

    @boss_state(Role.CALM)
    def sink(self, world: World) -> None:
        if self._rise_to(HANGING):
            self.enter(self.hang, world)

    @boss_state(Role.OPENING, 2.4)
    def hang(self, world: World) -> None:
        """He dozes upside down."""

    @property
    def _tune(self) -> tuple[int, ...]:
        return ANGRY_TUNE if self.is_angry else TUNE

    def _fly_in_waves(self, speed: float) -> bool:
        """Toward the target, and return whether he is there."""
        if self.x != self.target:
            self.facing = self.toward(self.target)
        self.x = approach(self.x, self.target, speed * DT)
        wave = sine((self.x - self.arena.middle) / WAVE_LENGTH)
        return self._rise_to(CRUISE + WAVE_SWING * wave) and self.x == self.target

    def _rise_to(self, height: float) -> bool:
        """Or sink to it. Returns whether he is there."""
        self.y = approach(self.y, self.arena.floor - height, CLIMB_SPEED * DT)
        return self.y == self.arena.floor - height
