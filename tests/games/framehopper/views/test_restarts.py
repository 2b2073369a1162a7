"""What a restart keeps, and what it takes from the options."""

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.games.framehopper.levels import load
from arcade_suite.games.framehopper.levels.load import ACTS
from arcade_suite.games.framehopper.progress import SAVE, Progress
from arcade_suite.games.framehopper.records import Course
from arcade_suite.games.framehopper.rules.hero import Form
from tests.games.framehopper.views.hands import Keyboard, hold, save_map, until, written


@pytest.fixture
def acts(monkeypatch, tmp_path):
    """Puts a small map in place of every act."""
    path = tmp_path / "act.txt"
    monkeypatch.setattr(load, "act_path", lambda _: path)
    return path.write_text


def restart(player, *options):
    """From the pause menu, after choosing some options there."""
    hand = Keyboard(player)
    player.host.pause()
    for label in ("Options", *options, "Back", "Restart"):
        hand.pick(label)


def test_an_act_from_the_command_line_can_be_played_again_for_fewer_points(player, acts):
    acts("E.@ccE\n######")
    player.play("framehopper", level="1a", options={"score": "500"})
    for way in ("right", "left"):
        hold(player, 60, way)
        until(player, "ActClear")
        assert player.view.campaign.best(Course("1a")).score == 1200
        Keyboard(player).pick("Play again")


@pytest.mark.parametrize("wait", [0, 200], ids=["while he falls", "at the card"])
def test_a_restart_is_no_way_round_a_game_over(player, acts, wait):
    acts("@\n.")
    Storage(player.folder).save(SAVE, Progress(cleared_acts=list(ACTS[:4]), act="1c", lives=1))
    player.start("framehopper")
    player.view.journey.start("1c", Form.GLIDER)
    player.wait(40 + wait)
    assert player.state()["lives"] == 0
    restart(player)
    assert (player.view.journey.level, player.view.campaign.act) == ("1a", "1a")
    assert player.state()["lives"] == 5


@pytest.mark.parametrize(("presses", "lives"), [(1, 3), (2, 7)])
def test_a_new_journey_restarts_with_the_lives_of_its_new_difficulty(player, presses, lives):
    player.start("framehopper")
    player.view.journey.start("1a", Form.GLIDER)
    restart(player, *["Difficulty"] * presses)
    assert player.state()["lives"] == lives


def test_a_level_from_the_command_line_restarts_with_the_options_as_they_now_are(player, tmp_path):
    level = str(save_map(tmp_path, "mine.txt", "@.k.E\n#####"))
    options = {"difficulty": "easy", "checkpoint": "1", "infinite-lives": "on"}
    player.play("framehopper", level=level, options=options)
    restart(player, "Invincibility")
    assert (options | {"invincible": "on"}).items() <= player.view.run.setup.options.items()
    player.host.show_options()
    assert "EASY" in written(player)


def test_enter_pauses_unless_the_player_has_given_it_another_job(player):
    player.host.settings.keys["framehopper"] = {"jump": ("enter",)}
    player.host.save_settings()
    player.play("framehopper", "10", level="1a")
    player.tap("enter")
    assert (player.host.paused, player.state()["player"]["state"]) == (False, "jump")


def test_the_press_that_opens_the_shop_does_not_go_on_to_move_its_cursor(player, tmp_path):
    player.play("framehopper", "20 right", level=str(save_map(tmp_path, "shop.txt", "@D#\n###")))
    player.down("up")
    for _ in range(90):
        player.wait()
        assert player.view.menu.focus.label == "BUY A LIFE"
