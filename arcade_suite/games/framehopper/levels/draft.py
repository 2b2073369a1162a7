"""A level with what is wrong with it."""

from dataclasses import dataclass, field
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.problems import Cell, Problem, Severity
from arcade_suite.games.framehopper.levels.model import TILE, Level, Thing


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
    tile_size: int = TILE
    """In the editor's pixels."""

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
