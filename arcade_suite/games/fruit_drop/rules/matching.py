"""Finds matches, and the swaps that would make one."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade_suite.games.fruit_drop.rules.board import (
    CELLS,
    NEIGHBOURS,
    SIZE,
    Board,
    Cell,
    Fruit,
    Power,
    Swap,
)

_TRIPLES = tuple(
    ((row, column), (row + down, column + across), (row + 2 * down, column + 2 * across))
    for row, column in CELLS
    for down, across in ((0, 1), (1, 0))
    if row + 2 * down < SIZE and column + 2 * across < SIZE
)

_SWAPS = tuple((cell, other) for cell in CELLS for other in NEIGHBOURS[cell] if other > cell)

# For a fruit that moves from one cell to the next: each pair that it would then be in line with.
_PARTNERS = {
    (start, end): [
        tuple(cell for cell in triple if cell != end)
        for triple in _TRIPLES
        if end in triple and start not in triple
    ]
    for start in CELLS
    for end in NEIGHBOURS[start]
}


class Match(NamedTuple):
    """Lines of three or more of one fruit that touch, such as a row, an L or a T."""

    fruit: Fruit
    cells: tuple[Cell, ...]

    @property
    def prize(self) -> Power | None:
        """The power that a match of this size leaves behind."""
        match len(self.cells):
            case 3:
                return None
            case 4:
                lies_flat = self.cells[0][0] == self.cells[-1][0]
                return Power.ROCKET_ROW if lies_flat else Power.ROCKET_COLUMN
            case 5:
                return Power.RAINBOW
        return Power.BOMB


def find_matches(board: Board) -> list[Match]:
    fruit = _fruit_of(board)
    lined_up = {
        cell: kind
        for first, second, third in _TRIPLES
        if (kind := fruit[first]) and kind is fruit[second] is fruit[third]
        for cell in (first, second, third)
    }
    matches = []
    while lined_up:
        cells = [min(lined_up)]
        kind = lined_up.pop(cells[0])
        for cell in cells:  # The list grows as the match is explored.
            for neighbour in NEIGHBOURS[cell]:
                if lined_up.get(neighbour) is kind:
                    del lined_up[neighbour]
                    cells.append(neighbour)
        matches.append(Match(kind, tuple(sorted(cells))))
    return matches


def legal_swaps(board: Board) -> Iterator[Swap]:
    """Every swap that makes a match or fires a power, with its upper or left cell first."""
    fruit = _fruit_of(board)
    free = {cell for cell, tile in board.items() if tile.swappable}

    def scores(start: Cell, end: Cell) -> bool:
        kind = fruit[start]
        if kind is None:  # What is free to move and is no fruit is a power.
            return True
        return any(kind is fruit[one] is fruit[two] for one, two in _PARTNERS[start, end])

    for first, second in _SWAPS:
        if first in free and second in free and (scores(first, second) or scores(second, first)):
            yield first, second


def _fruit_of(board: Board) -> dict[Cell, Fruit | None]:
    return dict.fromkeys(CELLS) | {cell: tile.fruit for cell, tile in board.items()}
