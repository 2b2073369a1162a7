"""One tick of the hero's movement, in the order that it happens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.actions import Input
from arcade_suite.core.geometry import approach
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.flags import PHANTOM
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events, ladders, talents, water, zipping
from arcade_suite.games.framehopper.rules.crouching import crouch
from arcade_suite.games.framehopper.rules.hero import LONG_AGO, Hero
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

JUMP_BUFFER = ms(TUNING.jump_buffer_ms)
JUMP_HOLD = ms(TUNING.jump_hold_max_ms)


def move_hero(world: World, given: Input) -> None:
    hero, held, now = world.hero, given.held, world.tick
    locked = now < hero.locked_until
    steer = 0 if locked else ("right" in held) - ("left" in held)
    hero.staggered &= locked
    hero.holds_jump = "jump" in held
    if "jump" in given.pressed:
        hero.jump_pressed_at = now
    wants_jump = now - hero.jump_pressed_at <= JUMP_BUFFER

    if hero.zip is not None and zipping.ride(world, held, wants_jump):
        water.cross_surface(world)
        return
    if hero.on_ladder or "up" in held or "down" in held:
        ladders.climb(world, held, steer, wants_jump)
        if hero.on_ladder:
            water.cross_surface(world)
            return
    if "down" in held or hero.height < TUNING.normal_hitbox_height:
        crouch(world, given, steer)
    if hero.swimming:
        water.swim(world, given, steer, wants_jump)
    else:
        if not (hero.sliding or locked):
            _run(world, steer, "run" in held)
        if wants_jump:
            _jump(world, steer)
        _fall(hero, now)
    if hero.talents.spins or hero.pow < TUNING.pow_max:
        talents.use_pow(world, given)
    blocked = _travel(world)
    if hero.talents.climbs:
        talents.cling(world, steer if blocked else 0)
    if world.index.zips and "down" not in held:
        zipping.catch(world)
    water.cross_surface(world)


def _run(world: World, steer: int, running: bool) -> None:
    hero = world.hero
    grounded = hero.grounded
    if steer:
        hero.facing = steer
    if grounded and hero.height < TUNING.normal_hitbox_height:
        steer = 0

    speed = hero.vx * steer
    if not (grounded and speed < 0):
        hero.skidding = False
    elif not hero.skidding and speed < -TUNING.skid_speed:
        hero.skidding = True
        world.events.append(events.Skidded(hero.x, hero.y))

    top_speed = hero.talents.run_speed if running else TUNING.max_walk_speed
    if steer and speed <= top_speed:
        rate = TUNING.ground_acceleration if grounded else TUNING.air_acceleration
    else:
        rate = TUNING.ground_friction if grounded else TUNING.air_friction
    if hero.vx != steer * top_speed:
        hero.vx = approach(hero.vx, steer * top_speed, rate * DT)


def _jump(world: World, steer: int) -> None:
    hero, now = world.hero, world.tick
    coyote = ms(TUNING.coyote_time_ms * world.handicap.coyote_multiplier)
    ticks_in_air = now - hero.grounded_at - 1
    if not hero.has_room(world.terrain.rows, hero.y, TUNING.normal_hitbox_height):
        return
    if hero.grounded or ticks_in_air <= coyote:
        hero.vy, hero.jumping = hero.talents.jump_velocity, True
    elif not talents.leave_wall(world, steer):
        return
    hero.height = TUNING.normal_hitbox_height
    hero.grounded = hero.sliding = hero.skidding = False
    hero.jumped_at = now
    hero.grounded_at = hero.jump_pressed_at = LONG_AGO
    world.events.append(events.Jumped(hero.x, hero.y))


def _fall(hero: Hero, now: int) -> None:
    gravity, limit = TUNING.gravity, TUNING.terminal_velocity
    hero.gliding = False
    if hero.vy >= 0:
        hero.jumping = False
        gravity *= TUNING.gravity_fall_multiplier
        if hero.clinging:
            limit = TUNING.wall_slide_speed
        elif hero.holds_jump and hero.talents.glides and not hero.grounded:
            gravity, limit, hero.gliding = TUNING.glide_gravity, TUNING.glide_max_fall, True
    elif hero.jumping:
        if not hero.holds_jump:
            hero.vy = max(hero.vy, TUNING.short_hop_cut_velocity)
        elif now - hero.jumped_at < JUMP_HOLD:
            gravity *= TUNING.jump_hold_gravity_multiplier
    vy = hero.vy + gravity * DT
    hero.vy = vy if vy < limit else limit


def _travel(world: World) -> bool:
    """Move by the velocity, and return whether a wall was in the way."""
    hero, now = world.hero, world.tick
    was_grounded, falling = hero.grounded, hero.vy >= 0
    hero.previous_y = hero.y
    dx = hero.vx * DT
    if hero.riding is not None:
        dx += hero.riding.at(now)[0] - hero.riding.at(now - 1)[0]
        hero.riding = None
    blocked = hero.move(world.terrain.rows, dx, hero.vy * DT)
    if blocked and hero.vx * dx > 0:
        hero.vx = 0.0
    if falling and world.platforms:
        _board_platform(world, was_grounded)
    if falling and world.lights and not hero.grounded:
        _land_in_the_light(world)
    if hero.grounded:
        hero.grounded_at, hero.gliding = now, False
        if not was_grounded and not hero.swimming:
            world.events.append(events.Landed(hero.x, hero.y))
    return blocked


def _land_in_the_light(world: World) -> None:
    hero, row = world.hero, int(world.hero.y // TILE)
    if hero.previous_y <= row * TILE:
        for x in (hero.x - hero.half_width + 0.01, hero.x + hero.half_width - 0.01):
            if world.terrain.at(x, hero.y) & PHANTOM and world.is_lit(int(x // TILE), row):
                hero.y, hero.vy, hero.grounded = float(row * TILE), 0.0, True


def _board_platform(world: World, was_grounded: bool) -> None:
    hero, now = world.hero, world.tick
    snap = TUNING.slope_snap_px
    lowest = hero.y + snap if was_grounded and not hero.grounded else hero.y
    for platform in world.platforms:
        left, top, width, height = platform.bounds
        if not (-hero.half_width < hero.x - left < width + hero.half_width):
            continue
        if lowest < top or hero.previous_y > top + height + snap:
            continue
        x, y = platform.at(now)
        if (
            abs(hero.x - x) < platform.half_width + hero.half_width
            and hero.previous_y - snap <= y <= lowest
            and hero.has_room(world.terrain.rows, y, hero.height)
        ):
            hero.y = lowest = y
            hero.vy, hero.grounded, hero.riding = 0.0, True, platform
