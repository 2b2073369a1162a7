"""The room in which a boss fights, found from where the designer put the boss."""

from dataclasses import dataclass

from arcade_suite.core.geometry import clamp, lerp
from arcade_suite.games.framehopper.levels.flags import SOLID
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.rules.terrain import Terrain

DEFAULT_COLUMNS = 24
HEIGHT = 10 * TILE


@dataclass(frozen=True, slots=True)
class Arena:
    left: float
    right: float
    floor: float

    @classmethod
    def around(cls, boss: Thing, terrain: Terrain) -> "Arena":
        """Spread along the ground beneath the boss, as far as a wall, a pit or its patrol range."""
        floor = terrain.ground_below(boss.x, boss.y, terrain.height) or boss.y

        def is_open(column: int) -> bool:
            x = (column + 0.5) * TILE
            is_wall = terrain.at(x, floor - 1) & terrain.at(x, floor - 1 - TILE) & SOLID
            return not is_wall and terrain.ground_below(x, floor - TILE, HEIGHT) is not None

        columns = 2 * boss.patrol or DEFAULT_COLUMNS
        first = last = boss.column
        while last - first + 1 < columns and (is_open(first - 1) or is_open(last + 1)):
            left_is_nearer = boss.column - first <= last - boss.column
            if is_open(first - 1) and (left_is_nearer or not is_open(last + 1)):
                first -= 1
            else:
                last += 1
        return cls(first * TILE, (last + 1) * TILE, floor)

    @property
    def middle(self) -> float:
        return self.across(0.5)

    def across(self, fraction: float) -> float:
        """The x that lies a fraction of the way from the left wall to the right."""
        return lerp(self.left, self.right, fraction)

    def keep_in(self, x: float, half_width: float) -> float:
        return clamp(x, self.left + half_width, self.right - half_width)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and -HEIGHT < y - self.floor < HEIGHT / 2
