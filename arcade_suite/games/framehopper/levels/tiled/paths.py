"""The lines that platforms follow."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from arcade_suite.core.geometry import Point
from arcade_suite.core.problems import Cell, Severity
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.frame import cell_at, feet
from arcade_suite.tiled.model import MapObject

MAX_STOPS = 100


@dataclass(frozen=True)
class Line:
    layer: str
    id: int
    corners: tuple[Point, ...]
    """A closed line's last is its first."""

    @property
    def stops(self) -> tuple[Point, ...]:
        (x, y), *rest = self.corners
        return tuple((round(to_x - x, 4), round(to_y - y, 4)) for to_x, to_y in rest)

    def other_ways(self) -> list["Line"]:
        """From its far end, or if it is closed, from each other corner."""
        corners = self.corners
        if corners[0] != corners[-1]:
            return [replace(self, corners=corners[::-1])]
        turns = range(1, len(corners) - 1)
        return [replace(self, corners=corners[n:] + corners[1 : n + 1]) for n in turns]


class Paths:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._lines: list[Line] = []
        self._by_id: dict[int, Line] = {}
        self._starts: list[dict[Cell, Line]] = []
        self._used: set[tuple[int, frozenset[Point]]] = set()

    def line_of(self, placed: MapObject, layer: str) -> Line | None:
        if len(placed.points) > MAX_STOPS:
            message = f"a path has more than the limit of {MAX_STOPS} points"
            severity = Severity.FATAL if placed.kind else Severity.WARNING
            self._findings.note(severity, message, layer, cell_at(*feet(placed)))
        if not 1 < len(placed.points) <= MAX_STOPS:
            return None
        corners = placed.outline()
        return Line(layer, placed.id, (*corners, *corners[: placed.shape == "polygon"]))

    def add(self, placed: MapObject, layer: str) -> None:
        if len(placed.points) < 2:
            message = "a path must be a line of two points or more; draw it with Insert Polygon"
            self._findings.note(Severity.FATAL, message, layer, cell_at(*feet(placed)))
        elif line := self.line_of(placed, layer):
            self._lines.append(line)
            self._by_id[line.id] = line

    def reserve(self, named: Iterable[int]) -> None:
        """Call once all are added. A line that a platform names is not for its neighbours."""
        taken = set(named) - {0}
        free = sorted((n for n in self._lines if n.id not in taken), key=lambda n: n.corners[0])
        ends = [way for line in free for way in line.other_ways()]
        self._starts = [_by_start(free), _by_start(ends)]

    def named(self, number: int, platform: Thing) -> Line | None:
        if (line := self._by_id.get(number)) is None:
            return None
        return self._use(_on(platform, [_by_start([line]), _by_start(line.other_ways())]) or line)

    def under(self, platform: Thing) -> Line | None:
        """One that starts on it, or failing that ends there."""
        line = _on(platform, self._starts)
        return line and self._use(line)

    def report_idle(self) -> None:
        for line in self._lines:
            if (line.id, frozenset(line.corners)) not in self._used:
                message = "no platform follows this line; put one of its ends on a platform"
                self._findings.note(
                    Severity.WARNING, message, line.layer, cell_at(*line.corners[0])
                )

    def _use(self, line: Line) -> Line:
        self._used.add((line.id, frozenset(line.corners)))
        return line


def _by_start(lines: Iterable[Line]) -> dict[Cell, Line]:
    return {cell_at(*line.corners[0]): line for line in lines}


def _on(platform: Thing, starts: list[dict[Cell, Line]]) -> Line | None:
    reach = max(math.ceil(platform.deck.width / 2) + 1, 2)
    across = range(platform.column - reach, platform.column + reach + 1)
    cells = [(column, platform.row + down) for column in across for down in (-1, 0, 1)]
    deck = platform.x, platform.y - TILE / 2
    for lines in starts:
        if near := [lines[cell] for cell in cells if cell in lines]:
            return min(near, key=lambda line: math.dist(line.corners[0], deck))
    return None
