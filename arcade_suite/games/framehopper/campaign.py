"""Progress through the five worlds: what stands between the save file and the rules."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.game import Setup, Standing
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.ghosts import Ghost, Ghosts, Trail
from arcade_suite.games.framehopper.level.load import ACTS, WORLDS
from arcade_suite.games.framehopper.level.model import Kind, Level
from arcade_suite.games.framehopper.progress import GAME_ID, RULE_OPTIONS, SAVE, Progress, Record
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import MAX_SCORE, Start
from arcade_suite.games.framehopper.rules.tuning import HANDICAPS, Difficulty
from arcade_suite.games.framehopper.rules.world import Status, World


class Next(Enum):
    """What follows a finished act."""

    ACT = auto()
    WORLD = auto()
    """A golden frame was won."""
    ENDING = auto()
    """The last boss fell, and all five frames are in hand."""
    GAME_OVER = auto()
    MENU = auto()
    """The level was one of the player's own."""


@dataclass(frozen=True)
class Outcome:
    next: Next
    best_score: bool = False
    best_time: bool = False
    assisted: bool = False


class Best(NamedTuple):
    """A record as it is shown."""

    score: int
    ticks: int
    assisted: bool


class Course(NamedTuple):
    """What a record is for: an act by its name, or any other map by what it holds."""

    name: str
    edition: int = 0

    @classmethod
    def of(cls, name: str, level: Level) -> "Course":
        return cls(name) if name in ACTS else cls(Path(name).name, _edition(level))

    def key(self, records: Mapping[str, Record]) -> str:
        """What its record is under, or will be."""
        if self.name in ACTS:
            return self.name
        same = (key for key, record in records.items() if record.edition == self.edition)
        return next((key for key in same if key not in ACTS), f"{self.name} {self.edition:08x}")


