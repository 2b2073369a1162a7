"""No press goes missing, and none does two things."""

import pytest

from arcade_suite.stage.screens import READING_TICKS
from tests.games.framehopper.views import hands
from tests.games.fruit_drop.helpers import drag, enter

WALKING = ["framehopper", "pixel-fruits", "pixel-arena", "dovus-arenasi"]


def held(player):
    return set(player.host.mapper.sample())


@pytest.mark.parametrize("game", WALKING)
@pytest.mark.parametrize("since", ["play", "the menu"])
@pytest.mark.parametrize("way", ["key", "stick", "d-pad"])
def test_a_direction_held_as_a_menu_closes_walks_and_the_button_that_closed_it_is_spent(
    player, game, since, way
):
    player.play(game)
    pad = player.plug()
    hold = {
        "key": lambda: player.down("d"),
        "stick": lambda: pad.tilt(1),
        "d-pad": lambda: pad.hold("right"),
    }[way]
    for step in (hold, player.host.pause)[:: 1 if since == "play" else -1]:
        step()
        player.wait(5)
    player.down("space") if way == "key" else pad.hold("a")
    assert not player.host.paused
    assert held(player) == held(player) == {"right"}


@pytest.mark.parametrize("game", WALKING)
def test_a_direction_let_go_behind_a_menu_or_in_another_window_is_not_held(player, game):
    player.play(game)
    player.down("a", "d")
    player.host.pause()
    player.up("d")
    player.tap("escape")
    assert held(player) == {"left"}
    player.send("on_deactivate")
    player.send("on_activate")
    player.host.pages.close()
    assert held(player) == set()


def test_leaving_the_shop_with_up_held_walks_on_and_does_not_go_back_in(player, home):
    player.start("framehopper")
    player.view.drop(hands.save_map(home / "levels", "shop.txt", "@D#E\n####"))
    player.down("right", "up")
    hands.until(player, "Shop")
    player.tap("escape")
    player.wait(30)
    assert hands.screen(player) == "Play" and held(player) == {"right"}
    player.up("up")
    player.wait()
    player.down("up")
    hands.until(player, "Shop", 5)


def ticks_shown(player, is_shown, hammer):
    """How long a result lasts while its button is tapped from before it appears."""
    shown = 0
    for _ in range(4000):
        hammer()
        if shown and not is_shown():
            return shown
        shown += is_shown()
    raise AssertionError("it never came, or never went")


@pytest.mark.parametrize(("grid", "card"), [("@E\n##", "ActClear"), ("@.E\n..#", "GameOver")])
def test_tapping_jump_leaves_time_to_read_a_result_of_framehopper(player, home, grid, card):
    player.start("framehopper")
    player.view.drop(hands.save_map(home / "levels", "map.txt", grid))
    player.down(*["right"] * (card == "ActClear"))
    shown = ticks_shown(player, lambda: hands.screen(player) == card, lambda: player.tap("z"))
    assert shown >= READING_TICKS == 75


def test_tapping_leaves_time_to_read_a_result_of_fruit_drop(player):
    enter(player, "aa.", "..a", "", "", ".......1")
    drag(player, (1, 2), (0, 2))
    view = player.view
    shown = ticks_shown(player, lambda: bool(view.menu and view.run), lambda: player.tap("enter"))
    assert shown >= READING_TICKS


@pytest.mark.parametrize("game", ["pixel-arena", "dovus-arenasi"])
def test_hammering_leaves_time_to_read_the_result_of_a_fight(player, game):
    player.play(game)
    pad = player.plug()
    player.view.rules.fighters[1].hp = 0

    def hammer():
        pad.tap("x")
        player.tap("f" if game == "pixel-arena" else "j")

    assert ticks_shown(player, lambda: player.state()["winner"] == 1, hammer) >= READING_TICKS


@pytest.mark.parametrize("game", WALKING)
def test_resizing_the_window_lets_go_of_nothing(player, game):
    player.play(game)
    player.down("d", "space", "w")
    before = held(player)
    player.resize(800, 500)
    assert held(player) == before and len(before) > 1
