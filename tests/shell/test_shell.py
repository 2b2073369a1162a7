from unittest.mock import Mock, patch

import pytest
from PIL import Image

from arcade_suite import Simulation
from arcade_suite.controls.navigation import Nav
from arcade_suite.core.geometry import Rect
from arcade_suite.core.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from arcade_suite.core.timestep import DT
from arcade_suite.games import all_games
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.renderer import in_background
from arcade_suite.shell.recorder import Recorder
from arcade_suite.stage.menu import Item, Menu

PAUSED = ["Devam et", "Yeniden başlat", "Kontroller", "Ayarlar", "Kayıtlar", "Oyun listesine dön"]


def test_the_launcher_has_a_card_for_each_game_with_its_players_and_keys(player, monkeypatch):
    monkeypatch.setattr(ART_CACHE, "_folder", None)
    player.shell.show_launcher()
    with patch.object(Canvas, "text", autospec=True) as paint:  # The cards are painted only once.
        player.shell.draw()
    on_cards = {call.args[1] for call in paint.call_args_list}
    cards = player.shell.scene.cards
    assert [card.game for card in cards] == all_games()
    for card in cards:
        player.mouse("motion", *card.item.rect.center)
        player.wait()
        text = player.read()
        assert card.listing.title in text
        assert {card.listing.title, card.listing.summary} <= on_cards
        assert any(card.listing.players in line for line in text)


def test_the_launchers_kept_room_is_the_same_until_a_key_is_changed(player):
    def first_card():
        player.shell.show_launcher()
        left, top, width, height = player.shell.scene.cards[0].item.rect
        image = player.look().crop((left, top, left + width, top + height))
        in_background(list).result()  # It is in the cache by then.
        return image

    before = first_card()
    assert first_card() == before
    player.host.settings.keys["framehopper"] = {"jump": ["q"]}
    assert first_card() != before


def test_the_showcased_card_stays_marked_while_a_button_has_the_focus(player):
    player.shell.show_launcher()
    player.tap("up")
    launcher, image = player.shell.scene, player.look()
    assert launcher.menu.focus.label == "Options"
    shown, other = (card.item.rect for card in launcher.cards[:2])
    reds = [image.getpixel((rect.center_x, rect.top - 2))[0] for rect in (shown, other)]
    assert reds[0] > reds[1] + 50


@pytest.mark.parametrize("device", ["keyboard", "mouse", "pad"])
def test_one_device_goes_into_a_game_through_the_pause_menu_and_back(player, device):
    pad, shell = player.plug(), player.shell

    def choose(label):
        shell.draw()
        menu = shell.host.pages.top or shell.scene.menu
        if device == "mouse":
            return player.choose(label)
        onward = "down" if shell.host.paused else "right"
        for _ in menu.items:
            if menu.focus.label != label:
                player.tap(onward) if device == "keyboard" else pad.tap(onward)
        return player.tap("enter") if device == "keyboard" else pad.tap("a")

    def pause():
        if device == "mouse":
            player.click(*player.view.screens.top.pause_button.center)
        else:
            player.tap("escape") if device == "keyboard" else pad.tap("start")
        assert [item.label for item in shell.host.pages.top.items] == PAUSED

    shell.show_launcher()
    choose("Pixel Arena")
    player.wait(90 + 30)  # With its countdown.
    pause()
    for page in ("Kontroller", "Ayarlar"):
        choose(page)
        assert shell.host.pages.top.title == page
        choose("Geri")
    choose("Devam et")
    assert not shell.host.paused and player.state()["tick"] >= 30
    assert not shell.host.mapper.sample()
    pause()
    choose("Yeniden başlat")
    assert player.state()["tick"] <= 1
    pause()
    choose("Oyun listesine dön")
    assert shell.view is None and shell.scene.shown.game.id == "pixel-arena"


def test_losing_the_focus_pauses_and_lets_go(player):
    pad = player.plug()
    player.start("pixel-arena")
    player.down("d")
    player.wait(5)
    player.send("on_deactivate")
    pad.tap("start")
    assert player.host.paused
    player.send("on_activate")
    player.tap("escape")
    player.wait(20)
    assert player.state()["fighters"][0]["vx"] == 0


@pytest.mark.parametrize("event", ["on_deactivate", "on_hide"])
def test_a_paused_or_hidden_window_neither_steps_nor_draws(player, monkeypatch, event):
    player.start("pixel-arena")
    player.look()
    player.send(event)
    player.shell.frame(DT)
    tick, frames = player.state()["tick"], []
    monkeypatch.setattr(player.shell, "draw", lambda: frames.append(1))
    for _ in range(70):
        player.shell.frame(DT)
    assert (player.state()["tick"], frames, player.window._resting) == (tick, [], True)
    player.send("on_show")
    assert not player.window._resting


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_new_windows_first_loss_of_focus_pauses_if_it_lasts(player, comes_back):
    player.shell.router._settled = False
    player.start("pixel-arena")
    player.send("on_deactivate")
    if comes_back:
        player.send("on_activate")
    player.wait()
    assert player.host.paused != comes_back


def test_a_stall_does_not_rush_the_game(player):
    player.play("pixel-arena")
    player.shell.update(5)
    player.wait(10)
    assert player.state()["tick"] == 15


@pytest.mark.parametrize("speed", [50, 80, 100])
def test_a_slower_game_has_fewer_ticks_and_the_same_physics(player, speed):
    player.host.settings.game_speed = speed
    player.play("pixel-arena")
    player.down("d", "w")
    player.wait(60)
    ticks = player.state()["tick"]
    assert ticks == pytest.approx(0.6 * speed, abs=1)
    sim = Simulation("pixel-arena")
    sim.step(ticks, "right", "jump")
    assert player.state() == sim.state()


