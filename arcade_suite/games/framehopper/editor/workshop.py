"""Makes any folder a place to edit levels, by giving it a copy of the Tiled project.

The folder may have come from anyone, so it is only data: nothing is read or written through its
links, and nothing in it tells Tiled what to run.
"""

import hashlib
import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import read_bytes, read_text, real_path
from arcade_suite.core.outputs import follow_link, keep_copy, write_file
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.editor import project
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import read_draft
from arcade_suite.games.framehopper.levels.model import TILE, Theme
from arcade_suite.games.framehopper.levels.tiled import catalogue
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.program import is_sandboxed, open_in_tiled

log = logging.getLogger(__name__)

_CHECKSUMS = "tilesets/.framehopper-checksums"
"""Of the files as they were copied. They tell an outdated file from one that was edited."""


def set_up(folder: Path) -> None:
    """Add the files that are missing and renew the outdated. Keep any that someone changed."""
    if real_path(folder) == real_path(LEVELS):
        return
    record = folder / _CHECKSUMS
    has_record = _stays_inside(record, folder) and _is_plain_file(record)
    known = set(read_text(record).split()) if has_record else set()
    copied = {_checksum(_claim_project(folder / project.PROJECT, known))}
    outside = set()
    for name, data in _files():
        path = folder / name
        if not _stays_inside(path, folder):
            outside.add(folder / name.parts[0])
            continue
        old = read_bytes(path) if _is_plain_file(path) else None
        if old is None or (old != data and _checksum(old) in known):
            _write(path, data)
            copied.add(_checksum(data))
    for link in sorted(outside):
        log.warning("%s: leads out of the folder, so the game's files are not copied there", link)
    if copied - known and _stays_inside(record, folder):
        _write(record, "".join(f"{line}\n" for line in sorted(known | copied)).encode())


def edit(path: Path) -> None:
    """Open a map in Tiled, inside the project."""
    path = real_path(follow_link(path))
    set_up(path.parent)
    _prepare_session(path)
    if is_sandboxed(open_in_tiled(path.parent / project.PROJECT, path)):
        log.warning(
            "this Tiled is a Snap or a Flatpak, from which F5 to F7 cannot start the game. Use its"
            " AppImage, or keep this running beside it: play framehopper --level %s --watch",
            path,
        )


def _claim_project(path: Path, known: set[str]) -> bytes:
    """Leave a project that runs this installation and nothing else. Returns a pristine one."""
    fresh = project.project(project.Program.running())
    pristine = project.spell_project(fresh)
    found = _read_settings(path)
    if found is None:
        _write(path, pristine)
        return pristine
    ours = {key: fresh[key] for key in project.OWN_SETTINGS}
    claimed = fresh if _checksum(read_bytes(path)) in known else found | ours
    if claimed != found:
        if displaced := project.foreign_parts(found, fresh):
            log.warning(
                "%s: had %s; it now runs only this installation. The old project is kept as %s."
                " Commands of your own belong in Tiled's File > Commands > Edit Commands, under"
                " Global Commands",
                path,
                ", ".join(displaced),
                keep_copy(path),
            )
        _write(path, project.spell_project(claimed))
    return pristine


def _prepare_session(path: Path) -> None:
    """Tiled 1.8 opens a project only once a session beside it names it.

    The session also holds the zoom, so a map that is new to it opens large, at its start.
    """
    file = (path.parent / project.PROJECT).with_suffix(".tiled-session")
    session: Document = {"expandedProjectPaths": [".", "templates"], "fileStates": {}}
    session |= _read_settings(file) or {}
    states = {catalogue.terrain_tileset(theme): {"scaleInDock": 2} for theme in Theme}
    with suppress(SuiteError):  # A broken map is opened all the same, to be mended.
        states |= _first_view(path)
    if isinstance(saved := session["fileStates"], dict):
        states |= saved
    session |= {"project": project.PROJECT, "fileStates": states}
    _write(file, project.spell_project(session))


def _first_view(path: Path) -> Document:
    draft = read_draft(path)
    for start in draft.playable().all(Kind.START):
        x, y = start.x + (draft.corner[0] + 6) * TILE, start.y + (draft.corner[1] - 4) * TILE
        return {path.name: {"scale": 2, "viewCenter": {"x": x, "y": y}}}
    return {}


def _files() -> Iterator[tuple[Path, bytes]]:
    art = [*(LEVELS / "tilesets").rglob("*.*"), *(LEVELS / "templates").glob("*.tx")]
    for path in (LEVELS / project.OBJECT_TYPES, *art):
        yield path.relative_to(LEVELS), read_bytes(path)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _read_settings(path: Path) -> Document | None:
    """A project or a session that is about to be rewritten. A copy is kept of a damaged one."""
    if not _is_plain_file(path):
        return None
    with suppress(SuiteError, ValueError, RecursionError):
        if isinstance(document := json.loads(read_text(path)), dict):
            return document
    log.warning("%s: is damaged, and is made anew; it is kept as %s", path, keep_copy(path))
    return None


def _write(path: Path, data: bytes) -> None:
    if path.is_symlink():
        log.warning("%s: was a link to %s, and is now a file of its own", path, path.readlink())
    write_file(path, data)


def _is_plain_file(path: Path) -> bool:
    return not path.is_symlink() and path.is_file()


def _stays_inside(path: Path, folder: Path) -> bool:
    """Whether the folders on the way to it do."""
    return real_path(path.parent).is_relative_to(real_path(folder))
