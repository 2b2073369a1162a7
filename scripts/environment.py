"""Makes the checkout's virtual environment and finds its system packages.

It uses only the standard library, and only syntax that an old Python can read far enough to say so.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Sequence
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pythons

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
COMPILER = Need("gcc", "gcc libc6-dev python3-dev", "gcc python3-devel", "gcc")
_WITH_WHEELS = ("x86_64", "i686")
"""On any other processor's Linux, pymunk is compiled."""
TEST_PROGRAMS = (
    Need("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Need("xdotool", "xdotool", "xdotool", "xdotool"),
    Need("openbox", "openbox", "openbox", "openbox"),
    Need("setxkbmap", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    Need("xrdb", "x11-xserver-utils", "xrdb", "xorg-xrdb"),
    Need("tiled", "tiled", "tiled", "tiled"),
)


def prepare(*extras: str) -> Path:
    """Install what playing needs, and these extras of pyproject.toml. Returns the Python to use."""
    if sys.platform == "linux":
        compilers = () if platform.machine() in _WITH_WHEELS else (COMPILER,)
        provide_system_packages((*compilers, *(TEST_PROGRAMS if "dev" in extras else ())))
    return _make_venv(set(extras))


def choose_python() -> str:
    if found := pythons.find():
        return found
    needed = f"The suite needs Python {pythons.VERSIONS[-1]} to {pythons.VERSIONS[0]}"
    needed += " for x64" * (sys.platform == "win32")
    say(f"{needed}, and this is {platform.python_version()}. Fetching one with uv.")
    if fetched := pythons.fetch():
        return fetched
    say(f"That failed. Run this, and then try again:\n    {pythons.command_to_install()}")
    sys.exit(2)


def provide_system_packages(programs: Sequence[Need]) -> None:
    """Install what is missing as root on Debian, and otherwise name the command that would."""
    missing = [need for need in programs if not shutil.which(need.name)]
    if shutil.which("apt-get"):
        packages = [name for need in LIBRARIES for name in need.debian.split() if _lacks(name)]
        packages += [name for need in missing for name in need.debian.split()]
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
    python = pythons.in_venv(VENV)
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    record = VENV / "installed.txt"
    installed = set(record.read_text().split() if record.exists() and python.exists() else ())
    if {digest, *extras} <= installed:
        return python
    create: list[str | Path] = [python, "-m", "ensurepip"]
    if not pythons.probe(python):
        create, installed = [choose_python(), "-m", "venv", "--clear", VENV], set()
    say(f"Installing into {VENV}. This happens once, and takes a minute or so.")
    pip: list[str | Path] = [python, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    target = f"{ROOT}[{','.join(extras)}]" if extras else ROOT
    if not (_succeeds(create) and _succeeds([*pip, "install", "--editable", target])):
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
