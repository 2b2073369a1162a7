"""A box that moves through the terrain, across first and then up or down.

A body stands on a slope with the middle of its feet, so its uphill corner is buried by up to half
its width. That is the only way in which it ever overlaps a solid tile.
"""

from dataclasses import dataclass
from math import ceil, floor

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.levels.flags import (
    CEILING,
    FLAT,
    GROUND,
    RISES_LEFT,
    RISES_RIGHT,
    SLOPE,
    SOLID,
    SPIKED,
)
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.terrain import Row, slope_depth
from arcade_suite.games.framehopper.rules.tuning import TUNING

Rows = tuple[Row, ...]
"""`Terrain.rows`."""


@dataclass(slots=True, eq=False)
class Body:
    x: float
    """Its centre."""
    y: float
    """Its feet."""
    half_width: float
    """At most half a tile, for one that uses `move`."""
    height: float
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    grounded: bool = False

    @property
    def box(self) -> Rect:
        return Rect.standing(self.x, self.y, 2 * self.half_width, self.height)

    def touches(self, other: "Body", margin: float = 0.0) -> bool:
        """Whether the boxes overlap, once one has grown by `margin` on every side."""
        return (
            abs(self.x - other.x) < self.half_width + other.half_width + margin
            and self.y - self.height - margin < other.y
            and other.y - other.height - margin < self.y
        )

    def toward(self, x: float) -> int:
        """The facing that looks at `x`."""
        return 1 if x > self.x else -1

    def move(self, rows: Rows, dx: float, dy: float, wary: bool = False) -> bool:
        """Move by less than a tile each way, and return whether a wall was in the way.

        A `wary` body takes the edge of its ground, and spikes, for walls too.
        """
        from_x = self.x
        blocked = self._move_across(rows, dx, wary) if dx else False
        move_on = self._rise if dy < 0 else self._fall
        # Going across a slope buries the feet by as much as they went across.
        if move_on(rows, dy, abs(dx) + 1):
            return blocked
        self.x = from_x  # The slope would have lifted the head into a ceiling.
        move_on(rows, dy, 0)
        return True

    def has_room(self, rows: Rows, y: float, height: float) -> bool:
        """Whether the head would be clear of ceilings with its feet at `y`."""
        head, feet = floor(y - height) // TILE, (ceil(y) - 1) // TILE
        if head == feet:
            return True
        cells, middle = rows[head], int(self.x) // TILE
        # The next tile up of the slope that it stands on is no ceiling.
        slope = rows[feet][middle] & SLOPE if feet == head + 1 else 0
        left = cells[int(self.x - self.half_width) // TILE] & ~(slope & RISES_LEFT)
        right = cells[(ceil(self.x + self.half_width) - 1) // TILE] & ~(slope & RISES_RIGHT)
        return not (left | cells[middle] | right) & CEILING

    def downhill(self, rows: Rows) -> int:
        """The way that the ground under the middle of the feet falls: 1, -1, or 0 if flat."""
        column = int(self.x) // TILE
        cell = rows[(ceil(self.y) - 1) // TILE][column] | rows[floor(self.y) // TILE][column]
        return 1 if cell & RISES_LEFT else -1 if cell & RISES_RIGHT else 0

    def _move_across(self, rows: Rows, dx: float, wary: bool) -> bool:
        if dx > 0:
            edge = self.x + self.half_width
            column = (ceil(edge + dx) - 1) // TILE
            crosses = column * TILE >= edge
            flush = column * TILE - self.half_width
        else:
            edge = self.x - self.half_width
            column = floor(edge + dx) // TILE
            crosses = (column + 1) * TILE <= edge
            flush = (column + 1) * TILE + self.half_width
        if crosses and (self._is_wall(rows, column, dx) or (wary and self._is_edge(rows, column))):
            self.x = flush
            return True
        self.x += dx
        return False

    def _is_wall(self, rows: Rows, column: int, dx: float) -> bool:
        uphill, downhill = (RISES_RIGHT, RISES_LEFT) if dx > 0 else (RISES_LEFT, RISES_RIGHT)
        feet = (ceil(self.y) - 1) // TILE
        behind = column - 1 if dx > 0 else column + 1
        if rows[feet][behind] & uphill and self.y - feet * TILE <= self.half_width + abs(dx) + 1:
            feet -= 1  # The slope will have lifted it out of this row by the time it gets there.
        if rows[feet][column] & (SOLID | downhill):
            return True
        head = floor(self.y - self.height) // TILE
        return any(rows[row][column] & CEILING for row in range(head, feet))

    def _is_edge(self, rows: Rows, column: int) -> bool:
        feet = (ceil(self.y) - 1) // TILE
        here, below = rows[feet][column], rows[feet + 1][column]
        return self.grounded and bool(here & SPIKED or not (here | below) & GROUND)

    def _rise(self, rows: Rows, dy: float, lift: float) -> bool:
        self.grounded = False
        y = self.y + dy
        surface = self._surface(rows, self.y - lift, self.y, SOLID)
        if surface is not None and surface < self.y:
            if not self.has_room(rows, surface, self.height):
                return False
            y = min(y, surface)
        head = floor(y - self.height) // TILE
        if head < floor(self.y - self.height) // TILE and not self._slips_past(rows[head]):
            y = (head + 1) * TILE + self.height
            self.vy = 0.0
        self.y = y
        return True

    def _slips_past(self, cells: Row) -> bool:
        """Whether the head can enter a row, if need be by stepping clear of a corner."""
        middle = int(self.x) // TILE
        if cells[middle] & CEILING:
            return False
        clear_left = middle * TILE + self.half_width
        clear_right = (middle + 1) * TILE - self.half_width
        for side, clear in ((-1, clear_left), (1, clear_right)):
            overhang = (self.x - clear) * side
            if overhang > 0 and cells[middle + side] & CEILING:
                if overhang > TUNING.corner_nudge_px:
                    return False
                self.x = clear
        return True

    def _fall(self, rows: Rows, dy: float, lift: float) -> bool:
        y = self.y
        if not y % TILE:
            row, column = int(y) // TILE, int(self.x) // TILE
            if rows[row][column] & FLAT and not rows[row - 1][column] & SLOPE:
                self.grounded, self.vy = True, 0.0
                return True
        reach = max(dy, TUNING.slope_snap_px) if self.grounded else dy
        surface = self._surface(rows, y - lift, y + reach, FLAT)
        if surface is not None and surface < y and not self.has_room(rows, surface, self.height):
            if self._surface(rows, y - lift, y, SOLID) == surface:
                return False
            surface = self._surface(rows, y, y + reach, FLAT)
        if surface is None:
            self.y, self.grounded = y + dy, False
        else:
            self.y, self.grounded, self.vy = surface, True, 0.0
        return True

    def _surface(self, rows: Rows, highest: float, lowest: float, flat: int) -> float | None:
        """The top ground between two heights. These span the rows above and below the feet."""
        x = self.x
        middle = int(x) // TILE
        inside = x - middle * TILE
        if inside < self.half_width:
            side, up_to_side, up_to_middle = middle - 1, RISES_LEFT, RISES_RIGHT
        elif inside > TILE - self.half_width:
            side, up_to_side, up_to_middle = middle + 1, RISES_RIGHT, RISES_LEFT
        else:
            side, up_to_side, up_to_middle = middle, 0, 0
        for row in range((ceil(highest) - 1) // TILE, floor(lowest) // TILE + 1):
            cells, top = rows[row], float(row * TILE)
            cell = cells[middle]
            # Either end of a slope holds up a body that overhangs it, as a ledge does.
            corner = cells[side] & (flat | up_to_middle) or rows[row - 1][side] & up_to_side
            if top >= highest and (cell & flat or (corner and not cell & up_to_side)):
                return top
            if cell & SLOPE and highest <= top + slope_depth(cell, x) <= lowest:
                return top + slope_depth(cell, x)
        return None
