"""Pixel Fruits' Tiled project: its classes, its tilesets and its first view."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.pixel_fruits.editor.writing import spell_property
from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.load import read_draft
from arcade_suite.games.pixel_fruits.levels.model import GAME, Theme
from arcade_suite.games.pixel_fruits.levels.tilesets import TILESETS, Tileset
from arcade_suite.making.project import OBJECT_TYPES
from arcade_suite.making.workshop import Workshop
from arcade_suite.tiled.documents import spell
from arcade_suite.tiled.fresh import image_link, png
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.to_xml import serialise

_TYPES_FILE = f"{GAME}-{OBJECT_TYPES}"
_COLORS = {
    words.ISLAND: "#fff6dc",
    words.DOCK: "#b97a45",
    words.START: "#ffffff",
    words.GIVER: "#ffc933",
    words.QUEST: "#d9c2ff",
    words.PROP: "#4cc15a",
    words.ENEMY: "#e8413c",
}
_ZOOMS = {"land": 0.2, "props": 0.4, "enemies": 0.3, "people": 0.75}


@cache
def _files() -> list[tuple[Path, bytes]]:
    art = (file for tileset in TILESETS for file in _tileset_files(tileset))
    return [*art, (Path(_TYPES_FILE), _object_types())]


def _tileset_files(tileset: Tileset) -> list[tuple[Path, bytes]]:
    # Imported late, because every command loads the kit and few need the art.
    from arcade_suite.games.pixel_fruits.editor.pictures import picture

    document, files = tileset.document(), []
    for tile, stamp in zip(document["tiles"], tileset.stamps, strict=True):
        name, image = f"{GAME}/{'-'.join(filter(None, stamp))}.png", picture(stamp)
        tile |= image_link(name, image)
        document["tilewidth"] = max(document["tilewidth"], image.width)
        document["tileheight"] = max(document["tileheight"], image.height)
        files.append((tileset.file.parent / name, png(image)))
    return [*files, (tileset.file, spell(document, tileset.file.suffix))]


def _members(kind: str, enum_key: str) -> list[Document]:
    return [
        spell_property(key, meaning, meaning.default)
        | ({enum_key: meaning.choices.__name__} if meaning.choices and meaning.default else {})
        for key, meaning in words.CLASSES[kind].items()
    ]


def _object_types() -> bytes:
    """The classes again, for Tiled 1.8, which takes an object's defaults only from this file."""
    root = Element("objecttypes")
    for kind in words.CLASSES:
        element = SubElement(root, "objecttype", name=kind, color=_COLORS[words.family(kind)])
        for member in _members(kind, "propertytype"):
            value = member.pop("value")
            default = str(value).lower() if isinstance(value, bool) else str(value)
            SubElement(element, "property", member, default=default)
    return serialise(root).encode()


def _property_types() -> list[Document]:
    themes = {
        "name": Theme.__name__,
        "storageType": "string",
        "type": "enum",
        "values": list(Theme),
        "valuesAsFlags": False,
    }
    classes = (
        {
            "color": _COLORS[words.family(kind)],
            "members": _members(kind, "propertyType"),
            "name": kind,
            "type": "class",
            "useAs": ["layer", "object", "tile"],
        }
        for kind in words.CLASSES
    )
    return [themes, *classes]


def _first_views(path: Path) -> Document:
    """A sea opens at its middle. A broken one is opened all the same, to be mended."""
    views: Document = {
        tileset.file.as_posix(): {"scaleInDock": _ZOOMS[tileset.name], "dynamicWrapping": True}
        for tileset in TILESETS
    }
    with suppress(SuiteError):
        bounds = read_draft(path).sheet.box
        middle = {"x": bounds.center_x, "y": bounds.center_y}
        views[path.name] = {"scale": 0.5, "viewCenter": middle}
    return views


WORKSHOP = Workshop(GAME, _files, _property_types, _first_views, _TYPES_FILE, solve_label=None)
