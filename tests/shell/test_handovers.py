"""What is held, scripted or seated must not outlive the screen or the device that it began on."""

import pytest

from arcade_suite.core.game import Setup
from arcade_suite.core.script import parse_script
from arcade_suite.games import find_game
from arcade_suite.stage.launch import Launch


@pytest.mark.parametrize(
    ("game", "leave"), [("fruit-drop", "menu.leave"), ("framehopper", "to_map")]
)
def test_leaving_a_run_ends_its_script(player, game, leave):
    game = find_game(game)
    player.shell.show_game(Launch(game, Setup(game.id), parse_script("9999", game), direct=True))
    player.wait(5)
    player.tap("escape")
    player.choose(player.view.strings(leave))
    assert player.view.run is None
    for _ in range(3):
        player.wait(60)
        player.tap("enter")
    assert player.view.run is not None and not player.view.scripted


@pytest.mark.parametrize("game", ["pixel-arena", "dovus-arenasi"])
def test_an_on_screen_button_lets_go_though_the_window_was_resized_under_it(player, game):
    player.play(game)
    button = player.view.play_screen.touch.buttons[0]
    player.mouse("press", *button.rect.center)
    assert player.host.mapper.is_held(button.action)
    player.resize(900, 600)
    player.mouse("release", 5, 5)
    assert not player.host.mapper.is_held(button.action)


def test_no_press_is_lost_after_the_players_exchange_pads(player):
    first, second = player.plug("one"), player.plug("two")
    player.host.settings.english = True
    player.start("pixel-arena")
    player.tap("escape")
    text = player.host.strings
    for key in ("pause.controls", "controls.change", "controls.owners"):
        player.choose(text(key))
    player.choose(text("controls.player", player=1))
    second.tap("a")
    page = player.host.pages.top
    first.tap("a")
    assert player.host.settings.pad_owners == ["two", "one"]
    assert player.host.pages.top is not page
