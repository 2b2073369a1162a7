"""Finds a sea by its file, and reads it."""

import os
from functools import cache
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games import CONTRACTS
from arcade_suite.games.pixel_fruits.levels.bestiary import FOLDER
from arcade_suite.games.pixel_fruits.levels.build import playable
from arcade_suite.games.pixel_fruits.levels.draft import Draft
from arcade_suite.games.pixel_fruits.levels.model import GAME, Sea
from arcade_suite.games.pixel_fruits.levels.tiled import read_tiled
from arcade_suite.making.maps import check_owner, how_to_play, is_tiled, owner
from arcade_suite.making.packs import locate

HOME, HOME_FILE = "home", FOLDER / "sea.tmx"


@cache
def home_sea() -> Sea:
    """The one that comes with the game."""
    return playable(read_tiled(HOME_FILE, alone=True))


def find(name: str) -> Path | None:
    """The shipped sea's file, by its name. A folder of that name comes first."""
    return HOME_FILE if name.strip().lower() == HOME and not os.path.lexists(name) else None


def parse_level(text: str) -> str:
    """`home`, or a map or a pack as it was given. Else `ValueError`."""
    if find(text):
        return HOME
    if Path(text).suffix or os.path.lexists(text):
        return text
    raise ValueError(f"a sea is a map file, a pack or '{HOME}', not '{text}'")


def load_sea(name: str | None) -> Sea:
    """The sea that a level's name stands for, as its file has it now, or a `SuiteError`."""
    if name is None:
        return home_sea()
    with (place := locate(find(name) or name)).naming():
        return playable(read_draft(place.file, place.fence))


def read_draft(path: Path, fence: Path | None = None) -> Draft:
    """A file's sea and its problems, or a `SuiteError` if it is unreadable or another game's."""
    check_tiled(path)
    draft = read_tiled(path, fence)
    told = {key.strip().lower(): text for key, text in draft.sheet.properties.items()}
    if (named := told.get("game", "").strip().lower()) == GAME:
        return draft
    if named in CONTRACTS:
        check_owner(path, GAME, CONTRACTS)
    advice = f"in Map > Map Properties, give it the string property 'game', set to '{GAME}'"
    if (other := owner(path, CONTRACTS)) != GAME:
        raise SuiteError(
            f"{path}: does not say that it is a sea. If it is one, {advice}."
            f" If it is for {other}, {how_to_play(path, other)}"
        )
    draft.refuse(f"does not say which game it is for; {advice}")
    return draft


def check_tiled(path: Path) -> None:
    if not is_tiled(path):
        raise SuiteError(f"{path}: a sea has no text form; use a .tmx, .tmj or .json file")
