from dataclasses import replace

import pytest

from arcade_suite.core.dice import Dice
from arcade_suite.games.fruit_drop.levels.board import CELLS, FRUITS, Blocker, Fruit, Power
from arcade_suite.games.fruit_drop.rules.events import Cleared
from arcade_suite.games.fruit_drop.rules.players import at_random
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from tests.games.fruit_drop.helpers import PLAIN, of_kind, puzzle_of

RIGHT = (1, 1), (1, 2)


def fired(*rows, swap=RIGHT, seed=0):
    return of_kind(Cleared, puzzle_of(*rows, seed=seed).play(swap))[0]


@pytest.mark.parametrize(
    ("letter", "cells"),
    [
        ("-", {(1, column) for column in range(8)}),
        ("|", {(row, 2) for row in range(8)}),
        ("B", {(row, column) for row in (0, 1, 2) for column in (1, 2, 3)}),
    ],
)
@pytest.mark.parametrize("swap", [RIGHT, RIGHT[::-1]])
def test_a_power_fires_where_the_swap_puts_it(letter, cells, swap):
    wave = fired("", "." + letter, swap=swap)
    assert set(wave.popped) == cells
    assert wave.points == 60 * len(cells)


def test_a_rainbow_takes_every_fruit_of_its_partner_s_kind():
    wave = fired("a......a", ".Ra", "", "b.b.a")
    assert set(wave.popped) == {(0, 0), (0, 7), (1, 1), (1, 2), (3, 4)}


def test_a_rainbow_with_no_fruit_partner_takes_the_commonest():
    wave = fired("aa.aa.aa", ".-.....R", "aa.aa.aa", "", "aa.aa.aa")
    rainbow = next(blast for blast in wave.blasts if blast.power is Power.RAINBOW)
    assert [wave.popped[cell].fruit for cell in rainbow.cells] == [Fruit.APPLE] * 18


def test_lightning_clears_nine_tiles_chosen_at_random():
    strikes = [fired("", ".L", seed=seed).blasts[0].cells for seed in range(5)]
    assert [len(set(cells)) for cells in strikes] == [9] * 5
    assert len(set(strikes)) == 5


def test_a_blast_sets_off_the_powers_that_it_hits():
    wave = fired("", ".-...|", "", "", "", ".....B")
    kinds = [Power.ROCKET_ROW, Power.ROCKET_COLUMN, Power.BOMB]
    assert [blast.power for blast in wave.blasts] == kinds
    assert {(1, 7), (7, 5), (4, 4), (6, 6)} <= set(wave.popped)


@pytest.mark.parametrize("letter", "-|BRL")
def test_no_power_clears_a_stone(letter):
    puzzle = puzzle_of(".OOO", f"O{letter}.O.O", ".OOO", "..O")
    stones = {cell for cell in CELLS if puzzle.board[cell].blocker}
    puzzle.play(RIGHT)
    assert {cell for cell in CELLS if puzzle.board[cell].blocker is Blocker.STONE} == stones


def test_lightning_comes_in_a_quarter_of_third_waves_and_once_a_move():
    third_waves = []
    for seed in range(80):
        puzzle, random = Puzzle(replace(PLAIN, fruits=FRUITS[:6], tile_points=1), seed), Dice(seed)
        while puzzle.status == "playing":
            waves = of_kind(Cleared, puzzle.play(at_random(puzzle, random)))
            given = [sum(t.power is Power.LIGHTNING for t in w.prizes.values()) for w in waves]
            assert sum(given) <= 1
            assert not any(given[:2])
            third_waves += given[2:3]
    assert len(third_waves) > 80
    assert sum(third_waves) / len(third_waves) == pytest.approx(0.25, abs=0.1)
