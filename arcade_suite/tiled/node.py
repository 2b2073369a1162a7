"""Checked access to a document: each value is of the type asked for, or the error says where."""

import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from arcade_suite.core.errors import SuiteError
from arcade_suite.tiled.limits import MAX_GROUP_DEPTH, MAX_NUMBER, Refusal
from arcade_suite.tiled.model import Properties

Document = dict[str, Any]
"""A map, tileset or template, or a part of one, as Tiled's JSON spells it."""

T = TypeVar("T")


@dataclass(slots=True)
class Node:
    values: Document
    file: Path
    place: str = ""
    """Where in the file this is, such as `layer 'Ground'`."""

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def at(self, place: str) -> "Node":
        return Node(self.values, self.file, place)

    def error(self, cause: str) -> SuiteError:
        return SuiteError(": ".join(filter(None, (str(self.file), self.place, cause))))

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Give this place to a `Refusal` raised inside the block."""
        try:
            yield
        except Refusal as refusal:
            raise self.error(str(refusal)) from None

    def text(self, key: str, default: str = "") -> str:
        return self._get(key, default, str, "text")

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(self._get(key, default, int, "true or false"))

    def number(self, key: str, default: float | None = None) -> float:
        value = self._get(key, default, (int, float), "a number")
        assert value is not None
        if not abs(value) <= MAX_NUMBER:
            raise self._wrong(key, "a finite number of ordinary size")
        return value

    def whole(self, key: str, default: int | None = None, *, least: int = 0) -> int:
        value = self.number(key, default)
        if value != int(value) or value < least:
            raise self._wrong(key, "a whole number" + (f" from {least}" if least >= 0 else ""))
        return int(value)

    def color(self, key: str) -> tuple[float, ...] | None:
        """Red, green, blue and alpha as fractions. Tiled writes `#rrggbb` or `#aarrggbb`."""
        if found := re.fullmatch(r"#?((?:[0-9a-fA-F]{2}){3,4})", self.text(key)):
            alpha, *color = bytes.fromhex(found[1].rjust(8, "f"))
            return tuple(channel / 255 for channel in (*color, alpha))
        return None

    def link(self, key: str) -> Path | None:
        """The file that a value names, which is relative to the file that holds it."""
        name = self.text(key).replace("\\", "/")
        return self.file.parent / name if name else None

    def child(self, key: str) -> "Node":
        return Node(self._get(key, {}, dict, "a set of named values"), self.file, self.place)

    def children(self, key: str) -> list["Node"]:
        items: list[object] = self._get(key, [], list, "a list")
        nodes = [Node(item, self.file, self.place) for item in items if isinstance(item, dict)]
        if len(nodes) != len(items):
            raise self._wrong(key, "a list of sets of named values")
        return nodes

    def kind(self) -> str:
        """The class, which Tiled 1.9 saves as `class` and the other versions as `type`."""
        return self.text("type") or self.text("class")

    def properties(self) -> Properties:
        if "properties" not in self:
            return {}
        if isinstance(before_tiled_1_2 := self.values["properties"], dict):
            return before_tiled_1_2
        return {entry.text("name"): entry._value() for entry in self.children("properties")}

    def _value(self, depth: int = 0) -> object:
        if self.text("type") == "list":
            if depth == MAX_GROUP_DEPTH:
                raise self.error(f"has lists nested deeper than the limit of {MAX_GROUP_DEPTH}")
            return [item._value(depth + 1) for item in self.children("value")]
        value = self.values.get("value", "")
        if isinstance(value, float) and not abs(value) < float("inf"):
            raise self.error(f"property '{self.text('name')}' must be a finite number, not {value}")
        return value

    def _get(self, key: str, default: T, kinds: type | tuple[type, ...], expected: str) -> T:
        value = self.values.get(key)
        if value is None:
            if default is None:
                raise self.error(f"has no '{key}'")
            return default
        if not isinstance(value, kinds):
            raise self._wrong(key, expected)
        return value  # type: ignore[return-value]

    def _wrong(self, key: str, expected: str) -> SuiteError:
        return self.error(f"'{key}' must be {expected}, not {reprlib.repr(self.values[key])}")
