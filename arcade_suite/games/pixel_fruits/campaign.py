"""The voyage saves itself: what stands between the save file and the rules."""

from msgspec import field

from arcade_suite.core.campaign import BaseCampaign
from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.core.timestep import ticks
from arcade_suite.games.pixel_fruits.levels.load import home_sea
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.making.packs import Pack, Place, locate

# A fight brings many small gains, and writing each to disk would make it stutter.
SAVE_DELAY = ticks(3)


class Save(Stored):
    voyage: Progress | None = None
    others: dict[str, Progress] = field(default_factory=dict)
    """On makers' seas, by the name of each."""
    packs: dict[str, list[str]] = field(default_factory=dict)
    """The seas of each that have been won."""

    def __post_init__(self) -> None:
        if self.voyage is not None:
            self.voyage.on(home_sea())


SAVE = Format("pixel-fruits", Save, 2, {1: lambda data: data})


class Campaign(BaseCampaign[Voyage]):
    """Writes a milestone on the tick that it happens, and a lesser gain soon after."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self._save = storage.load(SAVE)
        self.place: Place | None = None
        """Of the sea that is being sailed, if it is a maker's."""
        self._milestones: tuple[object, ...] = ()
        self._beli = 0
        self._due_in: int | None = None

    def saved(self, sea: Sea, place: Place | None = None) -> Progress | None:
        if place is None:
            return self._save.voyage
        progress = self._save.others.get(_key(sea, place))
        return progress and progress.fitted_to(sea)

    def cleared(self, pack: Pack) -> list[str]:
        return self._save.packs.get(pack.key, [])

    def begin(self, setup: Setup, rules: Voyage) -> None:
        self.place = locate(setup.level) if setup.level and not setup.map else None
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
        save, place, progress = self._save, self.place, rules.progress()
        if progress == self.saved(rules.sea, place):
            return
        if place is None:
            save.voyage = progress
        else:
            save.others[_key(rules.sea, place)] = progress
            if place.pack and rules.is_won and place.level not in self.cleared(place.pack):
                save.packs.setdefault(place.pack.key, []).append(place.level)
        self._storage.save(SAVE, save)


def _key(sea: Sea, place: Place) -> str:
    """A voyage outlasts edits to its sea, and a move to another folder."""
    return f"{place.pack.key}: {place.level}" if place.pack else f"{sea.name}: {place.file.name}"


def _milestones(voyage: Voyage) -> tuple[object, ...]:
    pirate, log = voyage.pirate, voyage.log
    return pirate.level, pirate.fruit, pirate.sword, log.errand and log.errand.quest, log.fallen
