"""Ducking and sliding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.actions import Input
from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

SLIDE_TICKS = ms(TUNING.slide_duration_ms)
_SLIDE_KEYS = ("down", "run", "left", "right")
"""The last to go down begins the slide."""


def crouch(world: World, given: Input, steer: int) -> None:
    """Get down, carry on with a slide, or stand up again where there is headroom."""
    hero = world.hero
    down = "down" in given.held
    pinned = not hero.has_room(world.terrain.rows, hero.y, TUNING.normal_hitbox_height)
    if hero.swimming or hero.staggered:
        hero.sliding = False
    elif hero.sliding or pinned:
        _slide(world, down, steer, pinned)
    elif down and hero.grounded and hero.talents.slides:
        _begin_slide(world, given, steer)
    low = pinned or hero.sliding or (down and (hero.grounded or hero.swimming))
    hero.height = TUNING.duck_hitbox_height if low else TUNING.normal_hitbox_height


def _begin_slide(world: World, given: Input, steer: int) -> None:
    hero = world.hero
    if abs(hero.vx) > TUNING.max_walk_speed:
        way = 1 if hero.vx > 0 else -1
    elif steer and "run" in given.held and not given.pressed.isdisjoint(_SLIDE_KEYS):
        way = steer  # Needs no run-up, so that a pipe can be entered from right beside it.
    else:
        way = hero.downhill(world.terrain.rows)
        if hero.crouched and way == hero.facing:
            return  # The last slide ended against something, and another would too.
    if way:
        hero.sliding, hero.skidding, hero.facing = True, False, way
        hero.vx = way * max(TUNING.slide_initial_speed, abs(hero.vx))
        hero.slide_until = world.tick + SLIDE_TICKS
        world.events.append(events.Slid(hero.x, hero.y))


def _slide(world: World, down: bool, steer: int, pinned: bool) -> None:
    hero, now = world.hero, world.tick
    speed = abs(hero.vx)
    if speed and hero.grounded and hero.downhill(world.terrain.rows) == hero.facing:
        speed = approach(speed, TUNING.slide_max_speed, TUNING.slide_downhill_acceleration * DT)
        hero.slide_until = now + SLIDE_TICKS
    elif now >= hero.slide_until:
        speed = approach(speed, 0, TUNING.slide_friction * DT)
    if pinned:
        if speed <= TUNING.slide_crawl_speed:
            speed, hero.facing = TUNING.slide_crawl_speed, steer or hero.facing
        hero.sliding = True
    else:
        hero.sliding = speed > 0 and hero.grounded and (down or now < hero.slide_until)
    hero.vx = hero.facing * speed
