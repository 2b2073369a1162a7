"""Reading text as people's editors save it, and writing files without ever leaving half of one."""

import codecs
import os
import time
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
    """Replace `path` in one step: a crash or a full disk leaves the old file whole."""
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
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_char_device() or path.is_fifo():
            path.write_bytes(data)
        else:
            write_atomically(path.resolve(), data)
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
