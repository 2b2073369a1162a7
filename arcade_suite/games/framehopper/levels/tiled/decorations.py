"""Turns what has no class into decoration."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.levels.model import TILE, Decoration, Mosaic
from arcade_suite.games.framehopper.levels.tiled.frame import Frame
from arcade_suite.tiled.images import image_size
from arcade_suite.tiled.model import Cutout, Flips, ImageLayer, Look, MapObject, Tile, TileLayer


def from_tiles(
    layer: TileLayer, tiles: list[Tile], cells: NDArray[np.uint16], frame: Frame
) -> Mosaic:
    """`cells` covers the layer, and counts into `tiles` from 1."""
    x, y = _corner(layer.look.offset, frame)
    x, y = x + layer.column * TILE, y + layer.row * TILE
    pieces = []
    for tile in tiles:
        assert tile.picture
        width, height = tile.size[::-1] if tile.flips.diagonal else tile.size
        place = Rect(x + tile.offset[0], y + tile.offset[1] + TILE - height, width, height)
        pieces.append(_decoration(tile.picture, place, layer.look, tile.flips))
    return Mosaic(tuple(pieces), cells.shape[1], cells.tobytes())


def from_object(placed: MapObject, look: Look, frame: Frame) -> Decoration | None:
    if placed.tile is None or placed.tile.picture is None:
        return None
    place = Rect.around(*_corner(placed.bounds().center, frame), placed.width, placed.height)
    decoration = _decoration(placed.tile.picture, place, look, placed.tile.flips)
    return replace(decoration, rotation=placed.rotation)


def from_image(layer: ImageLayer, frame: Frame) -> Decoration:
    """It has no size if its picture cannot be read."""
    place = Rect(*_corner(layer.look.offset, frame), *image_size(layer.picture.path) or (0, 0))
    return replace(_decoration(layer.picture, place, layer.look, Flips()), repeat=layer.repeat)


def _corner(point: Point, frame: Frame) -> Point:
    return point[0] - frame.column * TILE, point[1] - frame.row * TILE


def _decoration(picture: Cutout, place: Rect, look: Look, flips: Flips) -> Decoration:
    box = picture.box
    return Decoration(
        image=picture.path,
        place=place,
        source=Rect(box[0], box[1], box[2] - box[0], box[3] - box[1]) if box else None,
        flip_x=flips.horizontal,
        flip_y=flips.vertical,
        flip_diagonal=flips.diagonal,
        opacity=look.opacity * look.tint[3],
        tint=look.tint[:3],
        clear_color=picture.clear_color,
    )
