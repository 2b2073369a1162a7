"""A mimic does as the hero's mirror image would, over any edge too. Its jump is always the same."""

from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.enemies.behaviours import stride
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.world import World

SIGHT, LEVEL = 8 * TILE, 6 * TILE
JUMP_VELOCITY = -290


def mirror(mimic: Enemy, world: World) -> None:
    hero = world.hero
    sees = abs(hero.x - mimic.x) < SIGHT and abs(hero.y - mimic.y) < LEVEL
    if sees and mimic.grounded and hero.jumped_at == world.tick:
        mimic.vy = JUMP_VELOCITY
    stride(mimic, world, -hero.vx if sees else 0, wary=False)
    mimic.facing = -hero.facing if sees else mimic.toward(hero.x)
    moving = EnemyState.MOVE if mimic.vx else EnemyState.WINDUP
    if (state := moving if mimic.grounded else EnemyState.ATTACK) is not mimic.state:
        mimic.enter(state)
