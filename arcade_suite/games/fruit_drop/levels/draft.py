"""A board as it is being read: its marks and settings, and what is wrong with them."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.fruit_drop.levels.board import Cell
from arcade_suite.games.fruit_drop.levels.marks import combine
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import DEFAULTS, build


@dataclass
class Draft:
    path: Path
    marks: dict[Cell, list[str]] = field(default_factory=lambda: defaultdict(list))
    settings: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)
    """The other files that it names."""

    def refuse(self, message: str, cell: Cell | None = None) -> None:
        self.problems.append(Problem(Severity.FATAL, message, cell=cell and cell[::-1]))

    def set(self, key: str, value: str) -> None:
        if (key := key.strip().lower()) not in DEFAULTS:
            self.problems.append(Problem(Severity.WARNING, unknown("setting", key, DEFAULTS)))
        elif self.settings.setdefault(key, value) != value:
            self.refuse(f"{key} is set twice")

    def finish(self) -> Level | None:
        """Call it once. With None, `problems` says why."""
        layout, level = {}, None
        for cell, names in sorted(self.marks.items()):
            try:
                layout[cell] = combine(names)
            except ValueError as error:
                self.refuse(str(error), cell)
        if sum(tile.star for tile in layout.values()) > 1:
            self.refuse("has more than one star")
        try:
            level = build(layout, self.settings)
        except ValueError as error:
            self.refuse(str(error))
        return None if self._fatal else level

    def playable(self) -> Level:
        if (level := self.finish()) is None:
            raise SuiteError(self._fatal[0].describe(self.path))
        return level

    @property
    def _fatal(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.FATAL]
