"""Reading text as people's editors save it, and writing files without ever leaving half of one."""

import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from charset_normalizer import from_bytes

from arcade_suite.core.errors import SuiteError

MAX_FILE_BYTES = 16 * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_ACCESS_DENIED, _SHARING_VIOLATION = 5, 32
_PATIENCE = (0.01, 0.02, 0.05, 0.1, 0.3)
"""Seconds between tries, while Windows lets a virus scanner or an indexer hold a file."""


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


def decode(data: bytes, encodings: Sequence[str] = _ENCODINGS) -> str:
    """In the first encoding that fits all of it.

    A map reads as noise to the library's sense of prose, which would then take `Café` in UTF-8 for
    a code page. A sample of one byte leaves that sense nothing to judge.
    """
    matches = from_bytes(
        data, 1, 1, threshold=100, cp_isolation=list(encodings), preemptive_behaviour=False
    )
    return str(matches.best())


def read_text(path: Path) -> str:
    """The text of a user's file, or a `SuiteError` that names it."""
    text = decode(read_bytes(path))
    if "\0" in text:
        raise SuiteError(f"{path}: is not a text file; save it as plain text in UTF-8")
    return text


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` in one step: a crash, a power cut or a full disk leaves the old file whole.

    A link is replaced, and not followed.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            file.write(data)
        flush(draft)
        move(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    if sys.platform != "win32":
        with suppress(OSError):  # Not every file system can flush a folder.
            flush(path.parent)


def move(source: Path, target: Path) -> None:
    """Rename a file, over any that has the name."""
    _patiently(lambda: source.replace(target))


def flush(path: Path) -> None:
    """Return once it is on the disk."""
    descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, that only hands it to the drive.
            import fcntl

            with suppress(OSError):  # A network drive has no such command.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def check_writable(folder: Path) -> None:
    """Make a folder and try a file in it, or raise `OSError`.

    `tempfile` will not do: on Windows it tries a forbidden folder two billion times.
    """
    folder.mkdir(parents=True, exist_ok=True)
    probe = folder / f".probe.{os.getpid()}.tmp"
    probe.unlink(missing_ok=True)
    probe.touch(exist_ok=False)
    _patiently(probe.unlink)


def real_path(path: Path) -> Path:
    """With every link followed. Unlike `Path.resolve`, it raises no error at a loop of links."""
    return Path(os.path.realpath(path))


def is_inside(path: Path, folder: Path) -> bool:
    """By its spelling first, since on Windows merely to ask about a share contacts its server."""
    try:
        spelled = Path(os.path.abspath(path)).is_relative_to(os.path.abspath(folder))  # noqa: PTH100
        return spelled and real_path(path).is_relative_to(real_path(folder))
    except (OSError, ValueError):
        return False


def folded(name: str) -> str:
    """The same for any two names that Windows or macOS takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def numbered(path: Path) -> Iterator[Path]:
    """NAME-2, NAME-3 and so on, passing over each that is in use when its turn comes."""
    paths = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return (each for each in paths if not os.path.lexists(each))


def dated_path(folder: Path, name: str, suffix: str) -> Path:
    """A path that no file has yet, with the date and time in its name."""
    path = folder / f"{name}-{time.strftime('%Y-%m-%d-%H%M%S')}{suffix}"
    return next(chain([] if os.path.lexists(path) else [path], numbered(path)))


def describe(error: OSError) -> str:
    """The cause of a file error, without the number and path that `str` would repeat."""
    return (error.strerror or str(error)).lower()


def _patiently(change: Callable[[], object]) -> None:
    for wait in _PATIENCE if sys.platform == "win32" else ():
        with suppress(PermissionError):
            change()
            return
        time.sleep(wait)
    change()


def is_held_open(error: OSError) -> bool:
    """Windows refuses to move or replace a file that another program has open."""
    code = getattr(error, "winerror", None)
    return code == _SHARING_VIOLATION or (code == _ACCESS_DENIED and error.filename2 is not None)
