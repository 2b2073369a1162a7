"""`arcade-suite doctor`: what this machine offers, and what to do about what it lacks."""

import platform
import sys
from argparse import Namespace

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Subcommand
from arcade_suite.core.paths import data_folder
from arcade_suite.core.settings import SMALLEST_WINDOW
from arcade_suite.core.storage import Notice, Storage
from arcade_suite.core.strings import Strings
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.startup import hushed_libraries, open_window
from arcade_suite.tiled.program import find_tiled


def _report(_options: Namespace) -> int:
    """It reports and does not judge, so the status is 0 whatever it finds."""
    from importlib.metadata import version  # Slow to import, and every start imports this module.

    import pyglet

    pyglet.options.shadow_window = False  # Else merely importing its sound needs a display.
    libraries = ", ".join(f"{name} {version(name)}" for name in ("arcade", "pyglet", "pymunk"))
    print(f"{'System':<13}Python {platform.python_version()} on {platform.system()}; {libraries}")
    for name, check in (
        ("Graphics", _graphics),
        ("Sound", _sound),
        ("Gamepads", _gamepads),
        ("Tiled", _tiled),
        ("Data folder", _data_folder),
    ):
        print(f"{name:<13}{check()}")
    return 0


def _graphics() -> str:
    try:
        window = open_window(SMALLEST_WINDOW, hidden=True)
    except SuiteError as error:
        return f"not working: {error}"
    major, minor = window.context.get_info().get_version()
    report = f"OpenGL {major}.{minor} on {window.ctx.info.RENDERER}"
    window.close()
    return report


def _sound() -> str:
    try:
        with hushed_libraries():
            from pyglet.media import get_audio_driver

            driver = type(get_audio_driver()).__name__.removesuffix("Driver")
    except Exception as error:  # Whatever the cause, it is what the user came here to learn.
        return f"not working ({error}); the games play without it"
    if driver not in ("Silent", "NoneType"):
        return f"through {driver}"
    advice = "; on Debian or Ubuntu run: sudo apt-get install libopenal1"
    return "no device or driver, so the games are silent" + advice * (sys.platform == "linux")


def _gamepads() -> str:
    from arcade_suite.controls.gamepads import find_manager

    manager = find_manager()
    if manager is None:
        return "cannot be read on this system; the keyboard and mouse work"
    return ", ".join(pad.name for pad in manager.get_controllers()) or "none is plugged in"


def _tiled() -> str:
    return find_tiled() or "not found; it is needed only to make levels (mapeditor.org)"


def _data_folder() -> str:
    notices: list[Notice] = []
    if Storage(data_folder(), notices.append).check_writable():
        return f"{data_folder()} (writable)"
    return Profile.explain(notices[0], Strings("suite", "en"))


DOCTOR = Subcommand(
    "doctor", "check graphics, sound, gamepads, Tiled and the data folder", lambda _: None, _report
)
