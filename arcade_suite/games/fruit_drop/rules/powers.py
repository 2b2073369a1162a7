"""What each power strikes, and the chain of blasts when it strikes another."""

from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.rules.board import (
    CELLS,
    FRUITS,
    Blocker,
    Board,
    Cell,
    Fruit,
    Power,
    Swap,
)

LIGHTNING_CELLS = 9


class Blast(NamedTuple):
    power: Power
    origin: Cell
    cells: tuple[Cell, ...]
    """What it strikes apart from itself. Stones are never among them."""


def detonate(board: Board, swap: Swap, dice: Dice) -> Iterator[Blast]:
    """Fire the powers that have just been swapped, then each one that a blast sets off."""
    first, second = swap
    lit = deque([(second, board[first].fruit), (first, board[second].fruit)])
    struck = {cell for cell in swap if board[cell].power}
    while lit:
        origin, partner = lit.popleft()
        if power := board[origin].power:
            cells = _targets(board, power, origin, partner, struck, dice)
            lit.extend((cell, None) for cell in cells if cell not in struck)
            struck.update(cells)
            yield Blast(power, origin, tuple(cells))


def _targets(
    board: Board,
    power: Power,
    origin: Cell,
    partner: Fruit | None,
    struck: set[Cell],
    dice: Dice,
) -> list[Cell]:
    row, column = origin
    cells = [
        cell
        for cell in CELLS
        if cell != origin and cell in board and board[cell].blocker is not Blocker.STONE
    ]
    standing = [cell for cell in cells if cell not in struck]
    match power:
        case Power.ROCKET_ROW:
            return [cell for cell in cells if cell[0] == row]
        case Power.ROCKET_COLUMN:
            return [cell for cell in cells if cell[1] == column]
        case Power.BOMB:
            return [cell for cell in cells if max(abs(cell[0] - row), abs(cell[1] - column)) == 1]
        case Power.RAINBOW:
            # Counting only what still stands gives two rainbows a fruit each.
            counts = Counter(board[cell].fruit for cell in standing)
            fruit = partner or max(FRUITS, key=counts.__getitem__)
            return [cell for cell in cells if board[cell].fruit is fruit]
        case Power.LIGHTNING:
            return dice.sample(standing, min(LIGHTNING_CELLS, len(standing)))
