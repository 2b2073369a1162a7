"""The tables of tiles and things in docs/levels.md."""

import re

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.tiled.vocabulary import THING_PROPERTIES
from arcade_suite.games.framehopper.levels.tiles import Tile


def with_tables(page: str) -> str:
    """The page with the rows under each table's heading made anew."""
    tiles = [
        f"| `{t}` | {_code(t.row.symbol)} | {t.row.about} |" for t in Tile if t is not Tile.EMPTY
    ]
    things = [
        f"| `{kind}` | {_code(kind.row.symbol)} | {kind.row.about} | {_properties(kind)}|"
        for kind in Kind
    ]
    for heading, rows in (("What it is |", tiles), ("What it is | Properties |", things)):
        table = re.search(rf"ASCII \| {re.escape(heading)}\n[-|]+\n((\|.*\n)+)", page)
        assert table is not None
        page = page[: table.start(1)] + "\n".join([*rows, page[table.end(1) :]])
    return page


def _properties(kind: Kind) -> str:
    names = ", ".join(f"`{name}`" for name in THING_PROPERTIES[kind])
    return names and f"{names} "


def _code(symbol: str) -> str:
    """A bare bar would end the table's cell."""
    return "`{}`".format(symbol.replace("|", r"\|"))
