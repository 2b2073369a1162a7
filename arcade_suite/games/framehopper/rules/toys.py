"""Springs, fans, currents and conveyors. Each acts once a tick, from the one cell that he is in."""

from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiles import CONVEYING, FLOWING
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import LONG_AGO, Hero
from arcade_suite.games.framehopper.rules.tuning import TUNING
from arcade_suite.games.framehopper.rules.world import World


def spring(world: World, column: int, row: int) -> None:
    hero = world.hero
    if hero.grounded and hero.y == row * TILE and abs(hero.x - (column + 0.5) * TILE) < 12:
        hero.vy = TUNING.spring_high_velocity if hero.holds_jump else TUNING.spring_velocity
        hero.grounded = hero.jumping = hero.sliding = hero.skidding = False
        hero.grounded_at = hero.jump_pressed_at = LONG_AGO
        world.sprung = column, row, world.tick
        world.events.append(events.Sprung(hero.x, hero.y))


def blow(world: World, column: int, row: int) -> None:
    hero = world.hero
    if _is_in(hero, column, row, 1) and hero.vy > -TUNING.fan_speed and not hero.is_holding_on:
        hero.vy = approach(hero.vy, -TUNING.fan_speed, TUNING.fan_acceleration * DT)
        hero.jumping = hero.sliding = False


def sweep(world: World, column: int, row: int) -> None:
    hero = world.hero
    is_in = hero.swimming and _is_in(hero, column, row, TUNING.wading_depth_px)
    if not is_in or hero.on_ladder or hero.carried_at == world.tick:
        return
    hero.carried_at = world.tick
    across, down = FLOWING[world.level.tiles[row][column]]
    if across:
        hero.vy = min(hero.vy, TUNING.current_sink_speed)
        hero.move(world.terrain.rows, across * TUNING.current_speed * DT, 0)
    else:
        hero.vy = approach(
            hero.vy, down * 1.5 * TUNING.current_speed, TUNING.current_acceleration * DT
        )


def convey(world: World, column: int, row: int) -> None:
    hero = world.hero
    if hero.grounded and _is_in(hero, column, row, -1) and hero.carried_at < world.tick:
        hero.carried_at = world.tick
        across, _ = CONVEYING[world.level.tiles[row][column]]
        hero.move(world.terrain.rows, across * TUNING.conveyor_speed * DT, 0)


def _is_in(hero: Hero, column: int, row: int, above_feet: float) -> bool:
    return (hero.x // TILE, (hero.y - above_feet) // TILE) == (column, row)
