"""Reads an object, on top of its template if it has one."""

from collections import ChainMap
from dataclasses import replace
from typing import cast

from arcade_suite.tiled import spelling
from arcade_suite.tiled.model import MapObject, Properties, Shape, Text
from arcade_suite.tiled.node import Node
from arcade_suite.tiled.tilesets import Palette, unknown_tile


def read_object(node: Node, palette: Palette, template: MapObject) -> MapObject:
    """Whatever the object leaves out is the template's. Nothing comes from its tile yet."""
    shape, points, tile = template.shape, template.points, template.tile
    for name in (*spelling.MARKS, "text"):
        if node.values.get(name):
            shape = cast(Shape, name)
    for name in spelling.LINES:
        if name in node:
            shape = cast(Shape, name)
            points = tuple((point.number("x"), point.number("y")) for point in node.children(name))
    if gid := node.whole("gid", 0):
        shape, tile = "tile", palette.tile(gid)
        if tile is None:
            raise node.error(unknown_tile(gid))
    return MapObject(
        id=node.whole("id", 0),
        name=node.text("name") or template.name,
        kind=node.kind() or template.kind,
        shape=shape,
        x=node.number("x", 0),
        y=node.number("y", 0),
        width=node.number("width", template.width),
        height=node.number("height", template.height),
        rotation=node.number("rotation", template.rotation),
        points=points,
        tile=tile,
        visible=node.flag("visible", template.visible),
        properties=_over(node.properties(), template.properties),
        text=_text(node.child("text")) if "text" in node else template.text,
    )


def _text(node: Node) -> Text:
    align = {"center": 0.5, "right": 1}.get(node.text("halign"), 0)
    return Text(node.text("text"), node.color("color") or (0, 0, 0, 1), align)


def settle(thing: MapObject, dx: float, dy: float) -> MapObject:
    """Move an object by its layer's offset, and let it inherit what it lacks from its tile."""
    if tile := thing.tile:
        return replace(
            thing,
            x=thing.x + dx,
            y=thing.y + dy,
            kind=thing.kind or tile.kind,
            width=thing.width or tile.size[0],
            height=thing.height or tile.size[1],
            properties=_over(thing.properties, tile.properties),
        )
    return replace(thing, x=thing.x + dx, y=thing.y + dy)


def _over(own: Properties, inherited: Properties) -> Properties:
    """Chained, not copied: ten thousand objects may share one long list."""
    if not (own and inherited):
        return own or inherited
    return ChainMap(cast(dict[str, object], own), cast(dict[str, object], inherited))


def sources(properties: Properties) -> list[Properties]:
    """The links of the chain: the object's own, its template's and its tile's."""
    if isinstance(properties, ChainMap):
        return [source for link in properties.maps for source in sources(link)]
    return [properties]
