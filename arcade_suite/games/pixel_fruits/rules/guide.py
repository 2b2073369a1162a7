"""What the pirate might do next. It advises, and changes nothing."""

import math
from enum import Enum
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.pixel_fruits.rules.quests import JAY, KAI
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage


class Aim(Enum):
    START = "start"
    GIFT = "gift"
    JUNGLE = "jungle"
    HUNT = "hunt"
    REPORT = "report"


class Objective(NamedTuple):
    aim: Aim
    place: Point


def objective(voyage: Voyage) -> Objective:
    errand, pirate = voyage.errand, voyage.pirate
    if errand is None:
        if voyage.fruit_is_due:
            return Objective(Aim.GIFT, JAY.position)
        if pirate.level >= KAI.level:
            return Objective(Aim.JUNGLE, KAI.position)
        return Objective(Aim.START, JAY.position)
    if errand.done:
        return Objective(Aim.REPORT, errand.quest.giver.position)
    prey = errand.quest.prey
    places = [enemy.position for enemy in voyage.living if enemy.species is prey] or prey.homes
    return Objective(Aim.HUNT, min(places, key=lambda place: math.dist(place, pirate.position)))
