"""What the suite knows about Fruit Drop."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from arcade_suite.controls.bindings import key_label, pad_label
from arcade_suite.controls.navigation import KEY_NAV, PAD_NAV, Nav
from arcade_suite.core.game import Game, Option, Setup, one_of, whole_number
from arcade_suite.games.fruit_drop.rules.board import SIZE
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.levels import LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle

_NO_BOOSTERS = "none"


_CURSOR = {
    "move": (Nav.UP, Nav.LEFT, Nav.DOWN, Nav.RIGHT),
    "pick": (Nav.CONFIRM,),
    "drop": (Nav.BACK,),
}
"""The cursor is worked as a menu is. It is no part of the rules, which are told only of swaps."""


def key_names(keys: Mapping[str, Nav] = KEY_NAV, between: str = "") -> dict[str, str]:
    """The first key bound to each thing that the cursor does."""
    return _names(keys, key_label, between)


def pad_names(between: str = "") -> dict[str, str]:
    return _names(PAD_NAV, pad_label, between)


def _names(bound: Mapping[str, Nav], label: Callable[[str], str], between: str) -> dict[str, str]:
    first = {nav: label(name) for name, nav in reversed(list(bound.items()))}
    return {verb: between.join(first[nav] for nav in navs) for verb, navs in _CURSOR.items()}


def spell_boosters(boosters: Iterable[str]) -> str:
    """The value of the `boosters` option: each once, in a fixed order."""
    chosen = set(boosters)
    return " ".join(booster for booster in Booster if booster in chosen) or _NO_BOOSTERS


def _parse_boosters(text: str) -> str:
    parse = one_of("booster", *(booster.value for booster in Booster), _NO_BOOSTERS)
    return spell_boosters(map(parse, text.replace(",", " ").split()))


def _parse_swap(words: Sequence[str]) -> tuple[str, ...]:
    numbers = " ".join(words).replace(",", " ").split()
    if len(numbers) != 4:
        raise ValueError("a swap is two cells, each a row and a column, as in 'swap 3 4 3 5'")
    return tuple(map(whole_number("a row or column", 0, SIZE - 1), numbers))


def _make_rules(setup: Setup) -> Puzzle:
    boosters = [booster for booster in Booster if booster in setup.options["boosters"].split()]
    return Puzzle(Level(int(setup.level or 1)), setup.seed, boosters)


FRUIT_DROP = Game(
    id="fruit-drop",
    language="pt",
    players=1,
    actions=(),
    make_rules=_make_rules,
    view="arcade_suite.games.fruit_drop.views.view:FruitDropView",
    cover="arcade_suite.games.fruit_drop.views.cover:paint_cover",
    options=(Option("boosters", _NO_BOOSTERS, _parse_boosters),),
    commands={"swap": _parse_swap},
    parse_level=whole_number("the level", 1, LAST_LEVEL),
    menu_controls=tuple(
        (verb, keys, pad_names(" / ")[verb]) for verb, keys in key_names(between=" / ").items()
    ),
    on_screen_controls=None,
)
