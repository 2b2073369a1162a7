"""A Tiled project, with the commands on F5, F6 and F7."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from arcade_suite.core import paths
from arcade_suite.tiled.node import Document

OBJECT_TYPES = "objecttypes.xml"

OWN_SETTINGS = ("commands", "extensionsPath", "objectTypesFile")
"""Those that make Tiled run a program, run scripts, or write a file."""

_COMMANDS = (
    ("Play this map", "F5", "play {game} --level %mapfile --watch"),
    ("Check this map", "F6", "level check %mapfile"),
    ("{solve}", "F7", "level solve %mapfile"),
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


def commands(game: str, solve: str | None, program: Program) -> list[Document]:
    return [
        {
            "arguments": program.arguments + arguments.format(game=game),
            "command": program.executable,
            "enabled": True,
            "name": name.format(solve=solve),
            "saveBeforeExecute": True,
            "shortcut": key,
            "showOutput": True,
            "workingDirectory": program.folder,
        }
        for name, key, arguments in (_COMMANDS if solve else _COMMANDS[:-1])
    ]


def project(keys: list[Document], types: Sequence[Document], types_file: str) -> Document:
    return {
        "automappingRulesFile": "",
        "commands": keys,
        "extensionsPath": "",
        "folders": ["."],
        "objectTypesFile": types_file,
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
