"""Judges how a fight with a boss stands."""

import math

from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.bosses.boss import Boss
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.compass import LOST

BOSS_HIT_WORTH = 1000
OPENING_WORTH = 40
BOSS_DISTANCE = 3 * TILE
"""Where to wait for an opening."""
TICKS_PER_TILE = 12
"""In a fight, staying alive this long is as good as a tile's progress."""


def has_begun(boss: Boss | None) -> bool:
    return boss is not None and (boss.fighting or not boss.hp)


def judge_fight(world: World, boss: Boss) -> float:
    hero = world.hero
    cost = (boss.hp - boss.max_hp) * BOSS_HIT_WORTH - world.tick / TICKS_PER_TILE
    if world.frame is not None:
        return -LOST + math.hypot(hero.x - world.frame.x, hero.y - world.frame.y) / TILE
    if not boss.hp:
        return cost + abs(hero.x - boss.arena.middle) / TILE
    if not boss.vulnerable:
        return cost + abs(abs(hero.x - boss.x) - BOSS_DISTANCE) / TILE / 2
    away = math.hypot(hero.x - boss.x, hero.y - (boss.y - boss.height))
    return cost + boss.age / TICKS_PER_TILE - OPENING_WORTH + 2 * away / TILE
