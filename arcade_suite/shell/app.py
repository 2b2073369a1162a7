"""The two ways that the command line uses a window: to play, and to take one picture."""

import signal
from pathlib import Path

from arcade_suite.core.paths import cache_folder, data_folder
from arcade_suite.graphics.rasteriser import RASTERISER
from arcade_suite.shell.crashes import run_reporting_crashes
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.snapshots import write_png
from arcade_suite.shell.startup import open_window
from arcade_suite.stage.launch import Launch


def play(
    launch: Launch | None = None,
    *,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
    record: Path | None = None,
    freeze: bool = False,
) -> None:
    """Run a game, or the launcher, until the window is closed."""
    recorder = Recorder(record) if record else None
    profile = Profile(data_folder())
    settings = profile.settings
    RASTERISER.cache_in(cache_folder() / "art")
    window = open_window(size or (settings.window_width, settings.window_height))
    # These load OpenGL, which `open_window` has now found.
    from arcade_suite.controls.gamepads import find_manager
    from arcade_suite.shell.shell import Shell

    shell = Shell(window, profile, recorder)
    # Ctrl+C and a polite kill end the loop between frames, so that nothing is half done.
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: shell.quit())
    try:
        if fullscreen or (settings.fullscreen and size is None):
            shell.set_fullscreen(True)
            window.resize_surface(window.get_framebuffer_size())
        if launch is None:
            shell.show_launcher()
        else:
            shell.show_game(launch)
        shell.frozen = freeze
        shell.router.gamepads.watch(find_manager())
        run_reporting_crashes(shell)
        if size is None:
            shell.remember_size()
            shell.save_settings()
    finally:
        shell.close()
        window.close()


def screenshot(launch: Launch, size: tuple[int, int], path: Path) -> None:
    """Play a launch's script to its end, off screen, and save the last frame as a PNG."""
    window = open_window(size, offscreen=True)
    from arcade_suite.shell.shell import Shell

    shell = Shell(window, Profile(None))
    try:
        shell.show_game(launch)
        shell.finish_script()
        shell.draw()
        write_png(window.surface.image(), path)
    finally:
        shell.close()
        window.close()
