"""The save file."""

from typing import Annotated

from msgspec import Meta, field

from arcade_suite.core.formats import Format, Stored
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL, levels_of
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.position import Position, Total

LIVES = 5
MAX_BOOSTERS = 99
STARTING_BOOSTERS = 2

Stars = Annotated[int, Meta(ge=1, le=3)]


class Attempt(Stored):
    """One that is under way."""

    seed: int
    boosters: list[Booster]
    """Those that it began with."""
    position: Position


class Progress(Stored):
    """A level is known by its number, a daily board by its date, and any other by a fingerprint."""

    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)] = 1
    """The furthest that is open."""
    lives: Annotated[int, Meta(ge=1, le=LIVES)] = LIVES
    best_score: Total = 0
    boosters: dict[Booster, Annotated[int, Meta(ge=0, le=MAX_BOOSTERS)]] = field(
        default_factory=lambda: dict.fromkeys(Booster, STARTING_BOOSTERS)
    )
    sound: bool = True
    stars: dict[str, Stars] = field(default_factory=dict)
    """The best rating of each of the 300 levels that has been won."""
    other_stars: dict[str, Stars] = field(default_factory=dict)
    """And of each other board."""
    scores: dict[str, Total] = field(default_factory=dict)
    """The best winning score of each."""
    star_drops: Total = 0
    """How many star markers have reached the bottom of a board."""
    lessons: list[str] = field(default_factory=list)
    """What has been explained."""
    attempts: dict[str, Attempt] = field(default_factory=dict)
    unfinished: str | None = None
    """The number, date or file of the attempt that was played last, until it ends."""
    packs: dict[str, list[str]] = field(default_factory=dict)
    """The levels of each that have been won."""

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def stars_in(self, chapter: int) -> int:
        return sum(self.stars.get(str(level), 0) for level in levels_of(chapter))

    def __post_init__(self) -> None:
        for name in self.stars.keys() - map(str, range(1, LAST_LEVEL + 1)):
            raise ValueError(f"stars.{name} is not a level")


SAVE = Format(GAME, Progress, 2, {1: lambda data: data}, options=("sound",))
