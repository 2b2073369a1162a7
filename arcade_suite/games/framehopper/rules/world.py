"""One act in play: all of its state, and the order of a tick."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from arcade_suite.core.actions import Input
from arcade_suite.core.cloning import clone
from arcade_suite.core.game import State
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import MAX_THINGS, TILE, Level, Thing
from arcade_suite.games.framehopper.rules import (
    combat,
    crumbling,
    fate,
    items,
    scrolling,
    shop,
    spawning,
)
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.boss import Boss
from arcade_suite.games.framehopper.rules.enemies import chaser, crowd
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy
from arcade_suite.games.framehopper.rules.events import Event, FrameTaken, GameOver
from arcade_suite.games.framehopper.rules.hero import Form, Hero, HeroState
from arcade_suite.games.framehopper.rules.index import (
    SECTOR,
    LevelIndex,
    Sector,
    Sleepers,
    sector_of,
)
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.movement import move_hero
from arcade_suite.games.framehopper.rules.platforms import Platform
from arcade_suite.games.framehopper.rules.report import report
from arcade_suite.games.framehopper.rules.shots import Shot, move_shots
from arcade_suite.games.framehopper.rules.terrain import PIT_DEPTH, Terrain
from arcade_suite.games.framehopper.rules.tuning import TUNING, Handicap, ms

DEATH_TICKS = ms(TUNING.death_ms)


class Status(StrEnum):
    PLAYING = "playing"
    DEAD = "dead"
    """Until the hero respawns; for good if no life is left."""
    CLEARED = "cleared"


@dataclass(slots=True, eq=False)
class World:
    """Made by `start.begin`. A view reads it and never writes to it."""

    index: LevelIndex
    terrain: Terrain
    handicap: Handicap
    helper: Form
    """Whom a Swap Star brings."""
    hero: Hero
    respawn_point: Thing
    lives: int
    carrots: int = 0
    score: int = 0
    first_lives: int = 0
    first_score: int = 0
    """What the run began with."""
    deaths: int = 0
    tick: int = 0
    ended_at: int = 0
    """The tick on which the hero last died or won."""
    frozen_until: int = 0
    footing: Point | None = None
    """Where an invincible hero last stood on firm ground."""
    shopping: bool = False
    """From pressing up at a shop's door until walking away. The world does not pause for it."""
    keys: int = 0
    sign: Thing | None = None
    """The one that the hero is reading."""
    at_switch: bool = False
    """It flips again only once he has left it."""
    respawn_switched: bool = False
    """How the switches stood when he reached the respawn point."""
    has_set_off: bool = False
    """Whether the player has pressed anything in this try. A chase and a scroll wait for it."""
    found: int = 0
    """A bit for each reel, from the left, that was found in an earlier run."""
    has_hint: bool = False

    sprung: tuple[int, int, int] | None = None
    """The column, row and tick of the latest spring."""
    crumbling: Mapping[tuple[int, int], int] = field(default_factory=dict)
    """When each ledge that has not yet grown back was stepped on. Replaced, and never changed."""
    steps: tuple[tuple[int, int], ...] = ()
    """The cells in which a crystal has stuck."""
    scroll: scrolling.Scroll | None = None
    scrolled: frozenset[Line] = frozenset()
    trail: tuple[chaser.Footprint, ...] = ()
    """The hero's steps that the chaser has still to take."""
    trap: Thing | None = None
    """The one that he has led it to."""
    sprung_trap: Thing | None = None

    enemies: list[Enemy] = field(default_factory=list)
    """Those that are awake, which includes all that the screen can show."""
    sleepers: Sleepers = field(default_factory=dict)
    platforms: tuple[Platform, ...] = ()
    """Those that come near the hero. Each is at `platform.at(world.tick)`."""
    lights: tuple[Platform, ...] = ()
    shots: list[Shot] = field(default_factory=list)
    loose_carrots: list[items.LooseCarrot] = field(default_factory=list)
    boss: Boss | None = None
    frame: Body | None = None
    """The golden frame, once the boss has left it."""

    taken: int = 0
    """A bit for each of `level.things` that has been collected, popped or reached."""
    lent: int = 0
    """The bits of `taken` that a death gives back."""
    ids_given: int = 0
    sector: Sector = (0, 0)
    events: list[Event] = field(default_factory=list)

    def step(self, given: Input, /) -> Sequence[object]:
        self.events = []
        self.tick += 1
        if self.hero.fate is not None:
            self._linger()
            return self.events
        if given.command is not None:
            shop.buy(self, shop.Ware(given.command.arguments[0]))
        if given.held:
            self.has_set_off = True

        hero = self.hero
        move_hero(self, given)
        if (hero.x // SECTOR, hero.y // SECTOR) != self.sector:
            self.look_around()
        if self.trail:
            chaser.track(self)
        if self.enemies:
            if self.tick >= self.frozen_until:
                crowd.move_enemies(self)
            combat.meet_enemies(self)
        if self.boss is not None:
            self._fight(self.boss)
        if self.shots:
            move_shots(self)
            combat.meet_shots(self)
        self._meet_hazards()
        if self.crumbling:
            crumbling.crumble(self)
        if self.index.scrolls:
            scrolling.scroll(self)
        if hero.fate is None:
            items.touch_fixtures(self, given)
        if self.loose_carrots:
            items.move_loose_carrots(self)
        return self.events

    def state(self) -> State:
        return report(self)

    def copy(self) -> "World":
        """An independent world, at a cost that does not grow with the map."""
        twin = clone(self)
        twin.hero = clone(self.hero)
        twin.enemies = [clone(enemy) for enemy in self.enemies]
        twin.shots = [clone(shot) for shot in self.shots]
        twin.loose_carrots = [clone(carrot) for carrot in self.loose_carrots]
        twin.boss = self.boss and clone(self.boss)
        twin.frame = self.frame and clone(self.frame)
        return twin

    def new_id(self) -> int:
        """For an actor that the level does not have. Those that it has go by their places in it."""
        self.ids_given += 1
        return MAX_THINGS + self.ids_given

    def carry_over(self, old: "World") -> None:
        """Take the hero, where he is and as he is, from a world whose map has been edited."""
        if old.hero.fate is not None:
            return
        self.tick, self.hero = old.tick, clone(old.hero)
        self.lives, self.carrots, self.score = old.lives, old.carrots, old.score
        self.keys, self.at_switch, self.hero.zip = old.keys, old.at_switch, None
        if old.terrain.switched:
            self.terrain = self.terrain.flipped()
        self.hero.safe_until = self.tick + ms(TUNING.hurt_invuln_ms)
        spawning.stand(self.hero, self.terrain, old.hero.x, old.hero.y)
        spawning.reset_opposition(self)

    def look_around(self) -> None:
        """Wake what is near the hero, and let the rest sleep."""
        self.sector = sector_of(self.hero.x, self.hero.y)
        self.platforms = self.index.platforms_near(self.sector, Kind.PLATFORM)
        self.lights = self.index.platforms_near(self.sector, Kind.SPOTLIGHT)
        crowd.wake_and_sleep(self)

    def fixtures_in(self, area: Rect) -> Iterator[Thing]:
        """The carrots and balloons still to be had near an area, and its doors and checkpoints."""
        for number, thing in self.index.fixtures_in(area):
            if thing.kind is Kind.CHECKPOINT or not self.taken >> number & 1:
                yield thing

    def is_lit(self, column: int, row: int) -> bool:
        place = (column + 0.5) * TILE, row * TILE
        return any(math.dist(each.at(self.tick), place) <= each.half_width for each in self.lights)

    @property
    def reels(self) -> int:
        """A bit for each, from the left, that is taken in this run."""
        return sum((self.taken >> n & 1) << bit for bit, (n, _) in enumerate(self.index.reels))

    @property
    def missing_reels(self) -> list[Thing]:
        had = self.found | self.reels
        return [thing for bit, (_, thing) in enumerate(self.index.reels) if not had >> bit & 1]

    @property
    def level(self) -> Level:
        return self.index.level

    @property
    def status(self) -> Status:
        if self.hero.fate is None:
            return Status.PLAYING
        return Status.DEAD if self.hero.fate is HeroState.DEAD else Status.CLEARED

    @property
    def is_game_over(self) -> bool:
        return not self.lives and self.tick - self.ended_at >= DEATH_TICKS

    @property
    def elapsed(self) -> int:
        """The ticks that the act has taken. The clock stops when it is won or lost for good."""
        is_over = self.status is Status.CLEARED or not self.lives
        return self.ended_at if is_over else self.tick

    @property
    def points(self) -> int:
        """The part of the score that this run has made."""
        return self.score - self.first_score

    @property
    def frozen(self) -> bool:
        return self.tick < self.frozen_until

    @property
    def invulnerable(self) -> bool:
        return self.tick < self.hero.safe_until

    def _fight(self, boss: Boss) -> None:
        hero = self.hero
        boss.step(self)
        if boss.fighting:
            push = boss.arena.keep_in(hero.x, hero.half_width) - hero.x
            # One whom a death or a pit has put far outside walks back in.
            if 0 < abs(push) <= TILE / 2:
                hero.vx = 0.0
                hero.move(self.terrain.rows, push, 0)
            combat.meet_boss(self, boss)
        elif self.frame is not None and hero.fate is None and hero.touches(self.frame):
            self.events.append(FrameTaken(self.frame.x, self.frame.y))
            fate.win(self)

    def _meet_hazards(self) -> None:
        hero, terrain = self.hero, self.terrain
        if self.handicap.invincible:
            spawning.keep_out_of_pits(self)
        elif hero.y > terrain.height + PIT_DEPTH and hero.fate is None:
            fate.die(self, fell=True)
        for row in range(int((hero.y - hero.height) // TILE), int(hero.y // TILE) + 1):
            if lively := self.index.behaviours.get(row):
                left, right = hero.x - hero.half_width, hero.x + hero.half_width
                for column in range(int(left // TILE), int(right // TILE) + 1):
                    if column in lively:
                        lively[column](self, column, row)

    def _linger(self) -> None:
        """After a win the hero comes down to the ground. After a death, all waits for him."""
        hero = self.hero
        if hero.fate is HeroState.VICTORY:
            if self.terrain.ground_below(hero.x, hero.y, 8 * TILE) is not None:
                hero.vy = min(hero.vy + TUNING.gravity * DT, TUNING.terminal_velocity)
                hero.move(self.terrain.rows, 0, hero.vy * DT)
        elif self.tick - self.ended_at == DEATH_TICKS:
            if self.lives:
                spawning.respawn(self)
            else:
                self.events.append(GameOver(hero.x, hero.y))
