"""The classes and properties that a designer may use, and how what they typed is understood."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import Literal, TypeVar

from arcade_suite.core.errors import unknown
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.model import BossKind, Item, Music, Theme
from arcade_suite.games.framehopper.levels.problems import Cell, Problem, Severity
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.model import Properties
from arcade_suite.tiled.objects import own_names

PATH: Literal["path"] = "path"
"""The class of a line that a platform follows."""
AUTO = "auto"
"""The value of a choice that is left to the game."""

Meaning = Tile | Kind | Literal["path"]
CLASSES: tuple[Meaning, ...] = (*(tile for tile in Tile if tile is not Tile.EMPTY), *Kind, PATH)

CHOICES: Mapping[str, type[StrEnum]] = {
    "theme": Theme,
    "music": Music,
    "boss": BossKind,
    "contents": Item,
}
"""The properties that Tiled shows as a drop-down list."""

MAP_PROPERTIES: Mapping[str, object] = {"name": "", "theme": "meadow", "music": AUTO, "boss": AUTO}
THING_PROPERTIES: Mapping[Kind, Mapping[str, object]] = {
    **{kind: {} for kind in Kind},
    **{kind: {"patrol": 0.0} for kind in ENEMIES if ENEMIES[kind].patrol is not None},
    Kind.BALLOON: {"contents": Item.SURPRISE.value},
    Kind.PLATFORM: {"path": 0},
    Kind.BOSS: {"boss": AUTO, "patrol": 0.0},
}
"""Each with its default, which Tiled does not save in a map. A whole number is an object's id."""

_MOST_PROPERTIES = 32
Choice = TypeVar("Choice", bound=StrEnum)
_SEPARATORS = str.maketrans("", "", " _-")


def _squeeze(name: str) -> str:
    """`One Way`, `one_way` and `one-way` are one name."""
    return name[:60].lower().translate(_SEPARATORS)


_MEANINGS = {_squeeze(meaning): meaning for meaning in CLASSES}


def meaning_of(name: str) -> Meaning | None:
    return _MEANINGS.get(_squeeze(name))


@lru_cache(maxsize=256)
def unknown_class(name: str) -> str:
    if _squeeze(name) in map(_squeeze, Item):
        return f"unknown class '{name[:60]}'; did you mean a 'balloon' with that as its contents?"
    return unknown("class", name[:60], CLASSES)


_unknown_choice = lru_cache(maxsize=256)(unknown)


@lru_cache(maxsize=256)
def _nearest(name: str, known: tuple[str, ...]) -> str | None:
    return next(iter(get_close_matches(name, known, n=1, cutoff=0.75)), None)


def write_property(name: str, value: object) -> dict[str, object]:
    """A property as Tiled's JSON has it, with the type that gives it the right editor."""
    kind = {float: "float", int: "object"}.get(type(value), "string")
    enum = {"propertytype": CHOICES[name].__name__} if name in CHOICES else {}
    return {"name": name, "type": kind, **enum, "value": str(value) if enum else value}


class Settings:
    """The properties of the map or of one thing. A bad value is noted, and read as not set."""

    def __init__(
        self,
        properties: Properties,
        known: Iterable[str],
        problems: list[Problem],
        layer: str | None = None,
        cell: Cell | None = None,
    ) -> None:
        self._problems = problems
        self._place = layer, cell
        names = tuple(known)
        self._values = {name: properties[name] for name in names if name in properties}
        for typed in islice(own_names(properties), _MOST_PROPERTIES):
            if (name := _squeeze(typed)) in names:
                if name != typed:
                    self._values[name] = properties[typed]
            elif nearest := _nearest(name, names):
                self.note(
                    f"unknown property '{typed[:60]}'; did you mean '{nearest}'?", Severity.WARNING
                )

    def note(self, message: str, severity: Severity = Severity.FATAL) -> None:
        self._problems.append(Problem(severity, message, *self._place))

    def text(self, name: str) -> str:
        value = self._values.get(name, "")
        if isinstance(value, dict | list):
            self.note(f"'{name}' must be a plain value, not a class or a list")
            return ""
        return " ".join(str(value)[:200].split())

    def choice(self, name: str, choices: type[Choice]) -> Choice | None:
        text = self.text(name)
        if text.lower() in ("", AUTO):
            return None
        for choice in choices:
            if _squeeze(choice) == _squeeze(text):
                return choice
        self.note(_unknown_choice(name, text, choices))
        return None

    def number(self, name: str, most: float) -> float:
        text = self.text(name) or "0"
        try:
            if 0 <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        self.note(f"'{name}' must be a finite number from 0 to {most:,.0f}, not '{text}'")
        return 0
