"""Only enemies near the hero are stepped, so that a tick costs the same on a map of any size.

The rest sleep in `World.sleepers`. Nothing there is ever changed in place, which lets every copy
of a world share it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.core.cloning import clone
from arcade_suite.core.geometry import clamp
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Thing
from arcade_suite.games.framehopper.rules.enemies import chaser
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, hatch
from arcade_suite.games.framehopper.rules.index import AWAKE_SECTORS, around, sector_of
from arcade_suite.games.framehopper.rules.terrain import PIT_DEPTH

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World


def move_enemies(world: World) -> None:
    lost = world.terrain.height + PIT_DEPTH
    for enemy in world.enemies:
        enemy.age += 1
        enemy.behave(enemy, world)
        if enemy.y > lost:
            dismiss(world, enemy)


def dismiss(world: World, enemy: Enemy) -> None:
    world.enemies = [other for other in world.enemies if other is not enemy]


def summon(world: World, kind: Kind, x: float, y: float) -> None:
    """Add an enemy that the level does not have, such as a boss's minion."""
    from_nowhere = Thing(clamp(x, TILE / 2, world.terrain.width - TILE / 2), y, kind)
    world.enemies = [*world.enemies, hatch(from_nowhere, world.new_id())]


def reset_enemies(world: World) -> None:
    """Put every enemy back at home."""
    world.enemies, world.sleepers = [], world.index.sleepers
    chaser.lie_in_wait(world)


def wake_and_sleep(world: World) -> None:
    """Call whenever the hero enters another sector."""
    column, row = world.sector
    waking = [sector for sector in around(world.sector) if world.sleepers.get(sector)]
    tired = [enemy for enemy in world.enemies if _is_far(enemy, column, row)]
    if not waking and not tired:
        return
    sleepers = dict(world.sleepers)
    world.enemies = [enemy for enemy in world.enemies if enemy not in tired]
    for sector in waking:
        world.enemies += map(clone, sleepers.pop(sector))
    for enemy in tired:
        sector = sector_of(enemy.x, enemy.y)
        sleepers[sector] = (*sleepers.get(sector, ()), enemy)
    world.sleepers = sleepers


def _is_far(enemy: Enemy, column: int, row: int) -> bool:
    its_column, its_row = sector_of(enemy.x, enemy.y)
    apart = max(abs(its_column - column), abs(its_row - row))
    return apart > AWAKE_SECTORS and enemy.kind is not Kind.CHASER
