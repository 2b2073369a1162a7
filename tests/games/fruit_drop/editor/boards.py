"""Small boards in files, spelled without the code under test."""

from pathlib import Path

from arcade_suite.games.fruit_drop.levels.load import read_draft
from tests.tiled import maps

AT_ONCE = {"goal": 1, "collect": "1 apple, 1 kiwi"}
ROCKET = "a=k....."
"""With `AT_ONCE`, swapping its first two cells wins."""


def text(*rows, **settings):
    header = [f"{key}: {value}" for key, value in ({"game": "fruit-drop"} | settings).items()]
    return "\n".join([*header, "---", *rows, *["........"] * (8 - len(rows)), ""])


def save(name, contents):
    return maps.save(Path(), contents, name)


def board(path):
    return read_draft(Path(path)).playable()


TILESET = maps.tileset(
    "".join(
        maps.tag("tile", id=n, type=kind)
        for n, kind in enumerate(["apple", "Thick Ice", "rocket-row", "aple", ""])
    ),
    firstgid=1,
)
APPLE, THICK_ICE, ROCKET_ROW, MISSPELT, PLAIN = range(1, 6)


def painted(cells, side=8, **attributes):
    """From each row and column's id."""
    gids = [cells.get(divmod(n, side), 0) for n in range(side * side)]
    return maps.layer(gids, width=side, height=side, **attributes)


def tmx(*layers, side=8, tilesets=TILESET, **attributes):
    """With a tileset of a maker's own, and cells of 16 pixels."""
    tilesets = maps.properties(game="fruit-drop") + tilesets
    return maps.tmx(*layers, tilesets=tilesets, width=side, height=side, **attributes)
