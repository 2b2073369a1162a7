"""Finds matches, and the swaps that would make one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arcade_suite.games.fruit_drop.levels.board import (
    CELLS,
    NEIGHBOURS,
    SIZE,
    Board,
    Cell,
    Fruit,
    Power,
    Swap,
    Tile,
)

_TRIPLES = tuple(
    ((row, column), (row + down, column + across), (row + 2 * down, column + 2 * across))
    for row, column in CELLS
    for down, across in ((0, 1), (1, 0))
    if row + 2 * down < SIZE and column + 2 * across < SIZE
)

# The searches below run on a flat list, by each cell's place in `CELLS`: that is far quicker.
_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_LINES = tuple(tuple(_PLACES[cell] for cell in triple) for triple in _TRIPLES)


def _pairs(end: Cell, start: Cell | None = None) -> list[tuple[int, ...]]:
    """Each pair that a fruit is in line with, once it has moved from `start` to `end`."""
    return [
        tuple(_PLACES[cell] for cell in triple if cell != end)
        for triple in _TRIPLES
        if end in triple and start not in triple
    ]


_IN_LINE = {cell: _pairs(cell) for cell in CELLS}
_SWAPS = tuple(
    ((cell, other), ((_PLACES[cell], _pairs(other, cell)), (_PLACES[other], _pairs(cell, other))))
    for cell in CELLS
    for other in NEIGHBOURS[cell]
    if other > cell
)
_EMPTY = Tile()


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
        CELLS[place]: kind
        for first, second, third in _LINES
        if (kind := fruit[first]) and kind is fruit[second] is fruit[third]
        for place in (first, second, third)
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
    for swap, halves in _SWAPS:
        if swap[0] in free and swap[1] in free:
            fires = board[swap[0]].armed or board[swap[1]].armed
            if fires or _lines_up(fruit, halves):
                yield swap


def completing(board: Board, cell: Cell) -> set[Fruit | None]:
    """The fruits that would make a line if they were put in a cell."""
    fruit = _fruit_of(board)
    return {fruit[one] for one, two in _IN_LINE[cell] if fruit[one] is fruit[two]}


def _lines_up(
    fruit: list[Fruit | None], halves: Iterable[tuple[int, list[tuple[int, ...]]]]
) -> bool:
    for start, pairs in halves:
        if kind := fruit[start]:
            for one, two in pairs:
                if kind is fruit[one] is fruit[two]:
                    return True
    return False


def _fruit_of(board: Board) -> list[Fruit | None]:
    return [board.get(cell, _EMPTY).fruit for cell in CELLS]
