"""What a record is for, and how it is shown."""

import zlib
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import SCENES
from arcade_suite.games.framehopper.levels.model import PLAIN_DECK, Level
from arcade_suite.games.framehopper.progress import Record


class Best(NamedTuple):
    """A record as it is shown."""

    score: int
    ticks: int
    assisted: bool


class Course(NamedTuple):
    """What a record is for: an act by its name, or any other map by what it holds."""

    name: str
    edition: int = 0

    @classmethod
    def of(cls, name: str, level: Level) -> "Course":
        return cls(name) if name in SCENES else cls(Path(name).name, _edition(level))

    def key(self, records: Mapping[str, Record]) -> str:
        """What its record is under, or will be."""
        if self.name in SCENES:
            return self.name
        same = (key for key, record in records.items() if record.edition == self.edition)
        return next((key for key in same if key not in SCENES), f"{self.name} {self.edition:08x}")


def _edition(level: Level) -> int:
    """A checksum of all that decides how a map plays. Its name, music and looks do not.

    Stored records are found by it, so for the same map it may never change.
    """
    lines = list(map(" ".join, level.tiles))
    for thing in (thing for thing in level.things if thing.kind is not Kind.SIGN):
        variant = level.boss_kind if thing.kind is Kind.BOSS else thing.contents
        numbers = (thing.x, thing.y, thing.patrol, *chain.from_iterable(thing.path))
        numbers += thing.deck if thing.deck != PLAIN_DECK else ()
        lines.append(" ".join([thing.kind, variant, *(f"{n:z.2f}" for n in numbers)]))
    return zlib.crc32("\n".join(lines).encode())