class Campaign:
    """Every method that changes progress also saves it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._ghosts = Ghosts(storage)
        self.progress = storage.load(SAVE)

    @property
    def completed_worlds(self) -> list[int]:
        return [world for world in WORLDS if acts_of(world)[-1] in self.progress.cleared_acts]

    @property
    def frames(self) -> int:
        return len(self.completed_worlds)

    @property
    def ending_unlocked(self) -> bool:
        return self.frames == len(WORLDS)

    @property
    def lives(self) -> int:
        return self.progress.lives or HANDICAPS[self.progress.difficulty].lives

    @property
    def act(self) -> str:
        """The act to offer first: where the journey stands, or the last open one before that."""
        reached = ACTS[: ACTS.index(self.progress.act) + 1]
        return next((act for act in reversed(reached) if self.is_open(act)), ACTS[0])

    def is_open(self, act: str) -> bool:
        """Whether the act before it has been cleared."""
        index = ACTS.index(act)
        return index == 0 or ACTS[index - 1] in self.progress.cleared_acts

    def best(self, course: Course, assisted: bool = False) -> Best | None:
        """Its record of the kind asked for, or failing that the other."""
        for kind in (assisted, not assisted):
            records = self._records(kind)
            if record := records.get(course.key(records)):
                return Best(record.score, record.ticks, kind)
        return None

    def ghost(self, course: Course, assisted: bool = False) -> Ghost | None:
        """The run behind the time that `best` gives."""
        best = self.best(course, assisted)
        ghost = best and self._ghosts.get(course.key(self._records(best.assisted)), best.assisted)
        return ghost if ghost and ghost.stretches else None

    def setup(self, level: str, helper: Form) -> Setup:
        """The run that plays an act from the journey's progress, or a map file afresh."""
        progress = self.progress
        progress.helper = helper
        start = self.with_options(Start(helper=helper))
        if level in ACTS:
            progress.act = level
            start = replace(
                start, lives=progress.lives, carrots=progress.carrots, score=progress.score
            )
        self.save()
        return Setup(GAME_ID, level, options=start.options())

    def with_options(self, start: Start) -> Start:
        """At the difficulty, and with the assists, that are now chosen."""
        return replace(start, **{name: getattr(self.progress, name) for name in RULE_OPTIONS})

    def take_options(self, start: Start) -> None:
        """Choose those of a run that did not come from `setup`."""
        for name in RULE_OPTIONS:
            setattr(self.progress, name, getattr(start, name))
        self.save()

    def finish(
        self, level: str, world: World, trail: Trail | None = None, slowed: bool = False
    ) -> Outcome:
        """Take in a run from `setup`, once: cleared, lost, or left part of the way through.

        It is `slowed` if any of it was played below full speed.
        """
        if world.status is not Status.CLEARED:
            outcome = self._give_up(level, world)
            self.save()
            return outcome
        assisted = slowed or world.handicap.infinite_lives or world.handicap.invincible
        course = Course.of(level, world.level)
        key = course.key(self._records(assisted))
        run = Record(world.points, world.elapsed, course.edition)
        best_score, best_time = self._keep_record(key, run, assisted)
        following = self._advance(level, world) if level in ACTS else Next.MENU
        self.save()  # First, since the ghost goes wherever the save has gone.
        wanted = best_time or not self._ghosts.get(key, assisted).stretches
        if wanted and trail is not None and (ghost := trail.ghost(world)):
            self._ghosts.keep(key, assisted, ghost)
        return Outcome(following, best_score, best_time, assisted)

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """The lives in hand stay as they are, unless the journey has yet to change them."""
        self.progress.difficulty = difficulty
        self.save()

    def save(self) -> None:
        """Call after changing an option in `progress` directly."""
        self._storage.save(SAVE, self.progress)

    def _records(self, assisted: bool) -> dict[str, Record]:
        return self.progress.assisted_records if assisted else self.progress.records

    def _keep_record(self, key: str, run: Record, assisted: bool) -> tuple[bool, bool]:
        """Return whether the score, and whether the time, is a new best."""
        old = self._records(assisted).setdefault(key, run)
        bests = old is run or run.score > old.score, old is run or run.ticks < old.ticks
        old.score, old.ticks = max(old.score, run.score), min(old.ticks, run.ticks)
        return bests

    def _advance(self, act: str, world: World) -> Next:
        progress = self.progress
        progress.lives, progress.carrots = world.lives, world.carrots
        progress.score = min(world.score, MAX_SCORE)
        progress.cleared_acts = sorted({*progress.cleared_acts, act})
        if act == ACTS[-1]:
            return Next.ENDING if self.ending_unlocked else Next.WORLD
        progress.act = ACTS[ACTS.index(act) + 1]
        return Next.ACT if world_of(progress.act) == world_of(act) else Next.WORLD

    def _give_up(self, level: str, world: World) -> Outcome:
        progress = self.progress
        if level not in ACTS:
            return Outcome(Next.MENU)
        if world.lives:
            # Leaving keeps no gain, or an act's first one-up could be had again and again.
            if world.lives < min(world.first_lives, self.lives):
                progress.lives = world.lives
            return Outcome(Next.ACT)
        first, *_, last = acts = acts_of(world_of(level))
        if last not in progress.cleared_acts:
            progress.cleared_acts = [act for act in progress.cleared_acts if act not in acts]
        progress.act, progress.lives, progress.carrots, progress.score = first, 0, 0, 0
        return Outcome(Next.GAME_OVER)


def standing(progress: Progress, text: Strings) -> Standing | None:
    """How the journey stands, for the launcher."""
    campaign = Campaign(Storage(None))
    campaign.progress = progress
    if not (progress.seen_opening or progress.cleared_acts):
        return None
    bests = [best for act in ACTS if (best := campaign.best(Course(act)))]
    key = "standing.assisted" if any(best.assisted for best in bests) else "standing.records"
    return Standing(
        text("standing.progress", act=act_label(campaign.act), frames=campaign.frames),
        text(key, score=f"{sum(best.score for best in bests):,}") if bests else "",
        len(progress.cleared_acts) / len(ACTS),
    )


def act_label(act: str) -> str:
    """`1a` as `1-A`."""
    return "-".join(act.upper())


def acts_of(world: int) -> list[str]:
    return [act for act in ACTS if world_of(act) == world]


def world_of(act: str) -> int:
    return int(act[0])


def _edition(level: Level) -> int:
    """A checksum of all that decides how a map plays. Its name, music and looks do not.

    Stored records are found by it, so for the same map it may never change.
    """
    lines = list(map(" ".join, level.tiles))
    for thing in level.things:
        variant = level.boss_kind if thing.kind is Kind.BOSS else thing.contents
        numbers = (thing.x, thing.y, thing.patrol, *chain.from_iterable(thing.path))
        lines.append(" ".join([thing.kind, variant, *(f"{n:z.2f}" for n in numbers)]))
    return zlib.crc32("\n".join(lines).encode())
