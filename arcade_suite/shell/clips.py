"""F10's clips. A second process replays the run and films it, so play pays nothing for them."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import dated_path, describe
from arcade_suite.core.paths import PACKAGE, data_folder, own_command
from arcade_suite.core.run import Run
from arcade_suite.core.script import save_script

_LOWEST_PRIORITY = 19


class Clipper:
    """It makes one at a time, and the program finishes them before it ends."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1)

    def order(self, run: Run) -> Future[Path]:
        """The run must be a copy, which nobody else will step."""
        return self._worker.submit(_make, run)


def _make(run: Run) -> Path:
    clip = dated_path(data_folder() / "screenshots", run.setup.game, ".gif")
    if run.setup.level and Path(run.setup.level).is_file():  # So that its art is found.
        run.setup = replace(run.setup, level=str(Path(run.setup.level).absolute()))
    try:
        with tempfile.TemporaryDirectory() as folder:
            script = save_script(Path(folder, "run.txt"), run.recording()).path
            words = "simulate", run.setup.game, "--my-settings", "--script", script, "--clip", clip
            status, said = _run_idly([*own_command(), *map(str, words)])
    except OSError as error:
        status, said = 2, describe(error)
    if status:
        clip.unlink(missing_ok=True)
        raise SuiteError(f"{clip}: could not be made: {said.strip().rpartition(': ')[2]}")
    return clip


def _run_idly(command: list[str]) -> tuple[int, str]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    with subprocess.Popen(
        command,
        cwd=PACKAGE.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
        creationflags=flags,
        start_new_session=True,  # Out of Ctrl+C's way.
    ) as process:
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
        said = process.communicate()[1]
    return process.returncode, said
