"""The 300 boards, and the daily one."""

from collections import Counter
from datetime import date, timedelta

import pytest
from fruit_drop_win_rates import bare

from arcade_suite import Simulation
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.fruit_drop.levels.chapters import chapter_texts, daily_level, numbered_level
from arcade_suite.games.fruit_drop.levels.marks import marks_of
from arcade_suite.games.fruit_drop.rules.players import at_random, attempt, planner, play_out
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from tests.games.fruit_drop.helpers import PLAIN, assert_sound

LEVELS = [numbered_level(number) for number in range(1, 301)]


def laid(level):
    return Counter(name for tile in level.layout.values() for name in marks_of(tile))


def figure(level):
    """Its obstacles and powers, the same in a mirror."""
    parts = {
        cell: (str(tile.overlay), str(tile.blocker), str(tile.power), bool(tile.fuse))
        for cell, tile in level.layout.items()
        if tile.overlay or tile.blocker or tile.power or tile.fuse
    }
    mirrored = {(row, 7 - column): part for (row, column), part in parts.items()}
    return tuple(min(sorted(parts.items()), sorted(mirrored.items())))


@pytest.mark.parametrize(("level", "goal"), [(1, 5200), (2, 5900), (300, 214500)])
def test_the_score_goal_rises_by_700(level, goal):
    state = Simulation("fruit-drop", level=level).state()
    assert (state["goal"], state["score"], len(state["targets"])) == (goal, 0, 2)


def test_there_are_fifteen_chapters_of_twenty():
    assert [len(chapter_texts(chapter)) for chapter in range(1, 16)] == [20] * 15


def test_every_level_is_within_the_rules_and_can_be_dealt():
    assert len(LEVELS[0].fruits) == 7
    for level in LEVELS:
        assert 25 <= level.moves <= 27 and 5 <= len(level.fruits) <= 7, level.number
        assert level.has_star == (level.number % 5 == 0)
        assert level.goal < level.star_scores[1] < level.star_scores[2]
        for fruit, need in level.targets.items():
            assert need >= 3 and (fruit in level.fruits or need <= laid(level)[fruit]), level.number
        assert_sound(Puzzle(level, level.number))


@pytest.mark.parametrize(("score", "stars"), [(5200, 1), (6499, 1), (6500, 2), (7800, 3)])
def test_stars(score, stars):
    assert PLAIN.stars(score) == stars


@pytest.mark.parametrize(
    ("name", "first"),
    [("ice", 3), ("jelly", 6), ("crate", 10), ("chain", 15), ("stone", 20), ("timed-bomb", 40)],
)
def test_each_obstacle_arrives_at_its_level(name, first):
    assert next(each.number for each in LEVELS if any(name in n for n in laid(each))) == first


def test_the_boards_differ_even_in_a_mirror():
    assert len(set(map(figure, LEVELS))) >= 295


def test_the_seed_changes_the_fruit_and_never_the_layout():
    def deal(seed, *keys):
        board = Simulation("fruit-drop", level=200, seed=seed).state()["board"]
        return [[cell[key] for key in keys] for row in board for cell in row]

    keys = "overlay", "blocker", "fuse", "star"
    assert deal(1, *keys) == deal(2, *keys)
    assert deal(1, "fruit") == deal(1, "fruit") != deal(2, "fruit")


def test_boosters_place_powers_on_open_cells_and_add_three_moves():
    for level in LEVELS[::7]:
        options = {"boosters": "Moves, rainbow rocket bomb"}
        state = Simulation("fruit-drop", level=level.number, options=options).state()
        cells = [(r, c) for r in range(8) for c in range(8) if (r, c) not in level.layout]
        powers = sorted(power[:6] for r, c in cells if (power := state["board"][r][c]["power"]))
        assert (powers, state["moves"]) == (["bomb", "rainbo", "rocket"], level.moves + 3)


def test_a_daily_board_is_the_same_for_every_seed_and_another_the_next_day():
    one, other = (Simulation("fruit-drop", level="2027-03-01", seed=n) for n in (1, 2))
    assert one.state() == other.state()
    today = Simulation("fruit-drop", level=str(date.today()))
    assert Simulation("fruit-drop", level="daily").state() == today.state()
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    assert len({figure(daily_level(day)) for day in days}) >= 55
    ends = [attempt(at_random, daily_level(days[0]), 0).state() for _ in range(2)]
    assert ends[0] == ends[1]
    for day in days:
        assert_sound(Puzzle(daily_level(day), 0))


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("swap 1 2 3", "two cells"),
        ("swap 0 0 0 8", "from 0 to 7"),
        ("level 301", "from 1 to 300"),
        ("level 2027-02-30", "no such day"),
        ("option boosters hammer", "hammer"),
        ('option position {"turn": 1}', "position is damaged"),
    ],
)
def test_a_mistake_in_a_script_is_explained(script, cause):
    with pytest.raises(SuiteError, match=cause):
        Simulation("fruit-drop").run(script)


def test_the_campaign_opens_gently_rewards_thought_and_is_held_back_by_its_obstacles():
    """A sample. scripts/fruit_drop_win_rates.py measures every level."""

    def rate(player, levels, deal=Puzzle):
        puzzles = [deal(level, 0) for level in levels]
        for puzzle in puzzles:
            list(play_out(player, puzzle, 0))
        return sum(puzzle.status == "won" for puzzle in puzzles) / len(puzzles)

    later = LEVELS[60::6]
    assert rate(planner, LEVELS[:10]) >= 0.9
    assert rate(at_random, later) < 0.3 and rate(planner, later) > 0.55
    assert rate(at_random, later, bare) > rate(at_random, later) + 0.15
