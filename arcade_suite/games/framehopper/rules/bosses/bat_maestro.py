"""Crystal Bat Maestro, who conducts the cave itself.

He flies in a sine wave and plays three pieces in turn: a shower of shards with gaps to stand in,
sonic rings to jump and to duck, and a low swoop. After one piece, or two once he is angry, he hangs
from his chain for a rest, and it sinks under his weight.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import approach, lerp
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import sine
from arcade_suite.games.framehopper.levels.model import TILE, BossKind
from arcade_suite.games.framehopper.rules.bosses.boss import Role, State, boss_state
from arcade_suite.games.framehopper.rules.bosses.flier import Flier, all_gone
from arcade_suite.games.framehopper.rules.shots import Missile, throw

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
CLIMB_SPEED = 130
SCORES = ("vvv...vvvvv...", "v...vvvvv...vv", "...vvvv...vvvv")
"""A shard or a gap over each tile of the floor."""
LOW, HIGH = 0, DUCKING_ROOM
TUNE = (LOW, HIGH, LOW)
ANGRY_TUNE = (HIGH, LOW, LOW, HIGH)
BEAT = ticks(1.0)
"""Between two rings: time to land from a full jump."""
RING_SPEED = 100


@dataclass(slots=True, eq=False, kw_only=True)
class BatMaestro(Flier):
    kind = BossKind.BAT_MAESTRO
    hits = 6
    size = (24, 28)

    played: int = 0
    pieces_left: int = 0

    def __post_init__(self) -> None:
        self.x, self.y = self.arena.middle, self.arena.floor - CRUISE

    def resume(self, world: World) -> State:
        self.pieces_left = 1 + self.is_angry
        return self.soar

    @boss_state(Role.CALM)
    def soar(self, world: World) -> None:
        """To the end that is far from the hero, who then has the longest time to see what comes."""
        if self.age == 0:
            self.target = self.end_away_from(world.hero.x)
        if self._fly_in_waves():
            self.facing = self.toward(self.arena.middle)
            self.target = self.end_away_from(self.x)
            self.enter((self.cue, self.inhale, self.spread)[self.played % 3], world)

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
        has_crossed = self._fly_in_waves()
        self.drop_passed(world, SHARD, self.arena.floor - CEILING + SHARD.height, has_crossed)
        self.mark_drops(world, SHARD)
        if has_crossed:
            self.enter(self.end_piece(world), world)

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
                self.enter(self.end_piece(world), world)
            else:
                self._rise_to(self._tune[sung + 1])

    @boss_state(Role.TELEGRAPH, 0.8, then="swoop")
    def spread(self, world: World) -> None:
        """He opens his wings wide."""
        self._rise_to(CRUISE)

    @boss_state(Role.ATTACK, 1.6, then="end_piece")
    def swoop(self, world: World) -> None:
        """Steeply down, level along the floor, and up at the other end."""
        self.x = lerp(self.end_away_from(self.target), self.target, self.progress)
        self.y = self.arena.floor - lerp(
            DUCKING_ROOM, CRUISE, math.prod([2 * self.progress - 1] * 6)
        )

    def end_piece(self, world: World) -> State:
        self.played += 1
        self.pieces_left -= 1
        return self.bow

    @boss_state(Role.CALM)
    def bow(self, world: World) -> None:
        """He waits for the last shard or ring to go, so that two pieces never overlap."""
        self._rise_to(CRUISE)
        self.mark_drops(world, SHARD)
        if all_gone(world, SHARD, RING):
            self.enter(self.soar if self.pieces_left else self.retire, world)

    @boss_state(Role.CALM)
    def retire(self, world: World) -> None:
        self.target = self.arena.middle
        if self._fly_in_waves():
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

    def _fly_in_waves(self) -> bool:
        """Toward the target, and return whether he is there."""
        if self.x != self.target:
            self.facing = self.toward(self.target)
        self.x = approach(self.x, self.target, FLIGHT_SPEED * DT)
        wave = sine((self.x - self.arena.middle) / WAVE_LENGTH)
        return self._rise_to(CRUISE + WAVE_SWING * wave) and self.x == self.target

    def _rise_to(self, height: float) -> bool:
        """Or sink to it. Returns whether he is there."""
        self.y = approach(self.y, self.arena.floor - height, CLIMB_SPEED * DT)
        return self.y == self.arena.floor - height
