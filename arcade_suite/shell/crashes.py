"""Turns an unexpected error into a report that replays it, and a way back to the launcher."""

import logging
import platform
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import dated_path
from arcade_suite.core.outputs import write_file
from arcade_suite.core.paths import data_folder
from arcade_suite.core.run import Run
from arcade_suite.core.strings import Strings
from arcade_suite.core.version import VERSION
from arcade_suite.shell.shell import Shell

log = logging.getLogger(__name__)

# An error that follows another this soon is the launcher's own, and there is no going on.
_RELAPSE_SECONDS = 1


def run_reporting_crashes(shell: Shell) -> None:
    """Run the window until it is closed."""
    recovered_at = None
    while True:
        try:
            shell.window.run()
            return
        except Exception as error:
            message = _report(error, shell)
            if recovered_at is not None and time.monotonic() - recovered_at < _RELAPSE_SECONDS:
                raise SuiteError(message) from error
            log.error("%s", message)
        recover(shell, message)
        recovered_at = time.monotonic()


@contextmanager
def reporting_crashes(shell: Shell) -> Iterator[None]:
    """For before the first frame, when there is no launcher to go back to."""
    try:
        yield
    except SuiteError:
        raise
    except Exception as error:
        raise SuiteError(_report(error, shell)) from error


def recover(shell: Shell, message: str) -> None:
    with suppress(Exception):  # It saves if it can. If not, its last save stands.
        shell.window.hide_view()
    shell.show_launcher()
    pages = shell.host.pages
    pages.open(lambda: pages.menu(pages.text("crash.title"), [], note=message))


def write_report(error: BaseException, run: Run | None, trail: Sequence[str]) -> Path:
    """An input script of the run so far, under comments with the error and the way to it."""
    path = dated_path(data_folder() / "reports", run.setup.game if run else "suite", ".txt")
    lines = [f"Arcade Suite {VERSION}, Python {platform.python_version()}, {platform.system()}"]
    if run is not None:
        lines.append(f"To replay it: arcade-suite play {run.setup.game} --script {path.name}")
    lines += ["", *"".join(traceback.format_exception(error)).splitlines(), ""]
    lines += ["The last things done outside play, oldest first:", *trail, ""]
    comments = "".join(f"# {line}".rstrip() + "\n" for line in lines)
    write_file(path, (comments + (run.recording() if run else "")).encode(errors="replace"))
    return path


def _report(error: Exception, shell: Shell) -> str:
    text, run = Strings("suite", "en"), shell.host.last_run
    if run and run.tick and not (shell.view and shell.view.run):  # It was over by then.
        run = None
    try:
        return text("crash.reported", path=write_report(error, run, shell.dispatcher.trail))
    except SuiteError as failure:
        log.error("", exc_info=error)
        return text("crash.unreported", cause=failure)
