"""What holds through whole seeded games, on every kind of level."""

from collections import Counter
from random import Random

import pytest

from arcade_suite.games.fruit_drop.rules import events
from arcade_suite.games.fruit_drop.levels.board import CELLS, NEIGHBOURS, Blocker, swapped
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.matching import legal_swaps
from arcade_suite.games.fruit_drop.rules.players import at_random
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from tests.games.fruit_drop.helpers import of_kind

# Each obstacle's first level, then every layout at its fullest.
LEVELS = [1, 3, 5, 6, 10, 15, 20, 40, 130, *range(282, 301)]


def has_three_in_line(board):
    def fruit(row, column):
        return board[row, column].fruit if (row, column) in board else None

    return any(
        fruit(r, c) and fruit(r, c) == fruit(r + dr, c + dc) == fruit(r + 2 * dr, c + 2 * dc)
        for r, c in CELLS
        for dr, dc in ((0, 1), (1, 0))
    )


def stock(tiles):
    return Counter(tile.fruit or tile.power or tile.blocker for tile in tiles)


def stones(board):
    return {cell for cell, tile in board.items() if tile.blocker is Blocker.STONE}


def moves_of(level, seed):
    """Each move's board before, its events, and the puzzle after."""
    puzzle, random = Puzzle(Level(level), seed, list(Booster)[: seed * 4]), Random(seed)
    while puzzle.status == "playing":
        before = dict(puzzle.board)
        yield before, puzzle.play(at_random(puzzle, random)), puzzle


@pytest.mark.parametrize("level", LEVELS)
def test_the_board_stays_sound(level):
    for seed in range(2):
        for before, happened, puzzle in moves_of(level, seed):
            board = puzzle.board
            assert not has_three_in_line(before)
            assert not has_three_in_line(board)
            assert stones(board) == stones(puzzle.level.obstacles)
            assert puzzle.status != "playing" or any(legal_swaps(board))
            for row, column in set(CELLS) - set(board):
                above = [board[r, column].blocker for r in range(row) if (r, column) in board]
                assert Blocker.CRATE in above
            stars = sum(tile.star for tile in board.values())
            assert stars + puzzle.star_drops == (level % 5 == 0)

            expected = stock(before.values())
            for wave in of_kind(events.Cleared, happened):
                opened = [cell for cell in wave.damaged if cell in before and before[cell].blocker]
                expected.subtract(stock(wave.popped.values()))
                expected.subtract(stock(before.pop(cell) for cell in opened))
                expected.update(stock([*wave.prizes.values(), *map(wave.damaged.get, opened)]))
            for fall in of_kind(events.Fell, happened):
                expected.update(stock(move.tile for move in fall.moves if move.start[0] < 0))
            assert expected == stock(board.values())


@pytest.mark.parametrize("level", [1, 300])
def test_the_legal_swaps_are_exactly_those_that_match_or_move_a_power(level):
    for board, _, _ in moves_of(level, seed=1):
        free = {cell for cell, tile in board.items() if tile.swappable}
        pairs = [(a, b) for a in free for b in NEIGHBOURS[a] if b in free and a < b]
        assert set(legal_swaps(board)) == {
            pair
            for pair in pairs
            if any(board[cell].power for cell in pair) or has_three_in_line(swapped(board, pair))
        }
