"""The whole program in a real window, with real key events."""

import json
import os
import signal
import subprocess
from functools import partial

import pytest

from arcade_suite import Simulation
from arcade_suite.games import all_games
from tests.support.desktop import Desktop
from tests.support.dragging import drop_file
from tests.support.tools import require, virtual_display, wait_until


def test_a_match_from_the_launcher_to_its_result(desktop, home):
    tally = home / "dovus-arenasi.json"
    with desktop.program():
        desktop.xdotool("key", *["Right"] * (len(all_games()) - 1), "Return")
        wait_until(lambda: "Dövüş" in desktop.xdotool("getwindowname", desktop.window), "the game")

        def fight():
            desktop.xdotool("key", "--delay", 100, *"k" * 5)
            return tally.exists()

        # Both end up at the right wall, within reach of a kick, however slowly the game runs.
        desktop.xdotool("keydown", "d", "keydown", "Right")
        wait_until(fight, "the knockout", 180)
    assert json.loads(tally.read_text())["data"]["player_1"] == 1


def steps(desktop, *events):
    """In a frozen game, send each key event and then take three ticks."""
    for event in events:
        desktop.xdotool(*event.split(), "key", "F2", "F2", "F2")
    shots = desktop.screenshots()
    desktop.xdotool("key", "F12")
    wait_until(lambda: desktop.screenshots() > shots, "the keys to arrive")


def held(recording):
    return [line.split()[1:] for line in recording.read_text().splitlines() if line[0].isdigit()]


def test_without_a_window_manager_a_game_does_not_start_paused(tmp_path):
    with virtual_display("1280x720") as display:
        desktop = Desktop(display)
        with desktop.program("play", "pixel-arena", "--record", tmp_path / "run.txt"):
            desktop.xdotool("keydown", "d")
            steps(desktop)
            steps(desktop)
    assert ["right"] in held(tmp_path / "run.txt")


def test_shift_and_caps_lock_never_stick_a_key(desktop, tmp_path):
    recording = tmp_path / "run.txt"
    with desktop.program("play", "dovus-arenasi", "--freeze", "--record", recording):
        steps(
            desktop,
            *("keydown 0 keydown Shift_L", "keyup 19 keyup Shift_L"),
            *("keydown Shift_L keydown 19 keyup Shift_L", "keyup 19"),
            *("keydown d key Caps_Lock", "keyup 40", "keydown 38", "key Caps_Lock keyup 38"),
        )
    assert held(recording) == [["p2.block"], [], ["p2.block"], [], ["right"], [], ["left"], []]
    sim = Simulation("dovus-arenasi")
    sim.run(recording.read_text())
    assert sim.state()["tick"] == 24


@pytest.mark.parametrize(
    ("layout", "keymap", "locale"),
    [("azerty", ["fr"], "C.UTF-8"), ("azerty", ["fr"], "C"), ("turkish-f", ["tr", "f"], "C.UTF-8")],
)
def test_on_another_layout_the_keys_lie_in_the_same_places(desktop, home, layout, keymap, locale):
    require("setxkbmap")
    home.mkdir()
    settings = {"format": "settings", "version": 1, "data": {"keyboard_layout": layout}}
    (home / "settings.json").write_text(json.dumps(settings))
    desktop.xdotool("key", "Shift_L")  # The first key event gives the server its keyboard.
    subprocess.run(["setxkbmap", *keymap], env=os.environ | {"DISPLAY": desktop.display})
    codes = {38: "left", 25: "jump", 44: "punch", 27: "restart", 10: "p2.punch", 11: "p2.kick"}
    arguments = "play", "dovus-arenasi", "--freeze", "--record", home / "run.txt"
    with desktop.program(*arguments, LC_ALL=locale):
        assert desktop.xdotool("getwindowname", desktop.window).startswith("Dövüş Arenası")
        steps(desktop, *(f"key {code}" for code in codes))
    assert [
        action for line in held(home / "run.txt") for action in line if "p2.r" not in action
    ] == [*codes.values()]


def test_fullscreen_and_the_windows_size_are_remembered(desktop):
    with desktop.program("play", "pixel-arena"):
        assert desktop.size() == (1280, 720)
        desktop.xdotool("windowsize", "--sync", desktop.window, 900, 600)
        for size in ((1400, 900), (900, 600), (1400, 900)):
            steps(desktop)
            desktop.xdotool("key", "F11")
            wait_until(lambda size=size: desktop.size() == size, f"F11 to give {size}")
    with desktop.program("play", "pixel-arena"):
        wait_until(lambda: desktop.size() == (1400, 900), "fullscreen")
        desktop.xdotool("key", "F11")
        wait_until(lambda: desktop.size() == (900, 600), "its size")


def test_a_dropped_map_is_played_and_closing_the_terminal_saves(desktop, tmp_path, request):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be running under nohup.
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    maps = [tmp_path / name for name in ("çay #1.txt", "second.txt")]
    for path in maps:
        path.write_text(".@......E.\n##########\n")
    many = ("text/plain", "UTF8_STRING", "STRING", "text/uri-list")
    with desktop.program("play", "framehopper", "--record", tmp_path / "run.txt") as process:
        drop = partial(drop_file, desktop.display, int(desktop.window))
        assert not drop(maps[0], ["text/plain"])
        assert drop(maps[0])
        desktop.xdotool("key", "F3")
        steps(desktop, "key Right")
        assert drop(maps[1], many)
        steps(desktop, "key Right")
        process.send_signal(signal.SIGHUP)
        process.wait(60)
    for path, name in zip(maps, ("run.txt", "run-2.txt"), strict=True):
        assert str(path) in (tmp_path / name).read_text(encoding="utf-8")
