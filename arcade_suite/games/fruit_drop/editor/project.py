"""Fruit Drop's Tiled project: its classes, its tileset and its first view."""

from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from arcade_suite.games.fruit_drop.levels.board import SIZE
from arcade_suite.games.fruit_drop.levels.marks import MARKS
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.levels.tiled import COLUMNS, SIDE, TILESET, tileset
from arcade_suite.making.project import OBJECT_TYPES
from arcade_suite.making.workshop import Workshop
from arcade_suite.tiled.documents import spell
from arcade_suite.tiled.fresh import image_link, png
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.to_xml import serialise

_TYPES_FILE = f"{GAME}-{OBJECT_TYPES}"
_COLOR = "#14507d"


@cache
def _files() -> list[tuple[Path, bytes]]:
    # Imported late, because every command loads the kit and few need the art.
    from arcade_suite.games.fruit_drop.editor.pictures import draw_pieces

    sheet, picture = draw_pieces(COLUMNS, SIDE), TILESET.with_suffix(".png")
    types = Element("objecttypes")
    for name in MARKS:
        SubElement(types, "objecttype", name=name, color=_COLOR)
    return [
        (TILESET, spell(tileset() | image_link(picture.name, sheet), TILESET.suffix)),
        (picture, png(sheet)),
        (Path(_TYPES_FILE), serialise(types).encode()),
    ]


def _property_types() -> list[Document]:
    plain = {"color": _COLOR, "members": [], "type": "class", "useAs": ["layer", "object", "tile"]}
    return [{"name": name, **plain} for name in MARKS]


def _first_views(path: Path) -> Document:
    middle = SIZE * SIDE / 2
    return {
        TILESET.as_posix(): {"scaleInDock": 0.5},
        path.name: {"scale": 0.75, "viewCenter": {"x": middle, "y": middle}},
    }


WORKSHOP = Workshop(GAME, _files, _property_types, _first_views, _TYPES_FILE, "Try to win it")
