"""The classes and properties that a designer may use, and how what they typed is understood."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.model import (
    DECKS,
    PLAIN_DECK,
    BossKind,
    Item,
    Music,
    Theme,
)
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.spelling import squeeze

PATH: Literal["path"] = "path"
"""The class of a line that a platform follows."""
AUTO = "auto"
"""The value of a choice that is left to the game."""

Meaning = Tile | Kind | Literal["path"]
CLASSES: tuple[Meaning, ...] = (*(tile for tile in Tile if tile is not Tile.EMPTY), *Kind, PATH)

CHOICES: Mapping[str, type[StrEnum]] = {
    "theme": Theme,
    "music": Music,
    "boss": BossKind,
    "contents": Item,
}
"""The properties that Tiled shows as a drop-down list."""

MAP_PROPERTIES: Mapping[str, object] = {"name": "", "theme": "meadow", "music": AUTO, "boss": AUTO}
THING_PROPERTIES: Mapping[Kind, Mapping[str, object]] = {
    **{kind: {} for kind in Kind},
    **{kind: {"patrol": 0.0} for kind in ENEMIES if ENEMIES[kind].patrol is not None},
    Kind.BALLOON: {"contents": Item.SURPRISE.value},
    Kind.PLATFORM: {"path": 0, **PLAIN_DECK._asdict()},
    Kind.ZIP: {"path": 0},
    Kind.SPOTLIGHT: {"path": 0, **DECKS[Kind.SPOTLIGHT]._asdict()},
    Kind.SCROLL: {"path": 0, "speed": DECKS[Kind.SCROLL].speed},
    Kind.SIGN: {"text": ""},
    Kind.DOOR: {"to": 0},
    Kind.BOSS: {"boss": AUTO, "patrol": 0.0},
}
"""Each with its default, which Tiled does not save in a map. A whole number is an object's id."""

TILE_PROPERTIES = ("collides",)
LAYER_PROPERTIES = ("class", "collides")

_OTHER_WORDS: Mapping[str, str] = {
    Kind.START: "player hero spawn spawnpoint playerstart playerspawn character",
    Kind.EXIT: "goal end finish flag",
    Kind.CARROT: "coin gem star collectible pickup item",
    Kind.WALKER: "enemy monster slime",
    Kind.DOOR: "portal teleport teleporter warp",
    Kind.SWITCH: "lever button",
    Tile.SOLID: "ground floor wall terrain platforms collision collider",
    Tile.SPIKES: "hazard lava danger deadly",
    Tile.LOCK: "gate",
    "collides": "solid collision collidable blocking",
    "class": "type",
    "to": "target destination link",
    "text": "message",
    "wait": "pause delay",
    "name": "title",
}
"""What people call things in other games."""
_MEANT = {word: name for name, words in _OTHER_WORDS.items() for word in words.split()}
_MEANINGS = {squeeze(meaning): meaning for meaning in CLASSES}


def meaning_of(name: str) -> Meaning | None:
    return _MEANINGS.get(squeeze(name))


@lru_cache(maxsize=256)
def unknown_class(name: str) -> str:
    if squeeze(name) in map(squeeze, Item):
        return f"unknown class '{name[:60]}'; did you mean a 'balloon' with that as its contents?"
    return f"unknown class '{name[:60]}'; {_nearest(name, CLASSES)}"


def unknown_property(name: str, owner: str, known: Sequence[str]) -> str:
    readers = [kind for kind, names in THING_PROPERTIES.items() if squeeze(name) in names]
    if readers:
        return f"the {owner} has no property '{name[:60]}', though a {readers[0]} has"
    advice = _nearest(name, known) if known else f"the {owner} has none"
    return f"unknown property '{name[:60]}'; {advice}"


def _nearest(name: str, known: Sequence[str]) -> str:
    if (meant := _MEANT.get(squeeze(name))) in known:
        return f"did you mean '{meant}'?"
    if close := get_close_matches(name[:60].lower(), known, n=1, cutoff=0.7):
        return f"did you mean '{close[0]}'?"
    return f"the nearest known is '{get_close_matches(name[:60].lower(), known, 1, 0)[0]}'"


def write_property(name: str, value: object) -> dict[str, object]:
    """A property as Tiled's JSON has it, with the type that gives it the right editor."""
    kind = {float: "float", int: "object"}.get(type(value), "string")
    enum = {"propertytype": CHOICES[name].__name__} if name in CHOICES else {}
    return {"name": name, "type": kind, **enum, "value": str(value) if enum else value}
