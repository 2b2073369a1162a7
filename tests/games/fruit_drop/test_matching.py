import pytest

from arcade_suite.games.fruit_drop.levels.board import Fruit, Power, Tile
from arcade_suite.games.fruit_drop.rules.events import Cleared, Lost, Refused, Shuffled, Won
from arcade_suite.games.fruit_drop.rules.matching import find_matches, legal_swaps
from tests.games.fruit_drop.helpers import drawn, of_kind, puzzle_of

THREE = "aa.", "..a"
UP = (1, 2), (0, 2)


def test_a_valid_swap_costs_a_move_and_collects_its_fruit():
    puzzle = puzzle_of(*THREE)
    wave = of_kind(Cleared, puzzle.play(UP))[0]
    assert set(wave.popped) == {(0, 0), (0, 1), (0, 2)}
    assert (puzzle.moves, wave.prizes) == (26, {})
    assert puzzle.state()["targets"][0] == {"fruit": "apple", "have": 3, "need": 10}


@pytest.mark.parametrize(
    ("swap", "stuck"),
    [(((5, 5), (5, 6)), False), (((1, 2), (0, 1)), True), (((1, 2), (1, 2)), True)],
)
def test_a_swap_without_a_match_or_between_strangers_changes_nothing(swap, stuck):
    puzzle = puzzle_of(*THREE)
    before = puzzle.state()
    assert puzzle.play(swap) == [Refused(swap, stuck)]
    assert puzzle.state() == before


@pytest.mark.parametrize(
    ("rows", "swap", "size", "power"),
    [
        (("aa.a", "..a"), UP, 4, Power.ROCKET_ROW),
        (("a", "a", ".a", "a"), ((2, 1), (2, 0)), 4, Power.ROCKET_COLUMN),
        (("aa.aa", "..a"), UP, 5, Power.RAINBOW),
        (("aa.a", "..a", "..a"), ((0, 3), (0, 2)), 5, Power.RAINBOW),
        (("..a", "aa.a", "..a", "..a"), ((0, 2), (1, 2)), 6, Power.BOMB),
        (("..a", "aa.aa", "..a", "..a"), ((0, 2), (1, 2)), 7, Power.BOMB),
    ],
)
def test_a_large_match_leaves_its_power_where_the_fruit_was_put(rows, swap, size, power):
    wave = of_kind(Cleared, puzzle_of(*rows).play(swap))[0]
    assert len(wave.popped) == size
    assert wave.prizes == {swap[1]: Tile(power=power)}


@pytest.mark.parametrize("worth", [60, 1555])
def test_points_are_tiles_times_combo_times_the_level_s_worth(worth):
    puzzle = puzzle_of("", "", "", "", "", "", ".bb", "aaba", tile_points=worth)
    waves = of_kind(Cleared, puzzle.play(((7, 3), (7, 2))))
    assert [wave.combo for wave in waves[:2]] == [1, 2]
    assert waves[0].points == 3 * worth
    assert waves[1].points == len(waves[1].popped) * 2 * worth
    assert {(7, 1), (7, 2), (7, 3)} <= set(waves[1].popped)
    assert puzzle.score == sum(wave.points for wave in waves)


def test_a_power_takes_no_part_in_a_match():
    assert find_matches(drawn("aaBaa", "---")) == []


def test_a_board_with_no_move_is_reshuffled_for_free():
    shuffled = 0
    for seed in range(20):
        puzzle = puzzle_of(*THREE, seed=seed)
        shuffled += len(of_kind(Shuffled, puzzle.play(UP)))
        assert puzzle.moves == 26
        assert any(legal_swaps(puzzle.board))
    assert shuffled


@pytest.mark.parametrize(
    ("score", "apples", "bananas", "status"),
    [(5200, 7, 10, "won"), (0, 7, 10, "lost"), (5200, 0, 10, "lost"), (5200, 7, 0, "lost")],
)
def test_a_win_needs_the_score_and_both_fruits_even_on_the_last_move(
    score, apples, bananas, status
):
    puzzle = puzzle_of(*THREE)
    puzzle.moves, puzzle.score = 1, score
    puzzle.collected.update({Fruit.APPLE: apples, Fruit.BANANA: bananas})
    assert isinstance(puzzle.play(UP)[-1], Won if status == "won" else Lost)
    ended = puzzle.state()
    assert ended["status"] == status
    assert puzzle.play(((0, 0), (0, 1))) == []
    assert puzzle.state() == ended


def test_each_spare_move_pays_eight_tiles():
    puzzle = puzzle_of(*THREE)
    puzzle.moves, puzzle.score = 4, 5200
    puzzle.collected.update({Fruit.APPLE: 10, Fruit.BANANA: 10})
    events = puzzle.play(UP)
    assert events[-1] == Won(stars=2, spare_moves=3, bonus=3 * 8 * 60)
    assert puzzle.score == 5200 + 1440 + sum(wave.points for wave in of_kind(Cleared, events))
