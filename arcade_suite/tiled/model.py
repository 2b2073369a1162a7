"""A map as it looks in Tiled, with no trace of how it was saved.

Groups are flattened, hidden things left out, templates applied and tile ids looked up.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Point, Rect

Properties = Mapping[str, object]
"""Values are text, numbers and booleans; a class is a mapping and a list a list."""

Gids = NDArray[np.uint32]
"""Rows of tile ids, each with its flips in the top four bits. Zero is an empty cell."""

Shape = Literal["rectangle", "point", "ellipse", "capsule", "polygon", "polyline", "text", "tile"]


class Flips(NamedTuple):
    """How a tile is turned. The diagonal flip, which swaps x and y, comes first."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Cutout(NamedTuple):
    """An image file, or a part of one."""

    path: Path
    box: tuple[int, int, int, int] | None = None
    """Left, top, right and bottom. None is the whole image."""
    clear_color: str | None = None


class Still(NamedTuple):
    """One frame of an animation."""

    picture: Cutout
    milliseconds: int


@dataclass(frozen=True)
class Tile:
    kind: str = ""
    """Its class, which Tiled has also called its type."""
    properties: Properties = field(default_factory=dict)
    picture: Cutout | None = None
    size: Point = (0, 0)
    offset: Point = (0, 0)
    """How far it is drawn from where it is put."""
    anchor: Point = (0, 1)
    """The point that a tile object's position refers to, in fractions of its size."""
    flips: Flips = field(default_factory=Flips)
    tileset: Path | None = None
    """The file that the map names for it, unless its tileset is embedded."""
    animation: tuple[Still, ...] = ()
    shapes: tuple[tuple[Point, ...], ...] = ()
    """The outlines from the collision editor, unflipped, in fractions of its size."""


class Text(NamedTuple):
    words: str
    color: tuple[float, ...]
    """Like a `Look.tint`."""
    align: float
    """0 for left, 0.5 for centred and 1 for right."""


@dataclass(frozen=True)
class MapObject:
    id: int = 0
    name: str = ""
    kind: str = ""
    """Its class, or else its template's, or else its tile's."""
    shape: Shape = "rectangle"
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    """Degrees clockwise about (x, y)."""
    points: tuple[Point, ...] = ()
    """The corners of a polygon or polyline, from (x, y) and before rotation."""
    tile: Tile | None = None
    visible: bool = True
    properties: Properties = field(default_factory=dict)
    text: Text | None = None

    def outline(self) -> list[Point]:
        """Its corners in the map's pixels, a box's clockwise from the top left."""
        left = top = 0.0
        if self.tile:
            (anchor_x, anchor_y), (dx, dy) = self.tile.anchor, self.tile.offset
            left = dx * self.width / (self.tile.size[0] or 1) - anchor_x * self.width
            top = dy * self.height / (self.tile.size[1] or 1) - anchor_y * self.height
        right, bottom = left + self.width, top + self.height
        corners = self.points or ((left, top), (right, top), (right, bottom), (left, bottom))
        cos, sin = math.cos(math.radians(self.rotation)), math.sin(math.radians(self.rotation))
        return [
            (round(self.x + x * cos - y * sin, 4), round(self.y + x * sin + y * cos, 4))
            for x, y in corners
        ]

    def bounds(self) -> Rect:
        xs, ys = zip(*self.outline(), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Look(NamedTuple):
    """What a layer's groups pass down to it, joined with its own."""

    offset: Point = (0, 0)
    opacity: float = 1
    tint: tuple[float, ...] = (1, 1, 1, 1)
    parallax: Point = (1, 1)
    kind: str = ""
    """Its class. Tiled 1.8 has none for layers, so the property `class` serves too."""


@dataclass(frozen=True, eq=False)
class Layer:
    name: str
    """With the names of its groups before it, as in `Cave/Ground`."""
    look: Look
    properties: Properties


@dataclass(frozen=True, eq=False)
class TileLayer(Layer):
    column: int
    row: int
    """The cell of `gids[0, 0]`. Empty rows and columns at the edges are cut off."""
    gids: Gids
    tiles: Mapping[int, Tile]
    """What each value in `gids` stands for, zero aside."""

    def first(self, gid: int) -> tuple[int, int]:
        """The column and row of the first cell that holds a value."""
        down, across = divmod(int((self.gids == gid).argmax()), self.gids.shape[1])
        return self.column + across, self.row + down


@dataclass(frozen=True, eq=False)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    """Their positions include the layer's offset."""


@dataclass(frozen=True, eq=False)
class ImageLayer(Layer):
    picture: Cutout
    repeat: tuple[bool, bool]
    scale: float = 1


class Missing(NamedTuple):
    """A file that the map uses and that is not there."""

    what: Literal["tileset", "template", "image"]
    path: Path
    replaced: bool = False
    """Whether the caller's own copy was read in its place."""
    layer: str | None = None
    at: Point | None = None
    """The first layer that uses it, and the bottom centre of what uses it there."""
    tileset: str | None = None
    """The file or the name of the tileset that an image belongs to."""


@dataclass(frozen=True, eq=False)
class Map:
    path: Path
    orientation: str
    tile_size: tuple[int, int]
    columns: int
    rows: int
    """The size means nothing if the map is infinite."""
    infinite: bool
    properties: Properties
    layers: tuple[Layer, ...]
    """From back to front."""
    missing: tuple[Missing, ...]
    links: tuple[Path, ...]
    """Every tileset, template and image that it names."""
    background: tuple[float, ...] | None = None
    """Like a `Look.tint`."""
    parallax_origin: Point = (0, 0)
