"""The files that commands write. None may cost the user the file that was there."""

import errno
import mimetypes
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import (
    check_writable,
    dated_path,
    describe,
    flush,
    real_path,
    write_atomically,
)
from arcade_suite.core.paths import HOME_VARIABLE, data_folder

KEPT_DAYS = 30
KEPT_BYTES = 256 * 2**20
"""Past this, the oldest copies go, but none that is younger than `KEPT_DAYS`."""

_TILED_SUFFIXES = ".tmx .tmj .tsx .tsj .tx .tj .world .tiled-project .tiled-session"
_OTHER_SUFFIXES = ".webp .tga .toml .md .docx .xlsx .odt"
_LONGEST_STEM = 40
"""Of a kept copy, in characters of up to four bytes, so that the date still fits in its name."""


class FileKind(NamedTuple):
    """What a command writes."""

    name: str
    suffix: str
    any_name: bool = False
    """Whether an extension that belongs to no other kind of file will do as well."""

    def fits(self, path: Path) -> bool:
        suffix = path.suffix.lower()
        return suffix in ("", self.suffix) or (self.any_name and suffix not in _claimed_suffixes())


SCRIPT = FileKind("a script", ".txt", any_name=True)
CLIP = FileKind("a GIF clip", ".gif")
PACK = FileKind("a pack", ".zip")
PICTURE = FileKind("a PNG picture", ".png")


class Written(NamedTuple):
    """As text, it is what to tell the user."""

    path: Path
    kept: Path | None = None
    """The copy of the file that it replaced."""

    def __str__(self) -> str:
        kept = f" The file that it replaced is kept as {self.kept}" if self.kept else ""
        return f"Wrote {self.path}.{kept}"


def check_output(path: Path, kind: FileKind | None, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse now, and not after the work, an output that is a slip or cannot be written."""
    if is_stream(path):
        return
    for given in filter(None, inputs):
        with suppress(OSError, ValueError):
            if real_path(path) == real_path(given) or path.samefile(given):
                raise SuiteError(f"{path}: is read by this command; give the output another name")
    target = follow_link(path)
    with _writing(path):
        for name in (path, target):
            if kind is not None and not kind.fits(name):
                raise SuiteError(
                    f"{path}: a {name.suffix} file cannot hold {kind.name};"
                    f" give it a name that ends in {kind.suffix}"
                )
        check_writable(target.parent)
    if target.exists():
        with _keeping(path) as folder:
            check_writable(folder)


def write_output(path: Path, data: bytes) -> Written:
    """Write a file, keeping a copy of any other that was there. Else a `SuiteError`."""
    with _writing(path):
        if is_stream(path):
            path.write_bytes(data)
            return Written(path)
        target = follow_link(path)
        differs = target.is_file() and (
            target.stat().st_size != len(data) or target.read_bytes() != data
        )
    kept = keep_copy(target) if differs else None
    write_file(target, data)
    return Written(path, kept)


def write_file(path: Path, data: bytes) -> None:
    """Write a file that is new or is the suite's own, or raise a `SuiteError` that names it."""
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)


def keep_copy(path: Path) -> Path:
    """Copy a file that is about to be replaced into the data folder, and say where."""
    with _keeping(path) as folder:
        folder.mkdir(parents=True, exist_ok=True)
        kept = dated_path(folder, path.stem.lstrip(".")[:_LONGEST_STEM], path.suffix)
        # Only its owner may read it, whatever kept others from the file itself.
        kept.touch(0o600, exist_ok=False)
        try:
            flush(shutil.copyfile(path, kept))
        except OSError:
            kept.unlink()
            raise
    _thin_out(folder)
    return kept


def follow_link(path: Path) -> Path:
    """The file itself. A link is followed only within its folder, which may be a stranger's."""
    if not os.path.islink(path):  # noqa: PTH114  # `is_symlink` raises at a name that is too long.
        return path
    target = real_path(path)
    if not target.is_relative_to(real_path(path.parent)):
        raise SuiteError(f"{path}: is a link to {target}; if you mean that file, give its own name")
    return target


def is_stream(path: Path) -> bool:
    """Whether it is a terminal, a pipe or the like, which is written to and never replaced."""
    with suppress(OSError):
        return path.is_char_device() or path.is_fifo() or path == Path("/dev/stdout")
    return False


def _claimed_suffixes() -> set[str]:
    """From Python's own table, so that they are the same on every machine."""
    types = mimetypes.MimeTypes().types_map[True]
    known = {suffix for suffix, kind in types.items() if kind != "text/plain"}
    return known | {*_TILED_SUFFIXES.split(), *_OTHER_SUFFIXES.split()}


def _thin_out(folder: Path) -> None:
    with suppress(OSError):  # Then it is only larger than it need be.
        copies = sorted((path.stat().st_mtime, path) for path in folder.iterdir() if path.is_file())
        total = sum(path.stat().st_size for _, path in copies)
        for made, path in copies:
            if total <= KEPT_BYTES or made > time.time() - KEPT_DAYS * 24 * 3600:
                return
            total -= path.stat().st_size
            path.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        if path.is_dir() and not path.is_symlink():
            raise IsADirectoryError(errno.EISDIR, "it is a folder; give the name of a file")
        yield
    except OSError as error:
        raise SuiteError(f"{path}: cannot be written: {describe(error)}") from error


@contextmanager
def _keeping(path: Path) -> Iterator[Path]:
    folder = data_folder() / "replaced"
    try:
        yield folder
    except OSError as error:
        raise SuiteError(
            f"{path}: is left as it is, because no copy of it can be kept in {folder}"
            f" ({describe(error)}); give the output a new name, or set {HOME_VARIABLE}"
            " to a folder that can be written"
        ) from error
