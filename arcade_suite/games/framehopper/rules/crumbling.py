"""Ledges that give way and grow back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.games.framehopper.levels.flags import ONE_WAY
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.tuning import TUNING, ms

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

FALLS = ms(TUNING.crumble_ms)
RETURNS = FALLS + ms(TUNING.regrow_ms)


def tread(world: World, column: int, row: int) -> None:
    hero = world.hero
    if hero.grounded and hero.y == row * TILE and (column, row) not in world.crumbling:
        world.crumbling = {**world.crumbling, (column, row): world.tick}
        world.events.append(events.Cracked((column + 0.5) * TILE, hero.y))


def crumble(world: World) -> None:
    for (column, row), since in world.crumbling.items():
        if world.tick - since == FALLS:
            world.terrain = world.terrain.having(ONE_WAY, False, (column, row))
            world.events.append(events.Crumbled((column + 0.5) * TILE, (row + 1) * TILE))
        elif world.tick - since >= RETURNS:
            world.terrain = world.terrain.having(ONE_WAY, True, (column, row))
            world.crumbling = {
                cell: tick for cell, tick in world.crumbling.items() if cell != (column, row)
            }
