"""Finds a level by its act's name or its file, and reads it."""

from collections.abc import Callable
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.level.ascii import read_ascii
from arcade_suite.games.framehopper.level.model import Level

WORLDS = (1, 2, 3, 4, 5)
ACTS = tuple(f"{world}{act}" for world in WORLDS for act in "abc")

READERS: dict[str, Callable[[Path], Level]] = {".txt": read_ascii}
"""By extension, in lower case."""


def act_path(act: str) -> Path:
    return LEVELS / f"{act}.tmx"


def route_path(act: str) -> Path:
    return LEVELS / "routes" / f"{act}.txt"


def shipped_acts() -> list[str]:
    """The acts whose maps exist, in order."""
    return [act for act in ACTS if act_path(act).is_file()]


def parse_level(text: str) -> str:
    """An act's name in lower case, or a map file as it was given. Else `ValueError`."""
    if text.strip().lower() in ACTS:
        return text.strip().lower()
    if not Path(text).suffix and not Path(text).exists():
        raise ValueError(f"unknown level '{text}'; give an act from 1a to 5c, or a map file")
    return text


def level_path(name: str) -> Path:
    """The file of an act, or else the file that `name` spells."""
    return act_path(name.lower()) if name.lower() in ACTS else Path(name)


def load_level(name: str) -> Level:
    """The level that an act's name or a file's path stands for, or a `SuiteError`."""
    return read_level(level_path(name))


def read_level(path: Path) -> Level:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise SuiteError(f"{path}: is not a kind of map; its name must end in {', '.join(READERS)}")
    return reader(path)
