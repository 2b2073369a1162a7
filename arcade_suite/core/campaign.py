"""The base of each game's campaign, which stands between its save and its rules."""

from typing import Generic, TypeVar

from arcade_suite.core.game import Rules, Setup
from arcade_suite.core.storage import Storage

R = TypeVar("R", bound=Rules)


class BaseCampaign(Generic[R]):
    """Only a campaign writes a save. It is shown the run that is being played, and never a copy.

    It goes by the rules' state and not by their events, and takes in each result once.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.was_helped = False
        """Whether any of this run has been slowed or rewound."""

    def begin(self, setup: Setup, rules: R) -> None:
        """A run is about to take its first tick."""
        self.was_helped = False

    def follow(self, rules: R) -> None:
        """After each tick."""

    def rest(self, rules: R) -> None:
        """The player has paused, and may not come back."""

    def leave(self, rules: R) -> None:
        """The run will not go on. It may be said more than once."""
        self.rest(rules)
