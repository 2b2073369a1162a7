"""A maker's board as a recording carries it: all that the rules need, in lower case."""

import hashlib
from collections.abc import Sequence

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.fruit_drop.levels.marks import parse_rows, spell_rows
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import build, settings_of

_KEYS = ("moves", "goal", "points", "stars", "collect", "fruits")


def spell(level: Level) -> list[str]:
    settings = settings_of(level)
    rows = (f"row {row}" for row in spell_rows(level.layout))
    return [*(f"{key} {settings[key]}" for key in _KEYS), *rows]


def parse(lines: Sequence[str]) -> Level:
    pairs = [line.partition(" ")[::2] for line in lines]
    try:
        if [key for key, _ in pairs if key != "row"] != list(_KEYS):
            raise ValueError(f"it must have {', '.join(_KEYS)} and its rows")
        layout = parse_rows([words for key, words in pairs if key == "row"])
        fuses = " ".join(str(tile.fuse) for tile in layout.values() if tile.fuse)
        return build(layout, dict(pairs) | {"fuses": fuses})
    except ValueError as error:
        raise SuiteError(f"the script's map is damaged: {error}") from error


def fingerprint(level: Level) -> str:
    """It outlasts a new name, place or backdrop, and no edit that changes play."""
    return hashlib.sha256("\n".join(spell(level)).encode()).hexdigest()[:12]
