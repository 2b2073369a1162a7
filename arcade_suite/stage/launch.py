"""A request to show a game."""

from dataclasses import dataclass

from arcade_suite.core.game import Game, Setup
from arcade_suite.core.script import Script


@dataclass(frozen=True)
class Launch:
    """How a game was asked for."""

    game: Game
    setup: Setup
    script: Script | None = None
    direct: bool = False
    """Start in play, past every menu, and record no progress."""
    seeded: bool = False
    """Whether the user chose the seed, so that every run should have it."""
    watch: bool = False
    resumed: bool = False
    """Go on from the save, past the title."""
    save: object = None
    """For a direct launch to show in the place of a fresh one."""
