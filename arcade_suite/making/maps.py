"""Tells a map from the other files of a folder, and whose it is, without reading it as a level."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import decode, read_text
from arcade_suite.tiled.documents import read_document
from arcade_suite.tiled.limits import Budget

MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".txt")
"""In lower case, though a file's may be in any."""

_GLANCE = 4096
_JSON_MAP = re.compile(r'"layers"\s*:|"type"\s*:\s*"map"')
_SETTING = re.compile(r"^\W*(name|theme|music|boss|sign|game)\s*:(.*)$", re.I | re.M)
_PAPERS = re.compile(r"read.?me|licen[cs]e|credits|copying", re.I)


def is_tiled(path: Path) -> bool:
    """Whether its name makes it a Tiled map, not an ASCII one. If neither, a `SuiteError`."""
    if path.suffix.lower() not in MAP_SUFFIXES:
        endings = ", ".join(MAP_SUFFIXES)
        raise SuiteError(f"{path}: is not a kind of map; its name must end in one of {endings}")
    return path.suffix.lower() != ".txt"


def is_paper(path: Path) -> bool:
    """Whether it is for people to read."""
    return bool(_PAPERS.match(path.name)) and path.suffix.lower() in ("", ".txt", ".md")


def read_start(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def is_map(path: Path, read: Callable[[Path, int], bytes] = read_start) -> bool:
    """A damaged one is. Prose, a script and a tileset are not: a grid is mostly punctuation."""
    suffix = path.suffix.lower()
    if suffix not in (".json", ".txt") or is_paper(path):
        return suffix in (".tmx", ".tmj")
    try:
        text = decode(read(path, _GLANCE))
    except OSError:
        return True  # Its error will be shown.
    if suffix == ".json":
        return bool(_JSON_MAP.search(text))
    symbols = "".join(_SETTING.sub("", text).split())
    has_header = _SETTING.search(text) and "---" in text
    return bool(has_header) or 2 * sum(not each.isalnum() for each in symbols) > len(symbols)


def owner(path: Path, games: Iterable[str]) -> str:
    """The game that its property `game` names, or else the first. So too if it is unreadable."""
    ids, named = list(games), ""
    with suppress(SuiteError):
        if not is_tiled(path):
            settings = _SETTING.findall(read_text(path)[:_GLANCE])
            named = next((value for name, value in settings if name.lower() == "game"), "")
        elif '"game"' in read_text(path):
            named = str(read_document(path, "map", Budget()).properties().get("game", ""))
    named = named.strip().lower()
    return named if named in ids else ids[0]


def natural(name: str) -> list[str | int]:
    """A key that sorts 2 before 10, and an accented letter beside the plain one."""
    parts = re.split(r"([0-9]+)", unicodedata.normalize("NFD", name.casefold()))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
