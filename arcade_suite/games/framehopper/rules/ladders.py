"""Taking hold of a ladder, climbing it and letting go."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from arcade_suite.core.actions import Held
from arcade_suite.core.geometry import approach, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.flags import CEILING, FLAT, LADDER
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.hero import Hero
from arcade_suite.games.framehopper.rules.terrain import Terrain
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

REGRAB_TICKS = ms(TUNING.ladder_regrab_ms)
CENTRING_SPEED = 120
STEP = 8


def climb(world: World, held: Held, steer: int, wants_jump: bool) -> None:
    """If he is `on_ladder` afterwards, he has made this tick's move."""
    hero, terrain, now = world.hero, world.terrain, world.tick
    way = ("down" in held) - ("up" in held)
    if hero.on_ladder and (wants_jump or now < hero.locked_until):
        hero.on_ladder = False
        return
    if not hero.on_ladder:
        if wants_jump or not _can_grab(world, way, steer):
            return
        hero.on_ladder, hero.height, hero.riding = True, TUNING.normal_hitbox_height, None
        hero.jumping = hero.sliding = hero.skidding = hero.gliding = hero.clinging = False
        hero.spinning, hero.spin_ticks = False, 0
    hero.previous_y, hero.grounded_at, hero.facing = hero.y, now, steer or hero.facing
    hero.vx, hero.vy = 0.0 if way else steer * TUNING.ladder_side_speed, way * TUNING.ladder_speed
    if way:
        _go_along(hero, terrain, hero.vy * DT)
    elif steer:
        _step_aside(hero, terrain)
    hero.on_ladder = not hero.grounded and _is_in_reach(hero, terrain)
    if not hero.on_ladder:
        hero.vy = 0.0


def _can_grab(world: World, way: int, steer: int) -> bool:
    """Running over a ladder's top with down held is a slide."""
    hero, terrain, now = world.hero, world.terrain, world.tick
    is_busy = now < hero.locked_until or now - hero.jumped_at < REGRAB_TICKS
    if not way or is_busy or not hero.has_room(terrain.rows, hero.y, TUNING.normal_hitbox_height):
        return False
    if way < 0:
        return _is_in_reach(hero, terrain)
    return not (steer or hero.sliding) and _is_ladder(terrain, hero.x, hero.y + 1)


def _go_along(hero: Hero, terrain: Terrain, dy: float) -> None:
    middle = (hero.x // TILE + 0.5) * TILE
    hero.x, hero.grounded = approach(hero.x, middle, CENTRING_SPEED * DT), False
    if dy < 0:
        hero.move(terrain.rows, 0, dy)
        if not _is_in_reach(hero, terrain):
            hero.y, hero.grounded = float(ceil(hero.y / TILE) * TILE), True
    elif not _is_ladder(terrain, hero.x, hero.y + dy):
        hero.move(terrain.rows, 0, dy)
    else:
        play = TILE / 2 - hero.half_width  # So that he fits a shaft of one cell.
        hero.x, hero.y = clamp(hero.x, middle - play, middle + play), hero.y + dy


def _step_aside(hero: Hero, terrain: Terrain) -> None:
    """Up onto a floor that his feet are just below."""
    floor, beside = hero.y // TILE * TILE, hero.x + hero.facing * (hero.half_width + 1)
    is_step = terrain.at(beside, floor) & FLAT and not terrain.at(beside, floor - 1) & CEILING
    if is_step and hero.y - floor <= STEP and hero.has_room(terrain.rows, floor, hero.height):
        hero.y = floor
    hero.move(terrain.rows, hero.vx * DT, 0)


def _is_in_reach(hero: Hero, terrain: Terrain) -> bool:
    return _is_ladder(terrain, hero.x, hero.y) or _is_ladder(terrain, hero.x, hero.y - TILE)


def _is_ladder(terrain: Terrain, x: float, feet: float) -> bool:
    return bool(terrain.at(x, ceil(feet) - 1) & LADDER)
