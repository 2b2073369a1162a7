"""A board as text: grids side by side, laid over each other, and its settings."""

import re
from collections.abc import Mapping
from pathlib import Path

from arcade_suite.games.fruit_drop.levels.board import SIZE
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.marks import MARKS, NOTHING
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import settings_of
from arcade_suite.games.fruit_drop.levels.sheets import sheets

RULE = "---"

_NAMES = {mark.symbol: name for name, mark in MARKS.items()}
_SYMBOLS = {name: symbol for symbol, name in _NAMES.items()}
_RULE = re.compile("-{3,}")
_SETTING = re.compile(r"(?:^|\s)([\w-]+)\s*:(.*)")
_LONGEST = 10_000


def parse_text(text: str, path: Path) -> Draft:
    """A setting has a line of its own, or follows a row."""
    draft = Draft(path)
    lines = text[:_LONGEST].replace("\ufeff", "").splitlines()
    rows = list(filter(None, map(grids_in, lines)))
    if len(text) > _LONGEST:
        draft.refuse(f"is longer than a board's limit of {_LONGEST:,} characters")
    elif len(rows) > SIZE and len(rows) % SIZE == 0:
        advice = "give each a file of its own. A shipped level goes by its number"
        draft.refuse(f"has {len(rows)} rows, enough for {len(rows) // SIZE} boards; {advice}")
    elif len(rows) != SIZE:
        draft.refuse(f"has {len(rows)} rows; a board has {SIZE}")
    for setting in filter(None, map(_SETTING.search, lines)):
        if len(rows) < 2 * SIZE or setting[1].lower() not in draft.settings:
            draft.set(setting[1], setting[2])
    for row, grids in enumerate(rows[:SIZE]):
        for symbols in grids:
            _read_row(draft, row, symbols)
    return draft


def grids_in(line: str) -> list[str]:
    """This line's row of each grid. A word processor may have made one sign of three dots."""
    words = _SETTING.sub("", line).replace("…", "...").split()
    if words and all(len(word) == 1 for word in words) and len(words) % SIZE == 0:
        return re.findall("." * SIZE, "".join(words))  # As a spreadsheet copies its cells.
    return [] if _RULE.fullmatch(line.strip()) else words


def spell_text(level: Level, settings: Mapping[str, str] | None = None) -> str:
    """Any `settings` are the level's own, as its maker worded them."""
    header = [f"{key}: {value}" for key, value in (settings or settings_of(level)).items() if value]
    grids = [grid for grid in sheets(level.layout).values() if grid] or [{}]
    rows = (
        "  ".join(
            "".join(_SYMBOLS.get(grid.get((row, column), ""), NOTHING) for column in range(SIZE))
            for grid in grids
        )
        for row in range(SIZE)
    )
    return "\n".join([*header, RULE, *rows, ""])


def _read_row(draft: Draft, row: int, symbols: str) -> None:
    if len(symbols) != SIZE:
        draft.refuse(f"row {row}: '{symbols[:20]}' has {len(symbols)} cells, and not {SIZE}")
        return
    for column, symbol in enumerate(symbols):
        if symbol in _NAMES:
            draft.marks[row, column].append(_NAMES[symbol])
        elif symbol != NOTHING:
            choices = " ".join([NOTHING, *_NAMES])
            draft.refuse(f"unknown symbol {symbol!r}; choose from {choices}", (row, column))
