"""The whole program in a real window, with real key events."""

import json
import signal
from functools import partial

from arcade_suite.games import all_games
from tests.support.desktop import Desktop, held
from tests.support.dragging import drop_file
from tests.support.tools import virtual_display, wait_until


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


def test_without_a_window_manager_a_game_does_not_start_paused(tmp_path):
    (script := tmp_path / "start.txt").write_text("1")  # In the place of a countdown.
    with virtual_display("1280x720") as display:
        desktop = Desktop(display)
        with desktop.program(
            "play", "pixel-arena", "--script", script, "--record", tmp_path / "run.txt"
        ):
            desktop.xdotool("keydown", "d")
            desktop.steps()
            desktop.steps()
    assert ["right"] in held(tmp_path / "run.txt")


def test_fullscreen_and_the_windows_size_are_remembered(desktop):
    with desktop.program("play", "pixel-arena"):
        assert desktop.size() == (1280, 720)
        desktop.xdotool("windowsize", "--sync", desktop.window, 900, 600)
        for size in ((1400, 900), (900, 600), (1400, 900)):
            desktop.steps()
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
        desktop.steps("key Right")
        assert drop(maps[1], many)
        desktop.steps("key Right")
        process.send_signal(signal.SIGHUP)
        process.wait(60)
    for path, name in zip(maps, ("run.txt", "run-2.txt"), strict=True):
        assert str(path) in (tmp_path / name).read_text(encoding="utf-8")
