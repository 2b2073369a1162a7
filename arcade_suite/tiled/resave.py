"""Saves a map again, in either format and any folder, with everything that it holds."""

import os
from collections.abc import Callable
from pathlib import Path

from arcade_suite.core.files import write_file
from arcade_suite.tiled.cells import blocks, is_blank, read_block
from arcade_suite.tiled.documents import XML_SUFFIXES, read_document, spell
from arcade_suite.tiled.limits import Budget
from arcade_suite.tiled.node import Document, Node
from arcade_suite.tiled.reader import read_map

_LINKS = ("source", "template", "image")
_PLAIN_OBJECT = {"name": "", "type": "", "width": 0, "height": 0, "rotation": 0, "visible": True}
_PLAIN_LAYER = {"name": "", "opacity": 1, "visible": True, "x": 0, "y": 0}
_EMPTY = {"group": "layers", "objectgroup": "objects"}


def resave(source: Path, target: Path, moved: Callable[[Path], Path] = Path) -> None:
    """Write `source` to `target` with CSV layers. `moved` says where a linked file now is."""
    read_map(source)
    root = read_document(source, "map", Budget())
    try:
        _prepare_layers(root, root.flag("infinite"), target.suffix.lower() not in XML_SUFFIXES)
        _relink(root.values, lambda name: link(moved(source.parent / name), target))
        data = spell({"tilesets": [], **root.values, "type": "map"}, target.suffix)
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        # Reading has checked all that a map shows. This is something hidden or for the editor.
        raise root.error("has a part that Tiled would not write; save it there first") from error
    write_file(target, data)


def link(file: Path, holder: Path) -> str:
    """How the file `holder` names `file`."""
    try:
        return Path(os.path.relpath(file.resolve(), holder.parent.resolve())).as_posix()
    except ValueError:  # On Windows, another drive.
        return file.resolve().as_posix()


def with_json_defaults(document: Document) -> Document:
    """Add, in place, the values that XML leaves out and that readers of the JSON insist on."""
    for layer in document.setdefault("layers", []):
        layer |= _PLAIN_LAYER | layer
        if key := _EMPTY.get(layer["type"]):
            layer.setdefault(key, [])
        for thing in layer.get("objects", ()):
            if "template" not in thing:
                thing |= _PLAIN_OBJECT | thing
        if layer["type"] == "group":
            with_json_defaults(layer)
    return document


def _prepare_layers(group: Node, infinite: bool, for_json: bool) -> None:
    if for_json:
        with_json_defaults(group.values)
    for layer in group.children("layers"):
        layer = layer.at(f"layer '{layer.text('name')}'")
        if layer.text("type") == "group":
            _prepare_layers(layer, infinite, for_json=False)
        elif layer.text("type") == "tilelayer":
            if infinite and is_blank(layer):
                layer.values.pop("data", None)
                layer.values["chunks"] = []
            with layer.refusing():
                for block in blocks(layer):
                    block.values["data"] = read_block(block, layer).gids.ravel().tolist()
            layer.values.pop("encoding", None)
            layer.values.pop("compression", None)


def _relink(part: Document, rename: Callable[[str], str]) -> None:
    for key, value in part.items():
        if isinstance(value, str):
            if value and (key in _LINKS or (key == "value" and part.get("type") == "file")):
                part[key] = rename(value.replace("\\", "/"))
        elif isinstance(value, list) and key != "data":
            for item in value:
                if isinstance(item, dict):
                    _relink(item, rename)
