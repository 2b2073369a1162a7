"""Writes each run as a script, for `--record`."""

import logging
from pathlib import Path

from arcade_suite.core.files import numbered
from arcade_suite.core.outputs import is_stream
from arcade_suite.core.run import Run
from arcade_suite.core.script import save_script

log = logging.getLogger(__name__)


class Recorder:
    """The first run goes to the file itself, and later ones to the free names beside it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._run: Run | None = None
        self._waiting: list[Run] = []
        """Finished, and not yet on the disk."""
        self._has_written = False

    def track(self, run: Run | None) -> None:
        """Write the run so far, and follow this one instead.

        What cannot be written raises a `SuiteError`, and is tried again by the next call.
        """
        finished, self._run = self._run, run
        is_only = run is None and not (self._has_written or self._waiting)
        if finished is not None and (finished.tick or is_only):
            self._waiting.append(finished)
        while self._waiting:
            self._write(self._waiting[0])
            del self._waiting[0]

    def _write(self, run: Run) -> None:
        is_later = self._has_written and not is_stream(self._path)
        path = next(numbered(self._path)) if is_later else self._path
        written = save_script(path, run.recording())
        self._has_written = True
        if written.kept:
            log.warning("%s", written)
