"""The Tiled project: classes, drop-down lists, and the commands on F5, F6 and F7."""

import json
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from arcade_suite.core import paths
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.model import NO_THEME
from arcade_suite.games.framehopper.levels.tiled.vocabulary import (
    AUTO,
    CHOICES,
    CLASSES,
    MAP_PROPERTIES,
    THING_PROPERTIES,
    Meaning,
    write_property,
)
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.to_xml import serialise

PROJECT = "framehopper.tiled-project"
OBJECT_TYPES = "objecttypes.xml"

OWN_SETTINGS = ("commands", "extensionsPath", "objectTypesFile")
"""Those that make Tiled run a program, run scripts, or write a file."""

_COMMANDS = (
    ("Play this map", "F5", "play framehopper --level %mapfile --watch"),
    ("Check this map", "F6", "level check %mapfile"),
    ("Find a route", "F7", "level solve %mapfile"),
)


class Program(NamedTuple):
    """How Tiled starts the suite."""

    executable: str = "arcade-suite"
    arguments: str = ""
    folder: str = "%mappath"

    @classmethod
    def running(cls) -> "Program":
        """This very installation, which need not be on any search path."""
        executable, *words = paths.own_command()
        if not words:
            return cls(executable)
        return cls(executable, " ".join([*words, ""]), str(paths.PACKAGE.parent))


def commands(program: Program) -> list[Document]:
    return [
        {
            "arguments": program.arguments + arguments,
            "command": program.executable,
            "enabled": True,
            "name": name,
            "saveBeforeExecute": True,
            "shortcut": key,
            "showOutput": True,
            "workingDirectory": program.folder,
        }
        for name, key, arguments in _COMMANDS
    ]


def project(program: Program) -> Document:
    types = [*map(_enum, CHOICES), *map(_class, CLASSES)]
    return {
        "automappingRulesFile": "",
        "commands": commands(program),
        "extensionsPath": "",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [{"id": number, **kind} for number, kind in enumerate(types, start=1)],
    }


def foreign_parts(found: Document, fresh: Document) -> list[str]:
    """In words, what a project has under `OWN_SETTINGS` that a fresh one has not."""
    listed = found.get("commands", [])
    others = [
        repr(str(command.get("name") if isinstance(command, dict) else command)[:40])
        for command in (listed if isinstance(listed, list) else [listed])
        if command not in fresh["commands"]
    ]
    parts = [f"other commands ({', '.join(others[:5])})"] if others else []
    return parts + [
        f"the {key} {str(found[key])[:80]!r}"
        for key in OWN_SETTINGS[1:]
        if found.get(key) and found[key] != fresh[key]
    ]


def spell_project(document: Document) -> bytes:
    return json.dumps(document, indent=4, sort_keys=True).encode() + b"\n"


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