def test_options_are_changed_in_the_menu_and_remembered(player):
    player.start("dovus-arenasi")
    player.tap("escape")
    player.choose("Ayarlar")
    player.tap("left", "down", "right", "down", "down", "enter")
    assert {"Options", "English", "FIGHT 1"} <= set(player.read())
    player.choose("Comfort")
    player.tap(*["left"] * 9, *["down", "enter"] * 4)
    player.reopen()
    settings = player.host.settings
    assert (settings.music_volume, settings.effects_volume, settings.game_speed) == (6, 9, 50)
    assert not (settings.screen_shake or settings.flashing or settings.rumble)
    assert settings.english and settings.on_screen_controls == {"dovus-arenasi": False}


def test_freezing_advances_only_by_the_step_key_and_f1_shows_figures(player):
    player.play("pixel-arena")
    player.tap("f3", "f1")
    player.wait(10)
    player.tap("f2", "f2")
    assert player.state()["tick"] == 2
    assert "tick 2" in player.read() and any("draw calls" in line for line in player.read())


def test_f12_saves_each_screenshot_and_says_where(player, home):
    player.start("pixel-arena")
    before = player.look()
    player.down("f12")
    player.tap("f12")
    first, second = sorted((home / "screenshots").iterdir(), key=lambda path: len(path.name))
    assert before.tobytes() in [Image.open(path).tobytes() for path in (first, second)]
    assert any(str(first) in toast for toast in player.host.overlay.toasts)


def test_a_recorded_match_replays_to_the_identical_state(player, tmp_path):
    player.reopen(Recorder(tmp_path / "match.txt"))
    player.start("dovus-arenasi")
    player.down("d", "left")
    player.wait(90 + 45)
    player.up("d", "left")
    for name in "j1kw2lj0k" * 3:
        player.tap(name)
        player.wait(11)
    state = player.state()
    player.reopen()
    sim = Simulation("dovus-arenasi")
    sim.run((tmp_path / "match.txt").read_text())
    assert sim.state() == state and state["fighters"][1]["hp"] < 100


def test_the_player_is_told_of_a_restored_file_in_the_window(player, home):
    player.host.settings.music_volume = 2
    player.host.save_settings()
    (home / "settings.json").write_text("{")
    player.reopen()
    player.shell.show_launcher()
    player.wait()
    assert player.host.settings.music_volume == 2
    assert "last good copy was restored" in " ".join(player.read())


def test_a_game_goes_on_when_nothing_can_be_saved(player, tmp_path, caplog):
    (tmp_path / "file").touch()
    player.folder = tmp_path / "file" / "home"
    player.reopen()
    player.start("pixel-arena")
    player.wait(90 + 10)
    (message,) = caplog.messages
    assert str(player.folder) in message and "ARCADE_SUITE_HOME" in message
    assert player.state()["tick"] == 11 and len(player.host.overlay.toasts) == 1


def test_the_pause_menu_is_drawn_when_losing_the_focus_opens_it(player):
    player.start("pixel-arena")
    player.shell.draw()
    player.send("on_deactivate")
    with patch.object(player.shell, "draw") as draw:
        player.shell.frame(0)
    assert player.host.paused and draw.called


def test_the_launcher_shows_itself_first_and_makes_the_other_covers_between_frames(player):
    shell = player.shell
    shell.show_launcher()
    shell.draw()
    first, *others = shell.scene.cards
    assert not first.cover
    while not first.cover:
        shell.scene.canvas.do_chores(0)
    assert not any(card.cover for card in others)
    player.tap("left")
    while not shell.scene.shown.cover:
        shell.scene.canvas.do_chores(0)
    assert [bool(card.cover) for card in others] == [False, False, False, True]
    shell.host.show_options()  # Under which the window is redrawn only when something has changed.
    while shell.scene.canvas.chores:
        shell.frame(DT)
    shell.frame(DT)
    shown = player.window.surface.image()
    assert all(card.thumbnail for card in others) and shown == player.look()


def test_chores_sit_out_a_long_frame_but_never_starve(player, monkeypatch):
    from arcade_suite.shell import shell

    player.shell.show_launcher()
    monkeypatch.setattr(shell, "time", clock := Mock())
    clock.perf_counter.return_value = 0
    chores = player.shell.scene.canvas.do_chores = Mock()

    def has_chores_after(seconds):
        def draw():
            clock.perf_counter.return_value += seconds

        chores.reset_mock()
        player.shell.draw = draw
        player.shell.frame(DT)
        return chores.called

    done = list(map(has_chores_after, (0.01, 0.06, 0.06, 0.06, 0.06, 0.06, 0.01)))
    assert done == [True, False, False, False, True, False, True]


def test_a_direction_does_not_skip_a_wide_button_between_narrow_ones():
    rects = Rect(0, 0, 100, 40), Rect(0, 50, 600, 40), Rect(0, 100, 100, 40)
    menu = Menu(Item(str(number), rect=rect) for number, rect in enumerate(rects))
    for label in "120":
        menu.navigate(Nav.DOWN)
        assert menu.focus.label == label


def test_the_launcher_names_the_language_as_soon_as_it_is_changed(player):
    player.host.settings.last_game = "pixel-arena"
    player.shell.show_launcher()
    assert any(line.endswith("Turkish") for line in player.read())
    for label in ("Options", "Language", "Back"):
        player.choose(label)
    assert any(line.endswith("players  ·  English") for line in player.read())


@pytest.mark.parametrize("game", ["fruit-drop", "pixel-arena"])
def test_the_tallest_size_that_may_be_asked_for_can_be_drawn(player, game):
    player.window.resize_surface((SMALLEST_WINDOW[0], LARGEST_WINDOW[1]))
    player.play(game)
    assert player.look().getcolors(500) is None
