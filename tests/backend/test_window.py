import ctypes
import os
import subprocess
from unittest.mock import Mock

import pyglet
import pytest

from arcade_suite.backend.startup import explain
from tests.support.desktop import open_desktop
from tests.support.tools import require


def test_an_error_in_a_callback_from_the_system_ends_the_loop_and_is_raised(player, monkeypatch):
    """Windows and macOS deliver each key through such a callback."""
    player.start("pixel-arena")
    monkeypatch.setattr(player.shell.dispatcher, "press", lambda _: 1 / 0)
    callback = ctypes.CFUNCTYPE(None)(lambda: player.down("p"))
    give_up = lambda _: player.window.stop()  # noqa: E731
    pyglet.clock.schedule_once(lambda _: callback(), 0)
    pyglet.clock.schedule_once(give_up, 20)
    with pytest.raises(ZeroDivisionError):
        player.window.run()
    pyglet.clock.unschedule(give_up)


def test_a_redraw_that_pyglet_asks_for_does_not_wipe_out_the_pause_menu(player):
    player.play("pixel-arena")
    player.host.pause()
    before = player.look()
    player.window._allow_dispatch_event = True
    player.window.draw(0)
    assert player.window.surface.image() == before


def test_after_a_stall_there_is_one_frame_and_no_backlog(window, monkeypatch):
    time = [0.0]
    clock = pyglet.clock.Clock(lambda: time[0])
    for name in ("schedule_interval", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(clock, name))
    monkeypatch.setattr(window, "on_frame", frames := Mock())
    window.set_update_rate(1 / 60)
    for time[0] in (0, 2, 2.001, 2.002):
        clock.tick()
    assert frames.call_count == 1


@pytest.mark.parametrize(("dpi", "screen"), [("96", (1024, 600)), ("144.0", (1920, 1080))])
def test_the_window_fits_the_screen_at_any_dpi(dpi, screen):
    require("xrdb")
    with open_desktop("{}x{}".format(*screen)) as desktop:
        variables = os.environ | {"DISPLAY": desktop.display}
        subprocess.run(
            ["xrdb", "-nocpp", "-merge"], input=f"Xft.dpi: {dpi}\n".encode(), env=variables
        )
        with desktop.program():
            left, top, width, height = desktop.rect()
    assert min(left, top) >= 0 and left + width <= screen[0] and top + height <= screen[1]
    assert height > 0.9 * screen[1] and width / height == pytest.approx(16 / 9, abs=0.01)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (ImportError('Library "GL" not found.'), "the system library GL is missing"),
        (OSError("libEGL.so.1: cannot open shared object file"), "library libEGL.so.1 is missing"),
        (ModuleNotFoundError("No module named 'PIL'"), "a Python package is missing"),
        (type("NoSuchConfigException", (Exception,), {})(), "Update the graphics driver"),
        (type("NoSuchDisplayException", (Exception,), {})(), "cannot be reached"),
        (ValueError("odd"), "(ValueError: odd)"),
    ],
)
def test_a_failure_to_start_names_its_cause(error, cause):
    assert cause in explain(error)
    assert ("driver" in explain(error)) == ("driver" in cause)
