"""Where the shipped files and the user's own files live."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

HOME_VARIABLE = "ARCADE_SUITE_HOME"
PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(name: str) -> Path:
    """A wheel carries the folder inside the package; a checkout has it beside the package."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


RESOURCES = _shipped("resources")
LEVELS = _shipped("levels")


def data_folder() -> Path:
    """The folder for saves, settings and the user's own levels. It may not exist yet."""
    if chosen := os.environ.get(HOME_VARIABLE):
        with suppress(RuntimeError):  # It names a user who does not exist.
            return Path(chosen).expanduser().absolute()
        return Path(chosen).absolute()
    return platformdirs.user_data_path("arcade-suite", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be made again. It may not exist yet."""
    if os.environ.get(HOME_VARIABLE):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("arcade-suite", appauthor=False)


def own_command() -> list[str]:
    """What starts this very installation, from the folder above `PACKAGE`."""
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-m", PACKAGE.name])]
