"""Measures a map anew, so that a game need know only its own size of tile."""

from dataclasses import replace

from arcade_suite.core.geometry import Point
from arcade_suite.tiled.model import ImageLayer, Layer, Map, MapObject, ObjectLayer, Tile, TileLayer


def rescaled(source: Map, side: int) -> Map:
    """With square cells of `side` pixels. Only the boxes that cut up pictures stay as they are."""
    if source.tile_size == (side, side):
        return source

    def length(pixels: float) -> float:
        return round(pixels * side / source.tile_size[0], 4)

    def point(old: Point) -> Point:
        return length(old[0]), length(old[1])

    def tile(old: Tile) -> Tile:
        return replace(old, size=point(old.size), offset=point(old.offset))

    def placed(old: MapObject) -> MapObject:
        return replace(
            old,
            x=length(old.x),
            y=length(old.y),
            width=length(old.width),
            height=length(old.height),
            points=tuple(map(point, old.points)),
            tile=old.tile and tile(old.tile),
        )

    def layer(old: Layer) -> Layer:
        look = old.look._replace(offset=point(old.look.offset))
        if isinstance(old, TileLayer):
            return replace(old, look=look, tiles={n: tile(each) for n, each in old.tiles.items()})
        if isinstance(old, ObjectLayer):
            return replace(old, look=look, objects=tuple(map(placed, old.objects)))
        assert isinstance(old, ImageLayer)
        return replace(old, look=look, scale=side / source.tile_size[0])

    return replace(
        source,
        tile_size=(side, side),
        layers=tuple(map(layer, source.layers)),
        missing=tuple(file._replace(at=file.at and point(file.at)) for file in source.missing),
        parallax_origin=point(source.parallax_origin),
    )
