from random import Random

import pytest

from arcade_suite.games.fruit_drop.levels.board import CELLS, NEIGHBOURS, Fruit
from arcade_suite.games.fruit_drop.rules.matching import legal_swaps
from arcade_suite.games.fruit_drop.rules.players import planner
from arcade_suite.games.fruit_drop.views.layout import center
from tests.games.fruit_drop.helpers import click, drag, drawn, enter, settle, spot

THREE = "", "", "", "aa.", "..a"
FROM, TO = (4, 2), (3, 2)
APPLES = {"fruit": "apple", "have": 3, "need": 10}


@pytest.fixture(autouse=True)
def small(window, player):
    window.resize_surface((640, 360))


def by_clicks(player):
    click(player, FROM)
    click(player, TO)


def by_keys(player):
    player.tap("down", "left", "enter", "up")


def by_pad(player):
    player.plug().tap("down", "left", "a", "up")


@pytest.mark.parametrize(
    "swap", [lambda player: drag(player, FROM, TO), by_clicks, by_keys, by_pad]
)
def test_every_device_makes_the_same_swap(player, swap):
    enter(player, *THREE)
    swap(player)
    settle(player)
    assert "swap 4 2 3 2" in player.view.run.recording()
    assert (player.state()["moves"], player.state()["targets"][0]) == (26, APPLES)


def test_the_selected_cell_is_yellow_until_it_is_let_go(player):
    def yellow():
        player.mouse("motion", 0, 0)  # The cell under the pointer has a yellow line round it.
        x, y = spot(player.view.context.layout.grid, (5.42, 5.42))
        scale = player.view.canvas.scale
        red, green, blue = player.look().getpixel((x * scale, y * scale))
        return red > 230 and green > 160 and blue < 120

    enter(player, *THREE)
    assert not yellow()
    click(player, (5, 5))
    assert yellow()
    click(player, (5, 5))
    assert not yellow()


def test_a_click_far_away_moves_the_selection(player):
    enter(player, *THREE)
    click(player, (0, 0))
    click(player, (1, 1))
    assert player.view.play_screen.cursor.selected == (1, 1)
    assert "swap" not in player.view.run.recording()


def test_escape_lets_go_before_it_pauses(player):
    enter(player, *THREE)
    player.tap("enter", "escape")
    assert (player.view.play_screen.cursor.selected, player.host.paused) == (None, False)
    player.tap("escape")
    assert player.host.paused


def test_a_bad_swap_goes_there_shakes_the_board_and_comes_back(player):
    enter(player, *THREE)
    table = player.view.play_screen.world
    piece, places, shakes = table.playback.pieces[6, 6], [], []
    drag(player, (6, 6), (6, 7))
    while player.view.busy:
        places.append((piece.x, piece.y))
        shakes.append(any(table.feedback.shake.offset))
        player.wait()
    assert center((6, 7)) in places
    assert any(shakes)
    assert (piece.x, piece.y) == center((6, 6))
    assert table.playback.board == drawn(*THREE)
    assert player.state()["moves"] == 27


def test_a_hint_comes_after_five_idle_seconds_and_goes_with_the_move(player):
    enter(player, *THREE)
    player.wait(220)  # One second has passed in settling.
    assert player.view.play_screen.world.hint is None
    player.wait(30)
    assert player.view.play_screen.world.hint == (TO, FROM)
    drag(player, FROM, TO)
    assert player.view.play_screen.world.hint is None


def test_a_swap_is_taken_as_soon_as_the_fruit_has_landed(player):
    enter(player, "B......B")
    drag(player, (0, 0), (0, 1))
    while player.view.play_screen.world.playback.busy:
        player.wait()
    assert player.view.busy
    drag(player, (0, 7), (0, 6))
    assert player.state()["moves"] == 25


def test_a_rebound_key_works_the_cursor_and_shows_in_the_hint(player):
    player.host.settings.keys["fruit-drop"] = {"pick": ("p",)}
    enter(player, *THREE)
    player.tap("p")
    assert player.view.play_screen.cursor.selected == (3, 3)
    assert "P pega uma fruta," in player.read()
    player.plug().tap("b")
    assert "A pega uma fruta," in player.read()


def test_two_drags_within_one_tick_make_one_move(player):
    enter(player, "B.B.B")
    grid = player.view.context.layout.grid
    for column in (0, 4):
        player.mouse("press", *spot(grid, (0, column)))
        player.mouse("release", *spot(grid, (1, column)))
    settle(player)
    settle(player)
    assert player.state()["moves"] == 26


@pytest.mark.parametrize(("cell", "moves"), [((7, 6), 25), ((1, 1), 26)])
def test_a_swap_during_a_cascade_is_kept_if_its_tiles_stay_where_they_are(player, cell, moves):
    enter(player, "", ".B", "", "", "", "", "", "......B")
    drag(player, (1, 1), (1, 2))
    player.wait(4)
    drag(player, cell, (cell[0], cell[1] + 1))
    assert player.state()["moves"] == 26
    for _ in range(3):
        settle(player)
    assert player.state()["moves"] == moves
    assert player.view.play_screen.world.playback.board == player.view.rules.board


@pytest.mark.parametrize(("apples", "hint"), [(10, ((5, 4), (5, 5))), (0, ((3, 2), (4, 2)))])
def test_the_hint_prefers_a_fusion_to_any_match_but_one_that_the_goal_needs(player, apples, hint):
    enter(player, *THREE, "....BB")
    player.view.rules.collected[Fruit.APPLE] = apples
    player.wait(260)
    assert player.view.play_screen.world.hint == hint


@pytest.mark.parametrize(("level", "seed"), [(1, 0), (20, 1), (45, 2), (290, 3), (300, 4)])
def test_the_screen_equals_the_rules_after_each_move_whatever_is_pressed_meanwhile(
    player, level, seed
):
    player.play(
        "fruit-drop", level=str(level), seed=seed, options={"boosters": "bomb rocket rainbow"}
    )
    view, random = player.view, Random(seed)
    puzzle, playback = view.rules, view.play_screen.world.playback
    while puzzle.status == "playing":
        moves = puzzle.moves
        view.play_screen.cursor.drop()
        drag(player, *planner(puzzle, random))
        assert puzzle.moves < moves
        while playback.busy:
            cell = random.choice(CELLS)
            if random.random() < 0.2:
                drag(player, cell, random.choice(NEIGHBOURS[cell]))
            else:
                player.wait()
        view.play_screen.cursor.drop()
        while playback.busy or not (view.play_screen.ready or puzzle.status != "playing"):
            player.wait()
        after = puzzle.state()
        assert playback.board == puzzle.board
        for cell, piece in playback.pieces.items():
            assert (piece.x, piece.y, piece.size) == (*center(cell), 1)
        counters = playback.counters
        assert (counters.score, counters.collected[None]) == (puzzle.score, puzzle.star_drops)
        assert counters.moves == (0 if puzzle.status == "won" else puzzle.moves)
        assert [counters.collected[t["fruit"]] for t in after["targets"]] == [
            target["have"] for target in after["targets"]
        ]
        assert puzzle.status != "playing" or any(legal_swaps(playback.board))
