"""Finds a level by its act's name or its file, and reads it."""

import os
from dataclasses import replace
from pathlib import Path

from arcade_suite.core.paths import LEVELS
from arcade_suite.games import CONTRACTS
from arcade_suite.games.framehopper.levels.ascii import read_ascii
from arcade_suite.games.framehopper.levels.draft import Draft
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.levels.tiled.reader import read_tiled
from arcade_suite.making.maps import check_owner, is_tiled
from arcade_suite.making.packs import Place, locate

WORLDS = (1, 2, 3, 4, 5)
ACTS = tuple(f"{world}{act}" for world in WORLDS for act in ("a", "a2", "b", "b2", "c"))
"""The journey's scenes, in order."""
BONUSES = tuple(f"{world}x" for world in WORLDS)
SCENES = ACTS + BONUSES

EXAMPLE = "frostlight"
"""The pack that comes with the game."""


def act_path(act: str) -> Path:
    return LEVELS / f"{act}.tmx"


def route_path(act: str) -> Path:
    return LEVELS / "routes" / f"{act}.txt"


def shipped(name: str) -> Path | None:
    """The file of an act, or the folder of the example."""
    if name.lower() == EXAMPLE and not os.path.lexists(name):
        return LEVELS / EXAMPLE
    return act_path(name.lower()) if name.lower() in SCENES else None


def parse_level(text: str) -> str:
    """An act's name in lower case, or a map file or a pack as it was given. Else `ValueError`."""
    if text.strip().lower() in SCENES:
        return text.strip().lower()
    if not (Path(text).suffix or os.path.lexists(text) or shipped(text)):
        raise ValueError(
            f"unknown level '{text}'; give a scene such as 1a, 1a2, 5c or 1x, a map or a pack"
        )
    return text


def place_of(name: str) -> Place:
    return locate(shipped(name) or name)


def load_level(name: str) -> Level:
    """The level that a name stands for, or a `SuiteError`."""
    with (place := place_of(name)).naming():
        level = read_draft(place.file, place.fence).playable()
    return replace(level, lost_art=tuple(map(place.named, level.lost_art)))


def read_level(path: Path) -> Level:
    """The level in a file, or a `SuiteError` with the reason that it cannot be played."""
    return read_draft(path).playable()


def read_draft(path: Path, fence: Path | None = None) -> Draft:
    """The level in a file and its problems, or a `SuiteError` if the file is unreadable."""
    check_owner(path, "framehopper", CONTRACTS)
    return read_tiled(path, fence) if is_tiled(path) else Draft(path, read_ascii(path))
