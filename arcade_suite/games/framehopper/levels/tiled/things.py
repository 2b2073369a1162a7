"""Turns painted tiles and objects into things, and gives platforms their paths."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import (
    MAX_CELLS,
    TILE,
    BossKind,
    Item,
    Level,
    Thing,
)
from arcade_suite.games.framehopper.levels.problems import Problem, Severity
from arcade_suite.games.framehopper.levels.tiled.frame import Frame, cell_at, feet
from arcade_suite.games.framehopper.levels.tiled.vocabulary import THING_PROPERTIES, Settings
from arcade_suite.games.framehopper.levels.tiles import ONE_WAYS, SOLIDS
from arcade_suite.tiled.limits import MAX_NUMBER
from arcade_suite.tiled.model import MapObject

SINK_ALLOWED = 6
"""Pixels by which a thing placed by eye may sink into the ground and still stand on it."""
MAX_STOPS = 100


@dataclass(frozen=True)
class _Line:
    layer: str
    id: int
    start: Point
    stops: tuple[Point, ...]
    is_note: bool
    """Whether it has no class, and so need not belong to a platform."""


@dataclass(frozen=True)
class _Placed:
    thing: Thing
    """At its position in the editor."""
    layer: str
    settings: Settings


class Cast:
    def __init__(self, frame: Frame, problems: list[Problem]) -> None:
        self._frame = frame
        self._problems = problems
        self._placed: list[_Placed] = []
        self._lines: list[_Line] = []
        self.bosses: set[BossKind] = set()
        """Those that a boss's own property asks for."""

    def add(self, kind: Kind, placed: MapObject, layer: str) -> None:
        x, y = feet(placed)
        known = THING_PROPERTIES[kind]
        settings = Settings(placed.properties, known, self._problems, layer, cell_at(x, y))
        contents = settings.choice("contents", Item) or Item.SURPRISE
        path = self._stops(placed, layer) if kind is Kind.PLATFORM else ()
        thing = Thing(x, y, kind, contents, path, settings.number("patrol", MAX_CELLS))
        if boss := settings.choice("boss", BossKind):
            self.bosses.add(boss)
        self._placed.append(_Placed(thing, layer, settings))

    def add_line(self, placed: MapObject, layer: str) -> None:
        if placed.kind and len(placed.points) < 2:
            message = "a path must be a line of two points or more; draw it with Insert Polygon"
            self._problems.append(Problem(Severity.FATAL, message, layer, cell_at(*feet(placed))))
        elif placed.kind or len(placed.points) <= MAX_STOPS:
            stops = self._stops(placed, layer)
            self._lines.append(_Line(layer, placed.id, feet(placed), stops, not placed.kind))

    def things(self, terrain: Level) -> Iterator[tuple[Thing, str]]:
        """Each thing in the level's own pixels, with its layer."""
        left, top = self._frame.column * TILE, self._frame.row * TILE
        for thing, layer in self._with_paths():
            yield _settled(replace(thing, x=thing.x - left, y=thing.y - top), terrain), layer

    def _stops(self, line: MapObject, layer: str) -> tuple[Point, ...]:
        if len(line.points) > MAX_STOPS:
            message = f"a path has more than the limit of {MAX_STOPS} points"
            self._problems.append(Problem(Severity.FATAL, message, layer, cell_at(*feet(line))))
        if not 1 < len(line.points) <= MAX_STOPS:
            return ()
        (x, y), *rest = corners = line.outline()
        rest += corners[:1] if line.shape == "polygon" else []
        return tuple((round(to_x - x, 4), round(to_y - y, 4)) for to_x, to_y in rest)

    def _with_paths(self) -> Iterator[tuple[Thing, str]]:
        """A platform takes the line that its `path` names, or else one that starts on it."""
        by_id = {line.id: line for line in self._lines}
        named = {p.settings.number("path", MAX_NUMBER) for p in self._placed} - {0}
        free = sorted((line for line in self._lines if line.id not in named), key=lambda n: n.start)
        by_cell = {cell_at(*line.start): line for line in free}
        used = set()
        for placed in self._placed:
            thing, line = placed.thing, None
            if number := int(placed.settings.number("path", MAX_NUMBER)):
                if (line := by_id.get(number)) is None:
                    placed.settings.note(f"the path is object {number}, which is no visible line")
            elif thing.kind is Kind.PLATFORM and not thing.path:
                cells = [
                    (thing.column + x, thing.row + y) for x in range(-2, 3) for y in (-1, 0, 1)
                ]
                near = [by_cell[cell] for cell in cells if cell in by_cell]
                deck = thing.x, thing.y - TILE / 2
                line = min(near, key=lambda line: math.dist(line.start, deck), default=None)
            used.add(id(line))
            yield replace(thing, path=line.stops) if line else thing, placed.layer
        for line in self._lines:
            if id(line) not in used and not line.is_note:
                message = "no platform follows this path; start it on one"
                cell = cell_at(*line.start)
                self._problems.append(Problem(Severity.WARNING, message, line.layer, cell))


def _settled(thing: Thing, terrain: Level) -> Thing:
    """Lifted out of the floor and moved off a wall, if it was placed a few pixels wrong."""
    column, row = thing.column, thing.row
    on_floor = terrain.tile(column, row) in SOLIDS | ONE_WAYS
    has_room = terrain.tile(column, row - 1) not in SOLIDS
    if on_floor and has_room and thing.y - row * TILE <= SINK_ALLOWED:
        thing = replace(thing, y=float(row * TILE))
    centre = (column + 0.5) * TILE
    if (
        thing.x != centre
        and terrain.tile(column + (1 if thing.x > centre else -1), thing.row) in SOLIDS
    ):
        thing = replace(thing, x=centre)
    return thing
