"""What is wrong with a level that could be read, and where."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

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
