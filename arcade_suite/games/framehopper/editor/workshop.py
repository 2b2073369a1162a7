"""Makes any folder a place to edit levels, by giving it a copy of the Tiled project."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import read_bytes, read_text, write_file
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.editor import project
from arcade_suite.games.framehopper.level.load import read_draft
from arcade_suite.games.framehopper.level.model import TILE, Kind, Theme
from arcade_suite.games.framehopper.level.tiled import catalogue
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.program import open_in_tiled

_CHECKSUMS = "tilesets/.framehopper-checksums"
"""Of the files as they were copied. They tell an outdated file from one that was edited."""


def set_up(folder: Path) -> None:
    """Add the files that are missing and renew the outdated. Keep any that someone changed."""
    if folder.resolve() == LEVELS.resolve():
        return
    record = folder / _CHECKSUMS
    known = set(read_text(record).split()) if record.is_file() else set()
    copied = set()
    for name, data in _files():
        path = folder / name
        old = read_bytes(path) if path.is_file() else None
        if old is None or (old != data and _checksum(old) in known):
            write_file(path, data)
            copied.add(_checksum(data))
    if copied - known:
        write_file(record, "".join(f"{line}\n" for line in sorted(known | copied)).encode())
    _repair_commands(folder / project.PROJECT)


def edit(path: Path) -> None:
    """Open a map in Tiled, inside the project."""
    path = path.resolve()
    set_up(path.parent)
    _prepare_session(path)
    open_in_tiled(path.parent / project.PROJECT, path)


def _prepare_session(path: Path) -> None:
    """Tiled 1.8 opens a project only once a session beside it names it.

    The session also holds the zoom, so a map that is new to it opens large, at its start.
    """
    file = (path.parent / project.PROJECT).with_suffix(".tiled-session")
    session: Document = {"expandedProjectPaths": [".", "templates"], "fileStates": {}}
    with suppress(SuiteError, ValueError, TypeError):
        session |= json.loads(read_text(file))
    states = {catalogue.terrain_tileset(theme): {"scaleInDock": 2} for theme in Theme}
    with suppress(SuiteError):  # A broken map is opened all the same, to be mended.
        states |= _first_view(path)
    if isinstance(saved := session["fileStates"], dict):
        states |= saved
    session |= {"project": project.PROJECT, "fileStates": states}
    write_file(file, project.spell_project(session))


def _first_view(path: Path) -> Document:
    draft = read_draft(path)
    for start in draft.playable().all(Kind.START):
        x, y = start.x + (draft.corner[0] + 6) * TILE, start.y + (draft.corner[1] - 4) * TILE
        return {path.name: {"scale": 2, "viewCenter": {"x": x, "y": y}}}
    return {}


def _files() -> Iterator[tuple[Path, bytes]]:
    yield Path(project.PROJECT), project.spell_project(project.project(project.Program.running()))
    art = [*(LEVELS / "tilesets").rglob("*.*"), *(LEVELS / "templates").glob("*.tx")]
    for path in (LEVELS / project.OBJECT_TYPES, *art):
        yield path.relative_to(LEVELS), read_bytes(path)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _repair_commands(path: Path) -> None:
    """A project that the designer has changed may name a program that has since moved."""
    fresh = {command["name"]: command for command in project.commands(project.Program.running())}
    with suppress(SuiteError, ValueError, LookupError, TypeError):  # Tiled will say what is wrong.
        document = json.loads(read_text(path))
        stale = [
            command
            for command in document["commands"]
            if command["name"] in fresh
            and command["command"] != project.Program().executable
            and not Path(command["command"]).exists()
        ]
        for command in stale:
            command |= fresh[command["name"]] | {"shortcut": command["shortcut"]}
        if stale:
            write_file(path, project.spell_project(document))
