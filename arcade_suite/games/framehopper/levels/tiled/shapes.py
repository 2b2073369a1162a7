"""Turns outlines into cells of ground and slope, the only shapes that the physics has."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.tiles import CONVEYING, FLOWING, POINTING, SLOPES, Tile
from arcade_suite.tiled.model import Flips

Outline = tuple[Point, ...]
Strengths = NDArray[np.uint8]
"""Rows of cells, each a place in `WEAKEST_FIRST`."""

WEAKEST_FIRST = sorted(Tile, key=lambda tile: tile.row.strength)
RAMPS: dict[Tile, Outline] = {
    Tile.SLOPE_UP: ((0, 1), (1, 1), (1, 0)),
    Tile.SLOPE_DOWN: ((0, 0), (0, 1), (1, 1)),
}
"""In fractions of their size."""

_PROBES = ((0.5, 0.17), (0.83, 0.5), (0.5, 0.83), (0.17, 0.5))
"""A cell's top, right, bottom and left."""


def strength(tile: Tile) -> int:
    return WEAKEST_FIRST.index(tile)


def is_ground(shapes: Sequence[Outline]) -> bool:
    """A tile's shapes are, if they fill it. Smaller ones are the hitbox of a coin or a flag."""
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    return bool(width >= 0.75 or (height >= 0.75 and width >= 0.45))


def turned(point: Point, flips: Flips) -> Point:
    """Where a point of a tile, in fractions of its size, is drawn."""
    x, y = point[::-1] if flips.diagonal else point
    return 1 - x if flips.horizontal else x, 1 - y if flips.vertical else y


def rotated(flips: Flips, degrees: float) -> Flips:
    """With the nearest number of clockwise quarter turns added."""
    for _ in range(round(degrees / 90) % 4):
        flips = Flips(not flips.vertical, flips.horizontal, not flips.diagonal)
    return flips


def flipped(tile: Tile, flips: Flips, *, shows_itself: bool) -> Tile:
    """A slope that is seen to hang from a ceiling is solid. The game's own becomes the other."""
    for ways in (ways for ways in (POINTING, FLOWING, CONVEYING) if tile in ways):
        x, y = turned(((1 + ways[tile][0]) / 2, (1 + ways[tile][1]) / 2), flips)
        return next((each for each, way in ways.items() if way == (2 * x - 1, 2 * y - 1)), tile)
    if tile not in SLOPES:
        return tile
    if shows_itself and turned(RAMPS[tile][1], flips)[1] == 0:
        return Tile.SOLID
    if flips.horizontal != flips.vertical:
        return Tile.SLOPE_DOWN if tile is Tile.SLOPE_UP else Tile.SLOPE_UP
    return tile


def cells_of(outlines: Sequence[Outline], tile: Tile, columns: int, rows: int) -> Strengths:
    """The outlines are measured in cells. Only ground gets slopes."""
    top, right, bottom, left = inside = [
        np.logical_or.reduce([_holds(each, np.arange(columns) + x, rows, y) for each in outlines])
        for x, y in _PROBES
    ]
    is_filled = np.sum(inside, axis=0) >= 2
    if tile is not Tile.SOLID and tile not in SLOPES:
        return np.where(is_filled, strength(tile), 0).astype(np.uint8)
    cases = [bottom & right & ~top & ~left, bottom & left & ~top & ~right, is_filled]
    kinds = [strength(each) for each in (Tile.SLOPE_UP, Tile.SLOPE_DOWN, Tile.SOLID)]
    return np.select(cases, kinds).astype(np.uint8)


def is_exact(outline: Outline) -> bool:
    """Whether cells can follow it: each long edge is level, upright or at 45°."""
    edges = [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise((*outline, outline[0]))]
    return all(min(abs(dx), abs(dy), abs(abs(dx) - abs(dy))) < 0.5 for dx, dy in edges)


def _holds(outline: Outline, xs: NDArray[np.floating], rows: int, down: float) -> NDArray[np.bool_]:
    """By the count of edges to the right of each point."""
    ys, inside = (np.arange(rows) + down)[:, None], np.zeros((rows, len(xs)), bool)
    for (ax, ay), (bx, by) in pairwise((*outline, outline[0])):
        if not math.isclose(ay, by):
            inside ^= ((ay > ys) != (by > ys)) & (xs < ax + (ys - ay) * (bx - ax) / (by - ay))
    return inside
