"""`arcade-suite doctor`: what this machine offers, and what to do about what it lacks."""

import platform
import sys
from argparse import Namespace
from contextlib import ExitStack
from importlib.metadata import version

from arcade_suite.backend.pads import Pad, find_manager, watch_pads
from arcade_suite.backend.startup import hushed_libraries, open_window, prepare_libraries
from arcade_suite.cli.subcommand import Subcommand
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.paths import data_folder
from arcade_suite.core.settings import SMALLEST_WINDOW, Settings
from arcade_suite.core.strings import Strings
from arcade_suite.shell.profile import Profile
from arcade_suite.tiled.program import find_tiled


def _report(_options: Namespace) -> int:
    """It reports and does not judge, so the status is 0 whatever it finds."""
    libraries = ", ".join(f"{name} {version(name)}" for name in ("arcade", "pyglet", "pymunk"))
    _say("System", f"Python {platform.python_version()} on {platform.system()}; {libraries}")
    prepare_libraries()
    profile = Profile(data_folder(), quiet=True)
    with ExitStack() as open_things:  # Windows lists its pads only for a window.
        _say("Graphics", _graphics(open_things))
        _say("Sound", _sound())
        _say("Gamepads", _gamepads(profile.settings))
    _say("Tiled", find_tiled() or "not found; it is needed only to make levels (mapeditor.org)")
    profile.check_names()
    troubles = [Profile.explain(notice, Strings("suite", "en")) for notice in profile.notices]
    _say("Data folder", " ".join(troubles) or f"{data_folder()} (writable)")
    return 0


def _say(subject: str, finding: str) -> None:
    print(f"{subject:<13}{finding}")


def _graphics(open_things: ExitStack) -> str:
    try:
        window = open_window(SMALLEST_WINDOW, hidden=True)
    except SuiteError as error:
        return f"not working: {error}"
    open_things.callback(window.close)
    major, minor = window.context.get_info().get_version()
    return f"OpenGL {major}.{minor} on {window.ctx.info.RENDERER}"


def _sound() -> str:
    try:
        with hushed_libraries():
            from arcade_suite.backend.voices import driver_name
    except Exception as error:  # Whatever the cause, it is what the user came here to learn.
        return f"not working ({error}); the games play without it"
    if driver := driver_name():
        return f"through {driver}"
    advice = "; on Debian or Ubuntu run: sudo apt-get install libopenal1"
    return "no device or driver, so the games are silent" + advice * (sys.platform == "linux")


def _gamepads(settings: Settings) -> str:
    from arcade_suite.controls.gamepads import mapping_of

    if (manager := find_manager()) is None:
        return "cannot be read on this system; the keyboard and mouse work"
    pads: list[Pad] = []
    watch_pads(manager, pads.append, pads.remove)
    advice = " (no mapping: start the suite and press one of its buttons to set it up)"
    names = (pad.name + advice * (not mapping_of(pad, settings)) for pad in pads)
    return ", ".join(names) or "none is plugged in"


DOCTOR = Subcommand(lambda _: None, _report)
