"""The part of a map's plane that becomes the level."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.problems import Cell
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiled.vocabulary import meaning_of
from arcade_suite.tiled.limits import check_size
from arcade_suite.tiled.model import Map, MapObject, ObjectLayer, TileLayer


class Frame(NamedTuple):
    """A rectangle of cells, as the editor counts them."""

    column: int
    row: int
    columns: int
    rows: int

    @classmethod
    def covering(cls, area: Rect) -> "Frame":
        """The cells that an area touches. A point is in the cell that it would stand in."""
        left, bottom = math.floor(area.left / TILE), math.ceil(area.bottom / TILE)
        right = max(math.ceil(area.right / TILE), left + 1)
        top = min(math.floor(area.top / TILE), bottom - 1)
        return cls(left, top, right - left, bottom - top)

    def within(self, other: "Frame") -> "Frame":
        """The part of it that lies inside another. It may have no cells."""
        return Frame(*map(int, Rect(*self).within(Rect(*other))))

    def overlap(self, other: "Frame") -> tuple[slice, slice]:
        """The rows and columns of an array over this frame that `other` covers too."""
        top, left = other.row - self.row, other.column - self.column
        return (
            slice(max(top, 0), max(top + other.rows, 0)),
            slice(max(left, 0), max(left + other.columns, 0)),
        )


def layer_frame(layer: TileLayer) -> Frame:
    """Where a layer's tiles are, its offset rounded to whole cells."""
    across, down = (math.floor(pixels / TILE + 0.5) for pixels in layer.look.offset)
    rows, columns = layer.gids.shape
    return Frame(layer.column + across, layer.row + down, columns, rows)


def cell_at(x: float, y: float) -> Cell:
    """The cell of something whose feet are at a point."""
    return math.floor(x / TILE), math.ceil(y / TILE) - 1


def level_frame(source: Map) -> Frame:
    """The whole of a map, or as much of an infinite one as is painted and placed."""
    if not source.infinite:
        return Frame(0, 0, source.columns, source.rows)
    used = list(_used(source)) or [Frame(0, 0, 1, 1)]
    left, top = min(part.column for part in used), min(part.row for part in used)
    columns = max(part.column + part.columns for part in used) - left
    rows = max(part.row + part.rows for part in used) - top
    check_size(columns, rows)
    return Frame(left, top, columns, rows)


def _used(source: Map) -> Iterator[Frame]:
    for layer in source.layers:
        if isinstance(layer, TileLayer) and layer.gids.size:
            yield layer_frame(layer)
        elif isinstance(layer, ObjectLayer):
            shown = (
                placed for placed in layer.objects if placed.kind or placed.tile or layer.look.kind
            )
            yield from (Frame.covering(_extent(placed)) for placed in shown)


def _extent(placed: MapObject) -> Rect:
    """The picture of a thing may spill over its cell. That does not make the map larger."""
    if isinstance(meaning_of(placed.kind), Kind):
        return Rect(*feet(placed), 0, 0)
    return placed.bounds()


def feet(placed: MapObject) -> Point:
    """Where an object puts a thing: a line's first point, or else its bottom centre."""
    if placed.points:
        return placed.outline()[0]
    bounds = placed.bounds()
    if placed.tile and bounds.left % TILE == 0 and TILE < bounds.width < 2 * TILE:
        return bounds.left + TILE / 2, bounds.bottom  # Snapped to the grid, it is as if painted.
    return bounds.center_x, bounds.bottom
