"""The player: where they stand, what they own and how they grow."""

import math
from dataclasses import dataclass

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.pixel_fruits.levels.catalogue import Fruit, Goods, Sword, worth
from arcade_suite.games.pixel_fruits.rules import tuning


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

    @property
    def is_due_a_fruit(self) -> bool:
        return self.fruit is None and self.level >= tuning.FIRST_FRUIT_LEVEL

    def walk(self, dx: float, dy: float, area: Rect) -> None:
        """A stick tilted part of the way walks slower, and a diagonal is no faster."""
        length = max(math.hypot(dx, dy), 1)
        self.heading = dx, dy = dx / length, dy / length
        stride = tuning.WALK_SPEED * DT
        self.x = clamp(self.x + dx * stride, area.left, area.right)
        self.y = clamp(self.y + dy * stride, area.top, area.bottom)

    def cool_down(self) -> None:
        self.sword_wait = max(self.sword_wait - 1, 0)
        self.skill_wait = max(self.skill_wait - 1, 0)
        self.safe_ticks = max(self.safe_ticks - 1, 0)

    def earn(self, beli: int, exp: int) -> int:
        """Take a reward, and say how many levels it brought."""
        before = self.level
        self.beli = min(self.beli + beli, tuning.MAX_BELI)
        self.exp += exp
        while self.exp >= tuning.exp_needed(self.level) and self.level < tuning.MAX_LEVEL:
            self.exp -= tuning.exp_needed(self.level)
            self.level += 1
            self.hp = self.max_hp
        self.exp = min(self.exp, tuning.exp_needed(self.level) - 1)
        return self.level - before

    def has(self, goods: Goods) -> bool:
        return goods in (self.fruit, self.sword)

    def replaced_by(self, goods: Goods) -> Goods | None:
        return self.fruit if isinstance(goods, Fruit) else self.sword

    def gain_from(self, goods: Goods) -> int:
        """Below 0, it is a weaker sword or a commoner fruit."""
        return worth(goods) - worth(self.replaced_by(goods))

    def equip(self, goods: Goods) -> None:
        if isinstance(goods, Fruit):
            self.fruit = goods
        else:
            self.sword = goods
