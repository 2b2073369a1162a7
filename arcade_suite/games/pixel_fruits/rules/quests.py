"""The two quests, and the people who give them."""

from dataclasses import dataclass

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.rules.species import SPECIES, Species


@dataclass(frozen=True)
class Giver:
    name: str
    position: Point
    level: int
    """The least that they will talk to."""


@dataclass(frozen=True)
class Quest:
    title: str
    giver: Giver
    prey: Species
    need: int
    beli: int
    exp: int


@dataclass(frozen=True)
class Errand:
    """A quest that has been accepted, and how far it has come."""

    quest: Quest
    have: int = 0

    @property
    def done(self) -> bool:
        return self.have >= self.quest.need


JAY = Giver("Pirate Jay", (240, 745), level=1)
KAI = Giver("Explorer Kai", (960, 500), level=10)

OFFERS = {
    JAY: Quest("Bandit Trouble", JAY, SPECIES["bandit"], need=3, beli=100, exp=50),
    KAI: Quest("Jungle Patrol", KAI, SPECIES["monkey"], need=4, beli=200, exp=150),
}
QUESTS = {quest.title: quest for quest in OFFERS.values()}
