"""Spikes, which fill the part of their cell that they grow from."""

from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiles import POINTING
from arcade_suite.games.framehopper.rules import fate
from arcade_suite.games.framehopper.rules.world import World

HEIGHT = 9
MARGIN = 3
"""How far the hero may overhang them and not be pricked."""


def prick(world: World, column: int, row: int) -> None:
    hero = world.hero
    across, down = POINTING[world.level.tiles[row][column]]
    left, top = column * TILE, row * TILE
    if down:
        reach = hero.half_width - MARGIN
        is_level = int(hero.x - reach) // TILE <= column <= int(hero.x + reach) // TILE
        depth = hero.y - top if down < 0 else top + TILE - (hero.y - hero.height)
    else:
        is_level = top + MARGIN < hero.y and hero.y - hero.height < top + TILE - MARGIN
        depth = TILE / 2 + hero.half_width - (hero.x - left - TILE / 2) * across
    if is_level and depth > TILE - HEIGHT and not world.handicap.invincible:
        fate.hurt(world, hero.x - (across or -hero.facing))
