"""Swimming, the whirlpool, and the jump out of the water."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from arcade_suite.core.actions import Input
from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.flags import WET
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import LONG_AGO
from arcade_suite.games.framehopper.rules.shots import WHIRLPOOL, throw
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def swim(world: World, given: Input, steer: int, wants_stroke: bool) -> None:
    hero, now = world.hero, world.tick
    hero.facing = steer or hero.facing
    rate = TUNING.water_acceleration if steer else TUNING.water_friction
    hero.vx = approach(hero.vx, steer * hero.talents.swim_speed, rate * DT)
    if wants_stroke:
        hero.vy = hero.talents.swim_impulse
        hero.jumped_at, hero.jump_pressed_at = now, LONG_AGO
        world.events.append(events.Stroked(hero.x, hero.y))
    hero.vy = min(hero.vy + TUNING.water_gravity * DT, TUNING.water_terminal)
    if "run" in given.pressed and hero.pow >= TUNING.whirlpool_cost:
        hero.pow -= TUNING.whirlpool_cost
        hero.pow_spent_at = now
        throw(world, WHIRLPOOL, hero.x, hero.y - 1, hero.facing * TUNING.whirlpool_speed, 0)


def cross_surface(world: World) -> None:
    """Notice the hero going into water or coming out of it."""
    hero = world.hero
    wet = _is_wet(world, hero.x, hero.y - TUNING.wading_depth_px)
    if wet == hero.swimming:
        return
    hero.swimming = wet
    world.events.append(events.Splashed(hero.x, hero.y))
    if wet:
        hero.jumping = hero.gliding = hero.clinging = hero.skidding = hero.sliding = False
        hero.vx = max(-hero.talents.swim_speed, min(hero.vx, hero.talents.swim_speed))
        hero.vy = max(hero.talents.swim_impulse, min(hero.vy, TUNING.water_terminal))
        return
    surfaced = hero.vy < 0 and _is_wet(world, hero.x, hero.y - TUNING.wading_depth_px + TILE)
    if surfaced and (hero.holds_jump or world.tick - hero.jumped_at <= ms(TUNING.water_exit_ms)):
        hero.vy, hero.grounded_at = TUNING.water_exit_jump, LONG_AGO
        world.events.append(events.Jumped(hero.x, hero.y))


def _is_wet(world: World, x: float, y: float) -> bool:
    column = int(x) // TILE
    if world.terrain.rows[floor(y) // TILE][column] & WET:
        return True
    tide = world.index.tides.get(column)
    return tide is not None and tide.covers(y, world.tick)
