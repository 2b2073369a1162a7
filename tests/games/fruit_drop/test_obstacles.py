from dataclasses import replace

import pytest

from arcade_suite.games.fruit_drop.levels.board import FRUITS, Fruit, Overlay, Power, Tile
from arcade_suite.games.fruit_drop.rules.events import (
    Cleared,
    Fell,
    Lost,
    Refused,
    StarArrived,
    StarPassed,
)
from arcade_suite.games.fruit_drop.rules.players import at_random, play_out
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from tests.games.fruit_drop.helpers import APPLE, PLAIN, of_kind, puzzle_of

UP = (1, 2), (0, 2)


@pytest.mark.parametrize("letter", "ICXO")
def test_ice_chains_crates_and_stones_cannot_be_swapped(letter):
    assert puzzle_of("aa.", ".." + letter).play(UP) == [Refused(UP, stuck=True)]


def test_jelly_can_be_swapped_and_a_match_under_it_leaves_its_fruit_uncollected():
    wave = of_kind(Cleared, puzzle_of("aa.", "..J").play(UP))[0]
    assert (set(wave.popped), wave.damaged) == ({(0, 0), (0, 1)}, {(0, 2): APPLE})
    assert wave.points == 2 * 60


def test_thick_ice_takes_two_hits():
    wave = of_kind(Cleared, puzzle_of("Ta.", "..a").play(UP))[0]
    assert wave.damaged[0, 0] == APPLE._replace(overlay=Overlay.ICE, hits=1)


def test_a_strong_crate_takes_two_hits_and_opens_to_what_it_holds():
    puzzle = puzzle_of("", "", "", "", "", "", ".......2", "", fruits=FRUITS[2:])
    for hits in (1, 0):
        puzzle.board[6, 0] = Tile(power=Power.ROCKET_ROW)
        left = of_kind(Cleared, puzzle.play(((6, 0), (6, 1))))[0].damaged[6, 7]
        assert left.hits == hits
    assert left == Tile(Fruit.BANANA)


@pytest.mark.parametrize(("rows", "swap"), [(("aa.F", "..a"), UP), (("-....F",), ((0, 0), (0, 1)))])
def test_a_hit_frees_a_covered_power_and_does_not_fire_it(rows, swap):
    wave = of_kind(Cleared, puzzle_of(*rows).play(swap))[0]
    assert list(wave.damaged.values()) == [Tile(power=Power.BOMB)]
    assert Power.BOMB not in [blast.power for blast in wave.blasts]


def test_a_fruit_that_is_not_among_the_levels_never_falls():
    puzzle = Puzzle(replace(PLAIN, fruits=FRUITS[:5]), 0)
    list(play_out(at_random, puzzle, 0))
    assert {tile.fruit for tile in puzzle.board.values()} - {None} == set(FRUITS[:5])
    assert set(puzzle.collected) <= set(FRUITS[:5])


def test_a_board_that_no_shuffle_can_free_is_lost_instead_of_hanging():
    puzzle = puzzle_of("aa.aOOOO", *["O" * 8] * 7)
    puzzle.board[0, 3] = Tile(power=Power.ROCKET_COLUMN)
    puzzle.board[0, 0] = puzzle.board[0, 1] = puzzle.board[0, 4]
    assert puzzle.play(((0, 3), (0, 2)))[-1] == Lost(None)


@pytest.mark.parametrize(("letter", "left"), [("i", None), ("j", None), ("c", Overlay.CHAIN)])
def test_a_match_beside_an_overlay_hits_it_once_and_spares_its_fruit(letter, left):
    puzzle = puzzle_of("aa.", f"{letter}.a{letter}")
    fruit = puzzle.board[1, 0].fruit
    wave = of_kind(Cleared, puzzle.play(UP))[0]
    assert set(wave.damaged) == {(1, 0)}  # The other one touches the match only by a corner.
    assert (wave.damaged[1, 0].fruit, wave.damaged[1, 0].overlay) == (fruit, left)


