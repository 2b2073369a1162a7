"""Progress through the 300 levels: what stands between the save file and the rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, field

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.games.fruit_drop.levels.board import Tile
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status

LIVES = 5
MAX_BOOSTERS = 99
STARTING_BOOSTERS = 2
NO_BOOSTERS = "none"


def spell_boosters(boosters: Iterable[str]) -> str:
    """The value of the `boosters` option: each once, in a fixed order."""
    chosen = set(boosters)
    return " ".join(booster for booster in Booster if booster in chosen) or NO_BOOSTERS


Total = Annotated[int, Meta(ge=0, le=10**12)]


class Progress(Stored):
    """The save file."""

    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)] = 1
    lives: Annotated[int, Meta(ge=1, le=LIVES)] = LIVES
    best_score: Total = 0
    boosters: dict[Booster, Annotated[int, Meta(ge=0, le=MAX_BOOSTERS)]] = field(
        default_factory=lambda: dict.fromkeys(Booster, STARTING_BOOSTERS)
    )
    sound: bool = True
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = field(default_factory=dict)
    """The best rating of each level that has been won, by its number."""
    star_drops: Total = 0
    """How many star markers have reached the bottom of a board."""
    lessons: list[str] = field(default_factory=list)
    """The obstacles that have been explained."""

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def __post_init__(self) -> None:
        for name in self.stars.keys() - map(str, range(1, LAST_LEVEL + 1)):
            raise ValueError(f"stars.{name} is not a level")


SAVE = Format("fruit-drop", Progress, options=("sound",))


@dataclass(frozen=True)
class Outcome:
    """How an attempt ended, and what it did to the campaign."""

    level: Level
    score: int
    stars: int
    """0 if it was lost."""
    record: bool
    lives: int
    """How many were left. At 0 they have been refilled."""


class Campaign(BaseCampaign[Puzzle]):
    """Every change is saved at once."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.progress = storage.load(SAVE)
        self.chosen: set[Booster] = set()
        """The boosters that the next attempt will use up."""
        self.outcome: Outcome | None = None
        """Of the attempt that was begun last."""

    @property
    def level(self) -> Level:
        return Level(self.progress.level)

    def stock(self, booster: Booster) -> int:
        return self.progress.boosters.get(booster, 0)

    def toggle(self, booster: Booster) -> bool:
        """Choose a booster or put it back. It cannot be done with none in stock."""
        if self.stock(booster):
            self.chosen ^= {booster}
        return bool(self.stock(booster))

    def shop(self) -> None:
        for booster in Booster:
            self.progress.boosters[booster] = min(self.stock(booster) + 1, MAX_BOOSTERS)
        self._save()

    def toggle_sound(self) -> None:
        self.progress.sound = not self.progress.sound
        self._save()

    def start(self, seed: int) -> Setup:
        """Spend the chosen boosters on an attempt at the current level."""
        for booster in self.chosen:
            self.progress.boosters[booster] -= 1
        options = {"boosters": spell_boosters(self.chosen)}
        self.chosen = set()
        self._save()
        return Setup(SAVE.name, str(self.progress.level), seed, options)

    def begin(self, setup: Setup, rules: Puzzle) -> None:
        self.progress.level, self.outcome = rules.level.number, None

    def follow(self, rules: Puzzle) -> None:
        if rules.status is not Status.PLAYING and self.outcome is None:
            self.outcome = self.finish(rules)

    def finish(self, puzzle: Puzzle) -> Outcome:
        """A win opens the next level. A loss costs a life, and the last life refills them all."""
        progress, level = self.progress, puzzle.level
        won = puzzle.status is Status.WON
        stars = level.stars(puzzle.score) if won else 0
        lives = progress.lives - (not won)
        outcome = Outcome(level, puzzle.score, stars, puzzle.score > progress.best_score, lives)
        progress.best_score = max(progress.best_score, puzzle.score)
        progress.star_drops += puzzle.star_drops
        progress.lives = lives or LIVES
        progress.level = min(level.number + won, LAST_LEVEL)
        if stars > progress.stars.get(str(level.number), 0):
            progress.stars[str(level.number)] = stars
        self._save()
        return outcome

    def next_lesson(self, level: Level) -> tuple[str, Tile] | None:
        """The name and a sample of an obstacle in this level that has not been explained yet."""
        for tile in level.obstacles.values():
            name = str(tile.overlay or tile.blocker or ("star" if tile.star else "fuse"))
            if name not in self.progress.lessons:
                return name, tile
        return None

    def learn(self, lesson: str) -> None:
        self.progress.lessons.append(lesson)
        self._save()

    def _save(self) -> None:
        self._storage.save(SAVE, self.progress)
