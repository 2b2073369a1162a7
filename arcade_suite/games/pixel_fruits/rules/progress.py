"""What a voyage starts from: the contents of a save, and the options in a script's header."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict, force_setattr

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Option, one_of, whole_number
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.levels.catalogue import FIRST_SWORD, FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.rules.chart import SPAWN, WALKABLE
from arcade_suite.games.pixel_fruits.rules.quests import QUESTS

NONE = "none"

_RANGES = {
    "level": (1, tuning.MAX_LEVEL),
    "exp": (0, tuning.exp_needed(tuning.MAX_LEVEL)),
    "beli": (0, tuning.MAX_BELI),
    "hp": (0, tuning.max_hp(tuning.MAX_LEVEL)),
    "defeated": (0, max(quest.need for quest in QUESTS.values())),
    "x": (int(WALKABLE.left), int(WALKABLE.right)),
    "y": (int(WALKABLE.top), int(WALKABLE.bottom)),
}
_CHOICES = {"fruit": (NONE, *FRUITS), "sword": tuple(SWORDS), "quest": (NONE, *QUESTS)}
_PARSERS = {name: whole_number(name, *limits) for name, limits in _RANGES.items()} | {
    name: one_of(name, *choices) for name, choices in _CHOICES.items()
}


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    """Maximum HP and stat points follow from the level. Enemies start at home, unhurt."""

    level: int = 1
    exp: int = 0
    beli: int = tuning.STARTING_BELI
    hp: int = 0
    """0 is full health."""
    fruit: str = NONE
    sword: str = FIRST_SWORD.name
    quest: str = NONE
    defeated: int = 0
    """Toward the quest."""
    x: int = SPAWN[0]
    y: int = SPAWN[1]

    def __post_init__(self) -> None:
        for name, parse in _PARSERS.items():
            value = getattr(self, name)
            force_setattr(self, name, type(value)(parse(str(value))))
        need = QUESTS[self.quest].need if self.quest != NONE else 0
        for name, most, reason in (
            ("exp", tuning.exp_needed(self.level) - 1, f"at level {self.level}"),
            ("hp", tuning.max_hp(self.level), f"at level {self.level}"),
            ("defeated", need, f"when the quest is {self.quest}"),
        ):
            if (value := getattr(self, name)) > most:
                raise ValueError(f"{name} can be at most {most} {reason}, not {value}")

    @classmethod
    def from_options(cls, options: Mapping[str, str]) -> "Progress":
        values = {name: type(default)(options[name]) for name, default in asdict(cls()).items()}
        try:
            return cls(**values)
        except ValueError as error:
            raise SuiteError(f"option {error}") from error

    def options(self) -> dict[str, str]:
        return {name: str(value) for name, value in asdict(self).items()}


OPTIONS = tuple(Option(name, text, _PARSERS[name]) for name, text in Progress().options().items())
