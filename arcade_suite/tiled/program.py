"""Finds the Tiled program and starts it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import describe

_START_UP_SECONDS = 2


def find_tiled() -> str | None:
    """On the search path, or where the installers for macOS and Windows put it."""
    installed = (
        "/Applications/Tiled.app/Contents/MacOS/Tiled",
        str(Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "Tiled", "tiled.exe")),
    )
    found = filter(None, map(shutil.which, ("tiled", "org.mapeditor.Tiled", *installed)))
    # Windows looks in the current folder first, which may have come from anyone.
    return next(filter(os.path.isabs, found), None)


def open_in_tiled(*files: Path) -> None:
    """Start Tiled and leave it running, unless it fails at once."""
    program = find_tiled()
    if program is None:
        raise SuiteError(
            "Tiled is not installed, or is not on the PATH; "
            "get it from mapeditor.org, or on Debian run: apt install tiled"
        )
    # A project's commands may then name this program, whatever environment it is installed in.
    scripts = sysconfig.get_path("scripts"), str(Path(sys.executable).parent)
    search_path = os.pathsep.join((os.environ.get("PATH", os.defpath), *scripts))
    with tempfile.TemporaryFile() as output:
        try:
            status = subprocess.Popen(
                [program, *(str(file.resolve()) for file in files)],
                env=os.environ | {"PATH": search_path},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            ).wait(_START_UP_SECONDS)
        except subprocess.TimeoutExpired:
            return
        except OSError as error:
            raise SuiteError(f"{program}: cannot be started: {describe(error)}") from error
        if status:
            output.seek(0)
            said = output.readline().decode(errors="replace").strip()
            raise SuiteError(f"{program}: stopped at once: {said or f'exit status {status}'}")
