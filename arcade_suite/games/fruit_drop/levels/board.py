"""The grid, and what can lie on it."""

from enum import StrEnum
from typing import NamedTuple

SIZE = 8

Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""

Swap = tuple[Cell, Cell]


class Fruit(StrEnum):
    APPLE = "apple"
    BANANA = "banana"
    GRAPE = "grape"
    STRAWBERRY = "strawberry"
    ORANGE = "orange"
    WATERMELON = "watermelon"
    KIWI = "kiwi"


class Power(StrEnum):
    ROCKET_ROW = "rocket-row"
    ROCKET_COLUMN = "rocket-column"
    RAINBOW = "rainbow"
    BOMB = "bomb"
    LIGHTNING = "lightning"


class Overlay(StrEnum):
    ICE = "ice"
    JELLY = "jelly"
    CHAIN = "chain"


class Blocker(StrEnum):
    CRATE = "crate"
    STONE = "stone"


FRUITS = tuple(Fruit)


class Tile(NamedTuple):
    """A fruit, a power or a blocker. Only a fruit carries a fuse or the star.

    In a level's layout it may be none of the three, and then is dealt a fruit.
    """

    fruit: Fruit | None = None
    power: Power | None = None
    blocker: Blocker | None = None
    overlay: Overlay | None = None
    hits: int = 0
    """How many more it takes to break the overlay or the crate."""
    fuse: int | None = None
    """Moves until its timed bomb goes off."""
    star: bool = False
    holds: Fruit | None = None
    """What its crate opens to, unless that is left to chance."""

    @property
    def swappable(self) -> bool:
        return self.blocker is None and (self.overlay is None or self.overlay is Overlay.JELLY)

    @property
    def armed(self) -> Power | None:
        """Its power, unless an overlay would take the hit that sets it off."""
        return None if self.overlay else self.power

    @property
    def plain(self) -> bool:
        """Whether it is a fruit that carries nothing."""
        return self.fruit is not None and self == Tile(self.fruit)


Board = dict[Cell, Tile]
"""A cell is missing only where a crate above it holds back the fruit."""

CELLS = tuple((row, column) for row in range(SIZE) for column in range(SIZE))

NEIGHBOURS = {
    (row, column): tuple(
        cell
        for cell in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        if cell in CELLS
    )
    for row, column in CELLS
}


def below(cell: Cell) -> list[Cell]:
    """The rest of a cell's column, nearest first."""
    row, column = cell
    return [(lower, column) for lower in range(row + 1, SIZE)]


def swapped(board: Board, swap: Swap) -> Board:
    first, second = swap
    return board | {first: board[second], second: board[first]}
