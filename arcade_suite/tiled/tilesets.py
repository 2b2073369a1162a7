"""Tilesets, and looking up the tile that a map's id stands for."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from arcade_suite.core.geometry import Point
from arcade_suite.tiled.images import image_size
from arcade_suite.tiled.limits import MAX_FRAMES
from arcade_suite.tiled.model import Cutout, Flips, MapObject, Still, Tile
from arcade_suite.tiled.node import Node

FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
ID_BITS = (1 << 28) - 1
"""The fourth flag only turns hexagons, but any map may carry it."""

_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


def cutout(node: Node, box: tuple[int, int, int, int] | None = None) -> Cutout | None:
    """The image that a tileset, tile or image layer names."""
    path = node.link("image")
    return Cutout(path, box, node.text("transparentcolor") or None) if path else None


class Tileset:
    """One image cut into a grid, or a collection with an image for each tile."""

    def __init__(self, node: Node) -> None:
        self._node = node
        least = int("image" in node)  # A collection with no tiles has no size.
        self._size = node.whole("tilewidth", least=least), node.whole("tileheight", least=least)
        self._entries = {entry.whole("id"): entry for entry in node.children("tiles")}
        offset = node.child("tileoffset")
        self._plain = Tile(
            size=self._size,
            offset=(offset.number("x", 0), offset.number("y", 0)),
            anchor=_ANCHORS.get(node.text("objectalignment"), (0, 1)),
        )

    def images(self) -> Iterator[Path]:
        return filter(None, (node.link("image") for node in (self._node, *self._entries.values())))

    def tile(self, number: int) -> Tile | None:
        tile, entry = self._pictured(number), self._entries.get(number)
        if tile is None or entry is None:
            return tile
        return replace(
            tile,
            kind=entry.kind(),
            properties=entry.properties(),
            animation=tuple(self._animation(entry)),
            shapes=tuple(_shapes(entry, tile.size)),
        )

    def _pictured(self, number: int) -> Tile | None:
        if (entry := self._entries.get(number)) is not None:
            return self._from_own_image(entry) if "image" in entry else self._from_grid(number)
        known = self._grid is None or number < self._grid[1]
        return self._from_grid(number) if known and "image" in self._node else None

    def _animation(self, entry: Node) -> Iterator[Still]:
        frames = entry.children("animation")
        if len(frames) > MAX_FRAMES:
            raise entry.error(f"has an animation of more than the limit of {MAX_FRAMES} frames")
        for frame in frames:
            tile, duration = self._pictured(frame.whole("tileid")), frame.whole("duration", 0)
            if tile and tile.picture and duration:
                yield Still(tile.picture, duration)

    @cached_property
    def _grid(self) -> tuple[int, int] | None:
        """How many columns and tiles it has.

        As in Tiled, the image decides, though it has changed since the tileset was saved. A tile
        that it has lost is still known, and blank.
        """
        node = self._node
        path, saved = node.link("image"), node.whole("tilecount", 0)
        size = image_size(path) if path else None
        if size is None and node.whole("columns", 0) and "tilecount" in node:
            return node.whole("columns"), saved
        size = size or (node.whole("imagewidth", 0), node.whole("imageheight", 0))
        if not (all(size) and all(self._size)):
            return None
        margin, spacing = node.whole("margin", 0), node.whole("spacing", 0)
        columns, rows = (
            max(1, (whole - margin + spacing) // (side + spacing))
            for whole, side in zip(size, self._size, strict=True)
        )
        return columns, max(columns * rows, saved)

    def _from_grid(self, number: int) -> Tile:
        if self._grid is None:
            return self._plain
        margin, spacing = self._node.whole("margin", 0), self._node.whole("spacing", 0)
        (row, column), (width, height) = divmod(number, self._grid[0]), self._size
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        box = left, top, left + width, top + height
        return replace(self._plain, picture=cutout(self._node, box))

    def _from_own_image(self, entry: Node) -> Tile:
        left, top = entry.whole("x", 0), entry.whole("y", 0)
        width = entry.whole("width", entry.whole("imagewidth", self._size[0]))
        height = entry.whole("height", entry.whole("imageheight", self._size[1]))
        box = (left, top, left + width, top + height) if "width" in entry else None
        return replace(self._plain, picture=cutout(entry, box), size=(width, height))


def _shapes(entry: Node, size: Point) -> Iterator[tuple[Point, ...]]:
    for node in entry.child("objectgroup").children("objects") if all(size) else ():
        line = node.children("polygon") or node.children("polyline")
        shape = MapObject(
            x=node.number("x", 0),
            y=node.number("y", 0),
            width=node.number("width", 0),
            height=node.number("height", 0),
            rotation=node.number("rotation", 0),
            points=tuple((point.number("x"), point.number("y")) for point in line),
        )
        if shape.points or shape.width or shape.height:
            yield tuple((x / size[0], y / size[1]) for x, y in shape.outline())


class Palette:
    """The tilesets of a map or template by first id, each with its file if it has one.

    A missing tileset, None, has only blank tiles.
    """

    def __init__(self, tilesets: dict[int, tuple[Tileset | None, Path | None]]) -> None:
        self._tilesets = tilesets
        self._starts = sorted(tilesets)
        self._found: dict[int, Tile] = {}

    def tile(self, gid: int) -> Tile | None:
        """None if no tileset has it."""
        if gid not in self._found:
            place = bisect_right(self._starts, gid & ID_BITS) - 1
            if place < 0:
                return None
            tileset, file = self._tilesets[start := self._starts[place]]
            tile = tileset.tile((gid & ID_BITS) - start) if tileset else Tile()
            if tile is None:
                return None
            bits = FLIPPED_HORIZONTALLY, FLIPPED_VERTICALLY, FLIPPED_DIAGONALLY
            flips = Flips(*(bool(gid & bit) for bit in bits))
            self._found[gid] = replace(tile, flips=flips, tileset=file)
        return self._found[gid]


def unknown_tile(gid: int) -> str:
    return f"unknown tile id {gid & ID_BITS}: none of the map's tilesets has it"
