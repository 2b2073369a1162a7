"""What every game's frames must keep to, over its busiest play."""

import arcade
import pytest
from PIL import ImageChops

from arcade_suite.core.script import parse_script
from arcade_suite.games import all_games, find_game
from arcade_suite.stage.launch import Launch
from tests.support.tools import scene_text

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)


def contrast(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


@each_game
def test_a_frame_takes_at_most_12_draw_calls_and_a_second_showing_makes_no_texture(player, game):
    shell, script = player.shell, parse_script(scene_text(game.id), game)
    player.window.resize_surface((640, 360))
    shell.show_game(Launch(game, script.setup(game), script, direct=True, seeded=True))
    assert isinstance(shell.view, arcade.View)

    def play():
        most = 0
        while shell.view.scripted or shell.view.busy:
            player.wait(15)
            shell.draw()
            most = max(most, shell.host.screen.draw_calls)
        return most

    assert 1 <= play() <= 12
    shell.view.play(script.setup(game), script)
    shell.view.canvas.do_chores()  # For a ghost, and a fighter's second result.
    textures = len(shell.view.canvas.textures)
    play()
    assert len(shell.view.canvas.textures) == textures
    player.tap("escape", "f1")
    shell.draw()
    assert shell.host.screen.draw_calls <= 12


@each_game
def test_what_a_canvas_keeps_is_what_would_be_painted_afresh(player, game):
    shell, script = player.shell, parse_script(scene_text(game.id), game)
    player.window.resize_surface((640, 360))
    shell.show_game(Launch(game, script.setup(game), script, direct=True, seeded=True))
    for _ in range(25):
        player.wait(14)
        for _ in range(3):
            player.look()
            player.wait(1)
        kept = player.look()
        shell.view.canvas._kept.clear()
        shell.view.canvas.revision += 1
        # An underlay that scrolls is then painted from another corner, and smoothing rounds anew.
        assert contrast(player.look(), kept) <= (3 if game.id == "pixel-fruits" else 0)


@pytest.mark.parametrize("game", ["fruit-drop", "pixel-fruits"])
def test_a_graphics_card_is_given_the_same_picture_in_no_more_draw_calls(player, monkeypatch, game):
    game = find_game(game)
    script, spared = parse_script(scene_text(game.id), game), 0
    player.shell.show_game(Launch(game, script.setup(game), script, direct=True, seeded=True))
    for _ in range(12):
        player.wait(19)
        player.look()
        frames = []
        for is_software in (True, False):
            monkeypatch.setattr(player.host.screen, "is_software", is_software)
            frames.append((player.look(), player.host.screen.draw_calls))
        (software, more), (card, fewer) = frames
        assert contrast(software, card) <= 3 and fewer <= more
        spared += more - fewer
    assert spared


@pytest.mark.parametrize("size", [(640, 360), (1920, 1080), (3840, 2160)])
def test_text_is_as_sharp_at_any_size(player, size):
    player.start("pixel-arena")
    player.resize(*size)
    scale = size[0] / 1280
    timer = player.look().crop([round(edge * scale) for edge in (600, 70, 680, 74)])
    row = [timer.getpixel((x, 0))[0] for x in range(timer.width)]
    grey = "".join("g" if 70 < red < 230 else " " for red in row)
    assert max(row) == 255 and "ggg" not in grey


@pytest.mark.parametrize("name", ["launcher", *(game.id for game in all_games())])
def test_a_menu_is_whole_in_the_first_frame_after_each_press(player, name):
    """A paused window is drawn only once for each."""
    player.shell.show_launcher() if name == "launcher" else player.play(name)
    before = player.look()
    for press in (player.host.show_options, lambda: player.tap("down")):
        press()
        player.shell.scene.canvas.do_chores()
        player.shell.draw()
        first = player.window.surface.image()
        assert before != first == player.look()
        before = first
