"""Doors, locks and switches."""

from __future__ import annotations

import re
from math import ceil
from typing import TYPE_CHECKING

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.flags import LOCKED, SOLID, SWITCHED
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules import combat, events, spawning
from arcade_suite.games.framehopper.rules.hero import Hero
from arcade_suite.games.framehopper.rules.terrain import Terrain
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

NO_GADGETS = "none"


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
    """A block that appears nudges the hero aside, and is the end of an enemy.

    The switch sticks if he would have nowhere to go.
    """
    hero, terrain = world.hero, world.terrain.flipped()
    middle, floor = (hero.x // TILE + 0.5) * TILE, ceil(hero.y / TILE) * TILE
    places = [(x, y) for y in (hero.y, floor, floor - TILE) for x in (hero.x, middle)]
    if any(_is_block(terrain, *point) for point in _outline(hero, hero.x, hero.y)):
        free = (p for p in places if not any(terrain.is_filled(*n) for n in _outline(hero, *p)))
        if (place := next(free, None)) is None:
            return
        hero.x, hero.y = place
    world.terrain = terrain
    world.events.append(events.Switched(switch.x, switch.y))
    for enemy in world.enemies:
        if _is_block(terrain, enemy.x, enemy.y - enemy.height / 2):
            combat.defeat(world, enemy, stomped=False)


def _outline(hero: Hero, x: float, y: float) -> list[Point]:
    reach, heights = hero.half_width - 0.01, (0.01, hero.height / 2, hero.height - 0.01)
    return [(x + dx, y - up) for dx in (-reach, reach) for up in heights]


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


def spell_gadgets(world: World) -> str:
    """What a death would leave as it is: the keys that are taken, the open locks, the switches."""
    things = world.level.things if world.index.has_keys else ()
    keys = [n for n, thing in enumerate(things) if thing.kind is Kind.KEY]
    words = [f"key-{place}" for place, n in enumerate(keys) if world.taken >> n & 1]
    words += [
        f"lock-{column}-{row}"
        for column, row in sorted(world.terrain.broken)
        if world.level.tile(column, row) is Tile.LOCK
    ]
    return " ".join(words + ["switched"] * world.respawn_switched) or NO_GADGETS


def parse_gadgets(text: str) -> str:
    for word in (words := text.lower().split()):
        if not re.fullmatch(
            rf"key-[0-9]{{1,5}}|lock(-[0-9]{{1,7}}){{2}}|switched|{NO_GADGETS}", word
        ):
            raise ValueError(f"a gadget is key-N, lock-COLUMN-ROW or switched, not '{word}'")
    return " ".join(words) or NO_GADGETS


def restore_gadgets(world: World, text: str) -> None:
    """The reverse of `spell_gadgets`. What the map no longer has is passed over."""
    words = set(text.split())
    keys = [n for n, thing in enumerate(world.level.things) if thing.kind is Kind.KEY]
    for place, number in enumerate(keys):
        if f"key-{place}" in words:
            world.taken, world.keys = world.taken | 1 << number, world.keys + 1
    for word in sorted(word for word in words if word.startswith("lock")):
        column, row = map(int, word.split("-")[1:])
        is_inside = column < world.level.width and row < world.level.height
        if is_inside and world.keys and world.terrain.rows[row][column] & LOCKED:
            world.terrain = world.terrain.without(*_joined(world.terrain, column, row))
            world.keys -= 1
    if "switched" in words:
        world.terrain, world.respawn_switched = world.terrain.flipped(), True
