"""What all bosses share: a state machine whose states are methods.

A boss is a dataclass that extends `Boss`. A method marked `@boss_state` runs on every tick of
that state. A state's role alone decides whether the boss hurts and whether it can be hurt, which
keeps every boss fair in the same way. Keep fields immutable: copies of a world share their values.

Every boss opens by itself after an attack. It also offers chances, golden things that glint: a
stomp or a spin on one upsets it, and it opens sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self

from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.model import BossKind, Thing
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.arena import Arena
from arcade_suite.games.framehopper.rules.bosses.chances import (
    REACH,
    send_back,
    strikes,
    velocity_at,
)
from arcade_suite.games.framehopper.rules.shots import Shot, end_all_shots, end_shot
from arcade_suite.games.framehopper.rules.tuning import BOSS_HIT_SCORE, BOSS_SCORE, Handicap

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

FRAME_SIZE = 20
FRAME_DROP = 96
FRAME_SPEED = 60


class Role(StrEnum):
    CALM = "calm"
    """Does no harm and takes none: an entrance, a retreat, reeling from a hit."""
    HIDDEN = "hidden"
    """Cannot be touched at all."""
    TELEGRAPH = "telegraph"
    """Warns of the attack that follows, and does no harm yet."""
    ATTACK = "attack"
    """Hurts to touch. A stomp bounces off."""
    OPENING = "opening"
    """Does no harm, and a stomp or a spin takes a point of health."""


@dataclass(frozen=True, slots=True, eq=False)
class State:
    name: str
    role: Role
    ticks: int | None
    """How long it lasts, or None if it ends only by calling `enter`."""
    then: str
    """The state that follows when the time is up."""
    buried: bool
    act: Callable[[Any, World], None]


def boss_state(
    role: Role, seconds: float | None = None, then: str = "resume", buried: bool = False
) -> Callable[[Callable[[Any, World], None]], State]:
    """Make a method a state. `buried` marks a telegraph during which the boss is out of reach."""
    length = None if seconds is None else ticks(seconds)
    return lambda act: State(act.__name__, role, length, then, buried or role is Role.HIDDEN, act)


@dataclass(slots=True, eq=False, kw_only=True)
class Boss(Body):
    kind: ClassVar[BossKind]
    hits: ClassVar[int]
    """Its health on Normal."""
    size: ClassVar[tuple[float, float]]
    spares_on_easy: ClassVar[bool] = True

    arena: Arena
    hp: int
    max_hp: int
    state: State
    age: int = 0
    """Ticks in this state: 0 on the first."""
    offered: int = 0
    """Ticks since its last opening on which there was a chance to take."""
    seized: int = 0
    """How many the hero has taken in that time."""
    is_upset: bool = False
    """From being upset until the end of the opening that follows."""

    @classmethod
    def placed(cls, thing: Thing, arena: Arena, handicap: Handicap) -> Self:
        hp = cls.hits - (handicap.boss_hits_spared if cls.spares_on_easy else 0)
        width, height = cls.size
        x = arena.keep_in(thing.x, width / 2)
        return cls(
            x,
            thing.y,
            width / 2,
            height,
            facing=-1,
            arena=arena,
            hp=hp,
            max_hp=hp,
            state=cls.waiting,
        )

    @property
    def fighting(self) -> bool:
        """From its entrance until it has gone. The hero cannot leave the arena meanwhile."""
        return self.state.name not in ("waiting", "defeated")

    @property
    def tangible(self) -> bool:
        return not self.state.buried and self.state.name not in ("hit", "dying")

    @property
    def harmful(self) -> bool:
        return self.state.role is Role.ATTACK

    @property
    def vulnerable(self) -> bool:
        return self.state.role is Role.OPENING

    @property
    def progress(self) -> float:
        """How far through a timed state it is, from 0 to 1."""
        return min(self.age / self.state.ticks, 1.0) if self.state.ticks else 0.0

    @property
    def hp_on_retry(self) -> int:
        """Its health when the hero comes back from a death."""
        return self.max_hp

    @property
    def prop(self) -> Body | None:
        """The chance that it offers now, apart from any shot."""
        return None

    def chances(self, world: World) -> list[Body]:
        """All that the hero could now turn against it."""
        shots: list[Body] = [shot for shot in world.shots if shot.missile.returns_as]
        return [*shots, prop] if (prop := self.prop) else shots

    def step(self, world: World) -> None:
        self.age += 1
        if self.state.ticks is not None and self.age >= self.state.ticks:
            following = getattr(self, self.state.then)
            self.enter(following if isinstance(following, State) else following(world), world)
        else:
            self.state.act(self, world)
        if self.fighting:
            self.move_props(world)
            self._offer_chances(world)
            self._meet_returns(world)

    def _offer_chances(self, world: World) -> None:
        chances = self.chances(world)
        self.offered += bool(chances)
        for chance in chances:
            if strikes(world, chance):
                self.seized += 1
                if isinstance(chance, Shot):
                    send_back(chance)
                else:
                    self.lose_prop(world)
                return

    def _meet_returns(self, world: World) -> None:
        """Whatever a spin has turned back makes for it too."""
        for shot in world.shots:
            if shot.friendly and not shot.missile.friendly:
                send_back(shot)
            if shot.missile.homing:
                shot.vx, shot.vy = velocity_at(self, shot)
                shot.facing = shot.toward(self.x)
                if shot.touches(self, REACH):
                    end_shot(world, shot)
                    self.upset(world)
                    return

    def upset(self, world: World) -> None:
        """Cut its attack short, and all that it has thrown with it."""
        if self.tangible and not (self.is_upset or self.vulnerable):
            end_all_shots(world)
            self.is_upset = True
            self.enter(self.mishap(world), world)

    def enter(self, following: State, world: World) -> None:
        """Change state, and run the new one's first tick."""
        if self.vulnerable:
            self.offered, self.seized, self.is_upset = 0, 0, False
        self.state, self.age = following, 0
        world.events.append(events.BossActed(self.x, self.y, following.name))
        following.act(self, world)

    def take_hit(self, world: World) -> None:
        self.hp -= 1
        world.score += BOSS_HIT_SCORE
        # Nothing that it threw may punish the hero for his stomp.
        world.shots.clear()
        world.events.append(events.BossHit(self.x, self.y, self.hp))
        if self.hp:
            self.enter(self.hit, world)
        else:
            world.score += BOSS_SCORE
            world.enemies = []
            world.events.append(events.BossDefeated(self.x, self.y))
            self.enter(self.dying, world)

    def resume(self, world: World) -> State:
        """The state that begins the next round of attacks.

        A state's `then` may name any such method, where what comes next is a choice.
        """
        raise NotImplementedError

    def recover(self, world: World) -> State:
        """The state that follows a hit."""
        return self.resume(world)

    def mishap(self, world: World) -> State:
        """The state that being upset puts it in. It leads to an opening."""
        raise NotImplementedError

    def move_props(self, world: World) -> None:
        """Runs on every tick, whatever the state."""

    def lose_prop(self, world: World) -> None:
        """The hero struck its `prop`."""
        self.upset(world)

    def whirled(self, world: World) -> None:
        """A whirlpool reached it."""
        if self.vulnerable:
            self.take_hit(world)

    def face_hero(self, world: World) -> None:
        self.facing = self.toward(world.hero.x)

    def advance(self, speed: float) -> bool:
        """Go forward for one tick, and return whether that reached the arena's wall."""
        wanted = self.x + self.facing * speed * DT
        self.x = self.arena.keep_in(wanted, self.half_width)
        return self.x != wanted

    @boss_state(Role.HIDDEN)
    def waiting(self, world: World) -> None:
        hero = world.hero
        if (hero.grounded or hero.swimming) and self.arena.holds(hero.x, hero.y):
            self.enter(self.intro, world)

    @boss_state(Role.CALM, 2.0)
    def intro(self, world: World) -> None:
        self.face_hero(world)

    @boss_state(Role.CALM, 1.0, then="recover")
    def hit(self, world: World) -> None:
        """It flashes, and cannot be hit again."""

    @boss_state(Role.CALM, 2.5, then="defeated")
    def dying(self, world: World) -> None:
        self.y = approach(self.y, self.arena.floor, FRAME_SPEED * DT)

    @boss_state(Role.HIDDEN)
    def defeated(self, world: World) -> None:
        """The golden frame floats down to the middle of the arena."""
        x, rest = self.arena.middle, self.arena.floor - FRAME_SIZE / 2
        if world.frame is None:
            world.frame = Body(x, rest - FRAME_DROP, FRAME_SIZE / 2, FRAME_SIZE)
            world.events.append(events.FrameAppeared(x, world.frame.y))
        world.frame.y = approach(world.frame.y, rest, FRAME_SPEED * DT)
