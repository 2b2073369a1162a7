"""The suite's own pages in every game. Each game's tests take a pad through its own screens."""

import pytest

from arcade_suite.games import all_games
from tests.support.pages import each_page, focus_on


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_pad_reaches_every_page_and_works_every_setting(player, game):
    player.window.resize_surface((640, 360))
    player.host.settings.english = True
    pad, menus, titles = player.plug(), player.host.pages, []
    player.play(game.id)
    for page in each_page(player, pad):
        titles.append(page.title)
        for index, item in enumerate(page.items):
            focus_on(player, pad, index)
            if item.adjust is not None and item.label not in ("Fullscreen", "Language"):
                values = [item.value()]
                for way in ("left", "right"):
                    pad.tap(way)
                    values.append(menus.top.items[index].value())
                assert values[0] == values[2] != values[1], item.label
    assert {"Paused", "Controls", "Change controls", "Options", "Comfort"} <= set(titles)
    for action in (*game.actions, *game.view_actions):
        assert player.view.strings(f"action.{action.verb}") in titles


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_pad_goes_from_the_launcher_to_each_game_and_back(player, game):
    player.window.resize_surface((640, 360))
    pad = player.plug()
    player.shell.show_launcher()
    pad.tap(*["right"] * all_games().index(game), "a")
    assert player.view.game is game
    for name in ("b", "b", "start"):
        player.wait(30)
        if not player.host.paused:
            pad.tap(name)
    focus_on(player, pad, -1)
    pad.tap("a")
    assert player.view is None
