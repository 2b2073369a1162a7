"""Writes tiles as Tiled tilesets: a sheet of tiles of one size, or a collection of pictures."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from example_art.pixels import doubled

COLUMNS = 8


@dataclass(frozen=True)
class Tile:
    """Its id is its place in its tileset, which the maps go by. So add new tiles at the end."""

    name: str
    frames: Sequence[Image.Image]
    kind: str = ""
    """Its class in Tiled."""
    frame_ms: int = 200
    properties: Mapping[str, str | bool] = field(default_factory=dict)
    shape: str = ""
    """The points of its polygon in the collision editor."""
    wang: str = ""
    """Where ground joins it, clockwise from the top, for the terrain brush."""


def png(image: Image.Image) -> bytes:
    data = io.BytesIO()
    doubled(image).save(data, "PNG", optimize=True)
    return data.getvalue()


def sheet(name: str, tiles: Sequence[Tile]) -> dict[str, bytes]:
    root, pictures = _tileset(name, tiles, COLUMNS)
    width, height = pictures[0].size
    rows = -(-len(pictures) // COLUMNS)
    image = Image.new("RGBA", (COLUMNS * width, rows * height))
    for number, picture in enumerate(pictures):
        image.paste(picture, (number % COLUMNS * width, number // COLUMNS * height))
    root.set("tilecount", str(rows * COLUMNS))
    root.insert(0, _image(f"{name}.png", image))
    return {f"{name}.tsx": _xml(root), f"{name}.png": png(image)}


def collection(name: str, tiles: Sequence[Tile]) -> dict[str, bytes]:
    root, pictures = _tileset(name, tiles, 0)
    files = {}
    for number, picture in enumerate(pictures):
        source = f"{name}/{tiles[number].name if number < len(tiles) else f'frame-{number}'}.png"
        node = root[number] if number < len(tiles) else _add(root, "tile", id=number)
        node.insert(0, _image(source, picture))
        files[source] = png(picture)
    return {f"{name}.tsx": _xml(root), **files}


def _tileset(name: str, tiles: Sequence[Tile], columns: int) -> tuple[Element, list[Image.Image]]:
    """The tileset without its images, and a picture for each id. Later frames come last."""
    pictures = [tile.frames[0] for tile in tiles]
    root = Element("tileset", version="1.8", name=name)
    for number, tile in enumerate(tiles):
        pictures += [
            f for at, f in enumerate(tile.frames) if f not in [*pictures, *tile.frames[:at]]
        ]
        node = _add(root, "tile", id=number, **({"type": tile.kind} if tile.kind else {}))
        _describe(node, tile, [pictures.index(frame) for frame in tile.frames])
        if columns and not tile.kind and not len(node):
            root.remove(node)
    if any(tile.wang for tile in tiles):
        brush = _add(_add(root, "wangsets"), "wangset", name=name, type="mixed", tile=0)
        _add(brush, "wangcolor", name=name, color="#5cb8fc", tile=0, probability=1)
        for number, tile in enumerate(tiles):
            if "1" in tile.wang:
                _add(brush, "wangtile", tileid=number, wangid=tile.wang)
    root.set("tilewidth", str(2 * max(picture.width for picture in pictures)))
    root.set("tileheight", str(2 * max(picture.height for picture in pictures)))
    root.set("tilecount", str(len(pictures)))
    root.set("columns", str(columns))
    return root, pictures


def _describe(node: Element, tile: Tile, frame_ids: Sequence[int]) -> None:
    if tile.properties:
        properties = _add(node, "properties")
        for name, value in tile.properties.items():
            typed = {"type": "bool"} if isinstance(value, bool) else {}
            _add(properties, "property", name=name, **typed, value=str(value).lower())
    if tile.shape:
        shapes = _add(node, "objectgroup", draworder="index")
        _add(_add(shapes, "object", id=1, x=0, y=0), "polygon", points=tile.shape)
    if len(frame_ids) > 1:
        animation = _add(node, "animation")
        for frame_id in frame_ids:
            _add(animation, "frame", tileid=frame_id, duration=tile.frame_ms)


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _image(source: str, image: Image.Image) -> Element:
    return Element("image", source=source, width=str(2 * image.width), height=str(2 * image.height))


def _xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()
