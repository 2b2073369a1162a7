"""A map as a recording carries it: all that the rules need, in lines of words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from math import isfinite

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import whole_number
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import (
    LEAST_DECK,
    MAX_CELLS,
    MAX_THINGS,
    MOST_DECK,
    PLAIN_DECK,
    TILE,
    BossKind,
    Deck,
    Item,
    Level,
    Music,
    Theme,
    Thing,
)
from arcade_suite.games.framehopper.levels.tiles import Tile

_MOST_STOPS = 101
_parse_count = whole_number("a run of tiles", 1, MAX_CELLS)


def spell(level: Level) -> Iterator[str]:
    yield f"looks {level.theme} {level.song} {level.boss_kind}"
    for row in level.tiles:
        yield " ".join(["row", *(f"{len(list(run))} {tile}" for tile, run in groupby(row))])
    for thing in level.things:
        numbers = thing.x, thing.y, thing.patrol, *chain.from_iterable(thing.path)
        yield " ".join([thing.kind, thing.contents, *(repr(float(n)) for n in numbers)])
        if thing.deck != PLAIN_DECK:
            yield " ".join(["deck", *(repr(float(n)) for n in thing.deck)])


def parse(lines: Sequence[str]) -> Level:
    rows: list[tuple[Tile, ...]] = []
    things: list[Thing] = []
    theme, music, boss = Theme.MEADOW, None, None
    for number, line in enumerate(lines, start=1):
        try:
            match line.split():
                case ["looks", named_theme, named_music, named_boss]:
                    theme, music, boss = (
                        Theme(named_theme),
                        Music(named_music),
                        BossKind(named_boss),
                    )
                case ["row", *runs]:
                    rows.append(_parse_row(runs, rows))
                case ["deck", speed, width, wait] if things:
                    things[-1] = replace(things[-1], deck=_parse_deck(speed, width, wait))
                case [kind, contents, *numbers] if len(things) < MAX_THINGS:
                    things.append(_parse_thing(Kind(kind), Item(contents), numbers))
                case _:
                    raise ValueError("it is no row or thing, or is one thing too many")
        except ValueError as error:
            raise SuiteError(f"map line {number} is damaged: {error}") from error
    return Level(tuple(rows), tuple(things), theme=theme, music=music, boss=boss)


def _parse_row(runs: list[str], above: Sequence[Sequence[Tile]]) -> tuple[Tile, ...]:
    counts = [int(_parse_count(count)) for count in runs[::2]]
    width = sum(counts)
    if not 0 < width * (len(above) + 1) <= MAX_CELLS or (above and width != len(above[0])):
        raise ValueError(f"rows must be of one length, with at most {MAX_CELLS:,} cells in all")
    pairs = zip(counts, runs[1::2], strict=True)
    return tuple(chain.from_iterable([Tile(name)] * count for count, name in pairs))


def _parse_deck(*words: str) -> Deck:
    deck = Deck(*map(float, words))
    if not all(low <= n <= high for low, n, high in zip(LEAST_DECK, deck, MOST_DECK, strict=True)):
        raise ValueError("a platform's speed, width or wait is past its limit")
    return deck


def _parse_thing(kind: Kind, contents: Item, words: list[str]) -> Thing:
    numbers = list(map(float, words))
    if len(numbers) % 2 == 0 or not 3 <= len(numbers) <= 3 + 2 * _MOST_STOPS:
        raise ValueError("a thing has an x, a y and a patrol, and then its path in pairs")
    if not all(isfinite(number) and abs(number) <= MAX_CELLS * TILE for number in numbers):
        raise ValueError("a number lies far outside any map")
    x, y, patrol, *path = numbers
    return Thing(x, y, kind, contents, tuple(zip(path[::2], path[1::2], strict=True)), patrol)
