"""The voyage saves itself: what stands between the save file and the rules."""

from collections.abc import Callable

from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.storage import Storage
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.progress import Progress

# A fight brings many small gains, and writing each to disk would make it stutter.
SAVE_DELAY = ticks(3)
_MILESTONES = (events.Accepted, events.Completed, events.Gifted, events.Bought, events.LevelledUp)


class Save(Stored):
    voyage: Progress | None = None


SAVE = Format("pixel-fruits", Save)


class Logbook:
    """Writes a milestone on the tick that it happens, and a lesser gain soon after."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.saved = storage.load(SAVE).voyage
        self._due_in: int | None = None

    def note(self, event: object) -> None:
        if isinstance(event, _MILESTONES):
            self._due_in = 0
        elif isinstance(event, events.Defeated) and self._due_in is None:
            self._due_in = SAVE_DELAY

    def tick(self, progress: Callable[[], Progress]) -> None:
        if self._due_in == 0:
            self.write(progress())
        elif self._due_in is not None:
            self._due_in -= 1

    def write(self, progress: Progress) -> None:
        self._due_in = None
        if progress != self.saved:
            self.saved = progress
            self._storage.save(SAVE, Save(progress))
