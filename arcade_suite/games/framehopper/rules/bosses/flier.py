"""What the bosses with wings share."""

import math
from dataclasses import dataclass

from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.rules.bosses.boss import Boss

ENDS = (0.1, 0.9)
"""Where its attacks start from, as fractions of the arena's width."""


@dataclass(slots=True, eq=False, kw_only=True)
class Flier(Boss):
    target: float = 0.0
    """The x that it is bound for."""

    @property
    def ends(self) -> tuple[float, float]:
        left, right = (self.arena.keep_in(self.arena.across(n), self.half_width) for n in ENDS)
        return left, right

    @property
    def is_angry(self) -> bool:
        """Whether half of its health is gone."""
        return 2 * self.hp <= self.max_hp

    def end_away_from(self, x: float) -> float:
        return self.ends[x < self.arena.middle]

    def fly(self, height: float, speed: float) -> bool:
        """Go straight for a height above the target, and return whether it is there."""
        dx, dy = self.target - self.x, self.arena.floor - height - self.y
        if dx:
            self.facing = self.toward(self.target)
        distance, step = math.hypot(dx, dy), speed * DT
        if distance <= step:
            self.x, self.y = self.target, self.arena.floor - height
        else:
            self.x, self.y = self.x + dx * step / distance, self.y + dy * step / distance
        return distance <= step
