"""Follows the hero closely, with a small dead zone and more room ahead of him than behind."""

from arcade_suite.core.geometry import approach, clamp
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.world import World

WIDTH, HEIGHT = 256, 192
DEAD_ZONE = 8
LEAD = 24
"""How far ahead of the hero it looks."""
FEET_HIGHEST, FEET_AT_REST, FEET_LOWEST = 48, 128, 136
"""Where his feet may be on the screen, in a map that is taller than it."""
SETTLING_SPEED = 2
TOP_SPEED = 8
"""In pixels a tick. It is faster than he can fall."""


class Camera:
    """`x` and `y` are the point of the level at the top left of the screen."""

    def __init__(self, world: World) -> None:
        self.jump_to(world)

    def jump_to(self, world: World) -> None:
        hero = world.hero
        self._lead = hero.facing * LEAD
        self.x, self.y = _within(world, hero.x + self._lead - WIDTH / 2, hero.y - FEET_AT_REST)

    def follow(self, world: World) -> None:
        hero = world.hero
        if hero.fate is not None:
            return
        # In whole pixels, so that the hero does not shimmer against the screen as it scrolls.
        if hero.vx * hero.facing > 0:
            self._lead = int(approach(self._lead, hero.facing * LEAD, 1))
        centred = hero.x + self._lead - WIDTH / 2
        x = clamp(self.x, centred - DEAD_ZONE, centred + DEAD_ZONE)
        y = self.y
        if hero.grounded or hero.clinging:
            y = approach(y, hero.y - FEET_AT_REST, SETTLING_SPEED)
        elif hero.swimming:
            y = approach(y, clamp(y, hero.y - FEET_AT_REST, hero.y - HEIGHT / 2), SETTLING_SPEED)
        x, y = _within(world, x, clamp(y, hero.y - FEET_LOWEST, hero.y - FEET_HIGHEST))
        self.x, self.y = approach(self.x, x, TOP_SPEED), approach(self.y, y, TOP_SPEED)


def _within(world: World, x: float, y: float) -> tuple[float, float]:
    """Inside the level, and during a fight inside the arena. A low map sits on the HUD."""
    width, height = world.level.width * TILE, world.level.height * TILE
    if world.boss is not None and world.boss.state.name != "waiting":
        arena = world.boss.arena
        if arena.holds(world.hero.x, arena.floor):
            x = _between(x, arena.left - TILE, arena.right + TILE)
    return _between(x, 0, width), min(max(y, 0), height - HEIGHT)


def _between(x: float, left: float, right: float) -> float:
    return clamp(x, left, right - WIDTH) if right - left > WIDTH else (left + right - WIDTH) / 2
