"""Reading text as people's editors save it, and writing files without ever leaving half of one."""

import codecs
import errno
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from arcade_suite.core.errors import SuiteError

MAX_FILE_BYTES = 16 * 1024 * 1024


def read_bytes(path: Path) -> bytes:
    """The contents of a user's file, or a `SuiteError` if it is unreadable or over 16 MB."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SuiteError(f"{path}: cannot be read: {describe(error)}") from error
    if len(data) > MAX_FILE_BYTES:
        raise SuiteError(f"{path}: is larger than the limit of 16 MB")
    return data


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 behind a byte-order mark, or else the Western Windows code page."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_text(path: Path) -> str:
    """The text of a user's file, or a `SuiteError` that names it."""
    text = decode(read_bytes(path))
    if "\0" in text:
        raise SuiteError(f"{path}: is not a text file; save it as plain text in UTF-8")
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` in one step: a crash or a full disk leaves the old file whole.

    A link stays a link, and it is the file that it leads to that is replaced.
    """
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, data: bytes) -> None:
    """Write a file that the user asked for, or raise a `SuiteError` that names it."""
    with _writing(path):
        if is_stream(path):
            path.write_bytes(data)
        else:
            write_atomically(path, data)


def check_output(path: Path, *inputs: Path | None) -> None:
    """Refuse now, and not after the work, a file that cannot be written or is one of `inputs`."""
    with _writing(path):
        if is_stream(path):
            return
        tempfile.TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    for given in filter(None, inputs):
        with suppress(OSError):
            if path.samefile(given):
                raise SuiteError(f"{path}: is read by this command; give the output another name")


def is_stream(path: Path) -> bool:
    """Whether it is a terminal, a pipe or the like, which is written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, "it is a folder; give the name of a file")
        yield
    except OSError as error:
        raise SuiteError(f"{path}: cannot be written: {describe(error)}") from error


def dated_path(folder: Path, name: str, suffix: str) -> Path:
    """A path that no file has yet, with the date and time in its name."""
    stem = f"{name}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}{suffix}" for each in stems)
    return next(path for path in paths if not os.path.lexists(path))


def describe(error: OSError) -> str:
    """The cause of a file error, without the number and path that `str` would repeat."""
    return (error.strerror or str(error)).lower()
