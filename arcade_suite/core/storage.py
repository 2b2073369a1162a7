"""Settings and saves that survive damage, a full disk and a second copy of the program.

What happens in each case is described in docs/saves.md.
"""

import errno
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from itertools import count, filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from arcade_suite.core.files import (
    check_writable,
    describe,
    is_held_open,
    move,
    real_path,
    write_atomically,
)
from arcade_suite.core.formats import Format, NewerVersionError, T, to_data
from arcade_suite.core.spares import Reason, SaveFiles, Spare, with_ending

_LOCK_SECONDS = 2
_UNUSABLE = (OSError, ValueError, NewerVersionError)


class Notice(NamedTuple):
    """Something the player must be told: a key under `notice` in the suite's text, and details."""

    key: str
    path: Path
    cause: str = ""


class Storage:
    """The files in one folder. Trouble is reported through `tell`, once, and is never raised.

    Without a folder, everything starts fresh, or as it is lent, and nothing is written.
    """

    def __init__(self, folder: Path | None, tell: Callable[[Notice], None] = lambda _: None):
        self.folder = folder
        self.obstacle: Notice | None = None
        """Why the last thing that could not be written could not."""
        self._tell = tell
        self._told: set[tuple[str, Path]] = set()
        self._known: dict[str, Any] = {}
        """By name, the data as this copy of the program last loaded or saved it."""
        self._unsaved: dict[str, tuple[Format[Any], Any]] = {}
        self._detours: dict[str, tuple[Path, bytes]] = {}
        """By name, the spare where this copy saves instead, and what it last put there."""

    def load(self, stored: Format[T]) -> T:
        """The stored value, else its last good copy, else a fresh one."""
        if stored.name in self._unsaved:
            return stored.from_data(self._unsaved[stored.name][1])
        if self.folder is None:
            return stored.kind()
        self._detours.pop(stored.name, None)
        value = self._load(stored)
        self._known[stored.name] = to_data(value)
        return value

    def save(self, stored: Format[T], value: T) -> None:
        """Write the file and its backup. What cannot be written is kept for `retry`."""
        self._save(stored, to_data(value))

    def lend(self, stored: Format[T], value: T) -> None:
        """Give a storage without a folder something to load."""
        self._unsaved[stored.name] = stored, to_data(value)

    def retry(self) -> bool:
        """Try again to write whatever could not be. Returns whether all progress is on disk."""
        for stored, data in list(self._unsaved.values()):
            self._save(stored, data)
        return all(
            stored.merges or data == self._known.get(name)
            for name, (stored, data) in self._unsaved.items()
        )

    def check_writable(self) -> bool:
        """Find out now, before any progress is at stake, whether saving will work."""
        if self.folder is None:
            return True
        try:
            check_writable(self.folder)
            for draft in self.folder.glob(".*.json*.tmp"):
                with _locked(self.folder):  # If it is still there, a kill in mid-write left it.
                    draft.unlink(missing_ok=True)
        except OSError as error:
            self._report_unwritten(self.folder, error)
            return False
        return True

    # Spare saves. A game is closed before a change to them, and loads its save again after.

    def peek(self, stored: Format[T]) -> T:
        """The save in use, without disturbing a game that has loaded it."""
        if stored.name in self._unsaved:
            return stored.from_data(self._unsaved[stored.name][1])
        with suppress(*_UNUSABLE):
            return stored.read(self._files(stored).path)
        return stored.kind()

    def has_strayed(self, stored: Format[T]) -> bool:
        """Whether this copy of the program has been saving beside the save in use."""
        return stored.name in self._detours

    def spares(self, stored: Format[T]) -> list[tuple[Spare, T]]:
        """Those that can be read, the newest first."""
        readable = []
        with suppress(OSError):
            for spare in self._files(stored).spares():
                with suppress(*_UNUSABLE):
                    readable.append((spare, stored.read(spare.path)))
        return readable

    def erase(self, stored: Format[T]) -> bool:
        """Start afresh, with the progress so far as a spare. Returns whether that was done."""

        def change(files: SaveFiles) -> None:
            files.write(stored.spell(to_data(self._make_spare(stored, Reason.ERASED))))
            files.settle()

        return self._change(stored, change)

    def choose(self, stored: Format[T], spare: Spare | None) -> bool:
        """Swap a spare with the save in use, or with None stay with that. Like `erase`."""

        def change(files: SaveFiles) -> None:
            if spare is not None and spare.path.is_file():  # Another copy may have taken it.
                self._make_spare(stored, Reason.KEPT)
                files.bring_back(spare.path)
            files.settle()

        return self._change(stored, change)

    def _make_spare(self, stored: Format[T], reason: Reason) -> T:
        """Of the save in use, if it holds any progress. Returns it without."""
        files = self._files(stored)
        if stored.name in self._unsaved:
            self._write(*self._unsaved[stored.name])
            del self._unsaved[stored.name]
        present = _make_way(files.path, stored)
        value = stored.from_data(present or {})
        if value != stored.erased(value):
            files.set_aside(files.path, reason)
        return stored.erased(value)

    # Reading.

    def _load(self, stored: Format[T]) -> T:
        files = self._files(stored)
        path = self._detour_of_part(stored) or files.path
        try:
            return stored.read(path)
        except (FileNotFoundError, NotADirectoryError):
            if path.is_symlink():  # To a drive that is away.
                return _recover(stored, files.backup) or stored.kind()
            if path == files.path and files.was_deleted:
                self._change(stored, self._honour_deletion)
        except NewerVersionError:
            self._report(Notice("newer", path))
        except OSError as error:
            self._report(Notice("unreadable", path, describe(error)))
        except ValueError as error:
            if path == files.path:
                return self._repair(stored, files, str(error))
        return stored.kind()

    def _honour_deletion(self, files: SaveFiles) -> None:
        if files.was_deleted:
            spare = files.set_aside(files.backup, Reason.ERASED)
            files.backup.unlink()
            self._report(Notice("deleted", spare, files.path.name))

    def _repair(self, stored: Format[T], files: SaveFiles, cause: str) -> T:
        path, restored = files.path, _recover(stored, files.backup)
        with suppress(OSError, NewerVersionError):  # Then `save` tries again before it writes.
            path = _set_damaged_aside(path)
            if restored is None:
                _make_way(files.backup, stored)
            else:
                move(files.backup, files.path)  # Which takes no room on the disk.
                self.save(stored, restored)
        self._report(Notice("reset" if restored is None else "restored", path, cause))
        return stored.kind() if restored is None else restored

    # Writing.

    def _save(self, stored: Format[T], data: Any) -> None:
        if self.folder is not None:
            self._unsaved[stored.name] = stored, data
            if self._change(stored, lambda _: self._write(stored, data)):
                del self._unsaved[stored.name]

    def _write(self, stored: Format[T], data: Any) -> None:
        """Another copy of the program may have saved since this one loaded. Both are kept."""
        files = self._files(stored)
        if detour := self._detour_of_part(stored):
            write_atomically(detour, stored.spell(data))
            return
        self._honour_deletion(files)
        present, known = _make_way(files.path, stored), self._known.get(stored.name)
        merged = data
        if known is not None and present not in (None, known, data):
            if not stored.merges:
                if stored.part_of is None and (data != known or stored.name in self._detours):
                    self._write_beside(stored, data, files)
                return
            merged = present | {name: each for name, each in data.items() if each != known[name]}
        if merged != present:
            write_atomically(real_path(files.path), stored.spell(merged))
        self._known[stored.name] = data
        self._detours.pop(stored.name, None)
        if _make_way(files.backup, stored) != merged:
            write_atomically(real_path(files.backup), stored.spell(merged))

    def _write_beside(self, stored: Format[T], data: Any, files: SaveFiles) -> None:
        """A spare is only ever replaced by the same game's next save."""
        spare, written = self._detours.get(stored.name, (None, b""))
        if spare is None or not spare.is_file() or spare.read_bytes() != written:
            spare = with_ending(files.path, files.free_ending(Reason.OTHER))
            files.copy_parts(spare.suffix)
        write_atomically(spare, written := stored.spell(data))
        self._detours[stored.name] = spare, written
        self._report(Notice("rival", spare, files.path.name))

    def _detour_of_part(self, stored: Format[T]) -> Path | None:
        detour = self._detours.get(stored.part_of or "")
        return detour and with_ending(self._files(stored).path, detour[0].suffix)

    def _change(self, stored: Format[T], change: Callable[[SaveFiles], None]) -> bool:
        """Keeps other copies of the program out meanwhile. Returns whether it went through."""
        files = self._files(stored)
        try:
            with _locked(files.path.parent):
                change(files)
        except NewerVersionError:
            self.obstacle = Notice("newer", files.path)
            self._report(self.obstacle)
        except OSError as error:
            self._report_unwritten(files.path.parent, error, files.path)
        else:
            return True
        return False

    def _files(self, stored: Format[T]) -> SaveFiles:
        if self.folder is None:
            raise FileNotFoundError(stored.name)
        return SaveFiles(self.folder, stored.name)

    def _report_unwritten(self, folder: Path, error: OSError, file: Path | None = None) -> None:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        if file and is_held_open(error):
            self.obstacle = Notice("busy", file)
        else:
            self.obstacle = Notice("full" if full else "unwritable", folder, describe(error))
        self._report(self.obstacle)

    def _report(self, notice: Notice) -> None:
        if (notice.key, notice.path) not in self._told:
            self._told.add((notice.key, notice.path))
            self._tell(notice)


def _recover(stored: Format[T], backup: Path) -> T | None:
    with suppress(*_UNUSABLE):
        return stored.read(backup)
    return None


def _make_way(path: Path, stored: Format[T]) -> Any:
    """The data in a file that is about to be replaced. A damaged one is set aside first."""
    try:
        return to_data(stored.read(path))
    except FileNotFoundError:
        pass
    except ValueError:
        _set_damaged_aside(path)
    return None


def _set_damaged_aside(path: Path) -> Path:
    names = (with_ending(path, f".damaged-{n}") for n in count(1))
    move(path, aside := next(filterfalse(os.path.lexists, names)))
    return aside


def _locked(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock  # Slow to import, and not needed for the first frame.

    folder.mkdir(parents=True, exist_ok=True)
    return FileLock(folder / ".lock", timeout=_LOCK_SECONDS)
