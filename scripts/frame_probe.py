"""Measures the frames of one subject in a real window, and prints the figures as JSON.

`benchmark.py` runs it in a fresh process for each subject. Each subject imports what it needs
itself, since that is part of its time to the first frame.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from functools import partialmethod
from importlib import import_module
from itertools import count, pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell

WARM_UP = 5
TURN = 60
"""After so many frames it prints an empty line, and waits to read one."""
INTERVAL = 1 / 60
EXAMPLE = "arcade.examples.platform_tutorial.19_shooting"
_DRAWING = ("glDrawArrays", "glDrawElements", "glMultiDraw", "glBlitFramebuffer")

Frame = Callable[[float], None]
"""It is given the seconds since the last."""


def tutorial(size: tuple[int, int]) -> Frame:
    """arcade's platformer tutorial without multisampling, and with its hero shooting."""
    import arcade

    opening = partialmethod(arcade.Window.__init__, antialiasing=False)
    arcade.Window.__init__ = opening  # type: ignore[method-assign, assignment]
    window = import_module(EXAMPLE).GameView()
    window.set_size(*size)
    window.setup()
    window.on_key_press(arcade.key.Q, 0)

    def frame(seconds: float) -> None:
        window.on_update(seconds)
        window.on_draw()
        window.flip()

    return frame


def open_suite(size: tuple[int, int], name: str, *, crowded: bool = False) -> "Shell":
    """The launcher, or a game playing its scene, with sound, started as the command starts it."""
    from scene_scripts import scene

    import arcade_suite.cli.main  # noqa: F401  (Importing it is part of a real start.)
    from arcade_suite.games import find_game
    from arcade_suite.shell.app import open_shell

    shell = open_shell(size)
    shell.window.remove_handlers(shell.router)  # Losing the focus must not pause it.
    shell.window.set_vsync(False)
    if name == "launcher":
        shell.show_launcher()
    elif crowded:
        shell.show_game(import_module("crowding").crowd(scene(find_game(name))))
    else:
        shell.show_game(scene(find_game(name)))
    return shell


def suite(size: tuple[int, int], name: str, *, crowded: bool = False) -> Frame:
    """Its song is started afresh every 4 s, and the launcher moves on a card every 0.75 s."""
    from arcade_suite.controls.navigation import Nav, Press

    shell, numbers = open_suite(size, name, crowded=crowded), count(1)

    def frame(seconds: float) -> None:
        number = next(numbers)
        if number % 240 == 0:
            song = shell.host.mixer.song
            shell.host.mixer.music(None)
            shell.host.mixer.music(song, console=name == "framehopper")
        if shell.view is None and number % 45 == 0:
            shell.dispatcher.press(Press(Nav.RIGHT))
        shell.frame(seconds)

    return frame


def idle(size: tuple[int, int], name: str) -> dict[str, float]:
    """The share of one core that the window's own loop takes while paused, and while hidden."""
    shell, shares = open_suite(size, name), {}
    import pyglet

    shell.scene.canvas.do_chores()
    shell.frame(0)
    for state, enter in (("paused", shell.host.pause), ("hidden", lambda: shell.router.on_hide())):
        enter()
        for seconds in (1.5, 3):  # The first is for it to settle.
            pyglet.clock.schedule_once(lambda _: shell.quit(), seconds)
            before = time.process_time()
            shell.window.run()
            shares[state] = (time.process_time() - before) / seconds
    return shares


def count_draw_calls() -> list[int]:
    """Wrap OpenGL's drawing functions wherever they were imported. The one item is their count."""
    calls = [0]

    def counted(function: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*arguments: Any) -> Any:
            calls[0] += 1
            return function(*arguments)

        return wrapper

    for module_name, module in list(sys.modules.items()):
        if module and module_name.startswith(("pyglet", "arcade")):
            for name, value in list(vars(module).items()):
                if name.startswith(_DRAWING):
                    setattr(module, name, counted(value))
    return calls


def peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure_start(window: Any, frame: Frame, started: float) -> dict[str, float | None]:
    """Seconds until the first frame is shown, and until all the art has been made, and is sharp."""
    flip, shown = window.flip, []

    def flip_and_note() -> None:
        flip()
        shown.append(time.time() - started)

    window.flip = flip_and_note
    began = time.perf_counter()
    frame(INTERVAL)
    while (canvas := getattr(window.current_view, "canvas", None)) and not canvas.is_finished:
        time.sleep(max(began + INTERVAL - time.perf_counter(), 0))
        before, began = began, time.perf_counter()
        frame(began - before)
    del window.flip
    from arcade_suite.core.timestep import DT, MAX_TICKS_PER_FRAME

    intervals = [after - before for before, after in pairwise(shown)]
    return {
        "first_frame": shown[0],
        "all_art": time.time() - started,
        "longest_frame": max(intervals, default=0),
        "lost": sum(max(seconds - MAX_TICKS_PER_FRAME * DT, 0) for seconds in intervals),
    }


def measure(frame: Frame, frames: int, started: float) -> dict[str, float | None]:
    """Frames are paced at 60 a second, as a display would pace them."""
    import arcade

    window = arcade.get_window()
    start = measure_start(window, frame, started)
    if not frames:
        return start
    for _ in range(WARM_UP):
        window.dispatch_events()
        frame(INTERVAL)
    calls, most_calls, cpu = count_draw_calls(), 0, 0.0
    intervals: list[float] = []
    for done in range(0, frames, TURN):
        began, due, shown = time.process_time(), time.perf_counter(), []
        for _ in range(min(TURN, frames - done)):
            calls[0] = 0
            window.dispatch_events()
            frame(INTERVAL)
            shown.append(time.perf_counter())
            most_calls = max(most_calls, calls[0])
            due = max(due + INTERVAL, shown[-1])
            time.sleep(due - shown[-1])
        cpu += time.process_time() - began
        intervals += (after - before for before, after in pairwise(shown))
        print(flush=True)
        sys.stdin.readline()
    return {
        "cpu": cpu / frames * 1000,
        "median": statistics.median(intervals) * 1000,
        "slowest": statistics.fmean(sorted(intervals)[-max(frames // 100, 1) :]) * 1000,
        "calls": most_calls,
        "memory": peak_megabytes(),
    }


def main(subject: str, manner: str, width: str, height: str, frames: str, started: str) -> None:
    size = int(width), int(height)
    if manner == "idle":
        print(json.dumps(idle(size, subject)))
        return
    if subject == "tutorial":
        frame = tutorial(size)
    else:
        frame = suite(size, subject, crowded=manner == "crowded")
    print(json.dumps(measure(frame, int(frames), float(started))))


if __name__ == "__main__":
    main(*sys.argv[1:])
