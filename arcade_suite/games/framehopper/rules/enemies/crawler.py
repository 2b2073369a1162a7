"""A crawler goes from cell to cell with its feet to the wall. Its `aim` is its heading."""

from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import TICK_RATE
from arcade_suite.games.framehopper.levels.flags import GROUND
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy
from arcade_suite.games.framehopper.rules.world import World

HEADINGS: tuple[Point, ...] = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""Its feet are toward the next of these: along a floor it goes left."""


def crawl(crawler: Enemy, world: World) -> None:
    step = round(TILE / crawler.species.speed * TICK_RATE)
    if crawler.age % step == 1:
        x, y = (crawler.x // TILE + 0.5) * TILE, ((crawler.y - 8) // TILE + 0.5) * TILE
        crawler.x, crawler.y = x, y + 7
        blocked = [_is_wall(world, x + dx * TILE, y + dy * TILE) for dx, dy in HEADINGS]
        if crawler.aim in HEADINGS:
            now = HEADINGS.index(crawler.aim)
        else:
            now = next((n for n in range(4) if blocked[(n + 1) % 4]), 0)
        turns = ((now + turn) % 4 for turn in (1, 0, 3, 2))
        crawler.aim = next((HEADINGS[n] for n in turns if not blocked[n]), (0, 0))
    crawler.x += crawler.aim[0] * TILE / step
    crawler.y += crawler.aim[1] * TILE / step


def _is_wall(world: World, x: float, y: float) -> bool:
    terrain = world.terrain
    return bool(terrain.at(x, y) & GROUND) or not (0 < x < terrain.width and y > 0)
