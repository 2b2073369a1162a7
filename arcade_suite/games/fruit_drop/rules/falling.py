"""How fruit falls, and how the star makes its way down."""

from collections.abc import Callable, Iterator
from itertools import count

from arcade_suite.games.fruit_drop.levels.board import CELLS, SIZE, Blocker, Board, Tile, below
from arcade_suite.games.fruit_drop.rules.events import Move, StarArrived, StarPassed

Supply = Callable[[], Tile]
"""Gives the next new fruit."""

_ALL_CELLS = frozenset(CELLS)
_STONE = Tile(blocker=Blocker.STONE)


def fall(board: Board, supply: Supply) -> Iterator[Move]:
    """Close the gaps and fill them from above. Fruit passes behind a stone and rests on a crate."""
    for column in sorted({column for _, column in _ALL_CELLS - board.keys()}):
        gaps: list[int] = []  # Rows that can still be filled, lowest first.
        for row in reversed(range(SIZE)):
            tile = board.get((row, column))
            if tile is None:
                gaps.append(row)
            elif tile.blocker is Blocker.CRATE:
                gaps.clear()
            elif gaps and tile.blocker is None:
                end = gaps.pop(0), column
                board[end] = board.pop((row, column))
                gaps.append(row)
                yield Move(tile, (row, column), end)
        for above, row in zip(count(-1, -1), gaps):
            tile = board[row, column] = supply()
            yield Move(tile, (above, column), (row, column))


def pass_star(board: Board, popped: Board) -> Iterator[StarPassed | StarArrived]:
    """If the starred fruit popped, the next fruit below takes the star. With none, it is home."""
    for start in (cell for cell, tile in popped.items() if tile.star):
        end = next((cell for cell in below(start) if cell in board and board[cell].fruit), None)
        if end is None:
            yield StarArrived(start)
        else:
            board[end] = board[end]._replace(star=True)
            yield StarPassed(start, end)


def land_star(board: Board) -> Iterator[StarArrived]:
    """Collect the star if it can fall no further."""
    for cell in [cell for cell, tile in board.items() if tile.star]:
        if all(board.get(lower) == _STONE for lower in below(cell)):
            board[cell] = board[cell]._replace(star=False)
            yield StarArrived(cell)
