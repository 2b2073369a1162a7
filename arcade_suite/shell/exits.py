"""The ways from one scene to another, for the menus that offer them."""

from collections.abc import Callable
from typing import Protocol

from arcade_suite.core.game import Game


class Exits(Protocol):
    def show_launcher(self) -> None: ...

    def start(self, game: Game, *, resumed: bool = False, **options: str) -> None:
        """A game from its first screen, or from its save."""

    def reopen(self, change: Callable[[], bool], done: str) -> None:
        """Close the game, change its save, open it again, and say so if the change was made."""

    def ask_to_quit(self) -> None:
        """Quit at once, unless that would lose something."""

    def quit(self) -> None: ...
