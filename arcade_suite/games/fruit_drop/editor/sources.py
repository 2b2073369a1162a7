"""What the `level` command may be given: a file, a level's number or a daily board's date."""

import os
from pathlib import Path

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.load import (
    is_shipped,
    parse_level,
    read_draft,
    shipped_draft,
)
from arcade_suite.making.packs import Place


def find(name: str) -> Path | None:
    """A shipped board shares its chapter's file, so it goes by its name. A folder comes first."""
    is_known = is_shipped(name) or name.lower() == "daily"
    return Path(name) if is_known and not os.path.lexists(name) else None


def shipped_name(place: Place) -> str | None:
    try:
        return parse_level(place.name) if find(place.name) else None
    except ValueError as error:
        raise SuiteError(f"{place.name}: {error}") from error


def draft_at(place: Place) -> Draft:
    name = shipped_name(place)
    return shipped_draft(name) if name else read_draft(place.file, place.fence)
