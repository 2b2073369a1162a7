"""Makes the checkout's virtual environment and finds its system packages.

It uses only the standard library, and only syntax that an old Python can read far enough to say so.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


class Need(NamedTuple):
    """A library or program, and its packages on each family of Linux."""

    name: str
    debian: str
    fedora: str
    arch: str


LIBRARIES = (
    Need("GL", "libgl1 libgl1-mesa-dri libglx-mesa0", "mesa-libGL mesa-dri-drivers", "mesa"),
    Need("EGL", "libegl1 libegl-mesa0", "mesa-libEGL", "libglvnd"),
    Need("fontconfig", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("freetype", "libfreetype6", "freetype", "freetype2"),
    Need("openal", "libopenal1", "openal-soft", "openal"),
)
TEST_PROGRAMS = (
    Need("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Need("xdotool", "xdotool", "xdotool", "xdotool"),
    Need("openbox", "openbox", "openbox", "openbox"),
    Need("tiled", "tiled", "tiled", "tiled"),
)


def prepare(*extras: str) -> Path:
    """Install what playing needs, and these extras of pyproject.toml. Returns the Python to use."""
    version = sys.version_info[:2]
    if advice := version_advice(version):
        say(advice)
    if version < (3, 11):
        sys.exit(2)
    if sys.platform == "linux":
        provide_system_packages(TEST_PROGRAMS if "dev" in extras else ())
    return _make_venv(set(extras))


def version_advice(version: tuple[int, int]) -> str | None:
    name = "Python {}.{}".format(*version)
    if version < (3, 11):
        return f"This is {name}. Run the same command with Python 3.11, 3.12 or 3.13."
    if version > (3, 13):
        return (
            f"On {name} pymunk has no ready-made wheel and needs a C compiler (on Debian or Ubuntu:"
            " sudo apt-get install gcc python3-dev). Python 3.11 to 3.13 need none."
        )
    return None


def provide_system_packages(programs: Sequence[Need]) -> None:
    """Install what is missing as root on Debian, and otherwise name the command that would."""
    missing = [need for need in programs if not shutil.which(need.name)]
    if shutil.which("apt-get"):
        packages = [name for need in LIBRARIES for name in need.debian.split() if _lacks(name)]
        packages += [need.debian for need in missing]
        if not find_spec("ensurepip"):  # Debian ships it apart from Python.
            packages.append("python3-venv")
        if packages and not (os.geteuid() == 0 and _apt_install(packages)):
            _ask_for(f"apt-get install {' '.join(packages)}")
        return
    missing += [need for need in LIBRARIES if not find_library(need.name)]
    if missing and shutil.which("pacman"):
        _ask_for(f"pacman -S {' '.join(need.arch for need in missing)}")
    elif missing and shutil.which("dnf"):
        _ask_for(f"dnf install {' '.join(need.fedora for need in missing)}")
    elif missing:
        say(f"Install these with your package manager: {', '.join(need.name for need in missing)}")


def run(command: Sequence[str | Path], folder: Path | None = None) -> int:
    process = subprocess.Popen(command, cwd=folder)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # It has had the interrupt too, and may be saving.
            continue


def say(message: str) -> None:
    """On standard error, so that `play.py simulate` prints nothing but its JSON."""
    print(message, file=sys.stderr, flush=True)


def _ask_for(command: str) -> None:
    say(f"Some system packages are missing. To install them, run:\n    sudo {command}")


def _lacks(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" not in subprocess.run(query, capture_output=True, text=True).stdout.split()


def _apt_install(packages: list[str]) -> bool:
    say(f"Installing {' '.join(packages)}")
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    _succeeds(["apt-get", "update", "-qq"])  # One dead source fails this, and need not matter.
    return _succeeds(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages])


def _make_venv(extras: set[str]) -> Path:
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    record = VENV / "installed.txt"
    installed = set(record.read_text().split() if record.exists() and python.exists() else ())
    if {digest, *extras} <= installed:
        return python
    say(f"Installing into {VENV}. This happens once, and takes a minute or so.")
    pip: list[str | Path] = [python, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    steps: list[list[str | Path]] = [
        [python, "-m", "ensurepip"]
        if python.exists()
        else [sys.executable, "-m", "venv", "--clear", VENV],
        [*pip, "install", "--editable", f"{ROOT}[{','.join(extras)}]" if extras else ROOT],
    ]
    if not all(map(_succeeds, steps)):
        say(
            f"Set-up failed for the reason above. Once that is mended, delete {VENV} and try again."
        )
        sys.exit(2)
    record.write_text(" ".join({digest, *extras, *(installed if digest in installed else ())}))
    return python


def _succeeds(command: Sequence[str | Path]) -> bool:
    """Run a step of the set-up, and show its output only if it fails."""
    result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if result.returncode:
        say(result.stdout + result.stderr)
    return result.returncode == 0
