"""Several fingers at once, as the window reports them on Windows."""

from unittest.mock import patch

import pytest


@pytest.fixture
def touching(player):
    def begin(game):
        player.host.settings.on_screen_controls[game] = True
        player.play(game)
        player.wait()
        player.shell.draw()
        return player

    return begin


def held(player):
    player.host.mapper.sample()
    return set(player.host.mapper.sample())


def test_one_thumb_walks_while_the_other_jumps(touching):
    player = touching("framehopper")
    player.finger(7, "down", 53, 159)
    player.finger(8, "down", 236, 160)
    assert held(player) == {"right", "jump"}
    player.finger(7, "move", 13, 159)
    assert held(player) == {"left", "jump"}
    player.finger(8, "up", 236, 160)
    assert held(player) == {"left"}
    player.finger(7, "lost", 13, 159)
    assert held(player) == set()


def test_a_key_that_covers_the_hero_is_fainter(touching):
    from arcade_suite.games.framehopper.art.panels import PAD_DOWN, PAD_UP

    canvas = (player := touching("framehopper")).view.canvas
    with patch.object(canvas, "put") as put:
        player.shell.draw()
    alphas = {call.args[0]: call.kwargs.get("alpha") for call in put.call_args_list}
    assert alphas[PAD_UP] < alphas[PAD_DOWN] / 2


@pytest.mark.parametrize("size", [(360, 640), (720, 1080)])
def test_in_a_tall_window_framehoppers_controls_lie_under_the_picture(touching, size):
    player = touching("framehopper")
    player.finger(6, "down", 53, 159)
    player.resize(*size)
    assert held(player) == set()
    width, height = size
    bar = 0, height // 2 + width * 3 // 8, width, height
    assert player.look().crop(bar).getbbox()
    middle = 240 + (height - bar[1]) / 2 * 320 / width
    player.finger(7, "down", 106, middle)
    player.finger(8, "down", 222, middle - 20)
    player.finger(9, "down", 205, 174)  # Where B is in a wide window.
    assert held(player) == {"right", "jump"}
    player.host.settings.on_screen_controls["framehopper"] = False
    assert player.look().crop(bar).getbbox() is None


@pytest.mark.parametrize("game", ["pixel-arena", "dovus-arenasi"])
def test_two_players_share_the_screen(touching, game):
    player = touching(game)
    wanted = "right", "punch", "p2.left", "p2.jump"
    places = {each.action: each.rect.center for each in player.view.play_screen.touch.buttons}
    for finger, action in enumerate(wanted, 1):
        player.finger(finger, "down", *places[action])
    for finger, action in enumerate(wanted, 1):
        assert held(player) == set(wanted[finger - 1 :])
        player.finger(finger, "up", *places[action])
    assert held(player) == set()


def test_the_pirate_walks_and_attacks_at_once(touching):
    player = touching("pixel-fruits")
    hud = player.view.play_screen.hud
    (x, y), buttons = hud._joystick._center, hud._cluster.touch.buttons
    (attack,) = (each.rect.center for each in buttons if each.action == "attack")
    player.finger(1, "down", x, y)
    player.finger(2, "down", *attack)
    player.finger(1, "move", x + 60, y)
    assert held(player) == {"right", "attack"}
    player.finger(2, "up", *attack)
    assert held(player) == {"right"}


def test_a_finger_works_a_menu_and_one_left_from_play_chooses_nothing(touching):
    player = touching("framehopper")
    player.finger(1, "down", 53, 159)
    player.shell.draw()
    for phase in ("down", "up"):
        player.finger(2, phase, 243, 12)
    player.shell.draw()
    resume = player.host.pages.top.items[0].rect.center
    player.finger(1, "up", *resume)
    assert player.host.paused
    for phase in ("down", "up"):
        player.finger(3, phase, *resume)
    assert not player.host.paused and held(player) == set()
