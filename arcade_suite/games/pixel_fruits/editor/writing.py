"""Spells the draft of a sea as a Tiled map."""

from itertools import accumulate

from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.draft import Draft, Entry
from arcade_suite.games.pixel_fruits.levels.model import Theme
from arcade_suite.games.pixel_fruits.levels.tilesets import FOOTING, THEME_KEYS, TILESETS, Stamp
from arcade_suite.tiled.fresh import new_map
from arcade_suite.tiled.node import Document

_SIDE = 50
"""Of a cell. A sea that is written is a whole number of them."""
_OCEAN = "#27b6e6"
_LAYERS = {
    "Islands": (words.ISLAND,),
    "Docks": (words.DOCK,),
    "Props": (words.PROP,),
    "Enemies": (words.ENEMY,),
    "People": (words.START, words.GIVER),
    "Quests": (words.QUEST,),
}
_FIRST_GIDS = list(accumulate((len(tileset.stamps) for tileset in TILESETS[:-1]), initial=1))
_GIDS = {stamp: gid for gid, stamp in enumerate((s for t in TILESETS for s in t.stamps), start=1)}


def to_tiled(draft: Draft) -> Document:
    numbered = list(enumerate(draft.entries, start=1))
    layers = [
        {
            "type": "objectgroup",
            "id": number,
            "name": name,
            "objects": [_object(*each) for each in numbered if words.family(each[1].kind) in held],
        }
        for number, (name, held) in enumerate(_LAYERS.items(), start=1)
    ]
    sheet = draft.sheet
    return {
        **new_map(round(sheet.box.width / _SIDE), round(sheet.box.height / _SIDE), _SIDE),
        "backgroundcolor": _OCEAN,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(numbered) + 1,
        "properties": [
            spell_property(key, words.MAP_PROPERTIES[key], text)
            for key, text in sorted(sheet.properties.items())
        ],
        "tilesets": [
            {"firstgid": gid, "source": tileset.file.as_posix()}
            for gid, tileset in zip(_FIRST_GIDS, TILESETS, strict=True)
        ],
        "layers": layers,
    }


def _object(number: int, entry: Entry) -> Document:
    """Without a size, a tile object has its picture's."""
    told, (x, y, width, height) = dict(entry.properties), entry.box
    theme = Theme(told.pop(THEME_KEYS[entry.kind])) if entry.kind in THEME_KEYS else None
    gid = _GIDS.get(Stamp(entry.kind, theme))
    known = words.CLASSES[entry.kind]
    properties = [spell_property(key, known[key], text) for key, text in sorted(told.items())]
    return {
        "id": number,
        **({"name": entry.name} if entry.name else {}),
        "type": entry.kind,
        **({"gid": gid} if gid else {"point": True}),
        "x": x,
        "y": y + (FOOTING if words.family(entry.kind) == words.PROP else 0),
        **({"width": width, "height": height} if width else {}),
        **({"properties": properties} if properties else {}),
    }


def spell_property(key: str, meaning: words.Property, text: str) -> Document:
    value = meaning.parse(key, text) if meaning.kind in ("int", "float", "bool") else text
    if meaning.kind == "color" and text:
        value = f"#ff{text[1:]}"
    return {"name": key, "type": meaning.kind, "value": value}
