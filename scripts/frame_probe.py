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
from typing import Any
from unittest.mock import patch

WARM_UP = 60
EXAMPLE = "arcade.examples.platform_tutorial.19_shooting"
_DRAWING = ("glDrawArrays", "glDrawElements", "glMultiDraw", "glBlitFramebuffer")

Frame = Callable[[], None]


def empty(size: tuple[int, int]) -> Frame:
    import arcade

    window = arcade.Window(*size, antialiasing=False)

    def frame() -> None:
        window.clear()
        window.flip()

    return frame


def example(size: tuple[int, int], *, multisampling: bool) -> Frame:
    """arcade's platformer tutorial, with its hero shooting."""
    import arcade

    with patch.object(
        arcade.Window, "__init__", partialmethod(arcade.Window.__init__, antialiasing=multisampling)
    ):
        window = import_module(EXAMPLE).GameView()
    window.set_size(*size)
    window.setup()
    window.on_key_press(arcade.key.Q, 0)

    def frame() -> None:
        window.on_update(1 / 60)
        window.on_draw()
        window.flip()

    return frame


def suite(size: tuple[int, int], name: str) -> Frame:
    """The launcher, or a game playing its scene, with sound."""
    from scene_scripts import scene

    from arcade_suite.games import find_game
    from arcade_suite.shell.profile import Profile
    from arcade_suite.shell.startup import open_window

    window = open_window(size)
    from arcade_suite.shell.shell import Shell

    shell = Shell(window, Profile(None))
    shell.window.remove_handlers(shell.router)  # Losing the focus must not pause it.
    shell.window.set_vsync(False)
    if name == "launcher":
        shell.show_launcher()
    else:
        shell.show_game(scene(find_game(name)))
    return lambda: shell.frame(1 / 60)


def count_draw_calls() -> list[int]:
    """Wrap OpenGL's drawing functions wherever they were imported. The one item is their count."""
    calls = [0]

    def counted(function: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*arguments: Any) -> Any:
            calls[0] += 1
            return function(*arguments)

        return wrapper

    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(("pyglet", "arcade")):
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


def measure(frame: Frame, frames: int, started: float) -> dict[str, float | None]:
    import arcade

    window = arcade.get_window()
    frame()
    first_frame = time.time() - started
    for _ in range(WARM_UP):
        window.dispatch_events()
        frame()
    calls, most_calls, lengths = count_draw_calls(), 0, []
    cpu = time.process_time()
    for _ in range(frames):
        calls[0], before = 0, time.perf_counter()
        window.dispatch_events()
        frame()
        lengths.append(time.perf_counter() - before)
        most_calls = max(most_calls, calls[0])
    return {
        "cpu": (time.process_time() - cpu) / frames * 1000,
        "median": statistics.median(lengths) * 1000,
        "slowest": statistics.quantiles(lengths, n=100)[-1] * 1000,
        "calls": most_calls,
        "first_frame": first_frame,
        "memory": peak_megabytes(),
    }


def main(subject: str, width: str, height: str, frames: str, started: str) -> None:
    size = int(width), int(height)
    if subject == "empty":
        frame = empty(size)
    elif subject.startswith("example"):
        frame = example(size, multisampling=subject == "example")
    else:
        frame = suite(size, subject)
    print(json.dumps(measure(frame, int(frames), float(started))))


if __name__ == "__main__":
    main(*sys.argv[1:])