def test_fruit_under_an_overlay_matches_but_a_whole_chain_holds_it():
    wave = of_kind(Cleared, puzzle_of("IC.", "..a").play(UP))[0]
    assert set(wave.popped) == {(0, 0), (0, 2)}
    assert wave.damaged[0, 1].hits == 1


def test_overlays_fall_with_their_fruit():
    events = puzzle_of("c", "", "aa.", "..a").play(((3, 2), (2, 2)))
    move = next(move for move in of_kind(Fell, events)[0].moves if move.start == (0, 0))
    assert (move.end, move.tile.overlay, move.tile.hits) == ((1, 0), Overlay.CHAIN, 2)


def test_a_match_beside_a_crate_turns_it_into_fruit():
    wave = of_kind(Cleared, puzzle_of("aa.X", "..a").play(UP))[0]
    assert wave.damaged[0, 3].plain


def test_a_crate_holds_its_column_until_it_breaks():
    puzzle = puzzle_of("-.", "X", "", "aa.", "..a")
    puzzle.play(((4, 2), (3, 2)))
    assert puzzle.state()["board"][1][0]["blocker"] == "crate"
    assert not any(puzzle.state()["board"][2][0].values())
    puzzle.board[1, 2] = puzzle.board[0, 0]
    puzzle.play(((1, 2), (1, 1)))
    assert len(puzzle.board) == 64


def test_fruit_falls_behind_a_stone():
    events = puzzle_of("b", "O", "aa.", "..a").play(((3, 2), (2, 2)))
    move = next(move for move in of_kind(Fell, events)[0].moves if move.start == (0, 0))
    assert (move.end, move.tile.fruit) == ((2, 0), Fruit.BANANA)


def fuses(puzzle):
    return [tile.fuse for tile in puzzle.board.values() if tile.fuse is not None]


def test_the_fuse_burns_on_valid_moves_only():
    puzzle = puzzle_of("aa.", "..a", "", "", ".......!")
    puzzle.play(((6, 0), (6, 1)))
    assert fuses(puzzle) == [15]
    puzzle.play(UP)
    assert fuses(puzzle) == [14]


def test_every_timed_bomb_burns_its_own_fuse():
    puzzle = puzzle_of("aa.", "..a", "", "", ".....!.1")
    assert puzzle.play(UP)[-1] == Lost(bomb=(4, 7)) and sorted(fuses(puzzle)) == [0, 14]


def test_a_match_beside_the_timed_bomb_defuses_it_at_the_last_moment():
    puzzle = puzzle_of("aa.1", "..a")
    puzzle.play(UP)
    assert (fuses(puzzle), puzzle.status) == ([], "playing")


def test_the_timed_bomb_ends_the_attempt_with_no_moves():
    puzzle = puzzle_of("aa.", "..a", "", "", ".......1")
    assert puzzle.play(UP)[-1] == Lost(bomb=(4, 7))
    assert (puzzle.moves, puzzle.status) == (0, "lost")


def test_a_winning_move_beats_the_timed_bomb():
    puzzle = puzzle_of("aa.", "..a", "", "", ".......1")
    puzzle.score = 5200
    puzzle.collected.update(puzzle.level.targets)
    puzzle.play(UP)
    assert puzzle.status == "won"


def test_the_star_passes_to_the_next_fruit_below():
    events = puzzle_of("*a.", "O.a").play(UP)
    assert of_kind(StarPassed, events)[0] == StarPassed((0, 0), (2, 0))


def test_the_star_is_counted_when_it_falls_to_the_bottom():
    puzzle = puzzle_of(*[""] * 6, "*", ".-")
    assert of_kind(StarArrived, puzzle.play(((7, 1), (7, 2)))) == [StarArrived((7, 0))]
    assert puzzle.state()["star_drops"] == 1
    assert not any(tile.star for tile in puzzle.board.values())
