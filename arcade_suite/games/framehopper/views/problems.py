"""Fits the reason that a map cannot be played onto the small screen."""

import os
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.art import font

_MOST_CHARACTERS = 1000


def explain(error: SuiteError, path: Path, width: int, lines: int) -> list[str]:
    """The message without the map's folder, which would crowd out the cause."""
    message = str(error)
    for folder in {path.absolute().parent, path.parent} - {Path(), Path(path.anchor)}:
        message = message.replace(f"{folder}{os.sep}", "")
    wrapped = font.wrap(message[:_MOST_CHARACTERS], width)
    if len(wrapped) > lines:
        wrapped[lines - 1 :] = [font.shorten(" ".join(wrapped[lines - 1 :]), width)]
    return wrapped
