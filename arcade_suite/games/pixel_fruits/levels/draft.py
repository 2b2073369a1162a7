"""A sea as it is being read: what is placed on it, and what is wrong with that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.problems import Cell, Problem, Severity


class Entry(NamedTuple):
    """One thing on a map, in its maker's words."""

    kind: str
    """Its class."""
    name: str
    box: Rect
    """Only an island's and a dock's have a size."""
    properties: Mapping[str, str] = {}
    layer: str | None = None
    cell: Cell | None = None

    @property
    def position(self) -> Point:
        return round(self.box.center_x), round(self.box.center_y)


def spot(x: float, y: float) -> Rect:
    return Rect(x, y, 0, 0)


@dataclass
class Draft:
    path: Path
    sheet: Entry
    """The map itself: its size and its own properties."""
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)
    """The other files that it names."""
    origins: dict[object, Entry] = field(default_factory=dict)
    """What each part of the built sea was made from."""

    def note(self, severity: Severity, message: str, about: Entry | None = None) -> None:
        if about is None or about is self.sheet:
            self.problems.append(Problem(severity, message))
            return
        name = f" '{about.name[:40]}'" if about.name else ""
        message = f"{about.kind or 'object'}{name}: {message}"
        self.problems.append(Problem(severity, message, about.layer, about.cell))

    def refuse(self, message: str, about: Entry | None = None) -> None:
        self.note(Severity.FATAL, message, about)

    def warn(self, message: str, about: Entry | None = None) -> None:
        self.note(Severity.WARNING, message, about)

    @property
    def fatal(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.FATAL]
