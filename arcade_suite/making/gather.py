"""Makes one zip of a folder's levels and all that they use, wherever that lies."""

import io
import posixpath
from collections.abc import Callable
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import real_path
from arcade_suite.making.contents import Tally, is_data, is_portable
from arcade_suite.making.maps import is_paper, is_tiled
from arcade_suite.making.packs import MANIFEST, Pack
from arcade_suite.tiled.documents import read_document
from arcade_suite.tiled.images import exists, image_size
from arcade_suite.tiled.limits import Budget
from arcade_suite.tiled.links import links_in, tidy
from arcade_suite.tiled.resave import respell

_KINDS = {"source": "tileset", "template": "template", "image": None}
"""What the file is that a link names, by its key."""


class Gathering:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._folder, self._tally = pack, real_path(pack.folder), Tally(pack.path)
        self.names: dict[Path, str] = {}
        """Each file's in the zip."""
        self._taken = {name.casefold() for name in pack.files}
        self._documents: dict[Path, tuple[str, list[tuple[str, Path]]]] = {}
        """With its kind, each link as it is spelled and where it leads."""
        self._tally.add(len(pack.manifest()))
        for name in pack.levels:
            self._add(pack.folder / name, "map" if is_tiled(Path(name)) else None)
        for name in pack.files:
            if is_paper(Path(name)):  # A downloaded tileset's licence goes with it.
                self._add(pack.folder / name, None)

    @property
    def outsiders(self) -> list[Path]:
        return [file for file in self.names if not file.is_relative_to(self._folder)]

    def zipped(self) -> bytes:
        """The same files always give the same bytes."""
        files = {name: self._contents(file) for file, name in self.names.items()}
        data = io.BytesIO()
        with ZipFile(data, "w") as zipped:
            for name, contents in sorted((files | {MANIFEST: self._pack.manifest()}).items()):
                member = ZipInfo(name)
                member.external_attr = 0o644 << 16
                zipped.writestr(member, contents, ZIP_DEFLATED)
        return data.getvalue()

    def _add(self, path: Path, kind: str | None) -> None:
        if (file := real_path(path)) in self.names:
            return
        self.names[file] = name = self._name(file)
        if not (is_data(name) and is_portable(name)) or "/." in f"/{name}":
            raise SuiteError(
                f"{tidy(path)}: cannot go into a pack under that name;"
                " use plain letters, and the usual ending"
            )
        self._tally.add(file.stat().st_size)
        if kind is None:
            return
        links: list[tuple[str, Path]] = []
        self._documents[file] = kind, links
        for holder, key in links_in(read_document(file, kind, Budget())):
            link = holder.link(key)
            assert link
            links.append((holder.text(key), link))
            # Only a true picture, or a map could have any private file sent along with it.
            if exists(link) and (_KINDS[key] or image_size(link)):
                self._add(link, _KINDS[key])
                for licence in real_path(link).parent.glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"):
                    if is_paper(licence) and licence.is_file() and not licence.is_symlink():
                        self._add(licence, None)

    def _name(self, file: Path) -> str:
        if file.is_relative_to(self._folder):
            return file.relative_to(self._folder).as_posix()
        folders = (f"gathered{f'-{n}' * (n > 1)}/{file.parent.name.lstrip('.')}" for n in count(1))
        names = (posixpath.normpath(f"{folder}/{file.name}") for folder in folders)
        self._taken.add(
            (name := next(n for n in names if n.casefold() not in self._taken)).casefold()
        )
        return name

    def _contents(self, file: Path) -> bytes:
        kind, links = self._documents.get(file, ("", []))
        rename = self._renamer(file)
        if all(spelled == rename(link) for spelled, link in links):
            return file.read_bytes()
        return respell(file, kind, file.suffix, rename)

    def _renamer(self, holder: Path) -> Callable[[Path], str]:
        """A file that is not packed keeps only its name, and so tells nothing of this machine."""
        start = posixpath.dirname(f"/{self.names[holder]}")

        def rename(link: Path) -> str:
            name = self.names.get(real_path(link))
            return posixpath.relpath(f"/{name}", start) if name else link.name

        return rename
