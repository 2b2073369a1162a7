"""Follows the hero closely, with more room ahead of him than behind, and looks where he will land.

The rules never ask it anything. It is here so that the route finder can see what a player would.
"""

from arcade_suite.core.geometry import approach, clamp
from arcade_suite.games.framehopper.levels.flags import GROUND, PHANTOM, SOLID, WET
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.scrolling import HEIGHT, WIDTH
from arcade_suite.games.framehopper.rules.tuning import TUNING
from arcade_suite.games.framehopper.rules.world import World

DEAD_ZONE = 8
LEAD = 24
"""How far ahead of the hero it looks."""
FEET_HIGHEST, FEET_AT_REST, FEET_LOWEST = 48, 128, 136
"""Where his feet may be on the screen, in a map that is taller than it."""
FEET_PEERING, FEET_PLUNGING = 72, 28
"""How high they may be to show what is below: from a ledge, and in a fall."""
LANDING_LOWEST = 176
SETTLING_SPEED, PEERING_SPEED = 2, 7
TOP_SPEED = 12
"""In pixels a tick. It is faster than he can fall."""


class Camera:
    """`x` and `y` are the point of the level at the top left of the screen."""

    def __init__(self, world: World) -> None:
        self.jump_to(world)

    def jump_to(self, world: World) -> None:
        hero = world.hero
        self._lead = hero.facing * LEAD
        self.x, self.y = _within(world, hero.x + self._lead - WIDTH / 2, _resting_place(world))

    def follow(self, world: World) -> None:
        hero = world.hero
        if hero.fate is not None:
            return
        # In whole pixels, so that the hero does not shimmer against the screen as it scrolls.
        if hero.vx * hero.facing > 0:
            self._lead = int(approach(self._lead, hero.facing * LEAD, 1))
        centred = hero.x + self._lead - WIDTH / 2
        x = clamp(self.x, centred - DEAD_ZONE, centred + DEAD_ZONE)
        y, highest = self.y, FEET_HIGHEST
        if hero.grounded or hero.clinging or hero.is_holding_on:
            speed = PEERING_SPEED if hero.state == "slide" else SETTLING_SPEED + 1
            y = approach(y, _resting_place(world), speed)
        elif hero.swimming:
            y = approach(y, clamp(y, hero.y - FEET_AT_REST, hero.y - HEIGHT / 2), SETTLING_SPEED)
        elif world.terrain.height > HEIGHT and (low := _landing(world) - LANDING_LOWEST) >= y:
            y, highest = approach(y, low, PEERING_SPEED), FEET_PLUNGING
        x, y = _within(world, x, clamp(y, hero.y - FEET_LOWEST, hero.y - highest))
        self.x, self.y = approach(self.x, x, TOP_SPEED), approach(self.y, y, TOP_SPEED)


def _resting_place(world: World) -> float:
    """Lower than usual if the ground ahead drops away."""
    hero, usual = world.hero, world.hero.y - FEET_AT_REST
    if world.terrain.height <= HEIGHT:
        return usual
    reaches = (20, 44, 68, 100, 132) if hero.state == "slide" else (20, 44, 68)
    ahead = (hero.x + hero.facing * reach for reach in reaches)
    lowest = max(world.terrain.ground_below(x, hero.y - TILE, 12 * TILE) or 0 for x in ahead)
    return clamp(lowest - LANDING_LOWEST, usual, hero.y - FEET_PEERING)


def _landing(world: World) -> float:
    """How low he will come down if he goes on as he is. A pit is not worth a look."""
    hero, terrain, step = world.hero, world.terrain, 0.035
    x, y, vy = hero.x, hero.y, hero.vy
    for _ in range(40):
        vy = min(vy + TUNING.gravity * step, TUNING.terminal_velocity)
        x = x if terrain.at(x + hero.vx * step, y - 4) & SOLID else x + hero.vx * step
        y += vy * step
        if vy > 0 and terrain.at(x, y) & (GROUND | WET | PHANTOM):
            return y // TILE * TILE
        if y > terrain.height:
            return 0
    return y


def _within(world: World, x: float, y: float) -> tuple[float, float]:
    """Inside the level, and during a fight inside the arena. A low map sits on the HUD."""
    if world.scroll is not None:
        return world.scroll.screen(world.terrain)[:2]
    width, height = world.level.width * TILE, world.level.height * TILE
    if world.boss is not None and world.boss.state.name != "waiting":
        arena = world.boss.arena
        if arena.holds(world.hero.x, arena.floor):
            x = _between(x, arena.left - TILE, arena.right + TILE)
    return _between(x, 0, width), min(max(y, 0), height - HEIGHT)


def _between(x: float, left: float, right: float) -> float:
    return clamp(x, left, right - WIDTH) if right - left > WIDTH else (left + right - WIDTH) / 2
