"""Reads a map, however it was saved."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from arcade_suite.tiled.cells import count_cells, read_cells
from arcade_suite.tiled.documents import read_document
from arcade_suite.tiled.limits import Budget, check_depth, check_size
from arcade_suite.tiled.links import Links, Spares
from arcade_suite.tiled.model import (
    ImageLayer,
    Layer,
    Look,
    Map,
    MapObject,
    ObjectLayer,
    Tile,
    TileLayer,
)
from arcade_suite.tiled.node import Node
from arcade_suite.tiled.objects import read_object, settle
from arcade_suite.tiled.tilesets import ID_BITS, cutout, unknown_tile
from arcade_suite.tiled.uses import locate


def read_map(
    path: Path, spares: Spares | None = None, pack: Path | None = None, *, alone: bool = False
) -> Map:
    """Read a `.tmx` or `.tmj` file, or raise a `SuiteError` that says where it is wrong.

    A tileset or template that is not where the map says is taken from `spares`, by file name.
    Either way it is listed in the map's `missing`. Nothing is read outside the folder of a `pack`.
    A map that is read `alone` has only the spares, as if no other file were there.
    """
    budget = Budget()
    links = Links(budget, spares or {}, pack, alone=alone)
    return _Reader(links.fenced(read_document(path, "map", budget)), budget, links).read()


class _Reader:
    def __init__(self, root: Node, budget: Budget, links: Links) -> None:
        if "layers" not in root and "tilewidth" not in root:
            raise root.error("is not a Tiled map: it has no layers and no tile size")
        self._root = root
        self._budget = budget
        self._infinite = root.flag("infinite")
        least, default = (0, 0) if self._infinite else (1, None)
        self._size = tuple(root.whole(key, default, least=least) for key in ("width", "height"))
        self._hidden_images: list[Path] = []
        with root.refusing():
            if not self._infinite:
                check_size(*self._size)
            self._shown = list(self._survey(root, (), Look(), shown=True))
        self._links = links
        self._palette = self._links.palette(root.children("tilesets"))

    def read(self) -> Map:
        root = self._root
        tile_size = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        layers = tuple(filter(None, (self._layer(*shown) for shown in self._shown)))
        return Map(
            path=root.file,
            orientation=root.text("orientation", "orthogonal"),
            tile_size=tile_size,
            columns=self._size[0],
            rows=self._size[1],
            infinite=self._infinite,
            properties=root.properties(),
            layers=layers,
            missing=locate(self._links.missing, layers, tile_size),
            links=(*self._links.files, *self._hidden_images),
            background=root.color("backgroundcolor"),
            parallax_origin=(root.number("parallaxoriginx", 0), root.number("parallaxoriginy", 0)),
        )

    def _survey(
        self, group: Node, names: tuple[str, ...], look: Look, *, shown: bool
    ) -> Iterator[tuple[Node, str, Look]]:
        """Flatten the groups and hold the map to its limits, before any costly work."""
        check_depth(len(names))
        for layer in group.children("layers"):
            self._budget.layers.spend()
            path = (*names, layer.text("name")[:100])
            name = "/".join(path)
            layer = layer.at(f"layer '{name}'")
            visible, own_look = shown and layer.flag("visible", True), _look(layer, look)
            kind = layer.text("type")
            if kind == "group":
                yield from self._survey(layer, path, own_look, shown=visible)
                continue
            if kind == "tilelayer":
                if not self._infinite or "chunks" in layer or layer.values.get("data"):
                    count_cells(layer, self._budget)
            elif kind == "objectgroup":
                self._budget.objects.spend(len(layer.children("objects")))
            elif kind == "imagelayer":
                self._hidden_images += [] if visible else filter(None, [layer.link("image")])
            else:
                raise layer.error(f"is of the unknown type '{kind[:40]}'")
            if visible:
                yield layer, name, own_look

    def _layer(self, node: Node, name: str, look: Look) -> Layer | None:
        if node.text("type") == "tilelayer":
            return self._tile_layer(node, name, look)
        if node.text("type") == "objectgroup":
            return ObjectLayer(
                name, look, node.properties(), tuple(self._objects(node, name, look))
            )
        if picture := cutout(node):
            self._links.note_image(picture.path)
            repeat = node.flag("repeatx"), node.flag("repeaty")
            return ImageLayer(name, look, node.properties(), picture, repeat)
        return None

    def _tile_layer(self, node: Node, name: str, look: Look) -> TileLayer:
        size = node.whole("width", 0), node.whole("height", 0)
        if not self._infinite and "chunks" not in node and size != self._size:
            raise node.error(
                "has {} by {} cells, but the map has {} by {}".format(*size, *self._size)
            )
        column, row, gids = read_cells(node, self._budget, infinite=self._infinite)
        if gids.size and gids.max() > ID_BITS:
            gids = np.where(gids & ID_BITS, gids, 0)  # Flags on an empty cell mean nothing.
        tiles: dict[int, Tile] = {}
        layer = TileLayer(name, look, node.properties(), column, row, gids, tiles)
        ordered = np.sort(gids, axis=None)
        with node.refusing():
            for gid in map(int, ordered[np.diff(ordered, prepend=np.uint32(0)) > 0]):
                self._budget.tiles.spend()
                if (tile := self._palette.tile(gid)) is None:
                    place = "{}, column {}, row {}".format(node.place, *layer.first(gid))
                    raise node.at(place).error(unknown_tile(gid))
                tiles[gid] = tile
        return layer

    def _objects(self, layer: Node, name: str, look: Look) -> Iterator[MapObject]:
        for node in layer.children("objects"):
            node = node.at(f"{layer.place}, object {node.whole('id', 0)}")
            if not node.flag("visible", True):
                continue
            if template := self._links.template(node, name):
                if template.points and "polyline" not in node and "polygon" not in node:
                    with node.refusing():
                        self._budget.elements.spend(len(template.points))
                thing = read_object(node, self._palette, template)
                if thing.visible:
                    yield settle(thing, *look.offset)


def _look(layer: Node, group: Look) -> Look:
    (x, y), (across, down) = group.offset, group.parallax
    tint = layer.color("tintcolor") or (1, 1, 1, 1)
    named = (str(value) for name, value in layer.properties().items() if name.lower() == "class")
    return Look(
        offset=(x + layer.number("offsetx", 0), y + layer.number("offsety", 0)),
        opacity=group.opacity * min(max(layer.number("opacity", 1), 0), 1),
        tint=tuple(a * b for a, b in zip(group.tint, tint, strict=True)),
        parallax=(across * layer.number("parallaxx", 1), down * layer.number("parallaxy", 1)),
        kind=layer.text("class") or next(named, "") or group.kind,
    )
