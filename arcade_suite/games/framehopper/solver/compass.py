"""How far each cell is from a goal, for someone who has to jump.

This only guides the search, which tries real inputs. So a climb that looks impossible is made dear
instead of being ruled out: an enemy to bounce on may make it possible after all.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from arcade_suite.games.framehopper.levels.flags import (
    CRACKED,
    GROUND,
    LADDER,
    LOCKED,
    PHANTOM,
    SLOPE,
    SOLID,
    SPIKED,
    WET,
)
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiles import FLOWING, Tile
from arcade_suite.games.framehopper.rules.hero import Talents
from arcade_suite.games.framehopper.rules.index import LevelIndex, trail
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.terrain import Terrain

Cell = tuple[int, int]
"""A column and a row."""

# An effort is the tiles of jump that it takes to be in a cell, from the best footing.
CLIMBING_EFFORT = 3.6
CROSSING_EFFORT = 4.6
GLIDING_EFFORT = 12.6
SURFACING_EFFORT = 1.5
SPRING_EFFORT = -4.0

LOST = 100_000
"""The distance of a place from which the compass sees no way at all."""
FALL_COST = 0.3
SWIM_COST = 1.6
DOUBTFUL_CROSSING_COST = 5.0
DOUBTFUL_CLIMB_COST = 20.0
HAZARD_COST = 8.0
SECRET_COST = 8.0
"""A route in plain sight shows more than one through a hidden passage."""
DOOR_COST = 3.0
NO_WAY_COST = 60.0
_WAYS_DOWN = SLOPE | CRACKED | LADDER | LOCKED


class Compass:
    def __init__(
        self,
        index: LevelIndex,
        talents: Talents,
        breathe: Callable[[], None],
        terrain: Terrain | None = None,
        has_key: bool = False,
    ) -> None:
        """`breathe` is called often, so that a vast map cannot overrun the search's budget."""
        self._breathe = breathe
        self._talents = talents
        self._tile = index.level.tile
        self._rows = (terrain or index.terrain).rows
        self._yielding = (CRACKED if talents.spins else 0) | (LOCKED if has_key else 0)
        self._doors: dict[Cell, list[Cell]] = defaultdict(list)
        """By the cell that they lead to."""
        for door, (x, y) in index.doorways.items():
            self._doors[int(x // TILE), math.ceil(y / TILE) - 1].append((door.column, door.row))
        self._width, self._height = index.level.width, index.level.height
        self._stars = {(star.column, star.row) for star in index.level.swap_stars}
        self._decks = {
            (int(x // TILE) + side, int(y // TILE) - 1)
            for platform in index.platforms
            if platform.thing.kind is Kind.PLATFORM
            for x, y in trail(platform, TILE / 2)
            for side in range(-platform.reach, platform.reach + 1)
        }
        self._decks |= {(x, y + 2) for x, y in _cells_along(index.zips)}
        self._decks.update(_crystal_steps(index))
        self._tides = index.tides
        self._smashed = CRACKED if index.level.all(Kind.SHELL) and not talents.spins else 0
        self._yielding |= self._smashed
        self._effort = self._measure_efforts()

    def distances(self, goals: Mapping[Cell, float]) -> dict[Cell, float]:
        """Roughly the tiles of running from each cell to a goal, plus that goal's own value."""
        found: dict[Cell, float] = {}
        queue = sorted((value, cell) for cell, value in goals.items())
        while queue:
            distance, cell = heapq.heappop(queue)
            if cell in found:
                continue
            found[cell] = distance
            self._breathe()
            column, row = cell
            for door in self._doors.get(cell, ()):
                heapq.heappush(queue, (distance + DOOR_COST, door))
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                source = (column - dx, row - dy)
                if source not in found and self._is_open(*source):
                    heapq.heappush(queue, (distance + self._cost(*source, dx, dy), source))
        return found

    def _is_open(self, column: int, row: int) -> bool:
        if not (0 <= column < self._width and -1 <= row < self._height):
            return False
        cell = self._rows[row][column]
        return not cell & SOLID or bool(cell & self._yielding)

    def _cost(self, column: int, row: int, dx: int, dy: int) -> float:
        """Of one step out of a cell."""
        here, effort = self._rows[row][column], self._effort[row][column]
        if dy > 0:
            onto = self._rows[row + 1][column]
            cost = NO_WAY_COST if onto & GROUND and not onto & _WAYS_DOWN else FALL_COST
            cost = max(cost, SWIM_COST if here & WET else 0)
        elif here & WET:
            cost = SWIM_COST
        elif dy < 0:
            cost = 1.0 if effort <= CLIMBING_EFFORT else DOUBTFUL_CLIMB_COST
        else:
            reach = GLIDING_EFFORT if self._talents.glides else CROSSING_EFFORT
            cost = 1.0 if effort <= reach else DOUBTFUL_CROSSING_COST
        if dx and not (self._talents.slides or here & WET or self._is_open(column, row - 1)):
            cost += NO_WAY_COST
        flow = FLOWING.get(self._tile(column, row), (0, 0))
        if along := flow[0] * dx + flow[1] * dy:
            cost = 0.8 if along > 0 else DOUBTFUL_CLIMB_COST
        if here & self._smashed:
            cost += DOUBTFUL_CLIMB_COST
        if here & SPIKED or (column, row) in self._stars:
            cost += HAZARD_COST
        if self._tile(column, row) is Tile.FALSE_WALL:
            cost += SECRET_COST
        return cost

    def _measure_efforts(self) -> list[list[float]]:
        """Like the terrain's rows, the last of these is also row -1."""
        efforts = [[math.inf] * self._width for _ in range(self._height + 1)]
        below = efforts[-1]
        for row in range(self._height - 1, -2, -1):
            self._breathe()
            line = [self._footing(column, row, up + 1) for column, up in enumerate(below)]
            for columns, behind in ((range(1, len(line)), -1), (range(len(line) - 2, -1, -1), 1)):
                for column in columns:
                    beside = line[column + behind]
                    # The first step off a ledge is nearly free, since a jump begins at its edge.
                    effort = beside + (1 if beside else 0.5)
                    if effort < line[column] and self._is_open(column, row):
                        line[column] = effort
            efforts[row] = below = line
        return efforts

    def _footing(self, column: int, row: int, otherwise: float) -> float:
        if not self._is_open(column, row):
            return math.inf
        cells = self._rows[row]
        if cells[column] & SPIKED:
            return otherwise
        if cells[column] & WET:
            return SURFACING_EFFORT
        if self._tile(column, row + 1) is Tile.SPRING:
            return SPRING_EFFORT
        tide = self._tides.get(column)
        if self._tile(column, row) is Tile.FAN or (tide and tide.top <= row * TILE < tide.bottom):
            otherwise = min(otherwise, SURFACING_EFFORT)
        stands = cells[column] & (SLOPE | LADDER) or self._rows[row + 1][column] & (
            GROUND | PHANTOM
        )
        clings = self._talents.climbs and (cells[column - 1] | cells[column + 1]) & SOLID
        return 0.0 if stands or clings or (column, row) in self._decks else otherwise


def _cells_along(zips: Mapping[Cell, list[Line]]) -> Iterator[Cell]:
    for line in {line for lines in zips.values() for line in lines}:
        yield from ((int(x // TILE), int(y // TILE)) for x, y in line.every(TILE / 2))


def _crystal_steps(index: LevelIndex) -> Iterator[Cell]:
    """Where the hero stands on each, once it has fallen."""
    for crystal in index.level.all(Kind.CRYSTAL):
        if floor := index.terrain.ground_below(crystal.x, crystal.y, 24 * TILE):
            yield crystal.column, int(floor // TILE) - 2
