"""Fresh and reshuffled boards. Each has no match standing and at least one legal swap."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import count

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.rules.board import CELLS, FRUITS, Board, Power, Tile
from arcade_suite.games.fruit_drop.rules.events import Move
from arcade_suite.games.fruit_drop.rules.matching import find_matches, legal_swaps

_SHUFFLES_BEFORE_NEW_FRUIT = 200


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


def deal(obstacles: Board, dice: Dice) -> Board:
    """Put a fruit in every cell that has no blocker."""
    while True:
        board = {cell: obstacles.get(cell, Tile()) for cell in CELLS}
        for cell, tile in board.items():
            if tile.blocker is None:
                board[cell] = tile._replace(fruit=dice.choice(FRUITS))
        if _is_playable(board):
            return board


def place_boosters(board: Board, boosters: Iterable[Booster], dice: Dice) -> None:
    """Each power takes the place of a plain fruit."""
    for booster in boosters:
        if powers := _BOOSTER_POWERS.get(booster):
            cell = dice.choice([cell for cell in CELLS if board[cell].plain])
            board[cell] = Tile(power=dice.choice(powers))
    if not _is_playable(board):  # A walled-in power took the fruit of the only legal swap.
        shuffle(board, dice)


def shuffle(board: Board, dice: Dice) -> tuple[Move, ...]:
    """Rearrange the plain fruit. Only if no order of it will do does it change kind."""
    ends = [cell for cell in CELLS if cell in board and board[cell].plain]
    for attempt in count():
        starts = dice.sample(ends, len(ends))
        tiles = [board[start] for start in starts]
        if attempt >= _SHUFFLES_BEFORE_NEW_FRUIT:
            tiles = [Tile(dice.choice(FRUITS)) for _ in starts]
        if _is_playable(board | dict(zip(ends, tiles, strict=True))):
            break
    board.update(zip(ends, tiles, strict=True))
    return tuple(map(Move, tiles, starts, ends))


def _is_playable(board: Board) -> bool:
    return not find_matches(board) and any(legal_swaps(board))
