"""The player's data folder and settings, and what they must be told about them."""

import logging
from collections import deque
from pathlib import Path

from arcade_suite.core.paths import HOME_VARIABLE
from arcade_suite.core.settings import SETTINGS
from arcade_suite.core.storage import Notice, Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games import CONTRACTS, find_game

log = logging.getLogger(__name__)


class Profile:
    """Without a folder, it has the default settings and keeps nothing."""

    def __init__(self, folder: Path | None, *, quiet: bool = False) -> None:
        """A `quiet` one prints no notice."""
        self._quiet = quiet
        self.notices: deque[Notice] = deque()
        """Those that have been printed and are yet to be shown in the window."""
        self.storage = Storage(folder, self._tell)
        self.storage.check_writable()
        self.settings = self.storage.load(SETTINGS)

    def check_names(self) -> None:
        """Of keys and the like, which someone may have typed into the settings."""
        from arcade_suite.controls.bindings import unknown_names  # It needs pyglet prepared.

        settings, folder = self.settings, self.storage.folder
        named = {*settings.keys, *settings.buttons, *settings.key_presets}
        games = [find_game(name) for name in named if name in CONTRACTS]  # Each is slow to load.
        if folder and (unknown := list(unknown_names(settings, games))):
            names = ", ".join(name[:80] for name in unknown[:5])
            self._tell(Notice("unknown", folder / f"{SETTINGS.name}.json", names))

    @staticmethod
    def explain(notice: Notice, strings: Strings) -> str:
        return strings(
            f"notice.{notice.key}", path=notice.path, cause=notice.cause, variable=HOME_VARIABLE
        )

    def _tell(self, notice: Notice) -> None:
        if not self._quiet:
            log.warning("%s", self.explain(notice, Strings("suite", "en")))
        self.notices.append(notice)
