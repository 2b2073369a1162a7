"""What the suite knows about Fruit Drop."""

from collections.abc import Sequence

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game, Setup, Standing, whole_number
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.levels import carried
from arcade_suite.games.fruit_drop.levels.board import SIZE
from arcade_suite.games.fruit_drop.levels.load import is_shipped, load_level, parse_level
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.progress import SAVE, Progress
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.rules.start import OPTIONS, begin


def _parse_swap(words: Sequence[str]) -> tuple[str, ...]:
    numbers = " ".join(words).replace(",", " ").split()
    if len(numbers) != 4:
        raise ValueError("a swap is two cells, each a row and a column, as in 'swap 3 4 3 5'")
    return tuple(map(whole_number("a row or column", 0, SIZE - 1), numbers))


def _make_rules(setup: Setup) -> Puzzle:
    level = carried.parse(setup.map) if setup.map else load_level(setup.level or "1")
    return begin(level, setup.seed, setup.options)


def _carry_map(setup: Setup, puzzle: Puzzle) -> list[str]:
    return [] if is_shipped(setup.level or "1") and not setup.map else carried.spell(puzzle.level)


def _standing(progress: Progress, strings: Strings) -> Standing | None:
    if progress == SAVE.erased(progress):
        return None
    best = number(strings, progress.best_score)
    return Standing(
        strings("standing.progress", level=progress.level, last=LAST_LEVEL),
        strings("standing.records", score=best, stars=progress.total_stars),
        len(progress.stars) / LAST_LEVEL,
    )


FRUIT_DROP = Game(
    id=SAVE.name,
    language="pt",
    players=1,
    actions=(),
    make_rules=_make_rules,
    view="arcade_suite.games.fruit_drop.views.view:FruitDropView",
    cover="arcade_suite.games.fruit_drop.views.cover:paint_cover",
    options=OPTIONS,
    commands={"swap": _parse_swap},
    parse_level=parse_level,
    carry_map=_carry_map,
    level_kit="arcade_suite.games.fruit_drop.editor.kit:KIT",
    # The cursor is no part of the rules, which are told only of whole swaps.
    view_actions=(
        Action("up", ("up", "w"), ("up",)),
        Action("left", ("left", "a"), ("left",)),
        Action("down", ("down", "s"), ("down",)),
        Action("right", ("right", "d"), ("right",)),
        Action("pick", ("enter", "space"), ("south",)),
        Action("drop", ("backspace",), ("east",)),
    ),
    save=SAVE,
    standing=_standing,
    on_screen_controls=None,
)
