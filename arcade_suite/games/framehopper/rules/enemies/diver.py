"""A diver hovers, rears, and swoops through the place where the hero stood."""

from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.core.trigonometry import sine
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, EnemyState
from arcade_suite.games.framehopper.rules.world import World

SIGHT, DEPTH = 6 * TILE, 7 * TILE
PAUSE, WINDUP, SWOOP = ticks(0.4), ticks(0.45), ticks(1.4)


def dive(diver: Enemy, world: World) -> None:
    hero, home = world.hero, diver.home
    match diver.state:
        case EnemyState.WAIT:
            diver.facing = diver.toward(hero.x)
            in_sight = abs(hero.x - diver.x) < SIGHT and TILE < hero.y - diver.y < DEPTH
            if in_sight and diver.age >= PAUSE:
                diver.enter(EnemyState.WINDUP)
                world.events.append(events.EnemyAlerted(diver.x, diver.y, diver.kind))
        case EnemyState.WINDUP if diver.age >= WINDUP:
            floor = world.terrain.ground_below(hero.x, hero.y, 5 * TILE) or hero.y
            diver.facing = diver.toward(hero.x)
            diver.aim = max(abs(hero.x - diver.x), 2 * TILE), min(floor - 4 - home.y, DEPTH)
            diver.enter(EnemyState.ATTACK)
        case EnemyState.ATTACK:
            diver.x += diver.facing * 2 * diver.aim[0] / SWOOP
            diver.y = home.y + diver.aim[1] * sine(diver.age / SWOOP / 2)
            if diver.age >= SWOOP:
                diver.enter(EnemyState.MOVE)
        case EnemyState.MOVE:
            diver.facing = diver.toward(home.x)
            diver.x = approach(diver.x, home.x, diver.species.speed * DT)
            if diver.x == home.x:
                diver.enter(EnemyState.WAIT)
