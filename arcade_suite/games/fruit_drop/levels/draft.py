"""A board as it is being read: its marks and settings, and what is wrong with them."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.fruit_drop.levels.board import Cell
from arcade_suite.games.fruit_drop.levels.marks import combine, marks_of
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import DEFAULTS, build, settings_of

_LONGEST_VALUE = 500


@dataclass
class Draft:
    path: Path
    marks: dict[Cell, list[str]] = field(default_factory=lambda: defaultdict(list))
    settings: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)
    """The other files that it names."""
    layers: dict[Cell, str] = field(default_factory=dict)
    """In Tiled, the last layer that has a piece in each cell."""
    corner: Cell = (0, 0)
    """Where the editor has the board's first cell."""

    @classmethod
    def of(cls, level: Level, path: Path) -> "Draft":
        marks = {cell: marks_of(tile) for cell, tile in level.layout.items()}
        return cls(path, marks, settings_of(level))

    def note(
        self, severity: Severity, message: str, cell: Cell | None = None, layer: str | None = None
    ) -> None:
        if cell is None:
            self.problems.append(Problem(severity, message, layer))
            return
        place = cell[1] + self.corner[1], cell[0] + self.corner[0]
        layer = self.layers.get(cell) if layer is None else layer
        self.problems.append(Problem(severity, message, layer, place))

    def refuse(self, message: str, cell: Cell | None = None, layer: str | None = None) -> None:
        self.note(Severity.FATAL, message, cell, layer)

    def warn(self, message: str, cell: Cell | None = None, layer: str | None = None) -> None:
        self.note(Severity.WARNING, message, cell, layer)

    def set(self, key: str, value: str) -> None:
        key, value = key.strip().lower(), " ".join(value.split())
        if key not in DEFAULTS:
            self.warn(unknown("setting", key[:60], DEFAULTS))
        elif len(value) > _LONGEST_VALUE:
            self.refuse(f"{key} is longer than the limit of {_LONGEST_VALUE} characters")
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
        for cell in [cell for cell, tile in layout.items() if tile.star][1:]:
            self.refuse("has more than one star", cell)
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
