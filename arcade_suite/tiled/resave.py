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
    root = read_document(source, "map", Budget())
    try:
        _prepare_layers(root, root.flag("infinite"))
        _relink(root.values, lambda name: link(moved(source.parent / name), target))
        data = spell({"tilesets": [], "layers": [], **root.values, "type": "map"}, target.suffix)
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        # Reading has checked all that a map shows. This is something hidden or for the editor.
        raise root.error("has a part that Tiled would not write; save it there first") from error
    return write_output(target, data)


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
        elif isinstance(value, list) and key != "data":
            for item in value:
                if isinstance(item, dict):
                    _relink(item, rename)
