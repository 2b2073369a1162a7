"""The player's own levels."""

import unicodedata
from pathlib import Path

from arcade_suite.core.paths import data_folder
from arcade_suite.games.framehopper.levels.load import MAP_SUFFIXES


def user_folder() -> Path:
    return data_folder() / "levels"


def user_maps() -> list[Path]:
    """The map files in the folder, by name. A folder that cannot be read has none."""
    try:
        files = [path for path in user_folder().iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
    maps = (path for path in files if path.suffix.lower() in MAP_SUFFIXES and path.is_file())
    return sorted(maps, key=lambda path: unicodedata.normalize("NFD", path.name.casefold()))
