"""The voyage saves itself: what stands between the save file and the rules."""

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage

# A fight brings many small gains, and writing each to disk would make it stutter.
SAVE_DELAY = ticks(3)


class Save(Stored):
    voyage: Progress | None = None


SAVE = Format("pixel-fruits", Save)


class Campaign(BaseCampaign[Voyage]):
    """Writes a milestone on the tick that it happens, and a lesser gain soon after."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.saved = storage.load(SAVE).voyage
        self._milestones: tuple[object, ...] = ()
        self._beli = 0
        self._due_in: int | None = None

    def begin(self, setup: Setup, rules: Voyage) -> None:
        self.rest(rules)

    def follow(self, rules: Voyage) -> None:
        if _milestones(rules) != self._milestones or self._due_in == 0:
            self.rest(rules)
        elif self._due_in is not None:
            self._due_in -= 1
        elif rules.pirate.beli != self._beli:
            self._due_in = SAVE_DELAY - 1

    def rest(self, rules: Voyage) -> None:
        self._milestones, self._beli, self._due_in = _milestones(rules), rules.pirate.beli, None
        if (progress := rules.progress()) != self.saved:
            self.saved = progress
            self._storage.save(SAVE, Save(progress))


def _milestones(voyage: Voyage) -> tuple[object, ...]:
    pirate = voyage.pirate
    return pirate.level, pirate.fruit, pirate.sword, voyage.errand and voyage.errand.quest
