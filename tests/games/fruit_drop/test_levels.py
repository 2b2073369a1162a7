from collections import Counter

import pytest

from arcade_suite import Simulation
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.patterns import PATTERNS
from arcade_suite.games.fruit_drop.rules.players import at_random, greedy, wins

LEVELS = [Level(number) for number in range(1, 301)]


def kind(tile):
    return str(tile.overlay or tile.blocker or ("fuse" if tile.fuse else "star"))


@pytest.mark.parametrize(
    ("level", "goal", "moves", "need"),
    [(1, 5200, 27, 10), (2, 5900, 27, 10), (300, 214500, 25, 15)],
)
def test_goals_and_moves(level, goal, moves, need):
    state = Simulation("fruit-drop", level=level).state()
    assert (state["goal"], state["moves"], state["score"]) == (goal, moves, 0)
    assert [target["need"] for target in state["targets"]] == [need, need]
    assert len({target["fruit"] for target in state["targets"]}) == 2


@pytest.mark.parametrize(
    ("score", "stars"), [(5200, 1), (6499, 1), (6500, 2), (7799, 2), (7800, 3)]
)
def test_stars(score, stars):
    assert Level(1).stars(score) == stars


@pytest.mark.parametrize(
    ("name", "first", "most"),
    [
        ("ice", 3, 6),
        ("jelly", 6, 6),
        ("crate", 10, 4),
        ("chain", 15, 4),
        ("stone", 20, 4),
        ("fuse", 40, 1),
    ],
)
def test_each_obstacle_arrives_at_its_level_and_only_grows(name, first, most):
    counts = [Counter(map(kind, level.obstacles.values()))[name] for level in LEVELS]
    assert counts.count(0) == first - 1
    assert counts == sorted(counts)
    assert counts[-1] == most


def test_only_the_star_starts_in_the_top_row_and_on_every_fifth_level():
    for level in LEVELS:
        top = [kind(tile) for (row, _), tile in level.obstacles.items() if row == 0]
        assert top == (["star"] if level.number % 5 == 0 else [])


def test_every_layout_is_seven_rows_of_eight_with_room_for_every_obstacle():
    wanted = {"i": 6, "j": 6, "c": 4, "X": 4, "O": 4, "!": 1, ".": 31}
    for layout in PATTERNS:
        assert [len(row) for row in layout.rows] == [8] * 7, layout.name
        assert Counter("".join(layout.rows)) == wanted, layout.name


def test_no_figure_comes_twice_in_ten_levels():
    figures = [frozenset(level.obstacles.items()) for level in LEVELS[9:]]
    assert all(figure not in figures[n + 1 : n + 10] for n, figure in enumerate(figures))


def test_the_seed_changes_the_fruit_and_never_the_layout():
    def deal(seed, *keys):
        board = Simulation("fruit-drop", level=200, seed=seed).state()["board"]
        return [[cell[key] for key in keys] for row in board for cell in row]

    keys = "overlay", "blocker", "fuse", "star"
    assert deal(1, *keys) == deal(2, *keys)
    assert deal(1, "fruit") == deal(1, "fruit") != deal(2, "fruit")


def test_boosters_place_powers_and_add_three_moves():
    options = {"boosters": "Moves, rainbow rocket bomb"}
    state = Simulation("fruit-drop", level=200, options=options).state()
    powers = sorted(cell["power"][:6] for row in state["board"] for cell in row if cell["power"])
    assert (powers, state["moves"]) == (["bomb", "rainbo", "rocket"], 29)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("swap 1 2 3", "two cells"),
        ("swap 0 0 0 8", "from 0 to 7"),
        ("level 301", "from 1 to 300"),
        ("option boosters hammer", "hammer"),
    ],
)
def test_a_mistake_in_a_script_is_explained(script, cause):
    with pytest.raises(SuiteError, match=cause):
        Simulation("fruit-drop").run(script)


def test_the_campaign_is_winnable_gets_harder_and_rewards_skill():
    def rate(player, levels):
        results = [wins(player, level, seed) for level in levels for seed in range(3)]
        return sum(results) / len(results)

    last_lap = range(282, 301)
    opening, ending = rate(greedy, range(1, 11)), rate(greedy, last_lap)
    assert opening >= 0.9
    assert rate(at_random, last_lap) < 0.45 <= ending < 0.8
