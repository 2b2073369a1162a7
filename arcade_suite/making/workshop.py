"""Makes any folder a place to edit levels, by giving it a copy of the Tiled project.

The folder may have come from anyone, so it is only data: nothing is read or written through its
links, and nothing in it tells Tiled what to run.
"""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import read_bytes, read_text, real_path
from arcade_suite.core.outputs import Written, follow_link, keep_copy, write_file
from arcade_suite.core.paths import LEVELS
from arcade_suite.making.project import (
    OBJECT_TYPES,
    OWN_SETTINGS,
    Program,
    commands,
    foreign_parts,
    project,
    spell_project,
)
from arcade_suite.tiled.documents import XML_SUFFIXES
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.program import is_sandboxed, open_in_tiled
from arcade_suite.tiled.resave import resave

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workshop:
    game: str
    files: Callable[[], Iterable[tuple[Path, bytes]]]
    """Its tilesets, templates and object types, each by its path in the folder."""
    property_types: Callable[[], list[Document]]
    first_views: Callable[[Path], Document]
    """For a map that Tiled has not shown before, the zoom of it and of the tilesets."""
    types_file: str = OBJECT_TYPES
    """Like each of `files`, it must have a name of its own, since games may share a folder."""
    solve_label: str | None = "Find a route"
    """What F7 is called in Tiled's menu. None in a game that has no solver."""

    @property
    def project_file(self) -> str:
        return f"{self.game}.tiled-project"

    def project(self, program: Program) -> Document:
        keys = commands(self.game, self.solve_label, program)
        return project(keys, self.property_types(), self.types_file)

    def set_up(self, folder: Path) -> None:
        """Add the files that are missing and renew the outdated. Keep any that someone changed."""
        if real_path(folder) == real_path(LEVELS) and (LEVELS / self.project_file).exists():
            return
        # Of the files as they were copied, to tell an outdated one from one that was edited.
        record = folder / f"tilesets/.{self.game}-checksums"
        has_record = _stays_inside(record, folder) and _is_plain_file(record)
        known = set(read_text(record).split()) if has_record else set()
        copied = {_checksum(self._claim_project(folder / self.project_file, known))}
        outside = set()
        for name, data in self.files():
            path = folder / name
            if not _stays_inside(path, folder):
                outside.add(folder / name.parts[0])
                continue
            old = read_bytes(path) if _is_plain_file(path) else None
            if old is None or (old != data and _checksum(old) in known):
                _write(path, data)
                copied.add(_checksum(data))
        for link in sorted(outside):
            log.warning(
                "%s: leads out of the folder, so the game's files are not copied there", link
            )
        if copied - known and _stays_inside(record, folder):
            _write(record, "".join(f"{line}\n" for line in sorted(known | copied)).encode())

    def resave(self, source: Path, target: Path, *, renew: bool = False) -> Written:
        """The new map uses the copy of a game's file in its own folder.

        If the two differ it keeps the source's, unless told to `renew`.
        """
        self.set_up(target.parent)
        own = {
            name.name: (name, data) for name, data in self.files() if name.suffix in XML_SUFFIXES
        }

        def beside(link: Path) -> Path:
            if link.name not in own:
                return link
            name, data = own[link.name]
            is_kept = not renew and link.is_file() and read_bytes(link) != data
            return link if is_kept else target.parent / name

        return resave(source, target, beside)

    def edit(self, path: Path) -> None:
        """Open a map in Tiled, inside the project."""
        path = real_path(follow_link(path))
        self.set_up(path.parent)
        self._prepare_session(path)
        if is_sandboxed(open_in_tiled(path.parent / self.project_file, path)):
            log.warning(
                "this Tiled is a Snap or a Flatpak, from which F5 to F7 cannot start the game."
                " Use its AppImage, or keep this running beside it: play %s --level %s --watch",
                self.game,
                path,
            )

    def _claim_project(self, path: Path, known: set[str]) -> bytes:
        """Leave a project that runs this installation and nothing else. Returns a pristine one."""
        fresh = self.project(Program.running())
        pristine = spell_project(fresh)
        found = _read_settings(path)
        if found is None:
            _write(path, pristine)
            return pristine
        ours = {key: fresh[key] for key in OWN_SETTINGS}
        claimed = fresh if _checksum(read_bytes(path)) in known else found | ours
        if claimed != found:
            if displaced := foreign_parts(found, fresh):
                log.warning(
                    "%s: had %s; it now runs only this installation. The old project is kept as %s."
                    " Commands of your own belong in Tiled's File > Commands > Edit Commands, under"
                    " Global Commands",
                    path,
                    ", ".join(displaced),
                    keep_copy(path),
                )
            _write(path, spell_project(claimed))
        return pristine

    def _prepare_session(self, path: Path) -> None:
        """Tiled 1.8 opens a project only once a session beside it names it."""
        file = (path.parent / self.project_file).with_suffix(".tiled-session")
        session: Document = {"expandedProjectPaths": [".", "templates"], "fileStates": {}}
        session |= _read_settings(file) or {}
        states = self.first_views(path)
        if isinstance(saved := session["fileStates"], dict):
            states |= saved
        session |= {"project": self.project_file, "fileStates": states}
        _write(file, spell_project(session))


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
