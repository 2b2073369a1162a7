"""Programs that some tests need, and a private X display to run them on."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

ROOT = Path(__file__).resolve().parents[2]
INSTALLED = os.environ.get("ARCADE_SUITE_COMMAND")
"""Another copy of the program to test, such as a wheel's or the stand-alone build."""
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, "-m", "arcade_suite"]
START_IN = tempfile.gettempdir() if INSTALLED else ROOT


def require(*programs):
    """Skip a test whose program is not installed. In CI, fail it."""
    for program in programs:
        if shutil.which(program) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def suite(*arguments, **environment):
    """Run `arcade-suite` to its end. A variable given as None is removed from its environment."""
    variables = {k: str(v) for k, v in (os.environ | environment).items() if v is not None}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, cwd=START_IN, env=variables, capture_output=True, text=True, timeout=120
    )


def wait_until(condition, what, seconds=60):
    """Poll until `condition` gives something true, and return it. The limit is only for hangs."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def virtual_display(size="1400x900"):
    """Start Xvfb on a free display, and give that display's name."""
    require("Xvfb")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


def full_disk():
    """Meanwhile, no file that the suite writes can be finished."""
    return mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def scene_text(game):
    """The script of a game's busiest play."""
    return (ROOT / "scripts" / "scenes" / f"{game}.txt").read_text()
