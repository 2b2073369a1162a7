"""Dresses plain tiles: each picks its cap, edges and ends from its neighbours."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from arcade_suite.games.framehopper.art.kit import stamp
from arcade_suite.games.framehopper.levels.model import TILE, Level
from arcade_suite.games.framehopper.levels.tiles import ONE_WAYS, SLOPES, SOLIDS, Tile
from arcade_suite.graphics.pictures import PixelArt

Around = tuple[Tile, ...]
"""A cell and its neighbours: three rows of three, from the top left."""

ABOVE, LEFT, HERE, RIGHT, BELOW = 1, 3, 4, 5, 7
EARTH = SLOPES | {Tile.SOLID, Tile.FALSE_WALL}
_TURNS = {Tile.SPIKES_LEFT: 90, Tile.SPIKES_DOWN: 180, Tile.SPIKES_RIGHT: 270}


class Material(Protocol):
    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        """The picture of one cell, anchored at its top left."""


@dataclass(frozen=True)
class Row:
    """A material that lies in a line, with ends: a plank, a log, a rope."""

    middle: PixelArt
    left: PixelArt | None = None
    right: PixelArt | None = None

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        return self._piece(around[LEFT] is not around[HERE], around[RIGHT] is not around[HERE])

    def _piece(self, starts: bool, ends: bool) -> PixelArt:
        left = (starts and self.left) or self.middle
        right = (ends and self.right) or self.middle
        return _halves(left, right) if starts and ends else left if starts else right


@dataclass(frozen=True)
class Column:
    """A material that stands upright, with a top or a foot: a ladder, a gate."""

    middle: PixelArt
    top: PixelArt | None = None
    foot: PixelArt | None = None

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        is_top, is_foot = (around[side] is not around[HERE] for side in (ABOVE, BELOW))
        return (is_top and self.top) or (is_foot and self.foot) or self.middle


class _Turned(NamedTuple):
    """Spikes that point another way."""

    upright: Material
    degrees: int

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        return _turned(self.upright.piece((Tile.SPIKES,) * 9, column, row), self.degrees)


@dataclass(frozen=True, eq=False)
class Mass:
    """A material that fills any shape, slopes included, and is outlined where it meets the air.

    Each picture repeats, and its sides are multiples of a tile in the direction that it does.
    """

    fill: PixelArt
    cap: PixelArt
    """Follows the top, up and down slopes. At most a tile deep."""
    wet_cap: PixelArt | None = None
    """The cap under water."""
    wall: PixelArt | None = None
    """Runs down a left-hand edge, and mirrored down a right-hand one."""
    underside: PixelArt | None = None
    joins: frozenset[Tile] = EARTH
    """The tiles that are part of the same mass."""

    def piece(self, around: Around, column: int, row: int) -> PixelArt:
        shapes = tuple(tile if tile in self.joins else Tile.EMPTY for tile in around)
        width, height = self.fill.image.size
        wet = Tile.WATER in around[:3] and around[ABOVE] in {Tile.WATER, Tile.SPIKES, *SLOPES}
        return _dress(self, shapes, wet, column * TILE % width, row * TILE % height)


@dataclass(frozen=True)
class Terrain:
    ground: Mass
    """Solid tiles, slopes and false walls."""
    others: Mapping[Tile, Material]
    """A tile that has none looks like a block, a ledge or else spikes, whichever it acts like."""
    water: Mapping[str, str]
    """Changes to the colours of `art.water`."""

    def piece(self, level: Level, column: int, row: int) -> PixelArt | None:
        """The picture of a cell of a level, or None for air and water."""
        tile = level.tile(column, row)
        material = None if tile in (Tile.EMPTY, Tile.WATER) else self._material(tile)
        return material.piece(neighbours(level, column, row), column, row) if material else None

    def sample(self, tile: Tile) -> PixelArt:
        """A tile as it looks in the middle of a stretch of ground, for an editor's palette."""
        air, rock = Tile.EMPTY, Tile.SOLID
        beside = {Tile.SLOPE_UP: (air, rock), Tile.SLOPE_DOWN: (rock, air)}.get(tile, (tile, tile))
        around = (air, air, air, beside[0], tile, beside[1], rock, rock, rock)
        return self._material(tile).piece(around, 0, 0)

    def _material(self, tile: Tile) -> Material:
        if tile in _TURNS:
            return _Turned(self.others[Tile.SPIKES], _TURNS[tile])
        like = Tile.BLOCK if tile in SOLIDS else Tile.ONE_WAY if tile in ONE_WAYS else Tile.SPIKES
        return self.ground if tile in EARTH else self.others.get(tile) or self.others[like]


