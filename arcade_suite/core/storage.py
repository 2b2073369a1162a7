"""Settings and saves: versioned JSON files that survive damage.

The format and the order of recovery are described in docs/saves.md.
"""

import errno
import json
import tempfile
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from arcade_suite.core.files import decode, describe, write_atomically
from arcade_suite.core.schema import from_json, to_json

T = TypeVar("T")

_LOCK_SECONDS = 2


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of stored file. Any change to its fields needs a new version and a migration."""

    name: str
    kind: type[T]
    """A dataclass that `schema.from_json` can check, whose defaults are a fresh start."""
    version: int = 1
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    """For each older version, what turns its JSON data into that of the next."""
    merges: bool = False
    """Whether its fields stand alone, so that two copies of the program can each change some."""


class Notice(NamedTuple):
    """Something the player must be told: a key under `notice` in the suite's text, and details."""

    key: str
    path: Path
    cause: str = ""


class _NewerVersionError(Exception):
    pass


class Storage:
    """The files in one folder. Trouble is reported through `tell`, once, and is never raised.

    Without a folder, everything starts fresh and nothing is written.
    """

    def __init__(self, folder: Path | None, tell: Callable[[Notice], None] = lambda _: None):
        self.folder = folder
        self._tell = tell
        self._told: set[tuple[str, Path]] = set()
        self._known: dict[str, Any] = {}
        """By name, the data as this copy of the program last loaded or saved it."""
        self._unsaved: dict[str, tuple[Format[Any], Any]] = {}
        self._detours: dict[str, Path] = {}

    def load(self, stored: Format[T]) -> T:
        """The stored value, else its last good copy, else a fresh one."""
        if self.folder is None:
            return stored.kind()
        if stored.name in self._unsaved:
            return from_json(stored.kind, self._unsaved[stored.name][1])
        value = self._load(stored, *_paths(self.folder, stored))
        self._known[stored.name] = to_json(value)
        return value

    def save(self, stored: Format[T], value: T) -> None:
        """Write the file and its backup. What cannot be written is kept for `retry`."""
        self._save(stored, to_json(value))

    def retry(self) -> None:
        """Try again to write whatever could not be, as the disk may have room by now."""
        for stored, data in list(self._unsaved.values()):
            self._save(stored, data)

    def check_writable(self) -> bool:
        """Find out now, before any progress is at stake, whether saving will work."""
        if self.folder is None:
            return True
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
            for draft in self.folder.glob(".*.json*.tmp"):
                with _locked(self.folder):  # If it is still there, a kill in mid-write left it.
                    draft.unlink(missing_ok=True)
        except OSError as error:
            self._report_unwritten(self.folder, error)
            return False
        return True

    def _load(self, stored: Format[T], path: Path, backup: Path) -> T:
        try:
            return _read(path, stored)
        except (FileNotFoundError, NotADirectoryError):
            return self._recover(stored, backup) or stored.kind()
        except _NewerVersionError:
            self._report(Notice("newer", path))
        except OSError as error:
            self._report(Notice("unreadable", path, describe(error)))
        except ValueError as error:
            return self._repair(stored, path, backup, str(error))
        return stored.kind()

    def _save(self, stored: Format[T], data: Any) -> None:
        if self.folder is None:
            return
        path, backup = _paths(self.folder, stored)
        self._unsaved[stored.name] = stored, data
        try:
            with _locked(self.folder):
                self._write(stored, data, path, backup)
        except _NewerVersionError:
            self._report(Notice("newer", path))
        except OSError as error:
            self._report_unwritten(self.folder, error)
        else:
            del self._unsaved[stored.name]

    def _write(self, stored: Format[T], data: Any, path: Path, backup: Path) -> None:
        """Another copy of the program may have saved since this one loaded. Both are kept."""
        present, known = _make_way(path, stored), self._known.get(stored.name)
        merged = data
        if known is not None and present not in (None, known, data):
            if not stored.merges:
                if data != known:
                    self._write_beside(stored, data, path)
                return
            merged = present | {name: each for name, each in data.items() if each != known[name]}
        if merged != present:
            write_atomically(path, _encode(stored, merged))
        self._known[stored.name] = data
        if _make_way(backup, stored) != merged:
            write_atomically(backup, _encode(stored, merged))

    def _write_beside(self, stored: Format[T], data: Any, path: Path) -> None:
        detour = self._detours.setdefault(stored.name, _unused(path, "other"))
        write_atomically(detour, _encode(stored, data))
        self._report(Notice("rival", detour, path.name))

    def _report_unwritten(self, folder: Path, error: OSError) -> None:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        self._report(Notice("full" if full else "unwritable", folder, describe(error)))

    def _repair(self, stored: Format[T], path: Path, backup: Path, cause: str) -> T:
        restored = self._recover(stored, backup)
        try:
            path = _set_aside(path)
        except OSError:
            pass  # It stays where it is, and `save` tries again before it writes.
        else:
            if restored is not None:
                self.save(stored, restored)
        self._report(Notice("reset" if restored is None else "restored", path, cause))
        return stored.kind() if restored is None else restored

    def _recover(self, stored: Format[T], backup: Path) -> T | None:
        try:
            return _read(backup, stored)
        except (OSError, ValueError, _NewerVersionError):
            return None

    def _report(self, notice: Notice) -> None:
        if (notice.key, notice.path) not in self._told:
            self._told.add((notice.key, notice.path))
            self._tell(notice)


def _paths(folder: Path, stored: Format[T]) -> tuple[Path, Path]:
    return folder / f"{stored.name}.json", folder / f"{stored.name}.json.bak"


def _read(path: Path, stored: Format[T]) -> T:
    try:
        document = json.loads(decode(path.read_bytes()))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    version = document.get("version") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("it has no version number")
    if version > stored.version:
        raise _NewerVersionError
    if document.get("format") != stored.name:
        raise ValueError(f"it is not a {stored.name} file")
    data = document.get("data")
    try:
        for older in range(version, stored.version):
            data = stored.migrations[older](data)
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"it is not a whole version {version} file") from error
    return from_json(stored.kind, data)


def _encode(stored: Format[T], data: Any) -> bytes:
    document = {"format": stored.name, "version": stored.version, "data": data}
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")  # A file's name need not be UTF-8.


def _make_way(path: Path, stored: Format[T]) -> Any:
    """The data in a file that is about to be replaced. A damaged one is set aside first."""
    try:
        return to_json(_read(path, stored))
    except FileNotFoundError:
        pass
    except ValueError:
        _set_aside(path)
    return None


def _locked(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock  # Slow to import, and not needed for the first frame.

    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / ".lock", timeout=_LOCK_SECONDS)


def _set_aside(path: Path) -> Path:
    return path.rename(_unused(path, "damaged"))


def _unused(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())
