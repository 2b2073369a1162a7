"""What the suite knows about Fruit Drop."""

from collections.abc import Sequence

from arcade_suite.core.actions import Action
from arcade_suite.core.game import Game, Option, Setup, Standing, one_of, whole_number
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.campaign import NO_BOOSTERS, SAVE, Progress, spell_boosters
from arcade_suite.games.fruit_drop.number_format import number
from arcade_suite.games.fruit_drop.levels.board import SIZE
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.levels.model import LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle


def _parse_boosters(text: str) -> str:
    parse = one_of("booster", *(booster.value for booster in Booster), NO_BOOSTERS)
    return spell_boosters(map(parse, text.replace(",", " ").split()))


def _parse_swap(words: Sequence[str]) -> tuple[str, ...]:
    numbers = " ".join(words).replace(",", " ").split()
    if len(numbers) != 4:
        raise ValueError("a swap is two cells, each a row and a column, as in 'swap 3 4 3 5'")
    return tuple(map(whole_number("a row or column", 0, SIZE - 1), numbers))


def _make_rules(setup: Setup) -> Puzzle:
    boosters = [booster for booster in Booster if booster in setup.options["boosters"].split()]
    return Puzzle(Level(int(setup.level or 1)), setup.seed, boosters)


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
    options=(Option("boosters", NO_BOOSTERS, _parse_boosters),),
    commands={"swap": _parse_swap},
    parse_level=whole_number("the level", 1, LAST_LEVEL),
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
