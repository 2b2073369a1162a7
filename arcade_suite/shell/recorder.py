"""Writes each run as a script, for `--record`."""

from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import write_file
from arcade_suite.core.run import Run


class Recorder:
    """The first run goes to the file itself, and later ones beside it: NAME-2, NAME-3 and so on."""

    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise SuiteError(f"{path}: is a folder; give --record the name of a file")
        if not path.exists():
            write_file(path, b"")  # Find out now, and not after the match, that it is possible.
            path.unlink()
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
        if self._written > 1:
            path = path.with_stem(f"{path.stem}-{self._written}")
        write_file(path, finished.recording().encode())
