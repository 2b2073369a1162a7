"""What the rules report, for a view to show and sound."""

from dataclasses import dataclass
from enum import Enum

from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Goods
from arcade_suite.games.pixel_fruits.levels.model import Giver
from arcade_suite.games.pixel_fruits.rules.enemy import Sighting
from arcade_suite.games.pixel_fruits.rules.log import Errand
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
    """The pirate is back at the start, with full health."""


@dataclass(frozen=True)
class LevelledUp:
    level: int
    gained: int


@dataclass(frozen=True)
class TurnedAway:
    giver: Giver


@dataclass(frozen=True)
class SentOn:
    """By a giver whose captain has fallen, when another has new work."""

    giver: Giver


@dataclass(frozen=True)
class Accepted:
    errand: Errand


@dataclass(frozen=True)
class Advanced:
    errand: Errand


@dataclass(frozen=True)
class Reminded:
    """The giver may be another, who offers nothing until this errand is handed in."""

    giver: Giver
    errand: Errand


@dataclass(frozen=True)
class Completed:
    errand: Errand


@dataclass(frozen=True)
class Gifted:
    giver: Giver
    goods: Goods


@dataclass(frozen=True)
class Bought:
    goods: Goods


@dataclass(frozen=True)
class CaptainFell:
    """For the first time."""

    enemy: Sighting


@dataclass(frozen=True)
class Awarded:
    goods: Goods
    is_equipped: bool
    """A downgrade is not. Either way it is free from now on wherever an island stocks it."""


@dataclass(frozen=True)
class Won:
    """The last captain has fallen."""
