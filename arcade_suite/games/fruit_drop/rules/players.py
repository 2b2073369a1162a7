"""Two simple players. They measure how hard a level is, and the greedy one gives the hint."""

from collections.abc import Callable

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.rules.board import Swap, swapped
from arcade_suite.games.fruit_drop.rules.levels import Level
from arcade_suite.games.fruit_drop.rules.matching import find_matches, legal_swaps
from arcade_suite.games.fruit_drop.rules.powers import detonate
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status

Player = Callable[[Puzzle, Dice], Swap]
"""Chooses a legal swap. Its random stream is its own, so it cannot foresee what will fall."""


def at_random(puzzle: Puzzle, dice: Dice) -> Swap:
    return dice.choice(list(legal_swaps(puzzle.board)))


def greedy(puzzle: Puzzle, dice: Dice) -> Swap:
    """The swap that clears most at once, where a fruit that is still wanted counts double."""
    wanted = puzzle.wanted

    def gain(swap: Swap) -> tuple[int, float]:
        board = swapped(puzzle.board, swap)
        cells = {cell for match in find_matches(board) for cell in match.cells}
        for blast in detonate(board, swap, dice):
            cells.update((blast.origin, *blast.cells))
        return len(cells) + sum(board[cell].fruit in wanted for cell in cells), dice.random()

    return max(legal_swaps(puzzle.board), key=gain)


def wins(player: Player, level: int, seed: int) -> bool:
    """Play one attempt, without boosters, to its end."""
    puzzle, dice = Puzzle(Level(level), seed), Dice(seed)
    while puzzle.status is Status.PLAYING:
        puzzle.play(player(puzzle, dice))
    return puzzle.status is Status.WON
