from itertools import product

import pytest

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import (
    CELLS,
    NEIGHBOURS,
    Blocker,
    Fruit,
    Power,
    Tile,
)
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.rules.events import Cleared
from arcade_suite.games.fruit_drop.rules.fusions import RECIPES, Fusion, fuse
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from tests.games.fruit_drop.helpers import PLAIN, assert_sound, of_kind, puzzle_of

MIDDLE = (3, 2), (3, 3)
APPLES = "aa.aa.aa", "", "aa.aa.aa"


def fused(pair, above=("", "", "")):
    return of_kind(Cleared, puzzle_of(*above, ".." + pair).play(MIDDLE))[0]


@pytest.mark.parametrize(
    ("pair", "fusion", "covers"),
    [
        ("--", "cross", lambda down, across: not (down and across)),
        ("|-", "cross", lambda down, across: not (down and across)),
        ("B|", "wide-cross", lambda down, across: min(down, across) <= 1),
        ("BB", "great-blast", lambda down, across: max(down, across) <= 2),
        ("RR", "whole-board", lambda down, across: True),
    ],
)
def test_a_shape_lies_round_the_cell_that_the_player_swapped_into(pair, fusion, covers):
    wave = fused(pair)
    assert [blast.power for blast in wave.blasts] == [fusion]
    assert set(wave.popped) == {(r, c) for r, c in CELLS if covers(abs(r - 3), abs(c - 3))}


@pytest.mark.parametrize(
    ("other", "powers"),
    [("-", {"rocket-row", "rocket-column"}), ("B", {"bomb"}), ("L", {"lightning"})],
)
def test_a_rainbow_turns_the_commonest_fruit_into_the_other_power(other, powers):
    wave = fused("R" + other, APPLES)
    _, *turned = wave.blasts
    assert [wave.popped[blast.origin].fruit for blast in turned] == [Fruit.APPLE] * 12
    assert {blast.power for blast in turned} == powers


@pytest.mark.parametrize(("other", "cells", "more"), [("-", 9, 4), ("B", 9, 4), ("L", 27, 0)])
def test_lightning_plants_four_of_the_other_power_or_strikes_three_times_over(other, cells, more):
    first, *planted = fused("L" + other).blasts
    assert (len(set(first.cells)), len(planted)) == (cells, more)


def test_every_pair_has_a_fusion_and_every_fusion_a_pair():
    assert {fuse(*pair) for pair in product(Power, Power)} == set(Fusion) == set(RECIPES)


def place(puzzle, dice, *powers):
    """Two neighbours that are free, with the powers in them and none elsewhere."""
    board = puzzle.board
    board.update({cell: Tile(Fruit.KIWI) for cell, tile in board.items() if tile.power})
    free = [cell for cell in CELLS if board[cell].plain]
    swap = dice.choice([(a, b) for a in free for b in NEIGHBOURS[a] if b in free])
    board.update({cell: Tile(power=power) for cell, power in zip(swap, powers, strict=True)})
    return swap


@pytest.mark.parametrize("pair", list(product(Power, Power)), ids="+".join)
def test_anywhere_a_fusion_clears_more_than_either_power_would(pair):
    for seed in range(12):
        puzzle = Puzzle(PLAIN, seed)
        swap = place(puzzle, Dice(seed), *pair)
        cleared = []
        for spare in (None, *swap):
            twin = puzzle.copy()
            twin.board |= {spare: Tile()} if spare else {}
            cleared.append(len(of_kind(Cleared, twin.play(swap))[0].popped))
        assert cleared[0] > max(cleared[1:])


@pytest.mark.parametrize("fusion", Fusion)
def test_among_any_obstacles_a_fusion_spares_stones_hits_once_and_leaves_a_sound_board(fusion):
    dice = Dice(fusion.value)
    for number in dice.sample(range(1, 301), 12):
        puzzle = Puzzle(numbered_level(number), number)
        swap = place(puzzle, dice, *RECIPES[fusion])
        before = dict(puzzle.board)
        wave = of_kind(Cleared, puzzle.play(swap))[0]
        assert wave.blasts[0].power is fusion and set(swap) <= set(wave.popped)
        assert len({blast.origin for blast in wave.blasts}) == len(wave.blasts)
        assert Blocker.STONE not in [tile.blocker for tile in wave.popped.values()]
        assert all(tile.hits == max(before[at].hits - 1, 0) for at, tile in wave.damaged.items())
        assert_sound(puzzle)
