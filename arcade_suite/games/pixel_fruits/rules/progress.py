"""What a voyage starts from: the contents of a save, and the options in a script's header."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import asdict, force_setattr, replace

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Option, one_of, whole_number
from arcade_suite.games.pixel_fruits.levels.catalogue import FIRST_SWORD, FRUITS, SWORDS
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.rules import tuning

NONE = "none"
BETWEEN = " / "
"""Between the names in a list."""

_RANGES = {
    "level": (1, tuning.MAX_LEVEL),
    "exp": (0, tuning.exp_needed(tuning.MAX_LEVEL)),
    "beli": (0, tuning.MAX_BELI),
    **dict.fromkeys(("hp", "defeated", "x", "y", "ticks", "victories", "faints"), (0, 10**12)),
}
_PARSERS: dict[str, Callable[[str], str]] = {
    **{name: whole_number(name, *limits) for name, limits in _RANGES.items()},
    "fruit": one_of("fruit", NONE, *FRUITS),
    "sword": one_of("sword", *SWORDS),
    **dict.fromkeys(("quest", "done", "fallen"), lambda text: " ".join(text.split()) or NONE),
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
    x: int = 0
    y: int = 0
    """0 is the sea's own start."""
    done: str = NONE
    """The quests that have been handed in."""
    fallen: str = NONE
    """The captains."""
    ticks: int = 0
    victories: int = 0
    faints: int = 0

    def __post_init__(self) -> None:
        for name, parse in _PARSERS.items():
            value = getattr(self, name)
            force_setattr(self, name, type(value)(parse(str(value))))
        reason = f"at level {self.level}"
        _at_most("exp", self.exp, tuning.exp_needed(self.level) - 1, reason)
        _at_most("hp", self.hp, tuning.max_hp(self.level), reason)

    def on(self, sea: Sea) -> "Progress":
        """With its names spelt as the sea has them, or a `ValueError` if it is not of that sea."""
        quest = one_of("quest", NONE, *sea.quests)(self.quest)
        need = sea.quests[quest][1].need if quest != NONE else 0
        _at_most("defeated", self.defeated, need, f"when the quest is {quest}")
        x, y, area = self.x or round(sea.spawn[0]), self.y or round(sea.spawn[1]), sea.walkable
        whole_number("x", int(area.left), int(area.right))(str(x))
        whole_number("y", int(area.top), int(area.bottom))(str(y))
        done = joined(map(one_of("quest", *sea.quests), names_in(self.done)))
        fallen = joined(map(one_of("captain", *sea.captains), names_in(self.fallen)))
        return replace(self, quest=quest, x=x, y=y, done=done, fallen=fallen)

    def fitted_to(self, sea: Sea) -> "Progress":
        """Without whatever an edit has taken from the sea."""
        giver_and_quest, is_inside = (
            sea.quests.get(self.quest),
            sea.walkable.contains(self.x, self.y),
        )
        return replace(
            self,
            quest=self.quest if giver_and_quest else NONE,
            defeated=min(self.defeated, giver_and_quest[1].need) if giver_and_quest else 0,
            x=self.x * is_inside,
            y=self.y * is_inside,
            done=joined(name for name in names_in(self.done) if name in sea.quests),
            fallen=joined(name for name in names_in(self.fallen) if name in sea.captains),
        )

    @classmethod
    def from_options(cls, options: Mapping[str, str], sea: Sea) -> "Progress":
        values = {name: type(default)(options[name]) for name, default in asdict(cls()).items()}
        try:
            return cls(**values).on(sea)
        except ValueError as error:
            raise SuiteError(f"option {error}") from error

    def options(self) -> dict[str, str]:
        return {name: str(value) for name, value in asdict(self).items()}


def names_in(text: str) -> list[str]:
    return [] if text.lower() == NONE else [name.strip() for name in text.split(BETWEEN.strip())]


def joined(names: Iterable[str]) -> str:
    return BETWEEN.join(sorted(set(names))) or NONE


def _at_most(name: str, value: int, most: int, reason: str) -> None:
    if value > most:
        raise ValueError(f"{name} can be at most {most} {reason}, not {value}")


OPTIONS = tuple(Option(name, text, _PARSERS[name]) for name, text in Progress().options().items())
