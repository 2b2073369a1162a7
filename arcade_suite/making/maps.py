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

# A board or a sea must say whose it is. One that forgets is known by its looks, and so is told.
_BOARDS = "fruit-drop"
_TILESETS = {f"{_BOARDS}-pieces": _BOARDS, "pixel-fruits-land": "pixel-fruits"}
_BOARD_SETTINGS = {"chapter", "moves", "goal", "points", "stars", "collect", "fruits", "fuses"}
_BOARD_ROW = re.compile(r"\s*[^\s\d:]{8}(\s+[^\s\d:]{8})*(\s+\w+\s*:.*|\s*)")
_PLATFORMS = re.compile(r".*E.*|[^agojx]*@[^agojx]*")
"""Rows with an exit, or with a start and none of the symbols that only a board has."""
_ANY_SETTING = re.compile(r"\b(\w+)\s*:(.*)")
_GAME_PROPERTY = re.compile(r"""["']game["']""", re.I)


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
    if _BOARDS in _claims_of_text(text):
        return True
    symbols = "".join(_SETTING.sub("", text).split())
    has_header = _SETTING.search(text) and "---" in text
    return bool(has_header) or 2 * sum(not each.isalnum() for each in symbols) > len(symbols)


def owner(path: Path, games: Iterable[str]) -> str:
    """The game that its property `game` names, or that it looks made for, or else the first."""
    ids, claims = list(games), []
    with suppress(SuiteError):
        claims = _claims_of_tiled(path) if is_tiled(path) else _claims_of_text(read_text(path))
    return next((claim for claim in claims if claim in ids), ids[0])


def check_owner(path: Path, game: str, games: Iterable[str]) -> None:
    """Refuse another game's map, and say how to play it."""
    if (other := owner(path, games)) != game:
        raise SuiteError(f"{path}: is a map for {other}, not {game}; {how_to_play(path, other)}")


def how_to_play(path: Path, game: str) -> str:
    return f"run: arcade-suite play {game} --level {quoted(path)}"


def quoted(path: Path) -> str:
    """As it is typed in a command."""
    return f'"{path}"' if " " in str(path) else str(path)


def _claims_of_tiled(path: Path) -> list[str]:
    text, named = read_text(path), []
    if _GAME_PROPERTY.search(text):
        with suppress(SuiteError):
            properties = read_document(path, "map", Budget()).properties()
            named = [str(value) for name, value in properties.items() if name.lower() == "game"]
    looks = (game for tileset, game in _TILESETS.items() if tileset in text)
    return [*(name.strip().lower() for name in named), *looks]


def _claims_of_text(text: str) -> list[str]:
    lines = text[:_GLANCE].replace("\ufeff", "").splitlines()
    found = filter(None, map(_ANY_SETTING.search, lines))
    settings = {each[1].lower(): each[2].strip().lower() for each in found}
    rows = [line for line in lines if _BOARD_ROW.fullmatch(line) and not line.strip().isalpha()]
    is_bare = len(rows) == 8 and not _PLATFORMS.fullmatch("".join(rows))
    is_board = is_bare or bool(rows and _BOARD_SETTINGS & settings.keys())
    return [*filter(None, [settings.get("game")]), *[_BOARDS] * is_board]


def natural(name: str) -> list[str | int]:
    """A key that sorts 2 before 10, and an accented letter beside the plain one."""
    parts = re.split(r"([0-9]+)", unicodedata.normalize("NFD", name.casefold()))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
