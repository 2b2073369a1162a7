"""Saves a map again, in either format and any folder, with everything that it holds."""

import os
from collections.abc import Callable
from pathlib import Path

from arcade_suite.core.outputs import Written, write_output
from arcade_suite.tiled.cells import blocks, is_blank, read_block
from arcade_suite.tiled.documents import read_document, spell
from arcade_suite.tiled.limits import Budget
from arcade_suite.tiled.node import Document, Node
from arcade_suite.tiled.reader import read_map

_LINKS = ("source", "template", "image")


def resave(source: Path, target: Path, moved: Callable[[Path], Path] = Path) -> Written:
    """Write `source` to `target` with CSV layers. `moved` says where a linked file now is."""
    read_map(source)
    data = respell(source, "map", target.suffix, lambda file: link(moved(file), target))
    return write_output(target, data)


def respell(source: Path, kind: str, suffix: str, rename: Callable[[Path], str]) -> bytes:
    """A map, tileset or template as a file with this suffix, and with its links renamed."""
    root = read_document(source, kind, Budget())
    lists: Document = {"tilesets": [], "layers": []} if kind == "map" else {}
    try:
        _prepare_layers(root, root.flag("infinite"))
        _relink(root.values, lambda name: rename(source.parent / name))
        return spell({**lists, **root.values, "type": kind}, suffix)
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        # Reading has checked all that a map shows. This is something hidden or for the editor.
        raise root.error("has a part that Tiled would not write; save it there first") from error


def link(file: Path, holder: Path) -> str:
    """How the file `holder` names `file`."""
    try:
        return Path(os.path.relpath(file.resolve(), holder.parent.resolve())).as_posix()
    except ValueError:  # On Windows, another drive.
        return file.resolve().as_posix()


def _prepare_layers(group: Node, infinite: bool) -> None:
    for layer in group.children("layers"):
        layer = layer.at(f"layer '{layer.text('name')}'")
        if layer.text("type") == "group":
            _prepare_layers(layer, infinite)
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
        elif key == "tileset":
            _relink(value, rename)
        elif isinstance(value, list) and key != "data":
            for item in value:
                if isinstance(item, dict):
                    _relink(item, rename)
