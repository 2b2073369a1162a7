"""The player: where they stand, what they own and how they grow."""

import math
from dataclasses import dataclass

from arcade_suite.core.geometry import Point, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Sword
from arcade_suite.games.pixel_fruits.rules.chart import WALKABLE


@dataclass
class Pirate:
    x: float
    y: float
    level: int
    exp: int
    beli: int
    hp: int
    fruit: Fruit | None
    sword: Sword
    heading: Point = (0, 0)
    """The way that they are walking, at most 1 long."""
    sword_wait: int = 0
    skill_wait: int = 0
    safe_ticks: int = 0
    """Until any enemy can hurt them again."""

    @property
    def position(self) -> Point:
        return self.x, self.y

    @property
    def max_hp(self) -> int:
        return tuning.max_hp(self.level)

    @property
    def sword_damage(self) -> int:
        return tuning.sword_damage(self.level, self.sword.power)

    def walk(self, dx: float, dy: float) -> None:
        """A stick tilted part of the way walks slower, and a diagonal is no faster."""
        length = max(math.hypot(dx, dy), 1)
        self.heading = dx, dy = dx / length, dy / length
        stride = tuning.WALK_SPEED * DT
        self.x = clamp(self.x + dx * stride, WALKABLE.left, WALKABLE.right)
        self.y = clamp(self.y + dy * stride, WALKABLE.top, WALKABLE.bottom)

    def cool_down(self) -> None:
        self.sword_wait = max(self.sword_wait - 1, 0)
        self.skill_wait = max(self.skill_wait - 1, 0)
        self.safe_ticks = max(self.safe_ticks - 1, 0)

    def earn(self, beli: int, exp: int) -> bool:
        """Take a reward, and say whether it brought a new level."""
        before = self.level
        self.beli = min(self.beli + beli, tuning.MAX_BELI)
        self.exp += exp
        while self.exp >= tuning.exp_needed(self.level) and self.level < tuning.MAX_LEVEL:
            self.exp -= tuning.exp_needed(self.level)
            self.level += 1
            self.hp = self.max_hp
        self.exp = min(self.exp, tuning.exp_needed(self.level) - 1)
        return self.level > before

    def has(self, goods: Fruit | Sword) -> bool:
        return goods in (self.fruit, self.sword)

    def equip(self, goods: Fruit | Sword) -> None:
        if isinstance(goods, Fruit):
            self.fruit = goods
        else:
            self.sword = goods
