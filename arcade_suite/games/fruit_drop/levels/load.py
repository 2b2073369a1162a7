"""Finds a level by its number, its date or its file, and reads it."""

import os
import re
from dataclasses import replace
from datetime import date
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import read_text
from arcade_suite.core.game import whole_number
from arcade_suite.games import CONTRACTS
from arcade_suite.games.fruit_drop.levels.chapters import (
    chapter_path,
    chapter_texts,
    daily_level,
    numbered_level,
)
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.model import CHAPTER_LENGTH, LAST_LEVEL, Level
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.levels.text import parse_text
from arcade_suite.games.fruit_drop.levels.tiled import read_tiled
from arcade_suite.making.maps import check_owner, how_to_play, is_tiled, owner
from arcade_suite.making.packs import locate

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_NUMBER = re.compile(r"[0-9]+")


def parse_level(text: str) -> str:
    """A number, a daily board's date, or a board or a pack as it was given. Else `ValueError`."""
    name = text.strip()
    if name.lower() == "daily":
        return date.today().isoformat()
    if _DATE.fullmatch(name):
        try:
            return date.fromisoformat(name).isoformat()
        except ValueError:
            raise ValueError(f"there is no such day as {name}") from None
    if not _NUMBER.fullmatch(name) and (Path(text).suffix[1:2].isalpha() or os.path.lexists(text)):
        return text
    return whole_number("the level", 1, LAST_LEVEL)(text)


def is_shipped(name: str) -> bool:
    return bool(_NUMBER.fullmatch(name) or _DATE.fullmatch(name))


def load_level(name: str) -> Level:
    """The level that a parsed name stands for, or a `SuiteError`."""
    if _NUMBER.fullmatch(name):
        return numbered_level(int(name))
    if _DATE.fullmatch(name):
        return daily_level(date.fromisoformat(name))
    with (place := locate(name)).naming():
        level = read_draft(place.file, place.fence).playable()
    return replace(level, name=level.name or place.file.stem)


def read_draft(path: Path, fence: Path | None = None) -> Draft:
    """A file's board and its problems, or a `SuiteError` if it is unreadable or another game's."""
    draft = read_tiled(path, fence) if is_tiled(path) else parse_text(read_text(path), path)
    if (named := draft.settings.get("game", "").lower()) == GAME:
        return draft
    if named in CONTRACTS:
        check_owner(path, GAME, CONTRACTS)
    advice = f"add the line 'game: {GAME}' at its top"
    if is_tiled(path):
        advice = f"in Map > Map Properties, give it the string property 'game', set to '{GAME}'"
    if (other := owner(path, CONTRACTS)) != GAME:
        raise SuiteError(
            f"{path}: does not say that it is a board. If it is one, {advice}."
            f" If it is for {other}, {how_to_play(path, other)}"
        )
    if not named:
        draft.refuse(f"does not say which game it is for; {advice}")
    return draft


def shipped_draft(name: str) -> Draft:
    """A level or a daily board as its chapter's file has it now, to be checked or copied."""
    chapter_texts.cache_clear()
    numbered_level.cache_clear()
    draft = Draft.of(level := load_level(name), Path(name))
    draft.links.append(path := chapter_path(level.chapter))
    if level.number:
        written = parse_text(
            chapter_texts(level.chapter)[(level.number - 1) % CHAPTER_LENGTH], path
        )
        draft.settings |= written.settings | {
            key: draft.settings[key] for key in ("goal", "chapter")
        }
        draft.problems += written.problems
    return draft
