"""Spikes, which fill the lower part of their cell."""

from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import fate
from arcade_suite.games.framehopper.rules.world import World

HEIGHT = 9
MARGIN = 3
"""How far the hero may overhang them and not be pricked."""


def prick(world: World, column: int, row: int) -> None:
    hero = world.hero
    reach = hero.half_width - MARGIN
    is_over = int(hero.x - reach) // TILE <= column <= int(hero.x + reach) // TILE
    if is_over and hero.y > (row + 1) * TILE - HEIGHT and not world.handicap.invincible:
        fate.hurt(world, hero.x + hero.facing)
