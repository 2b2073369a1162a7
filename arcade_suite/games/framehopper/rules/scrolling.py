"""A forced scroll: the screen goes its own way, and the hero must stay on it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.core.timestep import DT
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules import fate
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.terrain import PIT_DEPTH, Terrain

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.rules.world import World

WIDTH, HEIGHT = 256, 192
"""Of the screen."""
_SQUEEZE = 14
"""How far off the screen a wall may hold him before he is lost."""


class Scroll(NamedTuple):
    line: Line
    along: float

    def screen(self, terrain: Terrain) -> Rect:
        x, y = self.line.at(self.along)
        left = max(min(x - WIDTH / 2, terrain.width - WIDTH), 0)
        return Rect(left, min(max(y - HEIGHT / 2, 0), terrain.height - HEIGHT), WIDTH, HEIGHT)


def join(world: World) -> None:
    """At the start of a try, which may be in the middle of one."""
    world.scroll, world.scrolled, hero = None, frozenset(), world.hero
    for line in world.index.scrolls:
        along = line.nearest(hero.x, hero.y)[1]
        if along > line.length - TILE:
            world.scrolled |= {line}
        elif along and Scroll(line, along).screen(world.terrain).contains(hero.x, hero.y - 1):
            world.scroll = Scroll(line, along)


def scroll(world: World) -> None:
    hero, terrain = world.hero, world.terrain
    if world.scroll is None:
        for line in (line for line in world.index.scrolls if line not in world.scrolled):
            x, y = line.points[0]
            if abs(hero.x - x) < 2 * TILE and abs(hero.y - y) < HEIGHT / 2:
                world.scroll = Scroll(line, 0)
        return
    line, along = world.scroll
    screen = world.scroll.screen(terrain)
    push = clamp(hero.x, screen.left + hero.half_width, screen.right - hero.half_width) - hero.x
    if push:
        hero.move(terrain.rows, clamp(push, -6, 6), 0)
    if abs(push) > _SQUEEZE + hero.half_width or hero.y > screen.bottom + PIT_DEPTH:
        if world.handicap.invincible:
            world.scroll, world.scrolled = None, world.scrolled | {line}
        elif hero.fate is None:
            fate.die(world, fell=True)
    elif along >= line.length:
        world.scroll, world.scrolled = None, world.scrolled | {line}
    elif world.has_set_off:
        world.scroll = Scroll(line, along + line.thing.deck.speed * TILE * DT)
