"""What the rules report, for a view to show and sound."""

from dataclasses import dataclass
from enum import Enum

from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Sword
from arcade_suite.games.pixel_fruits.rules.enemy import Sighting
from arcade_suite.games.pixel_fruits.rules.quests import Errand, Giver, Quest
from arcade_suite.games.pixel_fruits.rules.tuning import Skill


class Refused(Enum):
    """Why something that the player asked for did not happen."""

    TOO_FAR = "too_far"
    NOBODY_NEAR = "nobody_near"
    NO_FRUIT = "no_fruit"
    TOO_POOR = "too_poor"
    EQUIPPED = "equipped"
    NOT_STOCKED = "not_stocked"


@dataclass(frozen=True)
class Swung:
    target: Sighting | None


@dataclass(frozen=True)
class SkillUsed:
    fruit: Fruit
    skill: Skill


@dataclass(frozen=True)
class Struck:
    enemy: Sighting
    damage: int
    fruit: Fruit | None
    """None for the sword."""


@dataclass(frozen=True)
class Defeated:
    enemy: Sighting


@dataclass(frozen=True)
class Returned:
    enemy: Sighting


@dataclass(frozen=True)
class Hurt:
    enemy: Sighting
    damage: int


@dataclass(frozen=True)
class Fainted:
    """The pirate is back at Starter Island, with full health."""


@dataclass(frozen=True)
class LevelledUp:
    level: int


@dataclass(frozen=True)
class TurnedAway:
    giver: Giver


@dataclass(frozen=True)
class Accepted:
    quest: Quest


@dataclass(frozen=True)
class Advanced:
    errand: Errand


@dataclass(frozen=True)
class Reminded:
    """The giver may be the other one, who offers nothing until this errand is handed in."""

    giver: Giver
    errand: Errand


@dataclass(frozen=True)
class Completed:
    quest: Quest


@dataclass(frozen=True)
class Gifted:
    giver: Giver
    fruit: Fruit


@dataclass(frozen=True)
class Bought:
    goods: Fruit | Sword
