"""The player's own levels and packs, in the data folder."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import describe, is_inside, move
from arcade_suite.core.paths import LEVELS, data_folder
from arcade_suite.making.contents import files_in, is_data, is_portable
from arcade_suite.making.maps import is_map, natural, owner
from arcade_suite.making.packs import MANIFEST, NoLevelsError, Pack, Place, inner_packs, open_pack

Entry = Place | Path
"""A level, or else a pack or a folder, which has entries of its own."""


def user_folder() -> Path:
    return data_folder() / "levels"


def top_entries(game: str, games: Iterable[str]) -> list[Entry]:
    """Those of one game, the packs first. A folder that cannot be read has none."""
    try:
        paths = [path for path in user_folder().iterdir() if not path.name.startswith(".")]
        paths.sort(key=lambda path: natural(path.name))
        maps = [path for path in paths if path.is_file() and is_map(path)]
        packs = [path for path in paths if _is_listed(path, game, games)]
    except OSError:
        return []
    return [*packs, *(Place(path) for path in maps if owner(path, games) == game)]


def entries_in(path: Path) -> tuple[Pack | None, list[Entry]]:
    """A folder may hold only other packs, and then is none itself."""
    try:
        pack = open_pack(path)
    except NoLevelsError:
        if path.is_dir() and (inner := inner_packs(files_in(path))):
            return None, [path / name for name in sorted(inner, key=natural)]
        raise
    inner = [] if pack.is_campaign else inner_packs(pack.files)
    return pack, [*map(pack.place, pack.levels), *(path / name for name in inner)]


def install(pack: Pack) -> Path:
    """Copy it among the player's levels, beside any other of its name, and say where it now is."""
    if is_inside(pack.path, user_folder()) or is_inside(pack.path, LEVELS):
        return pack.path
    stem = re.sub(r"[^\w -]+", "-", pack.path.stem).strip(" -")[:60]
    stem = stem if is_portable(stem) else "pack"
    try:
        user_folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=user_folder()) as stage:
            draft = _copy(pack, Path(stage, "pack"))
            for name in chain([stem], (f"{stem}-{number}" for number in count(2))):
                if not os.path.lexists(target := user_folder() / name):
                    move(draft, target)
                    break
                if _is_same(draft, target):
                    break
    except OSError as error:
        cause = f"cannot be installed in {user_folder()}: {describe(error)}"
        raise SuiteError(f"{pack.path}: {cause}") from error
    return target


def _is_listed(path: Path, game: str, games: Iterable[str]) -> bool:
    """A zip is not unpacked until its page is shown. One that is broken is listed, to say why."""
    if not path.is_dir():
        return path.suffix.lower() == ".zip"
    try:
        pack, _ = entries_in(path)
    except SuiteError as error:
        return not isinstance(error, NoLevelsError)
    return pack is None or owner(pack.folder / pack.levels[0], games) == game


def _copy(pack: Pack, folder: Path) -> Path:
    for name in filter(is_data, pack.files):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.lower() != MANIFEST:
            shutil.copyfile(pack.folder / name, folder / name)
    (folder / MANIFEST).write_bytes(pack.manifest())
    return folder


def _is_same(draft: Path, other: Path) -> bool:
    """What has since been added to the other, such as a Tiled project, makes no difference."""
    names = files_in(draft)
    return len(filecmp.cmpfiles(draft, other, names, shallow=False)[0]) == len(names)
