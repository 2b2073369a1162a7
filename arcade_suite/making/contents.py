"""The files of a pack, in a folder or a zip. It may have come from anyone, so it is only data."""

import io
import os
import re
import shutil
import stat
import unicodedata
import zlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import decode, describe, is_inside
from arcade_suite.making.maps import MAP_SUFFIXES, is_paper, read_start

MAX_FILES = 2_000
MAX_BYTES = 256 * 2**20

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff")
_DATA = {*MAP_SUFFIXES, *_PICTURES, ".tsx", ".tsj", ".tx", ".tj", ".xml", ".toml", ".md", ""}
"""Nothing else is unpacked or installed, so nothing that a system or Tiled would run."""
_UNSAFE = re.compile(r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
"""In a name, what leads elsewhere or is refused on some system."""
_MAX_INDEX_BYTES = 2 * 2**20
_ENCRYPTED, _UTF_8 = 0x1, 0x800

_unpacked: dict[Hashable, TemporaryDirectory[str]] = {}


class Tally:
    """Holds a pack to its limits as its files are counted."""

    def __init__(self, pack: Path) -> None:
        self._pack, self._files, self._folders, self._bytes = pack, 0, 0, 0

    def add(self, size: int, *, is_folder: bool = False) -> None:
        self._files += not is_folder
        self._folders += is_folder
        self._bytes += size
        if max(self._files, self._folders) > MAX_FILES:
            raise too_many_files(self._pack)
        if self._bytes > MAX_BYTES:
            raise SuiteError(f"{self._pack}: is larger than the limit of 256 MB, unpacked")


def too_many_files(pack: Path) -> SuiteError:
    return SuiteError(f"{pack}: has more than the limit of {MAX_FILES:,} files")


def is_data(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in _DATA


def is_portable(name: str) -> bool:
    """Whether a path stays inside its folder, and can be a file's on every system."""
    return all(part and not _UNSAFE.search(part) for part in name.split("/"))


def files_in(folder: Path) -> list[str]:
    """Its ordinary files that are not hidden. No link is followed out of it, or to a folder."""
    found, folders, tally = [], [folder], Tally(folder)
    try:
        while folders:
            with os.scandir(folders.pop()) as entries:
                for entry in (each for each in entries if not _is_hidden(each.name)):
                    path, is_folder = Path(entry), entry.is_dir(follow_symlinks=False)
                    if (is_folder or entry.is_symlink()) and not is_inside(path, folder):
                        raise SuiteError(f"{path}: is a link out of its pack; put the file there")
                    tally.add(entry.stat().st_size if entry.is_file() else 0, is_folder=is_folder)
                    if is_folder:
                        folders.append(path)
                    elif entry.is_file():
                        found.append(path.relative_to(folder).as_posix())
    except OSError as error:
        raise SuiteError(f"{error.filename or folder}: cannot be read: {describe(error)}") from None
    return found


class Contents(NamedTuple):
    files: list[str]
    read: Callable[[Path, int], bytes]
    """The first so many bytes of one of them."""
    folder: Callable[[], Path]
    """Where they are. A zip is unpacked for this, to a place that lasts as long as the program."""


@contextmanager
def contents_of(path: Path) -> Iterator[Contents]:
    """Raises a `SuiteError` for whatever goes wrong in reading them, inside the block too."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            yield Contents(
                files_in(path), lambda name, size: read_start(path / name, size), lambda: path
            )
        elif stat.S_ISREG(status.st_mode):
            with _Guarded(path) as file, ZipFile(file) as zipped:
                yield _zip_contents(
                    zipped, path, (status.st_ino, status.st_mtime_ns, status.st_size)
                )
        else:
            raise BadZipFile
    except OSError as error:
        raise SuiteError(f"{path}: cannot be read: {describe(error)}") from None
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error):
        raise SuiteError(f"{path}: is cut short or damaged, or is not a zip") from None


class _Guarded(io.FileIO):
    """`ZipFile` reads a zip's whole index at once, and a vast one would take it many seconds."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MAX_INDEX_BYTES:
            raise too_many_files(Path(str(self.name)))
        return super().read(size)


def _zip_contents(zipped: ZipFile, archive: Path, edition: tuple[int, ...]) -> Contents:
    members = {name: each for name, each in _members(zipped, archive) if is_data(name)}
    root = _root(list(members))
    members = {name[len(root) :]: each for name, each in members.items() if name.startswith(root)}

    def read(name: Path, size: int) -> bytes:
        with zipped.open(members[name.as_posix()]) as source:
            return source.read(size)

    def unpack() -> Path:
        if (key := (archive.absolute(), edition)) not in _unpacked:
            folder = TemporaryDirectory(prefix="arcade-suite-", ignore_cleanup_errors=True)
            for name, member in members.items():
                (target := Path(folder.name, name)).parent.mkdir(parents=True, exist_ok=True)
                # No more comes out of a member than its stated size.
                with zipped.open(member) as source, target.open("xb") as copy:
                    shutil.copyfileobj(source, copy)
            _unpacked[key] = folder
        return Path(_unpacked[key].name)

    return Contents(list(members), read, unpack)


def _root(names: list[str]) -> str:
    """Where the pack is, inside whatever folders and notes it was zipped with."""
    telling = [PurePosixPath(name).parent.parts for name in names if not is_paper(Path(name))]
    common = takewhile(lambda parts: len(set(parts)) == 1, zip(*telling, strict=False))
    return "".join(f"{parts[0]}/" for parts in common)


def _members(zipped: ZipFile, archive: Path) -> Iterator[tuple[str, ZipInfo]]:
    tally, seen = Tally(archive), set()
    for member in zipped.infolist():
        name = member.filename
        if not member.flag_bits & _UTF_8:  # As macOS writes it, or else as Windows does.
            name = name if name.isascii() else decode(name.encode("cp437"), ["utf_8", "cp850"])
        name = unicodedata.normalize("NFC", name).replace("\\", "/").removeprefix("./")
        if any(map(_is_hidden, name.split("/"))):
            continue
        tally.add(member.file_size, is_folder=(is_folder := name.endswith("/") or not name))
        leads_out = name.startswith("/") or ".." in name.split("/") or name[1:2] == ":"
        is_needed = name.lower().endswith((*MAP_SUFFIXES, *_PICTURES))
        if is_folder or not (leads_out or is_needed or is_portable(name)):
            continue
        for is_refused, cause in (
            (not is_portable(name), "is no safe name for a file inside a pack"),
            (stat.S_ISLNK(member.external_attr >> 16), "is a link; put the file there"),
            (member.flag_bits & _ENCRYPTED, "needs a password"),
            (
                member.compress_type not in (ZIP_STORED, ZIP_DEFLATED),
                "is not deflated; zip it anew",
            ),
            (name.casefold() in seen, "is there twice"),
        ):
            if is_refused:
                raise SuiteError(f"{archive}: {name[:200]!r} {cause}")
        seen.add(name.casefold())
        yield name, member


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name.strip(".") != "") or name == "__MACOSX"
