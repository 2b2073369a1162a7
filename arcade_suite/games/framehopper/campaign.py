"""Progress through the five worlds: what stands between the save file and the rules."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.games.framehopper import standing
from arcade_suite.games.framehopper.ghosts import Ghost, Trail, ghost_format
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import ACTS, SCENES, WORLDS, load_level, place_of
from arcade_suite.games.framehopper.progress import GAME_ID, RULE_OPTIONS, SAVE, Checkpoint, Record
from arcade_suite.games.framehopper.records import Best, Course
from arcade_suite.games.framehopper.rules.gadgets import spell_gadgets
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import ALL_REELS, MAX_SCORE, Start
from arcade_suite.games.framehopper.rules.tuning import HANDICAPS
from arcade_suite.games.framehopper.rules.world import Status, World
from arcade_suite.games.framehopper.standing import BOSS_ACTS, acts_of, world_of
from arcade_suite.making.packs import Pack, Place


class Next(Enum):
    """What follows a finished act."""

    ACT = auto()
    WORLD = auto()
    """A golden frame was won."""
    ENDING = auto()
    """The last boss fell, and all five frames are in hand."""
    GAME_OVER = auto()
    MENU = auto()
    """The level was outside the journey."""


@dataclass(frozen=True)
class Outcome:
    next: Next
    best_score: bool = False
    best_time: bool = False
    assisted: bool = False
    counts: bool = True
    """Whether it could set a record: a run from a checkpoint, or in a boss rush, cannot."""


@dataclass
class Rush:
    """All five bosses, one after another, on one set of lives."""

    beaten: int = 0
    lives: int = 0
    ticks: int = 0
    assisted: bool = False
    is_best: bool = False

    @property
    def act(self) -> str | None:
        return next(iter(BOSS_ACTS[self.beaten :]), None)


class Campaign(BaseCampaign[World]):
    """Every method that changes progress also saves it."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.progress = storage.load(SAVE)
        self.course = Course(ACTS[0])
        self.outcome: Outcome | None = None
        """With `course`, of the run that was begun last."""
        self.place: Place | None = None
        """Of that run's level, if it is in a pack."""
        self.rush: Rush | None = None
        self._level, self._trail = ACTS[0], Trail()
        self._is_resumed = False
        self._ghosts: dict[str, Ghost] = {}

    @property
    def completed_worlds(self) -> list[int]:
        return standing.completed_worlds(self.progress)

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
        return standing.current_act(self.progress)

    def is_open(self, scene: str) -> bool:
        return standing.is_open(self.progress, scene)

    def best(self, course: Course, assisted: bool = False) -> Best | None:
        """Its record of the kind asked for, or failing that the other."""
        for kind in (assisted, not assisted):
            records = self._records(kind)
            if record := records.get(course.key(records)):
                return Best(record.score, record.ticks, kind)
        return None

    def cleared(self, pack: Pack) -> dict[str, int]:
        stored = self.progress.packs.get(pack.key, {})
        return {level: stored[level] for level in pack.levels if level in stored}

    def total(self, pack: Pack, assisted: bool = False) -> Best:
        """The records of its cleared levels, added up."""
        courses = (Course(*each) for each in self.cleared(pack).items())
        bests = [best for course in courses if (best := self.best(course, assisted))]
        scores, times, helped = zip(*bests or [Best(0, 0, False)], strict=True)
        return Best(sum(scores), sum(times), any(helped))

    def ghost(self, course: Course, assisted: bool = False) -> Ghost | None:
        """The run behind the time that `best` gives."""
        best = self.best(course, assisted)
        ghost = best and self._ghost(course.key(self._records(best.assisted)), best.assisted)
        return ghost if ghost and ghost.stretches else None

    def setup(self, level: str, helper: Form, *, afresh: bool = False) -> Setup:
        """The run that plays an act from the journey's progress, or any other level anew.

        A scene that was left goes on from its checkpoint, unless it is played `afresh`.
        """
        progress = self.progress
        progress.helper = helper
        start = self.with_options(Start(helper=helper, found=progress.reels.get(level, 0)))
        if self.rush is not None:
            start = replace(start, lives=self.rush.lives)
        elif level in ACTS:
            if afresh:
                progress.checkpoints.pop(level, None)
            left = progress.checkpoints.get(level)
            if left and left.number <= len(load_level(level).all(Kind.CHECKPOINT)):
                start = replace(
                    start, checkpoint=left.number, swapped=left.swapped, gadgets=left.gadgets
                )
            progress.act = level
            start = replace(
                start, lives=progress.lives, carrots=progress.carrots, score=progress.score
            )
        self._save()
        return Setup(GAME_ID, level, options=start.options())

    def with_options(self, start: Start) -> Start:
        """At the difficulty, and with the assists, that are now chosen."""
        return replace(start, **{name: getattr(self.progress, name) for name in RULE_OPTIONS})

    def begin(self, setup: Setup, rules: World) -> None:
        """The options follow those of a run that did not come from `setup`."""
        super().begin(setup, rules)
        self._level, self._trail, self.outcome = setup.level or ACTS[0], Trail(), None
        self.course = Course.of(self._level, rules.level)
        self.place = None
        with suppress(SuiteError):  # A recording may carry a level whose pack is far away.
            self.place = place if (place := place_of(self._level)).pack else None
        self._trail.follow(rules)
        start = Start.from_options(setup.options)
        self._is_resumed = start.checkpoint > 0
        for name in RULE_OPTIONS:
            setattr(self.progress, name, getattr(start, name))

    def follow(self, rules: World) -> None:
        """A game over is not final while it can be rewound."""
        self._trail.follow(rules)
        if self.outcome is None and self.rush is None and self._level in SCENES:
            self._note_finds(self._level, rules)
        if rules.status is Status.CLEARED or (rules.is_game_over and not self.progress.rewind):
            self.leave(rules)

    def leave(self, rules: World) -> None:
        if self.outcome is None:
            self.outcome = self.finish(self._level, rules, self._trail, self.was_helped)

    def finish(
        self, level: str, world: World, trail: Trail | None = None, helped: bool = False
    ) -> Outcome:
        """Take in a run from `setup`: cleared, lost, or left part of the way through."""
        assisted = helped or world.handicap.infinite_lives or world.handicap.invincible
        if self.rush is not None:
            return self._rush_on(self.rush, world, assisted)
        if level in ACTS and (world.status is Status.CLEARED or not world.lives):
            self.progress.checkpoints.pop(level, None)
        if world.status is not Status.CLEARED:
            outcome = self._give_up(level, world)
            self._save()
            return outcome
        if self._is_resumed and level in ACTS:
            following = self._advance(level, world)
            self._save()
            return Outcome(following, assisted=assisted, counts=False)
        course = Course.of(level, world.level)
        key = course.key(self._records(assisted))
        run = Record(world.points, world.elapsed, course.edition)
        best_score, best_time = self._keep_record(key, run, assisted)
        if self.place and self.place.pack:
            cleared = self.progress.packs.setdefault(self.place.pack.key, {})
            cleared[self.place.level] = course.edition
        following = self._advance(level, world) if level in ACTS else Next.MENU
        self._save()  # First, since the ghost goes wherever the save has gone.
        wanted = best_time or not self._ghost(key, assisted).stretches
        if wanted and trail is not None and (ghost := trail.ghost(world)):
            stored = ghost_format(key, assisted)
            self._ghosts[stored.name] = ghost
            self._storage.save(stored, ghost)
        return Outcome(following, best_score, best_time, assisted)

    def choose(self, **options: object) -> None:
        """Change some of the save's `options`. The lives in hand stay as they are."""
        for name, value in options.items():
            setattr(self.progress, name, value)
        self._save()

    def see_opening(self) -> None:
        self.progress.seen_opening = True
        self._save()

    def _save(self) -> None:
        self._storage.save(SAVE, self.progress)

    def _note_finds(self, scene: str, world: World) -> None:
        """A reel is kept from the moment that it is taken, and so is an act's checkpoint."""
        progress, checkpoints = self.progress, world.index.checkpoints
        before = progress.reels.get(scene, 0), progress.checkpoints.get(scene)
        if reels := (before[0] | world.reels) & ALL_REELS:
            progress.reels[scene] = reels
        if scene in ACTS and world.respawn_point in checkpoints:
            number = checkpoints.index(world.respawn_point) + 1
            swapped = world.hero.form is not Form.HERO
            left = Checkpoint(number, world.helper, swapped, spell_gadgets(world))
            progress.checkpoints[scene] = left
        if (reels, progress.checkpoints.get(scene)) != before:
            self._save()

    def _rush_on(self, rush: Rush, world: World, assisted: bool) -> Outcome:
        if world.status is not Status.CLEARED:
            return Outcome(Next.GAME_OVER, counts=False)
        rush.beaten, rush.lives, rush.ticks = (
            rush.beaten + 1,
            world.lives,
            rush.ticks + world.elapsed,
        )
        rush.assisted |= assisted
        best = self.progress.rush_ticks
        if rush.act is None and not rush.assisted and not 0 < best <= rush.ticks:
            self.progress.rush_ticks, rush.is_best = rush.ticks, True
            self._save()
        return Outcome(Next.MENU, assisted=assisted, counts=False)

    def _ghost(self, key: str, assisted: bool) -> Ghost:
        """Its file is read when it is first wanted."""
        stored = ghost_format(key, assisted)
        if stored.name not in self._ghosts:
            self._ghosts[stored.name] = self._storage.load(stored)
        return self._ghosts[stored.name]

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
            progress.opened = [act for act in progress.opened if act not in acts]
        progress.checkpoints = {
            a: left for a, left in progress.checkpoints.items() if a not in acts
        }
        progress.act, progress.lives, progress.carrots, progress.score = first, 0, 0, 0
        return Outcome(Next.GAME_OVER)
