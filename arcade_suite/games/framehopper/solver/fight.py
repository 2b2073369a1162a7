"""Judges how a fight with a boss stands."""

import math

from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.body import Body
from arcade_suite.games.framehopper.rules.bosses.bat_maestro import BatMaestro
from arcade_suite.games.framehopper.rules.bosses.boss import Boss
from arcade_suite.games.framehopper.rules.bosses.burrow_baron import BurrowBaron
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.compass import LOST

BOSS_HIT_WORTH = 1000
OPENING_WORTH = 40
CHANCE_WORTH = 24
SEIZED_WORTH = 40
DITHERING_COST = 0.25
"""For each tick on which there is something to stomp. It outweighs the worth of staying alive."""
MISSED_CHANCE_COST = 45
"""The most that dithering over a chance costs, so that one out of reach does not end the search."""
POST_WEIGHT = 5
SHIELD_WORTH = 40
"""A chance is to be taken cleanly, and not with the safety that follows a hurt."""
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
    cost += min(boss.offered * DITHERING_COST, MISSED_CHANCE_COST) - boss.seized * SEIZED_WORTH
    cost -= hero.shielded * SHIELD_WORTH
    if boss.vulnerable:
        return cost - OPENING_WORTH + boss.age * DITHERING_COST + _cost_of_stomp(hero, boss)
    if chances := boss.chances(world):
        return cost - CHANCE_WORTH + min(_cost_of_stomp(hero, chance) for chance in chances)
    if boss.state.name == "intro":
        return cost
    return cost + POST_WEIGHT * _off_post(hero, boss) / TILE


def _cost_of_stomp(hero: Body, target: Body) -> float:
    """To be under its top is worse than to be over it."""
    rise = hero.y - (target.y - target.height)
    return (2 * abs(hero.x - target.x) + (3 * rise if rise > 0 else -rise / 2)) / TILE


def _off_post(hero: Body, boss: Boss) -> float:
    """How far he is from the best place to wait: by the holes, by the bell, or else by the boss."""
    if isinstance(boss, BurrowBaron | BatMaestro) and not (boss.seized or boss.is_upset):
        return max(abs(hero.x - boss.arena.middle) - TILE, 0)
    return abs(abs(hero.x - boss.x) - BOSS_DISTANCE)
