"""A crystal trembles as the hero nears, falls on whatever is below, and stays as a step."""

from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.flags import GROUND, ONE_WAY, SWITCHED
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import combat, events
from arcade_suite.games.framehopper.rules.enemies.crowd import dismiss
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.tuning import TUNING
from arcade_suite.games.framehopper.rules.world import World

SIGHT, DEPTH = 4 * TILE, 11 * TILE
TREMBLE = ticks(0.35)


def fall(crystal: Enemy, world: World) -> None:
    hero = world.hero
    match crystal.state:
        case EnemyState.WAIT if abs(hero.x - crystal.x) < SIGHT and 0 < hero.y - crystal.y < DEPTH:
            crystal.enter(EnemyState.WINDUP)
            world.events.append(events.Cracked(crystal.x, crystal.y - crystal.height))
        case EnemyState.WINDUP if crystal.age >= TREMBLE:
            crystal.harmless = False
            crystal.enter(EnemyState.ATTACK)
        case EnemyState.ATTACK:
            crystal.vy = min(crystal.vy + TUNING.gravity * DT, TUNING.terminal_velocity)
            crystal.move(world.terrain.rows, 0, crystal.vy * DT)
            for other in world.enemies:
                if other is not crystal and crystal.touches(other):
                    combat.strike(world, other, stomped=False)
            if crystal.grounded:
                _stick(crystal, world)


def _stick(crystal: Enemy, world: World) -> None:
    """It shatters where a step would not fit."""
    world.events.append(events.Crumbled(crystal.x, crystal.y))
    if (
        crystal.y % TILE
        or crystal.y < TILE
        or world.terrain.at(crystal.x, crystal.y - 1) & (GROUND | SWITCHED)
    ):
        dismiss(world, crystal)
        return
    cell = int(crystal.x // TILE), int(crystal.y // TILE) - 1
    crystal.x, crystal.harmless = (cell[0] + 0.5) * TILE, True
    crystal.enter(EnemyState.REST)
    world.terrain, world.steps = world.terrain.having(ONE_WAY, True, cell), (*world.steps, cell)
