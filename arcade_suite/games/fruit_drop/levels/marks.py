"""All that can be put in a cell. A name is also a class in Tiled, and a word in a save."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade_suite.core.errors import unknown
from arcade_suite.games.fruit_drop.levels.board import (
    FRUITS,
    SIZE,
    Blocker,
    Board,
    Overlay,
    Power,
    Tile,
)

TIMED_BOMB = "timed-bomb"
MAX_FUSE = 99
NOTHING = "."


class Mark(NamedTuple):
    symbol: str
    tile: Tile


MARKS = {
    **{fruit.value: Mark(fruit[0], Tile(fruit)) for fruit in FRUITS},
    "rocket-row": Mark("=", Tile(power=Power.ROCKET_ROW)),
    "rocket-column": Mark("|", Tile(power=Power.ROCKET_COLUMN)),
    "rainbow": Mark("@", Tile(power=Power.RAINBOW)),
    "bomb": Mark("+", Tile(power=Power.BOMB)),
    "lightning": Mark("z", Tile(power=Power.LIGHTNING)),
    "ice": Mark("i", Tile(overlay=Overlay.ICE, hits=1)),
    "thick-ice": Mark("I", Tile(overlay=Overlay.ICE, hits=2)),
    "jelly": Mark("j", Tile(overlay=Overlay.JELLY, hits=1)),
    "worn-chain": Mark("c", Tile(overlay=Overlay.CHAIN, hits=1)),
    "chain": Mark("C", Tile(overlay=Overlay.CHAIN, hits=2)),
    "crate": Mark("x", Tile(blocker=Blocker.CRATE, hits=1)),
    "strong-crate": Mark("X", Tile(blocker=Blocker.CRATE, hits=2)),
    "iron-crate": Mark("H", Tile(blocker=Blocker.CRATE, hits=3)),
    "stone": Mark("#", Tile(blocker=Blocker.STONE)),
    TIMED_BOMB: Mark("!", Tile(fuse=MAX_FUSE)),
    "star": Mark("*", Tile(star=True)),
}
"""A tile's id in Tiled is its place here, so a new one goes last."""


def combine(names: Iterable[str]) -> Tile:
    """The tile that these marks make together, or a `ValueError`."""
    tile = Tile()
    for name in (names := list(dict.fromkeys(names))):
        if name not in MARKS:
            raise ValueError(unknown("piece", name, MARKS))
        adds = {key: value for key, value in MARKS[name].tile._asdict().items() if value}
        clashes = any(getattr(tile, key) for key in adds)
        if clashes or not _is_possible(tile := tile._replace(**adds)):
            raise ValueError(f"{' and '.join(names)} cannot share a cell")
    return tile._replace(fruit=None, holds=tile.fruit) if tile.blocker else tile


def marks_of(tile: Tile) -> list[str]:
    """The reverse of `combine`, but for the length of a fuse."""
    cover = Tile(blocker=tile.blocker, overlay=tile.overlay, hits=tile.hits)
    return [
        *(kind.value for kind in (tile.fruit, tile.holds, tile.power) if kind),
        *(name for name, mark in MARKS.items() if mark.tile == cover),
        *[TIMED_BOMB] * (tile.fuse is not None),
        *["star"] * tile.star,
    ]


def spell_rows(board: Board) -> list[str]:
    """A word a cell, such as `kiwi+ice` or `apple+timed-bomb=4`."""

    def word(tile: Tile) -> str:
        return "+".join(marks_of(tile)).replace(TIMED_BOMB, f"{TIMED_BOMB}={tile.fuse}") or NOTHING

    return [" ".join(word(board.get((r, c), Tile())) for c in range(SIZE)) for r in range(SIZE)]


def parse_rows(rows: Sequence[str]) -> Board:
    """The reverse of `spell_rows`, or a `ValueError`."""
    if [len(row.split()) for row in rows] != [SIZE] * SIZE:
        raise ValueError(f"a board is {SIZE} rows of {SIZE} cells")
    return {
        (row, column): _parse_word(word)
        for row, words in enumerate(rows)
        for column, word in enumerate(words.split())
        if word != NOTHING
    }


def _parse_word(word: str) -> Tile:
    values = dict(part.partition("=")[::2] for part in word.split("+"))
    tile = combine(values)
    if tile.fuse is None:
        return tile
    if (fuse := values[TIMED_BOMB]) not in map(str, range(1, MAX_FUSE + 1)):
        raise ValueError(f"a fuse is from 1 to {MAX_FUSE}, not '{fuse}'")
    return tile._replace(fuse=int(fuse))


def _is_possible(tile: Tile) -> bool:
    """A crate may hold a fruit, and an overlay may cover a power."""
    if tile.blocker:
        others = tile.power or tile.overlay or tile.fuse or tile.star
        return not others and not (tile.fruit and tile.blocker is Blocker.STONE)
    return not (tile.power and (tile.fruit or tile.fuse or tile.star))
