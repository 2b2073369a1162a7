"""Finds where a map first uses each file that is missing."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from arcade_suite.core.geometry import Point
from arcade_suite.tiled.links import tidy
from arcade_suite.tiled.model import ImageLayer, Layer, Missing, ObjectLayer, Tile, TileLayer

_MOST_SOUGHT = 50
"""Each may take a search through a whole layer."""


def locate(
    missing: Sequence[Missing], layers: Sequence[Layer], tile_size: tuple[int, int]
) -> tuple[Missing, ...]:
    found = {file.path: file for file in missing}
    sought = {file.path for file in missing[:_MOST_SOUGHT] if file.layer is None}
    for layer in layers:
        for path, at in _uses(layer, sought, tile_size) if sought else ():
            sought.remove(path)
            found[path] = found[path]._replace(layer=layer.name, at=at)
    return tuple(found.values())


def _uses(
    layer: Layer, sought: set[Path], tile_size: tuple[int, int]
) -> Iterator[tuple[Path, Point | None]]:
    if isinstance(layer, ImageLayer):
        yield from ((path, None) for path in sought & {tidy(layer.picture.path)})
    elif isinstance(layer, ObjectLayer):
        for thing in layer.objects:
            for path in sought.intersection(_files(thing.tile)):
                yield path, (thing.bounds().center_x, thing.bounds().bottom)
    elif isinstance(layer, TileLayer):
        for gid, tile in layer.tiles.items():
            for path in sought.intersection(_files(tile)):
                (column, row), (dx, dy) = layer.first(gid), layer.look.offset
                yield path, ((column + 0.5) * tile_size[0] + dx, (row + 1) * tile_size[1] + dy)


def _files(tile: Tile | None) -> Iterator[Path]:
    if tile and tile.tileset:
        yield tile.tileset
    if tile and tile.picture:
        yield tidy(tile.picture.path)
