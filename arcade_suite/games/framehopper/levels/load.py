"""Finds a level by its act's name or its file, and reads it."""

import os
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.ascii import read_ascii
from arcade_suite.games.framehopper.levels.draft import Draft
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.levels.tiled.reader import read_tiled

WORLDS = (1, 2, 3, 4, 5)
ACTS = tuple(f"{world}{act}" for world in WORLDS for act in "abc")

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".txt")
"""In lower case, though a file's may be in any."""


def act_path(act: str) -> Path:
    return LEVELS / f"{act}.tmx"


def route_path(act: str) -> Path:
    return LEVELS / "routes" / f"{act}.txt"


def parse_level(text: str) -> str:
    """An act's name in lower case, or a map file as it was given. Else `ValueError`."""
    if text.strip().lower() in ACTS:
        return text.strip().lower()
    if not Path(text).suffix and not os.path.lexists(text):
        raise ValueError(f"unknown level '{text}'; give an act from 1a to 5c, or a map file")
    return text


def level_path(name: str) -> Path:
    """The file of an act, or else the file that `name` spells."""
    return act_path(name.lower()) if name.lower() in ACTS else Path(name)


def load_level(name: str) -> Level:
    """The level that an act's name or a file's path stands for, or a `SuiteError`."""
    return read_level(level_path(name))


def read_level(path: Path) -> Level:
    """The level in a file, or a `SuiteError` with the reason that it cannot be played."""
    return read_draft(path).playable()


def read_draft(path: Path) -> Draft:
    """The level in a file and its problems, or a `SuiteError` if the file is unreadable."""
    return read_tiled(path) if is_tiled(path) else Draft(path, read_ascii(path))


def is_tiled(path: Path) -> bool:
    """Whether its name makes it a Tiled map, not an ASCII one. If neither, a `SuiteError`."""
    if path.suffix.lower() not in MAP_SUFFIXES:
        endings = ", ".join(MAP_SUFFIXES)
        raise SuiteError(f"{path}: is not a kind of map; its name must end in one of {endings}")
    return path.suffix.lower() != ".txt"
