"""Framehopper's Tiled project: its classes, drop-down lists, tilesets and first view."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import read_bytes
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.load import read_draft
from arcade_suite.games.framehopper.levels.model import NO_THEME, TILE, Theme
from arcade_suite.games.framehopper.levels.tiled.catalogue import terrain_tileset
from arcade_suite.games.framehopper.levels.tiled.vocabulary import (
    AUTO,
    CHOICES,
    CLASSES,
    MAP_PROPERTIES,
    THING_PROPERTIES,
    Meaning,
    write_property,
)
from arcade_suite.games.framehopper.progress import GAME_ID
from arcade_suite.making.project import OBJECT_TYPES
from arcade_suite.making.workshop import Workshop
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.to_xml import serialise


def property_types() -> list[Document]:
    return [*map(_enum, CHOICES), *map(_class, CLASSES)]


def object_types() -> bytes:
    """The classes again, for Tiled 1.8, which takes an object's defaults only from this file."""
    root = Element("objecttypes")
    for meaning in CLASSES:
        element = SubElement(root, "objecttype", name=meaning, color=_color(meaning))
        for member in _members(meaning):
            member["default"] = member.pop("value")
            SubElement(element, "property", {key: str(value) for key, value in member.items()})
    return serialise(root).encode()


def _enum(name: str) -> Document:
    values = [*([AUTO] if MAP_PROPERTIES.get(name) == AUTO else []), *CHOICES[name]]
    values += [NO_THEME] if name == "theme" else []
    return {
        "name": CHOICES[name].__name__,
        "storageType": "string",
        "type": "enum",
        "values": values,
        "valuesAsFlags": False,
    }


def _class(meaning: Meaning) -> Document:
    members = [
        {key.replace("propertytype", "propertyType"): value for key, value in member.items()}
        for member in _members(meaning)
    ]
    return {
        "color": _color(meaning),
        "members": members,
        "name": meaning,
        "type": "class",
        "useAs": ["layer", "object", "tile"],
    }


def _members(meaning: Meaning) -> list[Document]:
    defaults = THING_PROPERTIES[meaning] if isinstance(meaning, Kind) else {}
    return [write_property(name, value) for name, value in defaults.items()]


def _color(meaning: Meaning) -> str:
    if meaning in ENEMIES or meaning is Kind.BOSS:
        return "#e83828"
    return "#f8d838" if isinstance(meaning, Kind) else "#f8f8f8"


def _files() -> Iterator[tuple[Path, bytes]]:
    art = [*(LEVELS / "tilesets").rglob("*.*"), *(LEVELS / "templates").glob("*.tx")]
    for path in (LEVELS / OBJECT_TYPES, *art):
        yield path.relative_to(LEVELS), read_bytes(path)


def _first_views(path: Path) -> Document:
    """A map opens large, at its start. A broken one is opened all the same, to be mended."""
    views: Document = {terrain_tileset(theme): {"scaleInDock": 2} for theme in Theme}
    with suppress(SuiteError):
        draft = read_draft(path)
        for start in draft.playable().all(Kind.START)[:1]:
            scale, (column, row) = draft.tile_size / TILE, draft.corner
            x, y = start.x + (column + 6) * TILE, start.y + (row - 4) * TILE
            views[path.name] = {"scale": 2 / scale, "viewCenter": {"x": x * scale, "y": y * scale}}
    return views


WORKSHOP = Workshop(GAME_ID, _files, property_types, _first_views)
