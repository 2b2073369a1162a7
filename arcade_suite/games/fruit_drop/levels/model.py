"""A level: its layout, and the numbers that it is played by."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from arcade_suite.games.fruit_drop.levels.board import Board, Fruit

CHAPTERS = 15
CHAPTER_LENGTH = 20
LAST_LEVEL = CHAPTERS * CHAPTER_LENGTH


def goal_of(number: int) -> int:
    return 5200 + 700 * (number - 1)


def chapter_of(number: int) -> int:
    return (number - 1) // CHAPTER_LENGTH + 1


def levels_of(chapter: int) -> range:
    return range((chapter - 1) * CHAPTER_LENGTH + 1, chapter * CHAPTER_LENGTH + 1)


@dataclass(frozen=True)
class Level:
    layout: Board
    """What is laid out before any fruit is dealt."""
    fruits: tuple[Fruit, ...]
    """Those that are dealt, and fall. Of any other there is only what the layout has."""
    targets: Mapping[Fruit, int]
    """The two fruits to collect, and how many of each."""
    moves: int
    tile_points: int
    star_scores: tuple[int, int, int]
    chapter: int = 1
    """Whose backdrop and music it has."""
    name: str = ""
    number: int | None = None
    """Its place among the 300."""
    day: date | None = None
    """Of a daily board, which is dealt the same whatever the seed."""

    @property
    def goal(self) -> int:
        return self.star_scores[0]

    @cached_property
    def has_star(self) -> bool:
        return any(tile.star for tile in self.layout.values())

    def stars(self, score: int) -> int:
        return sum(score >= least for least in self.star_scores)
