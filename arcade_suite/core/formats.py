"""The kinds of file that the suite stores: versioned JSON, as docs/saves.md describes."""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from arcade_suite.core.files import decode

Count = Annotated[int, Meta(ge=0)]
Seconds = Annotated[float, Meta(ge=0, le=sys.float_info.max)]


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    """The base of whatever is kept in a file. Its annotations are checked as it is read."""


T = TypeVar("T", bound=Stored)


class NewerVersionError(Exception):
    """A later release wrote the file."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of stored file. Any change to its fields needs a new version and a migration."""

    name: str
    kind: type[T]
    """Its defaults are a fresh start."""
    version: int = 1
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    """For each older version, what turns its JSON data into that of the next."""
    merges: bool = False
    """Whether its fields stand alone, so that two copies of the program can each change some."""
    options: tuple[str, ...] = ()
    """The fields that are the player's choices, and outlast erasing their progress."""
    part_of: str | None = None
    """The save that it goes with wherever that goes. Its name is the save's, a dash, and more."""

    def read(self, path: Path) -> T:
        """Raises `OSError`, `NewerVersionError`, or a `ValueError` that names the damage."""
        try:
            document = json.loads(decode(path.read_bytes()))
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        version = document.get("version") if isinstance(document, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("it has no version number")
        if version > self.version:
            raise NewerVersionError
        if document.get("format") != self.name:
            raise ValueError(f"it is not a {self.name} file")
        data = document.get("data")
        try:
            for older in range(version, self.version):
                data = self.migrations[older](data)
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(f"it is not a whole version {version} file") from error
        return self.from_data(data)

    def from_data(self, data: object) -> T:
        try:
            return msgspec.convert(data, self.kind)
        except msgspec.ValidationError as error:
            raise ValueError(str(error).replace("`$", "`data")) from error

    def spell(self, data: object) -> bytes:
        """The contents of its file."""
        document = {"format": self.name, "version": self.version, "data": data}
        text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
        return text.encode(errors="backslashreplace")  # A file's name need not be UTF-8.

    def erased(self, value: T) -> T:
        return self.kind(**{name: getattr(value, name) for name in self.options})


def to_data(value: Stored) -> Any:
    """As plain values that share nothing with it."""
    return msgspec.to_builtins(value)
