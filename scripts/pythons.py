"""Finds or fetches a Python that every dependency has a wheel for.

Like `environment`, it must run on a Python that is too old or too new for the suite itself.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

VERSIONS = ("3.13", "3.12", "3.11")

# pymunk has no wheel for Windows on ARM, where an x64 Python runs, or for free threads.
_PROBE = f"""
import os, sys, sysconfig
assert sys.implementation.name == "cpython" and sysconfig.get_python_version() in {VERSIONS}
assert sysconfig.get_platform() != "win-arm64" and not sysconfig.get_config_var("Py_GIL_DISABLED")
print(os.fsencode(sys.executable).hex())
"""
_BY_UV = f"uv python install {VERSIONS[0]}"
_COMMANDS = {
    "win32": f"winget install --architecture x64 Python.Python.{VERSIONS[0]}",
    "darwin": f"brew install python@{VERSIONS[0]}",
    "dnf": f"sudo dnf install python{VERSIONS[0]}",
    "pacman": f"sudo pacman -S uv && {_BY_UV}",
    "apt-get": f"sudo apt-get install pipx && pipx run {_BY_UV}",
}


def probe(*command: str | Path, folder: str | None = None) -> str | None:
    """The program that a command starts, if it is a suitable Python."""
    try:
        said = subprocess.run([*command, "-I", "-c", _PROBE], capture_output=True, cwd=folder)
        return None if said.returncode else os.fsdecode(bytes.fromhex(said.stdout.decode()))
    except (OSError, ValueError):
        return None


def find() -> str | None:
    return next(filter(None, (probe(*command) for command in _installed())), None)


def fetch() -> str | None:
    """By uv, which keeps it in a folder of its own. If need be, uv is borrowed through pip."""
    wanted = f"cpython-{VERSIONS[0]}" + "-windows-x86_64" * (sys.platform == "win32")
    with tempfile.TemporaryDirectory() as folder:
        uv = shutil.which("uv") or _borrow_uv(Path(folder, "borrowed"))
        return probe(uv, "run", "--no-project", "--python", wanted, "python", folder=folder)


def command_to_install() -> str:
    usable = (name for name in _COMMANDS if name == sys.platform or shutil.which(name))
    return _COMMANDS.get(next(usable, ""), _BY_UV)


def in_venv(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _borrow_uv(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], capture_output=True)
    if (python := in_venv(folder)).exists():
        install = "-m", "pip", "install", "--only-binary=uv", "uv"
        subprocess.run([str(python), *install], capture_output=True)
    return python.with_name("uv")


def _installed() -> Iterator[list[str]]:
    yield [sys.executable]
    for version in VERSIONS:
        if program := shutil.which(f"python{version}"):
            yield [program]
        if launcher := shutil.which("py"):
            yield [launcher, f"-{version}"]
