"""An attempt between two moves: all that is needed to go on with it."""

from typing import Annotated

from msgspec import Meta

from arcade_suite.core.formats import Stored
from arcade_suite.games.fruit_drop.levels.board import Fruit
from arcade_suite.games.fruit_drop.levels.marks import parse_rows

Total = Annotated[int, Meta(ge=0, le=10**12)]
_Few = Annotated[int, Meta(ge=0, le=99_999)]


class Position(Stored):
    turn: _Few
    """How many moves have been made."""
    moves: Annotated[int, Meta(ge=1, le=999)]
    score: Total
    collected: dict[Fruit, _Few]
    star_drops: Annotated[int, Meta(ge=0, le=1)]
    rows: list[str]

    def __post_init__(self) -> None:
        for (row, column), tile in parse_rows(self.rows).items():
            if not (tile.fruit or tile.power or tile.blocker):
                raise ValueError(f"row {row}, column {column} has no fruit")
