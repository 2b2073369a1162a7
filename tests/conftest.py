import gc
import os
import sys
from contextlib import ExitStack
from random import Random

import pyglet
import pytest
from hypothesis import HealthCheck, settings

from arcade_suite.graphics.art_cache import ART_CACHE
from tests.support.desktop import open_desktop
from tests.support.tools import virtual_display

pyglet.options.audio = ("silent",)
pyglet.options.shadow_window = False  # Importing key names must not need a display.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if not {"window", "desktop"}.isdisjoint(item.fixturenames):
            item.add_marker("window")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    monkeypatch.setenv("ARCADE_SUITE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def window(tmp_path_factory):
    """One hidden window for the whole process. It draws off screen, at any size."""
    with ExitStack() as stack:
        if sys.platform == "linux":
            os.environ["DISPLAY"] = stack.enter_context(virtual_display())
        from arcade_suite.backend.window import SuiteWindow

        ART_CACHE.keep_in(tmp_path_factory.mktemp("art"))
        window = SuiteWindow((1280, 720), offscreen=True)
        gc.freeze()  # As the program does, or each change of scene would look through pytest.
        yield window
        window.close()


@pytest.fixture
def player(window, home, monkeypatch):
    """Someone at the suite, in this process: see `Player`. Its games have repeatable seeds."""
    from tests.support.player import Player

    monkeypatch.setattr("arcade_suite.stage.game_view.randbelow", Random(0).randrange)
    player = Player(window, home)
    yield player
    player.shell.close()


@pytest.fixture
def desktop():
    """A private display with a window manager, for the real program: see `Desktop`."""
    with open_desktop() as desktop:
        yield desktop
