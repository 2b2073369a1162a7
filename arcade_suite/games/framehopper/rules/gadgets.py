"""Doors, locks and switches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.levels.flags import LOCKED, SOLID, SWITCHED
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.rules import combat, events, spawning
from arcade_suite.games.framehopper.rules.terrain import Terrain
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def enter(world: World, door: Thing) -> None:
    hero, now = world.hero, world.tick
    can_enter = (hero.grounded or hero.swimming) and now >= hero.locked_until
    if can_enter and (place := world.index.doorways.get(door)):
        hero.vx = hero.vy = 0.0
        hero.sliding = hero.skidding = False
        spawning.stand(hero, world.terrain, *place)
        hero.locked_until = now + ms(TUNING.door_lock_ms)
        hero.safe_until = max(hero.safe_until, now + ms(TUNING.door_safe_ms))
        world.look_around()
        world.events.append(events.CameThrough(hero.x, hero.y))


def try_keys(world: World) -> None:
    """Open a lock that the hero is beside, on or under."""
    hero, terrain = world.hero, world.terrain
    reach, top = hero.half_width + 1, hero.y - hero.height
    sides = [(hero.x + dx, y) for dx in (-reach, reach) for y in (top, top + 10, hero.y - 1)]
    for x, y in (*sides, (hero.x, top - 1), (hero.x, hero.y)):
        if terrain.at(x, y) & LOCKED:
            cells = _joined(terrain, int(x) // TILE, int(y) // TILE)
            world.terrain, world.keys = terrain.without(*cells), world.keys - 1
            world.events.append(events.Unlocked(x, y, tuple(sorted(cells))))
            return


def flip(world: World, switch: Thing) -> None:
    """A block that appears lifts the hero onto it, and is the end of an enemy."""
    hero = world.hero
    world.terrain = terrain = world.terrain.flipped()
    world.events.append(events.Switched(switch.x, switch.y))
    reach = hero.half_width - 0.01
    heights = (0.01, hero.height / 2, hero.height - 0.01)
    if any(
        _is_block(terrain, hero.x + dx, hero.y - up) for dx in (-reach, reach) for up in heights
    ):
        spawning.stand(hero, terrain, hero.x, hero.y)
    for enemy in world.enemies:
        if _is_block(terrain, enemy.x, enemy.y - enemy.height / 2):
            combat.defeat(world, enemy, stomped=False)


def _is_block(terrain: Terrain, x: float, y: float) -> bool:
    return terrain.at(x, y) & (SOLID | SWITCHED) == SOLID | SWITCHED


def _joined(terrain: Terrain, column: int, row: int) -> set[tuple[int, int]]:
    found, edge = {(column, row)}, [(column, row)]
    while edge:
        x, y = edge.pop()
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if cell not in found and terrain.rows[cell[1]][cell[0]] & LOCKED:
                found.add(cell)
                edge.append(cell)
    return found
