"""Finds out whether a map can be played, and fits the reason why not onto the small screen."""

import os
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.levels.load import load_level
from arcade_suite.games.framehopper.levels.model import Level
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.making.packs import INSIDE

_MOST_CHARACTERS = 1000


def vetted(level: str) -> Level:
    """The level of an act or a map file, once it is known to start. Else a `SuiteError`."""
    world = begin(load_level(level), Start(), level)
    if INSIDE in level and world.index.goal is None:
        raise SuiteError(f"{level}: has no exit, so its pack cannot go on; tell its maker")
    return world.level


def explain(error: SuiteError, path: Path, width: int, lines: int) -> list[str]:
    """The message without the map's folder, which would crowd out the cause."""
    message = str(error)
    for folder in {path.absolute().parent, path.parent} - {Path(), Path(path.anchor)}:
        message = message.replace(f"{folder}{os.sep}", "")
    wrapped = font.wrap(message[:_MOST_CHARACTERS], width)
    if len(wrapped) > lines:
        wrapped[lines - 1 :] = [font.shorten(" ".join(wrapped[lines - 1 :]), width)]
    return wrapped
