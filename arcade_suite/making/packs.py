"""A pack: a folder or zip of levels that are played in order."""

import json
import os
import tomllib
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.files import decode, folded
from arcade_suite.making.contents import Contents, contents_of
from arcade_suite.making.maps import MAP_SUFFIXES, is_map, natural

MANIFEST = "pack.toml"
MAX_LEVELS = 200
INSIDE = "::"
"""Between a pack and one of its levels, in the level's name."""

_LONGEST_MANIFEST, _LONGEST_NAME = 100_000, 80


class NoLevelsError(SuiteError):
    """A folder or zip holds something else."""


@dataclass(frozen=True)
class Pack:
    path: Path
    folder: Path
    """Where its files can be read."""
    title: str
    author: str
    files: tuple[str, ...]
    levels: tuple[str, ...]
    """Like `files`, from the folder, and in playing order."""
    is_campaign: bool
    """Whether each level opens the next. In a plain folder all are open."""

    @property
    def key(self) -> str:
        """What its progress is saved under. A new edition by the same author takes that over."""
        return f"{self.title} by {self.author}" if self.author else self.path.name

    def place(self, level: str) -> "Place":
        return Place(self.folder / level, self, level)

    def after(self, level: str) -> str | None:
        return next(iter(self.levels[self.levels.index(level) + 1 :]), None)

    def next_up(self, cleared: Container[str]) -> str | None:
        return next((level for level in self.levels if level not in cleared), None)

    def is_open(self, level: str, cleared: Container[str]) -> bool:
        return not self.is_campaign or level in cleared or level == self.next_up(cleared)

    def manifest(self) -> bytes:
        values = {"title": self.title, "author": self.author, "levels": self.levels}
        lines = (
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items()
        )
        return "".join(lines).encode(errors="replace")


class Place(NamedTuple):
    """Where a level is."""

    file: Path
    pack: Pack | None = None
    level: str = ""
    """Its name in the pack."""

    @property
    def name(self) -> str:
        """What `locate` finds it by."""
        return f"{self.pack.path}{INSIDE}{self.level}" if self.pack else str(self.file)

    @property
    def fence(self) -> Path | None:
        """The folder outside which it may use nothing."""
        return self.pack.folder if self.pack else None

    def named(self, message: str) -> str:
        """With the name of its zip in the place of where that was unpacked."""
        return message.replace(str(self.pack.folder), str(self.pack.path)) if self.pack else message

    @contextmanager
    def naming(self) -> Iterator[None]:
        try:
            yield
        except SuiteError as error:
            raise SuiteError(self.named(str(error))) from error


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or path.name.lower() == MANIFEST or os.path.isdir(path)  # noqa: PTH112


def locate(name: str | Path) -> Place:
    """A map file, a level of a pack, or a pack's first level."""
    outer, inside, level = str(name).rpartition(INSIDE)
    if inside and not os.path.lexists(name):
        pack = open_pack(Path(outer))
        if (level := level.replace("\\", "/")) not in pack.levels:
            raise SuiteError(f"{outer}: {unknown('level', level, pack.levels)}")
        return pack.place(level)
    if is_pack(Path(name)):
        return (pack := open_pack(Path(name))).place(pack.levels[0])
    return Place(Path(name))


def open_pack(path: Path) -> Pack:
    """Or a `SuiteError` that says what keeps it from being one. Its levels are not yet read."""
    path = path.parent if path.name.lower() == MANIFEST else path
    with contents_of(path) as contents:
        files = sorted(contents.files, key=natural)
        manifest = next((name for name in files if name.lower() == MANIFEST), None)
        data = contents.read(Path(manifest), _LONGEST_MANIFEST + 1) if manifest else b""
        try:
            told = _parse_manifest(data)
            listed = _listed(told["levels"], files) if "levels" in told else None
        except ValueError as error:
            raise SuiteError(f"{path / MANIFEST}: {error}") from error
        levels = _found(contents, files) if listed is None else listed
        if len(levels) > MAX_LEVELS:
            raise SuiteError(f"{path}: has more than the limit of {MAX_LEVELS} levels")
        if not levels:
            endings = ", ".join(MAP_SUFFIXES)
            raise NoLevelsError(f"{path}: has no levels; their names end in {endings}")
        folder = contents.folder()
    is_folder = folder == path
    own_name = Path(os.path.abspath(path)).name if is_folder else path.stem  # noqa: PTH100
    title, author = (_one_line(told.get(key, "")) for key in ("title", "author"))
    is_campaign = bool(manifest) or not is_folder
    title = title or _one_line(own_name)
    return Pack(path, folder, title, author, tuple(files), tuple(levels), is_campaign)


def inner_packs(files: Iterable[str]) -> list[str]:
    """The zips among a folder's files, and the subfolders that have a manifest of their own."""
    paths = map(PurePosixPath, files)
    return [
        str(path if path.suffix.lower() == ".zip" else path.parent)
        for path in paths
        if path.suffix.lower() == ".zip" or (path.name.lower() == MANIFEST and path.parent.name)
    ]


def _parse_manifest(data: bytes) -> dict[str, Any]:
    if len(data) > _LONGEST_MANIFEST:
        raise ValueError(f"is longer than the limit of {_LONGEST_MANIFEST:,} bytes")
    text = "\n".join(decode(data).replace("\xa0", " ").splitlines())
    try:
        told = {key.lower(): value for key, value in tomllib.loads(text).items()}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(f'{error}; a line looks like title = "My game", in plain quotes') from None
    for key, value in told.items():
        if key not in (keys := ("title", "author", "levels")):
            raise ValueError(unknown("setting", key[:60], keys))
        if key != "levels" and not isinstance(value, str):
            raise ValueError(f"'{key}' must be text in quotes")
        is_names = isinstance(value, list) and all(isinstance(each, str) for each in value)
        if key == "levels" and not is_names:
            raise ValueError("""'levels' must be a list of names, such as ["1.tmx", "2.tmx"]""")
    return told


def _listed(names: list[str], files: list[str]) -> list[str]:
    """Each in any capitals, as on the systems that most makers have."""
    known, levels = {_folded(name): name for name in files}, []
    for name in names[: MAX_LEVELS + 1]:
        level = name if name in files else known.get(_folded(name))
        if level is None or not level.lower().endswith(MAP_SUFFIXES):
            maps = [each for each in files if each.lower().endswith(MAP_SUFFIXES)][:20]
            advice = f"; its maps are {', '.join(maps)}" if maps else ""
            raise ValueError(f"lists {name[:200]!r}, which is not a map in the pack{advice}")
        if level in levels:
            raise ValueError(f"lists {name!r} twice")
        levels.append(level)
    return levels


def _found(contents: Contents, files: list[str]) -> list[str]:
    others = tuple(f"{name}/" for name in inner_packs(files))
    maps = (
        name for name in files if not name.startswith(others) and is_map(Path(name), contents.read)
    )
    return list(islice(maps, MAX_LEVELS + 1))


def _folded(name: str) -> str:
    return folded(name).replace("\\", "/").removeprefix("./")


def _one_line(text: str) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text[:_LONGEST_NAME])
    return " ".join(printable.split())
