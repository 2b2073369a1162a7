"""The 300 levels, from a text file for each chapter, and the daily board."""

from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

from arcade_suite.core.dice import Dice
from arcade_suite.core.files import read_text
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.fruit_drop.levels.board import FRUITS, SIZE, Fruit
from arcade_suite.games.fruit_drop.levels.model import (
    CHAPTER_LENGTH,
    LAST_LEVEL,
    Level,
    chapter_of,
    goal_of,
)
from arcade_suite.games.fruit_drop.levels.text import parse_text

_DAILIES = range(CHAPTER_LENGTH + 1, LAST_LEVEL + 1)


def chapter_path(chapter: int) -> Path:
    return LEVELS / "fruit-drop" / f"{chapter:02}.txt"


@cache
def chapter_texts(chapter: int) -> list[str]:
    """An empty line parts each board from the next."""
    return "\n".join(read_text(chapter_path(chapter)).splitlines()).split("\n\n")


@cache
def numbered_level(number: int) -> Level:
    chapter = chapter_of(number)
    text = chapter_texts(chapter)[(number - 1) % CHAPTER_LENGTH]
    draft = parse_text(text, Path(f"{chapter_path(chapter)}, level {number}"))
    draft.settings |= {"goal": str(goal_of(number)), "chapter": str(chapter)}
    return replace(draft.playable(), number=number)


def daily_level(day: date) -> Level:
    """One of the boards past the first chapter, in the mirror and with its fruits exchanged."""
    lap, place = divmod(day.toordinal(), len(_DAILIES))
    level = numbered_level(Dice(lap).sample(_DAILIES, len(_DAILIES))[place])
    trade = dict(zip(FRUITS, Dice(str(day)).sample(FRUITS, len(FRUITS)), strict=True))

    def traded(fruit: Fruit | None) -> Fruit | None:
        return fruit and trade[fruit]

    layout = {
        (row, SIZE - 1 - column): tile._replace(fruit=traded(tile.fruit), holds=traded(tile.holds))
        for (row, column), tile in level.layout.items()
    }
    return replace(
        level,
        layout=layout,
        fruits=tuple(trade[fruit] for fruit in level.fruits),
        targets={trade[fruit]: need for fruit, need in level.targets.items()},
        number=None,
        day=day,
    )
