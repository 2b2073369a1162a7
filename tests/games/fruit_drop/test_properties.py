"""What holds through whole seeded games, on every kind of level."""

from collections import Counter

import pytest

from arcade_suite import Simulation
from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import NEIGHBOURS, Blocker, swapped
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.rules import events
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.matching import legal_swaps
from arcade_suite.games.fruit_drop.rules.players import at_random, planner
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.rules.start import options_for
from tests.games.fruit_drop.helpers import assert_sound, has_three_in_line, of_kind

LEVELS = [1, 3, 5, 6, 10, 15, *range(20, 301, 20), *range(27, 301, 20)]


def stock(tiles):
    return Counter(tile.fruit or tile.power or tile.blocker for tile in tiles)


def moves_of(level, seed):
    """Each move's board before, its events, and the puzzle after."""
    puzzle, random = Puzzle(numbered_level(level), seed, list(Booster)[: seed * 4]), Dice(seed)
    while puzzle.status == "playing":
        before = dict(puzzle.board)
        yield before, puzzle.play(at_random(puzzle, random)), puzzle


@pytest.mark.parametrize("level", LEVELS)
def test_the_board_stays_sound(level):
    for seed in range(2):
        for before, happened, puzzle in moves_of(level, seed):
            board = puzzle.board
            assert not has_three_in_line(before)
            assert_sound(puzzle)
            stars = sum(tile.star for tile in board.values())
            assert stars + puzzle.star_drops == (level % 5 == 0)

            if of_kind(events.Shuffled, happened):
                continue  # As a last resort it changes fruit.
            expected = stock(before.values())
            crates = {cell for cell, tile in before.items() if tile.blocker}
            for wave in of_kind(events.Cleared, happened):
                opened = [c for c, t in wave.damaged.items() if c in crates and not t.blocker]
                crates -= set(opened)
                expected.subtract([Blocker.CRATE] * len(opened))
                expected.subtract(stock(wave.popped.values()))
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
            if any(board[cell].armed for cell in pair) or has_three_in_line(swapped(board, pair))
        }


@pytest.mark.parametrize("level", LEVELS[::2])
def test_an_attempt_that_is_resumed_at_any_move_goes_on_exactly_as_it_would_have(level):
    puzzle, dice = Puzzle(numbered_level(level), 7, list(Booster)), Dice(level)
    while puzzle.status == "playing":
        options = options_for(Booster, puzzle.position)
        resumed = Simulation("fruit-drop", level=level, seed=7, options=options)
        assert resumed.state() == {"tick": 0, **puzzle.state()}
        puzzle.play(swap := at_random(puzzle, dice))
        resumed.run("swap {} {} {} {}".format(*swap[0], *swap[1]))
        assert resumed.state() == {"tick": 1, **puzzle.state()}


@pytest.mark.parametrize("level", LEVELS[::4])
def test_the_planner_changes_nothing_and_cannot_see_what_will_fall(level):
    puzzle = Puzzle(numbered_level(level), 1, list(Booster))
    for seed in range(2, 8):
        other, before = Puzzle(puzzle.level, seed), puzzle.state()
        other.go_on_from(puzzle.position)
        swap = planner(puzzle, Dice(0))
        assert planner(other, Dice(seed)) == swap and puzzle.state() == before
        puzzle.play(swap)
        if puzzle.status != "playing":
            break
