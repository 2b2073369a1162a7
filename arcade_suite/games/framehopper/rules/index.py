"""What never changes in an act, indexed by place so that a tick looks only at what is near."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise, product
from pkgutil import resolve_name

from arcade_suite.core.geometry import Point, Rect, lerp
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.model import TILE, Level, Thing
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.enemies.enemy import Enemy, hatch
from arcade_suite.games.framehopper.rules.lines import Line
from arcade_suite.games.framehopper.rules.platforms import Platform
from arcade_suite.games.framehopper.rules.terrain import Terrain
from arcade_suite.games.framehopper.rules.tides import tides_of
from arcade_suite.games.framehopper.rules.tuning import TUNING

SECTOR = 4 * TILE
AWAKE_SECTORS = 3
"""Actors within this many sectors of the hero's are awake: all that the screen can show."""

Sector = tuple[int, int]
Sleepers = Mapping[Sector, tuple[Enemy, ...]]

REACH = {
    Kind.CARROT: (14, 16),
    Kind.BALLOON: (16, 18),
    Kind.SHOP: (20, 24),
    Kind.EXIT: (12, 48),
    Kind.SIGN: (28, 28),
    Kind.DOOR: (12, 24),
    Kind.KEY: (14, 16),
    Kind.REEL: (16, 16),
    Kind.TRAP: (16, 128),
    Kind.SWITCH: (8, 12),
    # Tall, so that no ordinary jump misses it.
    Kind.CHECKPOINT: (12, 96),
}
"""The width and height within which the hero touches each kind of fixture."""
_AROUND = tuple(product((-1, 0, 1), repeat=2))


def sector_of(x: float, y: float) -> Sector:
    return int(x // SECTOR), int(y // SECTOR)


@lru_cache(maxsize=256)
def around(sector: Sector) -> tuple[Sector, ...]:
    spans = (range(n - AWAKE_SECTORS, n + AWAKE_SECTORS + 1) for n in sector)
    return tuple((column, row) for column, row in product(*spans))


class LevelIndex:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.terrain = Terrain.of(level)
        placed = [
            (number, thing)
            for number, thing in enumerate(level.things)
            if 0 <= thing.column < level.width and 0 <= thing.row < level.height
        ]
        self.starts = [thing for _, thing in placed if thing.kind is Kind.START]
        self.bosses = [thing for _, thing in placed if thing.kind is Kind.BOSS]
        self.exits = [thing for _, thing in placed if thing.kind is Kind.EXIT]
        self.checkpoints = [thing for _, thing in placed if thing.kind is Kind.CHECKPOINT]
        self.doorways = level.doorways()
        self.has_keys = any(thing.kind is Kind.KEY for _, thing in placed)
        ends = self.bosses or self.exits
        self.goal: Point | None = (ends[-1].x, ends[-1].y) if ends else None

        enemies = [hatch(thing, number) for number, thing in placed if thing.kind in ENEMIES]
        self.chasers = [enemy for enemy in enemies if enemy.kind is Kind.CHASER]
        sleepers = defaultdict(list)
        for enemy in (enemy for enemy in enemies if enemy.kind is not Kind.CHASER):
            enemy.x = min(max(enemy.x, enemy.half_width), self.terrain.width - enemy.half_width)
            sleepers[sector_of(enemy.x, enemy.y)].append(enemy)
        self.sleepers: Sleepers = {sector: tuple(group) for sector, group in sleepers.items()}

        self.reels = [(number, thing) for number, thing in placed if thing.kind is Kind.REEL]
        self.tides = tides_of(level)
        self.scrolls = [Line.of(t, level) for _, t in placed if t.kind is Kind.SCROLL]
        self.zips: dict[tuple[int, int], list[Line]] = {}
        """Those that can be reached from each cell."""
        for line in (Line.of(t, level) for _, t in placed if t.kind is Kind.ZIP):
            cells = {(int(x // TILE), int(y // TILE)) for x, y in line.every(TILE / 2)}
            for cell in {(x + dx, y + dy) for x, y in cells for dx, dy in _AROUND}:
                self.zips.setdefault(cell, []).append(line)

        movers = (Kind.PLATFORM, Kind.SPOTLIGHT)
        self.platforms = [Platform.of(t, level) for _, t in placed if t.kind in movers]
        """And the spotlights, which move in the same way."""
        self._platforms: dict[Sector, list[int]] = defaultdict(list)
        for number, platform in enumerate(self.platforms):
            reach = platform.half_width - TILE
            spots = [(x + dx, y) for x, y in trail(platform) for dx in (-reach, 0, reach)]
            for sector in {sector_of(*point) for point in spots}:
                self._platforms[sector].append(number)
        self._platforms_near: dict[tuple[Sector, Kind], tuple[Platform, ...]] = {}

        self.fixtures: dict[tuple[int, int], list[tuple[int, Thing, Rect]]] = {}
        """For each cell that the hero's feet may be in, what he might touch: its number in
        `level.things`, the thing, and its box."""
        self._things: dict[Sector, list[tuple[int, Thing]]] = defaultdict(list)
        for number, thing in placed:
            if thing.kind in REACH:
                self._things[sector_of(thing.x, thing.y)].append((number, thing))
                box = Rect.standing(thing.x, thing.y, *REACH[thing.kind])
                for cell in _cells_touching(box):
                    self.fixtures.setdefault(cell, []).append((number, thing, box))

        behaviours = {
            tile: resolve_name(f"{__package__}.{tile.row.behaviour}")
            for tile in Tile
            if tile.row.behaviour
        }
        self.behaviours: dict[int, dict[int, Callable[..., None]]] = {}
        """Of the tiles that have one, by row and then by column."""
        for row, tiles in enumerate(level.tiles):
            if not behaviours.keys().isdisjoint(tiles):
                self.behaviours[row] = {
                    n: behaviours[t] for n, t in enumerate(tiles) if t in behaviours
                }

    def platforms_near(self, sector: Sector, kind: Kind) -> tuple[Platform, ...]:
        if (sector, kind) not in self._platforms_near:
            numbers = {n for near in around(sector) for n in self._platforms.get(near, ())}
            near = (self.platforms[n] for n in sorted(numbers))
            self._platforms_near[sector, kind] = tuple(n for n in near if n.thing.kind is kind)
        return self._platforms_near[sector, kind]

    def fixtures_in(self, area: Rect) -> Iterator[tuple[int, Thing]]:
        """Each fixture in or near an area, with its number."""
        left, top = sector_of(area.left - TILE, area.top - TILE)
        right, bottom = sector_of(area.right + TILE, area.bottom + 3 * TILE)
        for sector in product(range(left, right + 1), range(top, bottom + 1)):
            yield from self._things.get(sector, ())


def trail(platform: Platform, spacing: float = SECTOR) -> Iterator[Point]:
    """Points along a platform's path, at most `spacing` apart."""
    for start, end in pairwise(platform.stops):
        steps = int(math.dist(start, end) / spacing) + 1
        for step in range(steps):
            yield lerp(start[0], end[0], step / steps), lerp(start[1], end[1], step / steps)


def _cells_touching(box: Rect) -> Iterator[tuple[int, int]]:
    half_width, height = TUNING.normal_hitbox_width / 2, TUNING.normal_hitbox_height
    columns = range(int((box.left - half_width) // TILE), int((box.right + half_width) // TILE) + 1)
    return product(columns, range(int(box.top // TILE), int((box.bottom + height) // TILE) + 1))
