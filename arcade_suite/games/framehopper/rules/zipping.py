"""Catching a zip line, riding it and letting go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.actions import Held
from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.tuning import TUNING

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

HANG = 28
"""From the line to his feet."""
REACH = 9
LEAST_SPEED = 70
REGRAB_TICKS = ticks(0.35)


def catch(world: World) -> None:
    hero = world.hero
    if hero.grounded or hero.swimming or hero.is_holding_on or hero.crouched or hero.staggered:
        return
    for line in world.index.zips.get((int(hero.x // TILE), int((hero.y - HANG) // TILE)), ()):
        gap, along = line.nearest(hero.x, hero.y - HANG)
        is_again = line is hero.last_zip and world.tick - hero.zipped_at <= REGRAB_TICKS
        if gap <= REACH and along < line.length - TILE and not is_again:
            hero.zip, hero.last_zip, hero.along = line, line, along
            hero.zip_speed = max(abs(hero.vx), LEAST_SPEED)
            hero.jumping = hero.gliding = hero.clinging = hero.spinning = False
            hero.spin_ticks = 0
            world.events.append(events.CaughtZip(hero.x, hero.y - HANG))
            return


def ride(world: World, held: Held, wants_jump: bool) -> bool:
    """Returns whether he has made this tick's move. He lets go with the speed that he had."""
    hero, now, line = world.hero, world.tick, world.hero.zip
    assert line is not None
    if wants_jump or "down" in held or now < hero.locked_until or hero.along >= line.length:
        hero.zip, hero.grounded_at = None, now - 1
        return False
    hero.zip_speed = approach(hero.zip_speed, TUNING.zip_speed, TUNING.zip_acceleration * DT)
    from_x, from_y = line.at(hero.along)
    hero.along += hero.zip_speed * DT
    x, y = line.at(hero.along)
    if hero.along < line.length:
        hero.vx, hero.vy = (x - from_x) / DT, (y - from_y) / DT
    hero.previous_y, hero.zipped_at, hero.facing = hero.y, now, 1 if hero.vx >= 0 else -1
    dx, dy = approach(hero.x, x, 6) - hero.x, approach(hero.y, y + HANG, 6) - hero.y
    if hero.move(world.terrain.rows, dx, dy) or hero.grounded or abs(y + HANG - hero.y) > TILE:
        hero.zip = None
    return True
