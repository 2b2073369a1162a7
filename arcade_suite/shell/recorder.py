"""Writes each run as a script, for `--record`."""

from pathlib import Path

from arcade_suite.core.files import is_stream
from arcade_suite.core.run import Run
from arcade_suite.core.script import save_script


class Recorder:
    """The first run goes to the file itself, and later ones beside it: NAME-2, NAME-3 and so on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._run: Run | None = None
        self._written = 0

    def track(self, run: Run | None) -> None:
        """Write the run so far, and follow this one instead."""
        finished, self._run = self._run, run
        if finished is None or (finished.tick == 0 and (run is not None or self._written)):
            return
        self._written += 1
        path = self._path
        if self._written > 1 and not is_stream(path):
            path = path.with_stem(f"{path.stem}-{self._written}")
        save_script(path, finished.recording())
