"""A board's settings, which are words: lines of a text board, or properties of a Tiled map."""

import re
from collections.abc import Mapping

from arcade_suite.core.game import one_of, whole_number
from arcade_suite.games.fruit_drop.levels.board import FRUITS, Board, Fruit
from arcade_suite.games.fruit_drop.levels.marks import MAX_FUSE
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, Level

GAME = "fruit-drop"
FEWEST_FRUITS = 5
MAX_SCORE = 9_999_999

DEFAULTS = {
    "game": GAME,
    "name": "",
    "note": "",
    "chapter": "1",
    "moves": "25",
    "goal": "5200",
    "points": "40",
    "stars": "",
    "collect": "12 apple, 12 banana",
    "fruits": "all",
    "fuses": "10",
}


def build(layout: Board, given: Mapping[str, str]) -> Level:
    """A blank setting has its default. A `ValueError` names the first that is wrong."""
    settings = DEFAULTS | {key: text.strip() for key, text in given.items() if text.strip()}

    def numbers(key: str, high: int, low: int = 1) -> list[int]:
        return [int(whole_number(key, low, high)(word)) for word in _words(settings[key])]

    def number(key: str, high: int) -> int:
        return int(whole_number(key, 1, high)(settings[key]))

    one_of("game", GAME)(settings["game"])
    goal = number("goal", MAX_SCORE)
    stars = numbers("stars", 2 * MAX_SCORE, goal) or [goal * 5 // 4, goal * 3 // 2]
    if len(stars) != 2 or stars != sorted(stars):
        raise ValueError("stars is two scores: for two stars, and a higher one for three")
    return Level(
        _lit(layout, numbers("fuses", MAX_FUSE)),
        _fruits(settings["fruits"]),
        _targets(settings["collect"]),
        number("moves", 99),
        number("points", 9999),
        (goal, stars[0], stars[1]),
        number("chapter", CHAPTERS),
        " ".join(settings["name"].split())[:80],
    )


def settings_of(level: Level) -> dict[str, str]:
    """The reverse of `build`."""
    fuses = [str(tile.fuse) for _, tile in sorted(level.layout.items()) if tile.fuse]
    return {
        "game": GAME,
        "name": level.name,
        "chapter": str(level.chapter),
        "moves": str(level.moves),
        "goal": str(level.goal),
        "points": str(level.tile_points),
        "stars": " ".join(map(str, level.star_scores[1:])),
        "collect": ", ".join(f"{need} {fruit}" for fruit, need in level.targets.items()),
        "fruits": "all" if level.fruits == FRUITS else " ".join(level.fruits),
        "fuses": " ".join(fuses[:1] if len(set(fuses)) == 1 else fuses),
    }


def _words(text: str) -> list[str]:
    return re.sub("[,;]", " ", text).lower().split()


def _fruit(word: str) -> Fruit:
    return Fruit(one_of("fruit", *map(str, FRUITS))(word))


def _fruits(text: str) -> tuple[Fruit, ...]:
    match _words(text):
        case ["all"]:
            chosen = set(FRUITS)
        case ["all", "but", *words]:
            chosen = set(FRUITS) - set(map(_fruit, words))
        case words:
            chosen = set(map(_fruit, words))
    if len(chosen) < FEWEST_FRUITS:
        raise ValueError(f"fruits must have {FEWEST_FRUITS} or more, or a cascade may never end")
    return tuple(fruit for fruit in FRUITS if fruit in chosen)


def _targets(text: str) -> dict[Fruit, int]:
    match _words(text):
        case [count, fruit, other_count, other] if fruit != other and count[0].isdigit():
            need = whole_number("a count in collect", 1, 999)
            return {_fruit(fruit): int(need(count)), _fruit(other): int(need(other_count))}
    raise ValueError(f"collect is two different fruits, as in '12 apple, 9 kiwi', not '{text}'")


def _lit(layout: Board, fuses: list[int]) -> Board:
    """One fuse serves every timed bomb. Several are taken in reading order."""
    bombs = sorted(cell for cell, tile in layout.items() if tile.fuse)
    if len(fuses) == 1 or not bombs:
        fuses = fuses[:1] * len(bombs)
    if len(fuses) != len(bombs):
        raise ValueError(f"fuses has {len(fuses)} numbers; give one, or {len(bombs)}: one a bomb")
    lit = zip(bombs, fuses, strict=True)
    return layout | {cell: layout[cell]._replace(fuse=fuse) for cell, fuse in lit}
