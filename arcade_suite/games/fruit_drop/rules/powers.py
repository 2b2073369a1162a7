"""What each power and fusion strikes, and the chain of blasts when it strikes another."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from typing import NamedTuple

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import (
    CELLS,
    FRUITS,
    Blocker,
    Board,
    Cell,
    Fruit,
    Power,
    Swap,
)
from arcade_suite.games.fruit_drop.rules.fusions import RECIPES, ROCKETS, Fusion, fuse

LIGHTNING_CELLS = 9
TEMPEST_CELLS = 3 * LIGHTNING_CELLS
STORM_POWERS = 4

_EVERY = 8
_SHAPES: dict[Power | Fusion, tuple[tuple[int, int], ...]] = {
    Power.ROCKET_ROW: ((0, _EVERY),),
    Power.ROCKET_COLUMN: ((_EVERY, 0),),
    Power.BOMB: ((1, 1),),
    Fusion.CROSS: ((0, _EVERY), (_EVERY, 0)),
    Fusion.WIDE_CROSS: ((1, _EVERY), (_EVERY, 1)),
    Fusion.GREAT_BLAST: ((2, 2),),
    Fusion.WHOLE_BOARD: ((_EVERY, _EVERY),),
}
"""Rectangles round the origin, each as the rows and the columns that it reaches."""

SHOWERS = (Fusion.ROCKET_SHOWER, Fusion.BOMB_SHOWER, Fusion.LIGHTNING_SHOWER)
STORMS = (Fusion.ROCKET_STORM, Fusion.BOMB_STORM)


class Blast(NamedTuple):
    power: Power | Fusion
    origin: Cell
    cells: tuple[Cell, ...]
    """What it strikes apart from itself. Stones are never among them."""
    partner: Cell | None = None
    """Where a fusion's other power was. That is used up, and does not fire."""


def detonate(board: Board, swap: Swap, dice: Dice) -> Iterator[Blast]:
    """Fire what has just been swapped, then each power that a blast sets off.

    A shower or a storm turns fruit into powers, whose blasts start from the fruit's cells.
    """
    first, second = swap
    if not (board[first].armed or board[second].armed):
        return
    armed: dict[Cell, Power | Fusion] = {
        cell: tile.armed for cell, tile in board.items() if tile.armed
    }
    lit = deque([(second, board[first].fruit), (first, board[second].fruit)])
    struck = {cell for cell in swap if cell in armed}
    if (one := board[first].armed) and (other := board[second].armed):
        armed[second] = fuse(one, other)
        del armed[first]
    while lit:
        origin, fruit = lit.popleft()
        if power := armed.pop(origin, None):
            partner = first if isinstance(power, Fusion) else None
            cells = [
                cell
                for cell in _reach(power, origin)
                if cell in board
                and cell not in (origin, partner)
                and board[cell].blocker is not Blocker.STONE
            ]
            if power not in _SHAPES:
                cells = _chosen(board, power, fruit, cells, struck, dice)
            if isinstance(power, Fusion):
                armed.update(_turned(power, [cell for cell in cells if board[cell].fruit]))
            lit.extend((cell, None) for cell in cells if cell not in struck)
            struck.update(cells)
            yield Blast(power, origin, tuple(cells), partner)


@cache
def _reach(power: Power | Fusion, origin: Cell) -> list[Cell]:
    """One that has no shape chooses from the whole board."""
    shape = _SHAPES.get(power, _SHAPES[Fusion.WHOLE_BOARD])
    return [
        (row, column)
        for row, column in CELLS
        if any(
            abs(row - origin[0]) <= down and abs(column - origin[1]) <= across
            for down, across in shape
        )
    ]


def _chosen(
    board: Board,
    power: Power | Fusion,
    fruit: Fruit | None,
    cells: list[Cell],
    struck: set[Cell],
    dice: Dice,
) -> list[Cell]:
    standing = [cell for cell in cells if cell not in struck]
    if power is Power.RAINBOW or power in SHOWERS:
        # Counting only what still stands gives two rainbows in one chain a fruit each.
        counts = Counter(board[cell].fruit for cell in standing)
        fruit = fruit or max(FRUITS, key=counts.__getitem__)
        return [cell for cell in cells if board[cell].fruit is fruit]
    most = TEMPEST_CELLS if power is Fusion.TEMPEST else LIGHTNING_CELLS
    return dice.sample(standing, min(most, len(standing)))


def _turned(power: Fusion, fruit: list[Cell]) -> Iterator[tuple[Cell, Power]]:
    if power in SHOWERS + STORMS:
        into = RECIPES[power][1]
        cells = fruit[:STORM_POWERS] if power in STORMS else fruit
        yield from zip(cells, cycle(ROCKETS if into in ROCKETS else (into,)))
