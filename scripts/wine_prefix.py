"""A Windows of the suite's own under Wine: a copy of the checkout, a Python and its wheels."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT

PYTHON = "3.11"  # A later one crashes Wine 8.
PROGRAMS = ("wine", "x86_64-w64-mingw32-ld", "micromamba", "Xvfb", "openbox", "xdotool", "git")
_TOOLS = "hatchling editables pyinstaller pefile pywin32-ctypes pytest hypothesis colorama"
# numpy needs the real ucrtbase, and pyglet a function that Wine's XInput 1.4 lacks.
_LIBRARIES = "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b;xinput1_4=d"
_DEBUGGER = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug"
_LONGEST = 900  # seconds


class Prefix:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder, self.source, self.home = folder, folder / "source", folder / "home"
        self.bare_python = folder / "python/python.exe"
        self.python = self.source / ".venv/Scripts/python.exe"
        self.variables = os.environ | {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEPATH": f"Z:{folder}/python/Library/bin",  # Where conda keeps its DLLs.
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _LIBRARIES,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": f"Z:{folder}/wheels",
            "ARCADE_SUITE_HOME": f"Z:{self.home}",
        }

    def prepare(self) -> None:
        """What has been fetched is kept for the next time."""
        for folder in self.source.glob("[!.]*/"):  # Or a module that is gone could be imported.
            if folder.is_dir():
                shutil.rmtree(folder)
        listing = "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.source / name)
        if not (self.folder / "ready").exists():
            self._fetch()
            self._make_windows()
            (self.folder / "ready").touch()

    def run(self, *command: str | Path) -> str:
        """All that it prints. Raises `AssertionError` if it fails."""
        with self.running(*command) as process:
            said = process.communicate(timeout=_LONGEST)[0]
        assert process.returncode == 0, said
        return said

    @contextmanager
    def running(self, *command: str | Path) -> Iterator["subprocess.Popen[str]"]:
        """Python under Wine needs pipes, and not files, for its streams."""
        process = subprocess.Popen(
            ["wine", *command],
            cwd=self.source,
            env=self.variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        try:
            yield process
        finally:
            if process.poll() is None:
                self.shut_down()

    def shut_down(self) -> None:
        """End the programs of this prefix alone."""
        subprocess.run(["wineserver", "-k"], env=self.variables)

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.variables, capture_output=True).stdout.decode()

    def _fetch(self) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        conda = "micromamba create -qy -r mamba -p ./python --platform win-64 -c conda-forge"
        pip = "-m pip download -q --only-binary :all: --platform win_amd64 -d wheels"
        wanted = *project["dependencies"], *_TOOLS.split()
        for command in (
            [*conda.split(), f"python={PYTHON}"],
            [sys.executable, *pip.split(), "--python-version", PYTHON, *wanted],
        ):
            subprocess.run(command, cwd=self.folder, check=True)

    def _make_windows(self) -> None:
        self.run("wineboot", "-i")
        self.run("winecfg", "-v", "win10")
        self.run("reg", "add", _DEBUGGER, "/v", "Debugger", "/d", "", "/f")
        # resvg wants its random numbers from a library that Wine 8 has not got.
        exports = (
            "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        )
        (self.folder / "random.def").write_text(exports)
        library = "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        for command in (
            f"x86_64-w64-mingw32-as -o empty.o {os.devnull}",
            f"x86_64-w64-mingw32-ld --shared -e 0 -o {library} empty.o random.def",
        ):
            subprocess.run(command.split(), cwd=self.folder, check=True)
