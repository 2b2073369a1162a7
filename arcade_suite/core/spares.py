"""Spare saves: progress that is set aside beside a game's save, so that none is ever lost.

A spare is the save's files with one ending added to each, such as `.other-1`.
"""

import os
import re
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.files import move, real_path, write_atomically


class Reason(StrEnum):
    """Why a save is not the one in use."""

    OTHER = "other"
    """Another copy of the program saved first, and the player has yet to choose."""
    KEPT = "kept"
    """The player chose another."""
    ERASED = "erased"


class Spare(NamedTuple):
    saved_at: float
    reason: Reason
    path: Path


class SaveFiles:
    """One save's file, those of its parts, and its spares. Any method may raise `OSError`."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self.path = folder / f"{name}.json"
        self.backup = with_ending(self.path, ".bak")

    def spares(self) -> list[Spare]:
        """The newest first."""
        ending = re.compile(rf"\.({'|'.join(Reason)})-\d+")
        found = [
            Spare(path.stat().st_mtime, Reason(match[1]), path)
            for path in self._folder.glob(f"{self.path.name}.*")
            if (match := ending.fullmatch(path.suffix)) and path.is_file()
        ]
        return sorted(found, reverse=True)

    def free_ending(self, reason: Reason) -> str:
        used = {path.suffix for path in self._folder.glob(f"{self._name}*.json.{reason}-*")}
        return next(ending for n in count(1) if (ending := f".{reason}-{n}") not in used)

    def copy_parts(self, ending: str) -> None:
        for part in self._parts():
            write_atomically(with_ending(part, ending), part.read_bytes())

    def set_aside(self, source: Path, reason: Reason) -> Path:
        """Make a spare of `source`, the save or its backup, which stays. The parts go."""
        ending = self.free_ending(reason)
        write_atomically(spare := with_ending(self.path, ending), source.read_bytes())
        for part in self._parts():
            move(part, with_ending(part, ending))
            with_ending(part, ".bak").unlink(missing_ok=True)
        return spare

    def write(self, contents: bytes) -> None:
        for path in (self.path, self.backup):
            write_atomically(real_path(path), contents)

    def bring_back(self, spare: Path) -> None:
        """Over the save in use, which must have been set aside."""
        self.write(spare.read_bytes())
        for part in self._parts(spare.suffix):
            move(part, part.with_suffix(""))
        spare.unlink()

    def settle(self) -> None:
        """The player has chosen, so no spare awaits a choice any more."""
        for spare in self.spares():
            if spare.reason is Reason.OTHER:
                ending = self.free_ending(Reason.KEPT)
                for path in (*self._parts(spare.path.suffix), spare.path):
                    move(path, path.with_suffix(ending))

    @property
    def was_deleted(self) -> bool:
        return not os.path.lexists(self.path) and self.backup.is_file()

    def _parts(self, ending: str = "") -> list[Path]:
        return sorted(self._folder.glob(f"{self._name}-*.json{ending}"))


def with_ending(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
