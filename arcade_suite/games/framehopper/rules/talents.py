"""Spin Kid's spin and its POW, and Climber Kid's walls. Gliding is part of falling."""

from __future__ import annotations

from math import ceil, floor
from typing import TYPE_CHECKING

from arcade_suite.core.actions import Input
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.flags import CRACKED, SOLID
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import LONG_AGO
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

SPIN_WINDUP = ms(TUNING.spin_windup_ms)
HIGHEST_HOLD = 72
"""On a wall that goes on above the map, a jump from any higher would leave the screen."""
RECHARGE_DELAY = ms(TUNING.spin_recharge_delay_ms)


def use_pow(world: World, given: Input) -> None:
    """Spin for as long as the button and the meter last, and otherwise recharge."""
    hero, now = world.hero, world.tick
    can_spin = hero.talents.spins and hero.pow > 0 and not (hero.swimming or hero.staggered)
    # A tap is carried through its wind-up, so that every press gives a spin.
    keeps_on = hero.spin_ticks and ("run" in given.held or hero.spin_ticks <= 2 * SPIN_WINDUP)
    if can_spin and ("run" in given.pressed or keeps_on):
        hero.spin_ticks += 1
    else:
        hero.spin_ticks = 0
    hero.spinning = hero.spin_ticks > SPIN_WINDUP
    if hero.spinning:
        if hero.spin_ticks == SPIN_WINDUP + 1:
            world.events.append(events.Spun(hero.x, hero.y))
        hero.pow = max(hero.pow - TUNING.spin_drain_per_sec * DT, 0)
        hero.pow_spent_at = now
        _break_blocks(world, drills="down" in given.held or not hero.grounded)
    elif now - hero.pow_spent_at > RECHARGE_DELAY:
        hero.pow = min(hero.pow + TUNING.spin_recharge_per_sec * DT, TUNING.pow_max)


def cling(world: World, pushed_side: int) -> None:
    """Hold on to the wall, if any, that the player has just steered into."""
    hero = world.hero
    hero.clinging = (
        pushed_side != 0
        and hero.vy >= 0
        and not (hero.grounded or hero.swimming)
        and hero.half_width < hero.x < world.terrain.width - hero.half_width
        and (hero.y > HIGHEST_HOLD or not world.terrain.at(hero.x + pushed_side * 7, 0) & SOLID)
    )
    if hero.clinging:
        hero.wall_side, hero.clung_at = pushed_side, world.tick
        hero.vy = min(hero.vy, TUNING.wall_slide_speed)


def leave_wall(world: World, steer: int) -> bool:
    """Hop up the wall, or jump away from it. False if he holds no wall."""
    hero, now = world.hero, world.tick
    if now - hero.clung_at > ms(TUNING.wall_grace_ms):
        return False
    if steer == -hero.wall_side:
        hero.vx, hero.vy = steer * TUNING.wall_jump_velocity_x, TUNING.wall_jump_velocity_y
        hero.locked_until = now + ms(TUNING.wall_jump_lock_ms)
    else:
        hero.vy = TUNING.wall_hop_velocity
    hero.clinging, hero.clung_at = False, LONG_AGO
    return True


def _break_blocks(world: World, drills: bool) -> None:
    """Break what is beside and above him. The floor is spared while he merely runs on it."""
    hero, reach = world.hero, TUNING.spin_reach_px
    left, right = hero.x - hero.half_width - reach, hero.x + hero.half_width + reach
    top, bottom = hero.y - hero.height - reach, hero.y + (reach if drills else 0)
    for row in range(floor(top) // TILE, (ceil(bottom) - 1) // TILE + 1):
        for column in range(floor(left) // TILE, (ceil(right) - 1) // TILE + 1):
            if world.terrain.rows[row][column] & CRACKED:
                world.terrain = world.terrain.without((column, row))
                world.events.append(events.BlockBroken((column + 0.5) * TILE, (row + 1) * TILE))
