"""Putting the hero, and everyone who opposes him, at the start of a try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.geometry import clamp
from arcade_suite.games.framehopper.levels.flags import ONE_WAY, SLOPE, WET
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events, scrolling
from arcade_suite.games.framehopper.rules.bosses import BOSSES
from arcade_suite.games.framehopper.rules.bosses.arena import Arena
from arcade_suite.games.framehopper.rules.enemies.crowd import reset_enemies
from arcade_suite.games.framehopper.rules.hero import Hero
from arcade_suite.games.framehopper.rules.terrain import PIT_DEPTH, Terrain, slope_depth
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def stand(hero: Hero, terrain: Terrain, x: float, y: float) -> None:
    """Put the hero at a place, or at the nearest one above it that is not inside a wall."""
    hero.x = clamp(x, hero.half_width, terrain.width - hero.half_width)
    hero.y = clamp(y, 0, terrain.height)
    if (cell := terrain.at(hero.x, hero.y - 1)) & SLOPE:
        hero.y = min(hero.y, (hero.y - 1) // TILE * TILE + slope_depth(cell, hero.x))
    elif _is_buried(hero, terrain):
        hero.x = (hero.x // TILE + 0.5) * TILE
        hero.y = -(-hero.y // TILE) * TILE
        while _is_buried(hero, terrain):
            hero.y -= TILE
    if not hero.has_room(terrain.rows, hero.y, hero.height):
        hero.height = TUNING.duck_hitbox_height
    hero.previous_y, hero.riding, hero.zip, hero.on_ladder = hero.y, None, None, False
    hero.grounded = terrain.ground_below(hero.x, hero.y, 0) is not None
    hero.swimming = bool(terrain.at(hero.x, hero.y - TUNING.wading_depth_px) & WET)


def reset_opposition(world: World) -> None:
    """Send the enemies home, and the boss too unless it is beaten."""
    index, before = world.index, world.boss
    world.shots, world.frozen_until = [], 0
    if world.steps:
        world.terrain = world.terrain.having(ONE_WAY, False, *world.steps)
    if world.crumbling:
        world.terrain = world.terrain.having(ONE_WAY, True, *world.crumbling)
    world.steps, world.crumbling, world.has_set_off = (), {}, False
    scrolling.join(world)
    reset_enemies(world)
    if index.bosses and (before is None or before.hp):
        arena = Arena.around(index.bosses[-1], index.terrain)
        world.boss = BOSSES[index.level.boss_kind].placed(index.bosses[-1], arena, world.handicap)
        if before is not None:
            world.boss.hp = before.hp_on_retry
    world.look_around()


def respawn(world: World) -> None:
    safe_until = world.tick + ms(TUNING.hurt_invuln_ms)
    world.hero = hero = Hero(0, 0, talents=world.hero.talents, safe_until=safe_until)
    if world.terrain.switched != world.respawn_switched:
        world.terrain = world.terrain.flipped()
    stand(hero, world.terrain, world.respawn_point.x, world.respawn_point.y)
    world.taken, world.lent = world.taken & ~world.lent, 0
    reset_opposition(world)
    world.events.append(events.Respawned(hero.x, hero.y))


def keep_out_of_pits(world: World) -> None:
    """Remember where an invincible hero stands, and put him back there when he falls."""
    hero, terrain = world.hero, world.terrain
    if hero.grounded and terrain.ground_below(hero.x, hero.y, 0) is not None:
        world.footing = hero.x, hero.y
    elif hero.y > terrain.height + PIT_DEPTH and hero.fate is None:
        place = world.footing
        # Spin Kid may have broken the very block that she stood on.
        if place is None or terrain.ground_below(*place, 0) is None:
            place = world.respawn_point.x, world.respawn_point.y
        stand(hero, terrain, *place)
        hero.vx = hero.vy = 0.0
        hero.jumping = hero.gliding = hero.sliding = False
        hero.locked_until = world.tick + ms(TUNING.rescue_lock_ms)
        world.look_around()
        world.events.append(events.Respawned(hero.x, hero.y))


def _is_buried(hero: Hero, terrain: Terrain) -> bool:
    reach = hero.half_width - 0.01
    return any(
        terrain.is_filled(hero.x + dx, hero.y - dy)
        for dx in (-reach, reach)
        for dy in (0.01, TUNING.duck_hitbox_height)
    )
