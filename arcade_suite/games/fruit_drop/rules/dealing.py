"""Fresh and reshuffled boards. Each has no match standing and at least one legal swap."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import CELLS, NEIGHBOURS, Board, Fruit, Power, Tile
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.events import Move
from arcade_suite.games.fruit_drop.rules.matching import completing, find_matches, legal_swaps

_TRIES = 200


class Booster(StrEnum):
    BOMB = "bomb"
    ROCKET = "rocket"
    RAINBOW = "rainbow"
    MOVES = "moves"


_BOOSTER_POWERS = {
    Booster.BOMB: (Power.BOMB,),
    Booster.ROCKET: (Power.ROCKET_ROW, Power.ROCKET_COLUMN),
    Booster.RAINBOW: (Power.RAINBOW,),
}


def deal(level: Level, dice: Dice) -> Board | None:
    """Put a fruit wherever the layout leaves room. None if it allows no fair start."""
    for _ in range(_TRIES):
        board = {cell: level.layout.get(cell, Tile()) for cell in CELLS}
        if _is_playable(board := _filled(board, level.fruits, dice)):
            return board
    return None


def place_boosters(board: Board, level: Level, boosters: Iterable[Booster], dice: Dice) -> None:
    """Each power takes the place of a fruit that was dealt, and has a neighbour to swap with."""
    for booster in boosters:
        cells = [
            cell
            for cell in CELLS
            if cell not in level.layout
            and board[cell].plain
            and any(board[other].swappable for other in NEIGHBOURS[cell])
        ]
        if cells and (powers := _BOOSTER_POWERS.get(booster)):
            board[dice.choice(cells)] = Tile(power=dice.choice(powers))


def shuffle(board: Board, fruits: Sequence[Fruit], dice: Dice) -> tuple[Move, ...] | None:
    """Rearrange the plain fruit. Only if no order will do does any that falls change kind.

    None if not even that gives a swap.
    """
    ends = [cell for cell in CELLS if cell in board and board[cell].plain]
    for attempt in range(2 * _TRIES):
        starts = dice.sample(ends, len(ends))
        after = board | {end: board[start] for start, end in zip(starts, ends, strict=True)}
        if attempt >= _TRIES:
            after |= {cell: Tile() for cell in ends if after[cell].fruit in fruits}
            after = _filled(after, fruits, dice)
        if _is_playable(after):
            board.update(after)
            return tuple(map(Move, (board[end] for end in ends), starts, ends))
    return None


def _filled(board: Board, fruits: Sequence[Fruit], dice: Dice) -> Board:
    """With a fruit that makes no line, if there is one, in each tile that lacks one."""
    for cell, tile in board.items():
        if not (tile.fruit or tile.power or tile.blocker):
            barred = completing(board, cell)
            fair = [fruit for fruit in fruits if fruit not in barred]
            board[cell] = tile._replace(fruit=dice.choice(fair or fruits))
    return board


def _is_playable(board: Board) -> bool:
    return not find_matches(board) and any(legal_swaps(board))
