"""Runs the suite's Windows side under Wine, on Linux, with the real Windows wheels.

    python scripts/wine.py [STEP ...]

On Debian it needs wine, wine64, binutils-mingw-w64-x86-64, xvfb, openbox and xdotool, and
micromamba to fetch a Windows Python. It works in build/wine, where each game's picture is left.
"""

import shutil
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from environment import ROOT
from wine_prefix import PROGRAMS, Prefix

GUEST = "scripts/wine_guest.py"
KEYS = {
    "framehopper": {"Right": "right", "z": "jump", "x": "run"},
    "pixel-fruits": {"d": "right", "space": "attack"},
    "pixel-arena": {"d": "right", "f": "punch", "Left": "p2.left"},
    "dovus-arenasi": {"j": "punch", "KP_End": "p2.punch", "KP_Down": "p2.kick", "0": "p2.block"},
}
RULES = ("core", "controls", "tiled", "audio", "games", "cli")
_WINDOWED = 2
"""The subsystem of a program that opens no console."""


def set_up(wine: Prefix) -> None:
    report = wine.run(wine.bare_python, "scripts/play.py", "doctor")
    print(*(line for line in report.splitlines() if not line.startswith("ALSA")), sep="\n")
    assert "on Windows" in report and "OpenGL" in report and "Warning" not in report


def rules(wine: Prefix) -> None:
    wine.run(wine.python, "-m", "pip", "install", "pytest", "hypothesis")
    tests = (f"tests/{folder}" for folder in RULES)
    said = wine.run(wine.python, "-m", "pytest", "-q", "--tb=short", "-m", "not window", *tests)
    print(said.splitlines()[-1])


def keys(wine: Prefix) -> None:
    for game, actions in KEYS.items():
        lines = _play(wine, game, *actions)
        assert [line[1] for line in lines if line[1:]] == [*actions.values()], lines
    swaps = ("Down", "Return", "Right") * 4
    assert any("swap" in line for line in _play(wine, "fruit-drop", *swaps))


def touch(wine: Prefix) -> None:
    wine.run(wine.python, GUEST, "touch", "../home/run.txt")
    lines = _lines(wine.home / "run.txt")
    assert [len(line) - 1 for line in lines] == [0, 1, 2, 3, 4, 3, 2, 1, 0], lines
    assert set(lines[4][1:]) == {"right", "punch", "p2.left", "p2.jump"}


def clip(wine: Prefix) -> None:
    """Closing the window straight after F10 does not lose it."""
    with _window(wine, wine.python, "-m", "arcade_suite", "play", "pixel-arena"):
        wine.xdotool("key", "F10", "sleep", 0.5)
    assert len(list(wine.home.glob("screenshots/*.gif"))) == 1


def error_in_a_key_handler(wine: Prefix) -> None:
    with _window(wine, wine.python, GUEST, "faulty_keys"):
        wine.xdotool("key", "p")
        _wait(lambda: list(wine.home.glob("reports/*")), "the report")
        _picture(wine, "error")
    assert "ZeroDivisionError" in next(wine.home.glob("reports/*")).read_text()


def busy_file(wine: Prefix) -> None:
    assert (said := wine.run(wine.python, GUEST, "busy_file").split()) == [*"11", "busy", "2"], said


def tiled(wine: Prefix) -> None:
    assert (said := wine.run(wine.python, GUEST, "tiled", "../home").strip()) == "True", said


def stand_alone(wine: Prefix) -> None:
    wine.run(wine.bare_python, "scripts/build_standalone.py")
    folder = wine.source / "dist/arcade-suite"
    shutil.copy(wine.bare_python.with_name("ucrtbase.dll"), folder)  # Windows has its own.
    assert '"playing"' in wine.run(folder / "arcade-suite.exe", "simulate", "framehopper")
    program = (folder / "Arcade Suite.exe").read_bytes()
    assert program[program.index(b"PE\0\0") + 92] == _WINDOWED
    with _window(wine, folder / "Arcade Suite.exe", "play", "pixel-arena", "--size", "1800x1020"):
        # A window so large has its art sharpened by a second copy of the program.
        _wait(lambda: _is_running("--multiprocessing-fork"), "the renderer")
        _picture(wine, "stand-alone")
    _wait(lambda: not _is_running("--multiprocessing-fork"), "the renderer to end")
    assert (wine.home / "settings.json").exists() and not (wine.home / "reports").exists()


STEPS = (set_up, rules, keys, touch, clip, error_in_a_key_handler, busy_file, tiled, stand_alone)


def _play(wine: Prefix, game: str, *presses: str) -> list[list[str]]:
    recording = wine.home / f"{game}.txt"
    (wine.home / "start.txt").write_text("1")  # A script leads straight into play.
    arguments = "play", game, "--script", "../home/start.txt", "--record", f"Z:{recording}"
    with _window(wine, wine.python, "-m", "arcade_suite", *arguments):
        for name in presses:
            wine.xdotool("keydown", name, "sleep", 0.2, "keyup", name, "sleep", 0.2)
        _picture(wine, game)
    return _lines(recording)


@contextmanager
def _window(wine: Prefix, *command: str | Path) -> Iterator[None]:
    """From when it takes keys, to its closing as a player closes it."""
    with wine.running(*command) as process:
        _wait(lambda: wine.xdotool("search", "--onlyvisible", "--name", "Arcade Suite"), "a window")
        _picture(wine, "first")
        yield
        wine.xdotool("key", "alt+F4")
        said = process.communicate(timeout=60)[0]
        assert process.returncode == 0, said


def _picture(wine: Prefix, name: str) -> None:
    """By F12, since Wine's OpenGL is black to X11."""

    def taken() -> list[Path]:
        wine.xdotool("key", "F12", "sleep", 2)
        return list(wine.home.glob("screenshots/*.png"))

    _wait(taken, "a screenshot")
    for path in wine.home.glob("screenshots/*.png"):
        path.replace(wine.folder / f"{name}.png")


def _wait(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.2)


def _is_running(argument: str) -> bool:
    search = ["pgrep", "-f", f"Arcade Suite.exe.*{argument}"]
    return subprocess.run(search, stdout=subprocess.DEVNULL).returncode == 0


def _lines(script: Path) -> list[list[str]]:
    lines = script.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line[0].isdigit() or line.startswith("swap")]


def main(names: list[str]) -> int:
    steps = {step.__name__: step for step in STEPS}
    if unknown := set(names) - steps.keys():
        sys.exit(f"No step is called {unknown.pop()}. There are: {', '.join(steps)}")
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")
    failed = []
    with ExitStack() as stack:
        xvfb = "Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset"
        server = subprocess.Popen(xvfb.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        stack.callback(server.terminate)
        assert server.stdout is not None
        wine = Prefix(ROOT / "build/wine", f":{int(server.stdout.readline())}")
        manager = subprocess.Popen("openbox", env=wine.variables, stderr=subprocess.DEVNULL)
        stack.callback(manager.terminate)
        stack.callback(wine.shut_down)
        wine.prepare()
        for name in names or steps:
            print(f"== {name}", flush=True)
            shutil.rmtree(wine.home, ignore_errors=True)
            wine.home.mkdir()
            try:
                steps[name](wine)
            except (AssertionError, OSError, subprocess.TimeoutExpired):
                traceback.print_exc()
                failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
