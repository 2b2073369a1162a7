"""Progress through the five worlds: what stands between the save file and the rules."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Format, Storage
from arcade_suite.games.framehopper.level.load import ACTS, WORLDS, shipped_acts
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import MAX_SCORE, Start
from arcade_suite.games.framehopper.rules.tuning import (
    HANDICAPS,
    MAX_CARROTS,
    MAX_LIVES,
    Difficulty,
)
from arcade_suite.games.framehopper.rules.world import Status, World

GAME_ID = "framehopper"
MAX_TOUCH_OPACITY = 10


@dataclass
class Record:
    """The two bests of one level, which need not come from the same run."""

    score: int
    ticks: int


@dataclass
class Progress:
    """The save file."""

    cleared_acts: list[str] = field(default_factory=list)
    """A world is complete, and its golden frame won, when its third act is here."""
    act: str = ACTS[0]
    """Where the journey stands."""
    lives: int = 0
    """0 is all that the difficulty gives."""
    carrots: int = 0
    score: int = 0
    helper: Form = Form.GLIDER
    records: dict[str, Record] = field(default_factory=dict)
    """By act, or by the name of the map's file."""
    difficulty: Difficulty = Difficulty.NORMAL
    touch_opacity: int = 6
    reduced_flash: bool = False

    def __post_init__(self) -> None:
        for act in (self.act, *self.cleared_acts):
            if act not in ACTS:
                raise ValueError(f"'{act}' is not an act")
        if self.helper not in HELPERS:
            raise ValueError(f"'{self.helper}' is not a helper")
        for name, high in (
            ("lives", MAX_LIVES),
            ("carrots", MAX_CARROTS),
            ("score", MAX_SCORE),
            ("touch_opacity", MAX_TOUCH_OPACITY),
        ):
            if not 0 <= getattr(self, name) <= high:
                raise ValueError(f"{name} must be from 0 to {high}")


SAVE = Format(GAME_ID, Progress)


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


class Campaign:
    """Every method that changes progress also saves it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._shipped = shipped_acts()
        self.progress = storage.load(SAVE)

    @property
    def worlds(self) -> list[int]:
        """Those whose three maps exist."""
        return [world for world in WORLDS if set(acts_of(world)) <= set(self._shipped)]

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
        """Whether it can be played: its map exists, and the act before it has been cleared."""
        index = ACTS.index(act)
        return act in self._shipped and (
            index == 0 or ACTS[index - 1] in self.progress.cleared_acts
        )

    def record(self, level: str) -> Record | None:
        """The bests of an act, or of a map file."""
        return self.progress.records.get(_record_name(level))

    def setup(self, level: str, helper: Form) -> Setup:
        """The run that plays an act from the journey's progress, or a map file afresh."""
        progress = self.progress
        progress.helper = helper
        start = Start(progress.difficulty, helper)
        if level in ACTS:
            progress.act = level
            carried = (progress.lives, progress.carrots, progress.score)
            start = Start(progress.difficulty, helper, 0, *carried)
        self.save()
        return Setup(GAME_ID, level, options=start.options())

    def finish(self, level: str, world: World) -> Outcome:
        """Take in a run from `setup`, once: cleared, lost, or left part of the way through."""
        if world.status is not Status.CLEARED:
            outcome = self._give_up(level, world)
        else:
            bests = self._keep_records(level, world)
            outcome = Outcome(self._advance(level, world) if level in ACTS else Next.MENU, *bests)
        self.save()
        return outcome

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """The lives in hand stay as they are, unless the journey has yet to change them."""
        self.progress.difficulty = difficulty
        self.save()

    def save(self) -> None:
        """Call after changing an option in `progress` directly."""
        self._storage.save(SAVE, self.progress)

    def _keep_records(self, level: str, world: World) -> tuple[bool, bool]:
        run = Record(world.score - (self.progress.score if level in ACTS else 0), world.elapsed)
        old = self.record(level)
        best = run if old is None else Record(max(old.score, run.score), min(old.ticks, run.ticks))
        self.progress.records[_record_name(level)] = best
        return old is None or run.score > old.score, old is None or run.ticks < old.ticks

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
            if world.lives < self.lives:
                progress.lives = world.lives
            return Outcome(Next.ACT)
        first, *_, last = acts = acts_of(world_of(level))
        if last not in progress.cleared_acts:
            progress.cleared_acts = [act for act in progress.cleared_acts if act not in acts]
        progress.act, progress.lives, progress.carrots, progress.score = first, 0, 0, 0
        return Outcome(Next.GAME_OVER)


def acts_of(world: int) -> list[str]:
    return [act for act in ACTS if world_of(act) == world]


def world_of(act: str) -> int:
    return int(act[0])


def _record_name(level: str) -> str:
    """A file's name, so that its records last when the data folder moves."""
    return level if level in ACTS else Path(level).name
