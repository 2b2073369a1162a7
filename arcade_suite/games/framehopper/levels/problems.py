"""What is wrong with a map that could be read, and where."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels.model import Level, Thing

Cell = tuple[int, int]
"""A column and a row."""


class Severity(Enum):
    WARNING = auto()
    """Probably not what the designer meant."""
    ERROR = auto()
    """Fails `level check`, though the level can be played."""
    FATAL = auto()
    """The level cannot be played without guessing, so loading refuses it."""


@dataclass(frozen=True)
class Problem:
    severity: Severity
    message: str
    layer: str | None = None
    cell: Cell | None = None
    """As the editor counts, which in an infinite map is not from the level's corner."""

    def describe(self, path: Path) -> str:
        place = [] if self.layer is None else [f"layer '{self.layer}'"]
        if self.cell:
            place.append("column {}, row {}".format(*self.cell))
        label = "warning" if self.severity is Severity.WARNING else ""
        return ": ".join(filter(None, (str(path), ", ".join(place), label, self.message)))


@dataclass(frozen=True)
class Draft:
    """As much of a level as its file gave, with what was found wrong on the way."""

    path: Path
    level: Level | None
    """None if the map is of a kind that cannot be a level."""
    problems: list[Problem] = field(default_factory=list)
    layers: dict[Thing, str] = field(default_factory=dict)
    """The layer that each thing came from."""
    corner: Cell = (0, 0)
    """The editor's name for the level's top left cell."""
    complete: bool = True
    """Whether every tileset and template was there to say what the things in the map are."""
    links: tuple[Path, ...] = ()
    """The other files that the map names."""

    def playable(self) -> Level:
        """The level, or a `SuiteError` with the first reason that it cannot be played."""
        fatal = [problem for problem in self.problems if problem.severity is Severity.FATAL]
        if fatal or self.level is None:
            more = f" (and {len(fatal) - 1} more, which `level check` lists)" if fatal[1:] else ""
            raise SuiteError(fatal[0].describe(self.path) + more)
        return self.level

    def about(self, thing: Thing, severity: Severity, message: str) -> Problem:
        cell = thing.column + self.corner[0], thing.row + self.corner[1]
        return Problem(severity, message, self.layers.get(thing), cell)
