"""The player's data folder and settings, and what they must be told about them."""

import logging
from collections import deque
from pathlib import Path

from arcade_suite.core.paths import HOME_VARIABLE
from arcade_suite.core.settings import SETTINGS
from arcade_suite.core.storage import Notice, Storage
from arcade_suite.core.strings import Strings

log = logging.getLogger(__name__)


class Profile:
    """Without a folder, it has the default settings and keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self.notices: deque[Notice] = deque()
        """Those that have been printed and are yet to be shown in the window."""
        self.storage = Storage(folder, self._tell)
        self.storage.check_writable()
        self.settings = self.storage.load(SETTINGS)

    @staticmethod
    def explain(notice: Notice, strings: Strings) -> str:
        return strings(
            f"notice.{notice.key}", path=notice.path, cause=notice.cause, variable=HOME_VARIABLE
        )

    def _tell(self, notice: Notice) -> None:
        log.warning("%s", self.explain(notice, Strings("suite", "en")))
        self.notices.append(notice)
