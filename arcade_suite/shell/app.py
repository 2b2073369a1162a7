"""How the command line uses a window: to play, and to take pictures.

What loads OpenGL is imported only once a window has been opened.
"""

import signal
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.backend.pads import find_manager
from arcade_suite.backend.startup import open_window
from arcade_suite.core.outputs import Written, write_output
from arcade_suite.core.paths import cache_folder, data_folder
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script
from arcade_suite.core.settings import DEFAULT_WINDOW, SETTINGS
from arcade_suite.core.storage import Storage
from arcade_suite.graphics.art_cache import ART_CACHE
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
    from arcade_suite.shell.shell import Shell

    return Shell(window, profile, recorder)


def play(
    launch: Launch | None = None,
    *,
    size: tuple[int, int] | None = None,
    fullscreen: bool = False,
    record: Path | None = None,
    freeze: bool = False,
) -> bool:
    """Run a game, or the launcher, until the window is closed. Returns whether a replay strayed."""
    shell = open_shell(size, Recorder(record) if record else None)
    from arcade_suite.shell.crashes import reporting_crashes, run_reporting_crashes

    window, host, settings = shell.window, shell.host, shell.host.settings
    try:
        if fullscreen or (settings.fullscreen and size is None):
            host.display.set_fullscreen(True)
            window.resize_surface(window.get_framebuffer_size())
        with reporting_crashes(shell):
            if launch is None:
                shell.show_launcher()
            else:
                shell.show_game(launch)
        host.frozen = freeze
        shell.router.watch_pads(find_manager())
        _quit_on_signals(shell)  # No sooner: the loop forgets a request made before it began.
        run_reporting_crashes(shell)
        if size is None:
            host.display.remember_size()
            host.save_settings()
    finally:
        shell.close()
        window.close()
    return host.has_strayed


def _quit_on_signals(shell: "Shell") -> None:
    """Ctrl+C, a polite kill or closing the terminal ends the loop between frames, and saves."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        under_nohup = name == "SIGHUP" and number and signal.getsignal(number) is signal.SIG_IGN
        if number and not under_nohup:
            signal.signal(number, lambda *_: shell.quit())


def photograph(
    launch: Launch,
    size: tuple[int, int] | None,
    *,
    picture: Path | None,
    clip: Path | None,
    own_settings: bool,
) -> Iterator[Written]:
    """Play a launch's script off screen, and save its last frame or its last seconds."""
    window = open_window(size or DEFAULT_WINDOW, offscreen=True)
    from arcade_suite.shell.filming import film
    from arcade_suite.shell.shell import Shell

    profile, script = Profile(None), replace(launch.script or Script(), checks=[])
    if own_settings:
        profile.settings, save = (own := Storage(data_folder())).peek(SETTINGS), launch.game.save
        launch = replace(launch, save=own.peek(save) if save else None)
    shell = Shell(window, profile)
    try:
        if picture is not None:
            shell.show_game(replace(launch, script=script))
            shell.finish_script()
            shell.scene.canvas.do_chores()
            shell.draw()
            yield write_png(window.surface.image(), picture)
        if clip is not None:
            window.resize_surface(size or launch.game.clip_size)
            shell.host.overlay.fit(window.surface)
            shell.show_game(replace(launch, script=None))
            shell.host.overlay.toasts.clear()
            yield write_output(clip, film(shell, Run(launch.game, launch.setup), script))
    finally:
        shell.close()
        window.close()
