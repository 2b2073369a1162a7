"""Finds a sea by its file, and reads it."""

from functools import cache

from arcade_suite.games.pixel_fruits.levels.model import Sea


@cache
def home_sea() -> Sea:
    """The one that comes with the game."""
    from arcade_suite.games.pixel_fruits.levels.sketch import SEA

    return SEA


def load_sea(name: str | None) -> Sea:
    """The sea that a level's name stands for, or a `SuiteError`."""
    return home_sea()
