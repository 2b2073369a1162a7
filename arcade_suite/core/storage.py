"""Settings and saves: versioned JSON files that survive damage.

The format and the order of recovery are described in docs/saves.md.
"""

import json
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from arcade_suite.core.files import decode, describe, write_atomically
from arcade_suite.core.schema import from_json, to_json

T = TypeVar("T")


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

    def load(self, stored: Format[T]) -> T:
        """The stored value, else its last good copy, else a fresh one."""
        if self.folder is None:
            return stored.kind()
        path, backup = _paths(self.folder, stored)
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

    def save(self, stored: Format[T], value: T) -> None:
        """Write the file and its backup, unless that would destroy one that cannot be read."""
        if self.folder is None:
            return
        document = {"format": stored.name, "version": stored.version, "data": to_json(value)}
        data = (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for path in _paths(self.folder, stored):
                if not self._make_way(stored, path):
                    return
                write_atomically(path, data)
        except OSError as error:
            self._report(Notice("unwritable", self.folder, describe(error)))

    def check_writable(self) -> bool:
        """Find out now, before any progress is at stake, whether saving will work."""
        if self.folder is None:
            return True
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
        except OSError as error:
            self._report(Notice("unwritable", self.folder, describe(error)))
            return False
        return True

    def _make_way(self, stored: Format[T], path: Path) -> bool:
        """Whether `path` may be replaced. Another program may have written it since `load`."""
        try:
            _read(path, stored)
        except FileNotFoundError:
            pass
        except _NewerVersionError:
            self._report(Notice("newer", path))
            return False
        except ValueError:
            _set_aside(path)
        return True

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


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))
