"""Choosing an opponent in Dövüş Arenası, its own score, and training."""

import pytest

from arcade_suite.games.fighters.campaign import DOVUS_SAVE
from arcade_suite.games.fighters.game import DOVUS_ARENASI
from tests.games.fighters.helpers import knock_out

GAME = "dovus-arenasi"


@pytest.fixture
def player(player):
    player.window.resize_surface((640, 360))
    return player


def opponent(player):
    return player.view.run.setup.options["opponent"]


def adjust(player, label, *keys):
    """In the pause menu."""
    player.shell.draw()
    while player.host.pages.top.focus.label != label:
        player.tap("down")
    player.tap(*keys)


def test_the_card_chooses_an_opponent_and_it_is_remembered(player):
    player.host.settings.last_game = GAME
    player.shell.show_launcher()
    assert "Two players" in player.read()
    player.tap("up", "right", "right", "enter")
    assert opponent(player) == "normal" and player.view.menu is None
    assert "ORTA CPU" in player.read()
    player.reopen()
    player.start(GAME)
    assert opponent(player) == "normal"


def test_a_click_on_either_arrow_of_the_card_chooses_too(player):
    player.host.settings.last_game = GAME
    player.shell.show_launcher()
    player.shell.draw()
    box = player.shell.scene.shown.extra.rect
    for x, words in ((box.left + 20, "Training"), (box.right - 20, "Two players")):
        player.click(x, box.center_y)
        assert words in player.read()


def test_the_pause_menu_changes_it_and_leafing_through_loses_no_match(player):
    player.start(GAME)
    player.wait(100)
    run = player.view.run
    player.tap("escape")
    adjust(player, "Rakip", "right", "left", "escape")
    assert player.view.run is run and not player.host.paused
    player.tap("escape")
    adjust(player, "Rakip", "right", "escape")
    assert opponent(player) == "easy" and player.state()["tick"] == 0


def test_wins_against_each_strength_are_kept_apart(player):
    for rival in ("none", "easy", "hard", "easy"):
        player.shell.start(DOVUS_ARENASI, opponent=rival)
        knock_out(player)
    save = player.host.storage.load(DOVUS_SAVE)
    assert save.player_1 == 1
    assert {rival: each.player_1 for rival, each in save.against.items()} == {"easy": 2, "hard": 1}
    player.wait(170)
    assert "2 \N{EN DASH} 0" in player.read()


def test_alone_either_players_keys_work_your_own_fighter(player):
    player.play(GAME, options={"opponent": "dummy"})
    player.down("right")
    player.wait(2)
    assert [each["vx"] for each in player.state()["fighters"]] == [300, 0]


@pytest.mark.parametrize(
    ("stance", "words"),
    [("stand", "Oyuncu 2 önce toparlanır: +1"), ("block", "Oyuncu 2 önce toparlanır: +12")],
)
def test_training_says_who_recovers_first_until_that_is_switched_off(player, stance, words):
    player.play(GAME, "92 right\n10\n7 punch", options={"opponent": "dummy", "dummy": stance})
    assert {words, "92", "10", "7"} <= set(player.read())
    assert player.view.play_screen.world.overlay is not None
    player.tap("escape")
    adjust(player, "Kutular ve girdiler", "right", "escape")
    assert {words, "92"}.isdisjoint(player.read())
    assert player.view.play_screen.world.overlay is None
