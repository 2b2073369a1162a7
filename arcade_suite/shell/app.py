"""The two ways that the command line uses a window: to play, and to take one picture."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.backend.pads import find_manager
from arcade_suite.backend.startup import open_window
from arcade_suite.core.outputs import Written
from arcade_suite.core.paths import cache_folder, data_folder
from arcade_suite.graphics.art_cache import ART_CACHE
from arcade_suite.shell.crashes import reporting_crashes, run_reporting_crashes
from arcade_suite.shell.icon import icon
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.snapshots import write_png
from arcade_suite.stage.launch import Launch

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell


def open_shell(size: tuple[int, int] | None, recorder: Recorder | None = None) -> "Shell":
    """A window with the player's settings and saves, and as yet no scene."""
    profile = Profile(data_folder())
    ART_CACHE.keep_in(cache_folder() / "art")
    remembered = profile.settings.window_width, profile.settings.window_height
    window = open_window(size or remembered, fit=size is None)
    window.wear(icon(64))
    from arcade_suite.shell.shell import Shell  # It loads OpenGL, which has now been found.

    return Shell(window, profile, recorder)


def play(
    launch: Launch | None = None,
    *,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
    record: Path | None = None,
    freeze: bool = False,
) -> None:
    """Run a game, or the launcher, until the window is closed."""
    shell = open_shell(size, Recorder(record) if record else None)
    window, settings = shell.window, shell.settings

    try:
        if fullscreen or (settings.fullscreen and size is None):
            shell.set_fullscreen(True)
            window.resize_surface(window.get_framebuffer_size())
        with reporting_crashes(shell):
            if launch is None:
                shell.show_launcher()
            else:
                shell.show_game(launch)
        shell.frozen = freeze
        shell.router.gamepads.watch(find_manager())
        _quit_on_signals(shell)  # No sooner: the loop forgets a request made before it began.
        run_reporting_crashes(shell)
        if size is None:
            shell.remember_size()
            shell.save_settings()
    finally:
        shell.close()
        window.close()


def _quit_on_signals(shell: "Shell") -> None:
    """Ctrl+C, a polite kill or closing the terminal ends the loop between frames, and saves."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) is signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda *_: shell.quit())


def screenshot(launch: Launch, size: tuple[int, int], path: Path) -> Written:
    """Play a launch's script to its end, off screen, and save the last frame as a PNG."""
    window = open_window(size, offscreen=True)
    from arcade_suite.shell.shell import Shell

    shell = Shell(window, Profile(None))
    try:
        shell.show_game(launch)
        shell.finish_script()
        shell.scene.canvas.do_chores()
        shell.draw()
        return write_png(window.surface.image(), path)
    finally:
        shell.close()
        window.close()