def neighbours(level: Level, column: int, row: int) -> Around:
    """The map's border continues outward, so that the ground has no edge there."""
    columns = [min(max(column + step, 0), level.width - 1) for step in (-1, 0, 1)]
    rows = [level.tiles[min(max(row + step, 0), level.height - 1)] for step in (-1, 0, 1)]
    return tuple(cells[index] for cells in rows for index in columns)


@cache
def _turned(art: PixelArt, degrees: int) -> PixelArt:
    cell = Image.new("RGBA", (TILE, TILE))
    stamp(cell, art, 0, 0)
    return PixelArt(cell.rotate(degrees))


@cache
def _halves(left: PixelArt, right: PixelArt) -> PixelArt:
    image = right.image.copy()
    image.paste(left.image.crop((0, 0, TILE // 2, left.image.height)))
    return PixelArt(image, left.anchor)


@cache
def _dress(mass: Mass, shapes: Around, wet: bool, left: int, top: int) -> PixelArt:
    solid = _silhouette(shapes)
    y, x = np.mgrid[top : top + TILE, left : left + TILE]
    pixels = _lookup(mass.fill, y, x)

    def trim(art: PixelArt | None, depth: NDArray[np.int64], across: bool, flip: bool) -> None:
        if art is not None:
            index = -1 - depth if flip else depth
            colors = _lookup(art, y, index) if across else _lookup(art, index, x)
            where = (depth < art.image.size[not across]) & (colors[..., 3] > 0)
            pixels[where] = colors[where]

    up, down = _depth(solid), _depth(solid[::-1])[::-1]
    west, east = _depth(solid.T).T, _depth(solid.T[::-1])[::-1].T
    trim(mass.wall, np.minimum(west, east), across=True, flip=False)
    trim(mass.underside, down, across=False, flip=True)
    trim((wet and mass.wet_cap) or mass.cap, up, across=False, flip=False)
    nearest_air = np.minimum.reduce([up, down, west, east])
    pixels[nearest_air == 0] = (0, 0, 0, 255)
    pixels[nearest_air < 0] = 0
    return PixelArt(Image.fromarray(pixels))


def _silhouette(shapes: Around) -> NDArray[np.bool_]:
    """Which pixels of the nine cells are solid. The middle cell's bare corners are rounded."""
    y, x = np.mgrid[:TILE, :TILE]
    masks = {Tile.EMPTY: x < 0, Tile.SLOPE_UP: x + y >= TILE - 1, Tile.SLOPE_DOWN: y >= x}
    cells = [masks.get(shape, x >= 0) for shape in shapes]
    for level, dy in ((ABOVE, y), (BELOW, TILE - 1 - y)):
        for side, dx in ((LEFT, x), (RIGHT, TILE - 1 - x)):
            if shapes[level] is shapes[side] is Tile.EMPTY and shapes[HERE] not in SLOPES:
                cells[HERE] = cells[HERE] & (dx + dy > 1)
    return np.block([cells[:3], cells[3:6], cells[6:]])


def _depth(solid: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For the middle cell, how many solid pixels lie directly above each one; -1 in the air."""
    rows = np.arange(len(solid))[:, None]
    last_air = np.maximum.accumulate(np.where(solid, -TILE, rows))
    depth: NDArray[np.int64] = rows - last_air - 1
    return depth[TILE:-TILE, TILE:-TILE]


def _lookup(art: PixelArt, y: NDArray[np.int64], x: NDArray[np.int64]) -> NDArray[np.uint8]:
    return np.asarray(art.image, np.uint8)[y % art.image.height, x % art.image.width]
