"""What the pirate might do next. It advises, and changes nothing."""

import math
from enum import Enum
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.levels.model import Giver, Sea, Species
from arcade_suite.games.pixel_fruits.rules.crowd import Crowd
from arcade_suite.games.pixel_fruits.rules.log import Log
from arcade_suite.games.pixel_fruits.rules.pirate import Pirate


class Aim(Enum):
    TALK = "talk"
    GIFT = "gift"
    HUNT = "hunt"
    REPORT = "report"
    TRAIN = "train"
    """Repeat a quest, to be strong enough for the next giver."""
    CAPTAIN = "captain"
    """One whom no quest asks for."""
    FREE = "free"


class Objective(NamedTuple):
    aim: Aim
    place: Point
    giver: Giver | None = None
    prey: Species | None = None
    ahead: Giver | None = None
    """Whom the training is for."""

    @property
    def kind(self) -> str:
        return self.prey.kind if self.prey else "giver"


def find_objective(sea: Sea, pirate: Pirate, log: Log, crowd: Crowd) -> Objective:
    def visit(aim: Aim, giver: Giver, ahead: Giver | None = None) -> Objective:
        return Objective(aim, giver.position, giver, ahead=ahead)

    def hunt(aim: Aim, prey: Species) -> Objective:
        kin = [crowd.everyone[number] for number in sea.kin.get(prey.kind, ())]
        places = [enemy.position for enemy in kin if enemy.hp] or [enemy.home for enemy in kin]
        nearest = min(places or [sea.spawn], key=lambda place: math.dist(place, pirate.position))
        return Objective(aim, nearest, prey=prey)

    willing = [giver for giver in sea.givers if giver.level <= pirate.level]
    if (errand := log.errand) and (log.duty or not _next_chain(sea, log, willing)):
        return visit(Aim.REPORT, errand.giver) if errand.done else hunt(Aim.HUNT, errand.quest.prey)
    if pirate.is_due_a_fruit and (donor := next((g for g in willing if g.gift), None)):
        return visit(Aim.GIFT, donor)
    if giver := _next_chain(sea, log, willing):
        return visit(Aim.TALK, giver)
    if willing and len(willing) < len(sea.givers):
        return visit(Aim.TRAIN, willing[-1], sea.givers[len(willing)])
    if standing := [home.species for kind, home in sea.captains.items() if kind not in log.fallen]:
        return hunt(Aim.CAPTAIN, min(standing, key=lambda captain: captain.level))
    return visit(Aim.FREE, willing[-1]) if willing else Objective(Aim.FREE, sea.spawn)


def _next_chain(sea: Sea, log: Log, willing: list[Giver]) -> Giver | None:
    """One that is begun, or else the highest. The sea's last is kept for the end.

    One that the pirate has outgrown is passed over, unless the ending needs it.
    """
    useful = [
        giver
        for giver in willing
        if (left := log.left_for(giver))
        and (giver is willing[-1] or not sea.captains or any(quest.prey.captain for quest in left))
    ]
    begun = [giver for giver in useful if len(log.left_for(giver)) < len(giver.quests)]
    earlier = [giver for giver in useful if giver is not sea.givers[-1]]
    return next(reversed(begun or earlier or useful), None)
