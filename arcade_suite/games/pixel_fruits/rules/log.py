"""The ship's log: the quest in hand, and all that has been done. A change makes a new one."""

from dataclasses import dataclass

from arcade_suite.games.pixel_fruits.levels.model import Giver, Quest


@dataclass(frozen=True)
class Errand:
    """A quest that has been accepted, and how far it has come."""

    giver: Giver
    quest: Quest
    have: int = 0

    @property
    def done(self) -> bool:
        return self.have >= self.quest.need


@dataclass(frozen=True)
class Log:
    errand: Errand | None
    done: frozenset[str]
    """The titles of the quests that have been handed in."""
    fallen: frozenset[str]
    """The kinds of the captains who have been defeated."""
    victories: int
    faints: int

    @property
    def duty(self) -> Errand | None:
        """The errand, unless it is an unfinished repeat, which any other giver's work replaces."""
        errand = self.errand
        return errand if errand and (errand.done or errand.quest.title not in self.done) else None

    def left_for(self, giver: Giver) -> list[Quest]:
        return [quest for quest in giver.quests if quest.title not in self.done]

    def offer_of(self, giver: Giver) -> Errand:
        """A captain who has already fallen need not be fought again."""
        if not (left := self.left_for(giver)):
            return Errand(giver, giver.quests[0])
        return Errand(giver, left[0], int(left[0].prey.kind in self.fallen))
