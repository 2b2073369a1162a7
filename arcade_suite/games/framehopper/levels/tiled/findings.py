"""Gathers what is wrong with a map as it is read."""

from collections.abc import Hashable, Iterable

from arcade_suite.core.problems import Cell, Problem, Severity
from arcade_suite.games.framehopper.levels.tiled.vocabulary import unknown_class

_MOST = 100
"""Of each severity. Working out a suggestion takes time, and nobody reads more."""


class Findings:
    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self.problems = list(problems)
        self._seen: dict[Severity, set[Hashable]] = {severity: set() for severity in Severity}

    def is_news(self, key: Hashable, severity: Severity = Severity.WARNING) -> bool:
        """True once for each key."""
        seen = self._seen[severity]
        if is_new := key not in seen and len(seen) < _MOST:
            seen.add(key)
        return is_new

    def note(
        self, severity: Severity, message: str, layer: str | None = None, cell: Cell | None = None
    ) -> None:
        self.problems.append(Problem(severity, message, layer, cell))

    def warn(self, message: str, layer: str | None = None, cell: Cell | None = None) -> None:
        """Once a layer, at the first place."""
        if self.is_news((message, layer)):
            self.note(Severity.WARNING, message, layer, cell)

    def unknown(self, name: str, severity: Severity, layer: str, cell: Cell | None = None) -> None:
        """A class that the game has not got."""
        is_fatal = severity is Severity.FATAL
        if self.is_news((name, layer, is_fatal and cell), severity):
            self.note(severity, unknown_class(name), layer, cell)
