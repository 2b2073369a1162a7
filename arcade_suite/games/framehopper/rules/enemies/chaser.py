"""The chaser, who hounds the hero through a chase act. A hit dazes it, and the third defeats it.

It is slower than a walk, so a runner soon leaves it behind. A level therefore places several. Each
lies in wait, harmless, until the hero has gone by, and then takes over from the one before.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.flags import WET
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

WATER_SPEED = 50
HEAD_START = 1.5 * TILE
PATIENCE = ticks(5)
"""After this long it also wakes for a hero who dawdles nearby."""
NEARBY = 8 * TILE
OUT_OF_SIGHT = 11 * TILE
ROAR = ticks(0.5)
DAZE = ticks(1.5)


def chase(enemy: Enemy, world: World) -> None:
    state = enemy.state
    if state is EnemyState.MOVE:
        _pursue(enemy, world)
    elif state is EnemyState.WAIT:
        enemy.harmless = True
        dawdles = enemy.age > PATIENCE and distance(enemy, world) < NEARBY
        if dawdles or is_behind(enemy, world):
            _take_over(enemy, world)
    elif enemy.age >= (ROAR if state is EnemyState.WINDUP else DAZE):
        enemy.harmless = False
        enemy.enter(EnemyState.MOVE)


def is_behind(enemy: Enemy, world: World) -> bool:
    """Whether the hero is well ahead of it on the way to the exit."""
    goal, hero = world.index.goal, world.hero
    if goal is None:
        return True
    return math.dist((enemy.x, enemy.y), goal) - math.dist((hero.x, hero.y), goal) > HEAD_START


def is_hunting(enemy: Enemy) -> bool:
    return enemy.home.kind is Kind.CHASER and enemy.state is not EnemyState.WAIT


def _take_over(enemy: Enemy, world: World) -> None:
    hunters = [other for other in world.enemies if is_hunting(other)]
    if any(
        distance(hunter, world) < max(OUT_OF_SIGHT, distance(enemy, world)) for hunter in hunters
    ):
        return
    world.enemies = [other for other in world.enemies if other not in hunters]
    enemy.facing = enemy.toward(world.hero.x)
    enemy.enter(EnemyState.WINDUP)
    world.events.append(events.EnemyAlerted(enemy.x, enemy.y, enemy.kind))


def _pursue(enemy: Enemy, world: World) -> None:
    """Keep to the ground where there is some near the hero's level, and else go straight at him."""
    hero, terrain = world.hero, world.terrain
    is_wet = terrain.at(enemy.x, enemy.y - enemy.height / 2) & WET
    speed = WATER_SPEED if is_wet else enemy.species.speed
    dx, dy = hero.x - enemy.x, hero.y - enemy.y
    if abs(dx) > enemy.half_width:
        enemy.facing = 1 if dx > 0 else -1
    if abs(dx) > 2 * TILE or not (hero.grounded or hero.swimming or hero.clinging):
        ground = terrain.ground_below(enemy.x + enemy.facing * 4, enemy.y - 3 * TILE, 6 * TILE)
        dx = enemy.facing * 4
        dy = max(-2.0, min(dy, 2.0)) if ground is None or hero.swimming else ground - enemy.y
    scale = speed / max(math.hypot(dx, dy), speed * DT)
    enemy.vx, enemy.vy = dx * scale, dy * scale
    enemy.x += enemy.vx * DT
    enemy.y += enemy.vy * DT


def distance(enemy: Enemy, world: World) -> float:
    return math.hypot(world.hero.x - enemy.x, world.hero.y - enemy.y)
