"""Reads the properties of a map, a layer, a tile or a thing."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from arcade_suite.core.errors import unknown
from arcade_suite.core.problems import Cell, Severity
from arcade_suite.games.framehopper.levels.model import LONGEST_TEXT
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.vocabulary import AUTO, unknown_property
from arcade_suite.tiled.limits import MAX_NUMBER
from arcade_suite.tiled.model import Properties
from arcade_suite.tiled.objects import sources
from arcade_suite.tiled.spelling import squeeze

_MOST_PROPERTIES = 32
Choice = TypeVar("Choice", bound=StrEnum)


class Settings:
    """A bad value is noted, and read as not set. So is each property that is not `known`."""

    def __init__(
        self,
        properties: Properties,
        owner: str,
        known: Iterable[str],
        findings: Findings,
        layer: str | None = None,
        cell: Cell | None = None,
    ) -> None:
        self._findings, self._place = findings, (layer, cell)
        names = tuple(known)
        self._values = {name: properties[name] for name in names if name in properties}
        for source in reversed(sources(properties)):
            for typed in islice(source, _MOST_PROPERTIES):
                if (name := squeeze(typed)) in names:
                    self._values[name] = source[typed]
                elif findings.is_news((typed, owner)):
                    self.note(unknown_property(typed, owner, names), Severity.WARNING)

    def note(self, message: str, severity: Severity = Severity.FATAL) -> None:
        self._findings.note(severity, message, *self._place)

    def text(self, name: str) -> str:
        value = self._values.get(name, "")
        if isinstance(value, dict | list):
            self.note(f"'{name}' must be a plain value, not a class or a list")
            return ""
        return " ".join(str(value)[:LONGEST_TEXT].split())

    def flag(self, name: str) -> bool | None:
        """None if it is not set."""
        value = str(self._values.get(name, "")).strip().lower()
        return value not in ("false", "no", "0") if value else None

    def choice(self, name: str, choices: type[Choice], *others: str) -> Choice | None:
        """None for `auto`, and for each of the `others`."""
        text = self.text(name)
        if text.lower() in ("", AUTO, *others):
            return None
        for choice in choices:
            if squeeze(choice) == squeeze(text):
                return choice
        if self._findings.is_news((name, self._place), Severity.FATAL):
            self.note(unknown(name, text, [*choices, *others]))
        return None

    def number(self, name: str, most: float) -> float:
        text = self.text(name) or "0"
        if (value := _between(text, 0, most)) is None:
            self.note(f"'{name}' must be a finite number from 0 to {most:,.0f}, not '{text}'")
        return value or 0

    def link(self, name: str, ids: Mapping[str, int]) -> int:
        """The id of the object that was picked, or whose name was typed. 0 is none."""
        text = self.text(name) or "0"
        if (number := _between(text, 0, MAX_NUMBER)) is None and text not in ids:
            self.note(f"'{name}' is '{text}', but no object has that name; pick one in Tiled")
        return ids.get(text, 0) if number is None else int(number)

    def amount(self, name: str, least: float, default: float, most: float) -> float:
        """Like `number`, but the level plays on with the default."""
        text = str(self._values.get(name, default))[:40]
        if (value := _between(text, least, most)) is None:
            message = (
                f"'{name}' must be from {least:g} to {most:g}, not '{text}'; it is {default:g}"
            )
            self.note(message, Severity.WARNING)
        return default if value is None else value


def _between(text: str, least: float, most: float) -> float | None:
    try:
        return float(text) if least <= float(text) <= most else None
    except ValueError:
        return None
