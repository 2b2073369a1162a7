"""Finds the Tiled program and starts it."""

import ctypes
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import describe

VARIABLE = "ARCADE_SUITE_TILED"
"""Names the program, for one that is somewhere unusual."""

_START_UP_SECONDS = 2
_APP_IMAGE_FOLDERS = ("Applications", "AppImages", ".local/bin", "bin")
_PROGRAM_OF_A_TYPE = 2
_RELAY = "import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:], stderr=sys.stderr))"


def find_tiled() -> str | None:
    """One in a sandbox comes last."""
    if chosen := os.environ.get(VARIABLE):
        return shutil.which(str(Path(chosen).absolute()))
    found = filter(None, map(shutil.which, map(str, _places())))
    # Windows looks in the current folder first, which may have come from anyone.
    return min(filter(os.path.isabs, found), key=is_sandboxed, default=None)


def is_sandboxed(program: str) -> bool:
    """A Snap or a Flatpak cannot start a program outside itself."""
    return not {"snap", "flatpak"}.isdisjoint(Path(program).parts)


def open_in_tiled(*files: Path) -> str:
    """Start Tiled and leave it running, unless it fails at once. Returns the program."""
    program = find_tiled()
    if program is None and (chosen := os.environ.get(VARIABLE)):
        raise SuiteError(f"{chosen}: is not a program, though {VARIABLE} names it")
    if program is None:
        raise SuiteError(
            "Tiled is not installed, or is not on the PATH; get it from mapeditor.org, or on Debian"
            f" run: apt install tiled. If you have it, set {VARIABLE} to its program"
        )
    with tempfile.TemporaryFile() as output:
        try:
            tiled = _start([program, *(str(file.resolve()) for file in files)], output)
            status = tiled.wait(_START_UP_SECONDS)
        except subprocess.TimeoutExpired:
            return program
        except OSError as error:
            raise SuiteError(f"{program}: cannot be started: {describe(error)}") from error
        if status:
            output.seek(0)
            said = output.readline().decode(errors="replace").strip()
            raise SuiteError(f"{program}: stopped at once: {said or f'exit status {status}'}")
    return program


def _places() -> Iterator[str | Path]:
    home = Path.home()
    yield from ("tiled", "org.mapeditor.Tiled")
    for root in (Path("/"), home):
        yield root / "Applications/Tiled.app/Contents/MacOS/Tiled"
    for folder in _APP_IMAGE_FOLDERS:
        yield from sorted((home / folder).glob("[Tt]iled*.[Aa]pp[Ii]mage"), reverse=True)
    if sys.platform == "win32":
        yield Path(os.environ.get("PROGRAMFILES", "C:/Program Files"), "Tiled/tiled.exe")
        # Its installer makes it the program for maps, wherever it was put.
        name, room = ctypes.create_unicode_buffer(1024), ctypes.byref(ctypes.c_ulong(1024))
        ctypes.WinDLL("shlwapi").AssocQueryStringW(0, _PROGRAM_OF_A_TYPE, ".tmx", None, name, room)
        if Path(name.value).name.lower() == "tiled.exe":
            yield name.value


def _start(words: list[str], output: IO[bytes]) -> "subprocess.Popen[bytes]":
    """So that it outlives the terminal."""
    # A project's commands may then name this program, whatever environment it is installed in.
    scripts = sysconfig.get_path("scripts"), str(Path(sys.executable).parent)
    variables = os.environ | {"PATH": os.pathsep.join((os.getenv("PATH", os.defpath), *scripts))}
    flags = 0
    if sys.platform == "win32" and not getattr(sys, "frozen", False):
        # Tiled joins its parent's console, so it is given a parent with a hidden one.
        words, flags = [sys.executable, "-I", "-c", _RELAY, *words], subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        words,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        start_new_session=True,
        creationflags=flags,
    )
