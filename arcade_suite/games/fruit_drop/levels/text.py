"""A board as text: grids side by side, laid over each other, and its settings."""

import re
from itertools import zip_longest
from pathlib import Path

from arcade_suite.games.fruit_drop.levels.board import SIZE, Tile
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.marks import MARKS, NOTHING, marks_of
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.levels.settings import settings_of

RULE = "---"

_NAMES = {mark.symbol: name for name, mark in MARKS.items()}
_SETTING = re.compile(r"(?:^|\s)([\w-]+)\s*:(.*)")
_LONGEST = 10_000


def parse_text(text: str, path: Path) -> Draft:
    """A setting has a line of its own, or follows a row."""
    draft, rows = Draft(path), []
    if len(text) > _LONGEST:
        draft.refuse(f"is longer than a board's limit of {_LONGEST:,} characters")
        return draft
    for line in text.splitlines():
        if setting := _SETTING.search(line):
            draft.set(setting[1], setting[2].strip())
        if grids := grids_in(line):
            rows.append(grids)
    if len(rows) != SIZE:
        draft.refuse(f"has {len(rows)} rows; a board has {SIZE}")
    for row, grids in enumerate(rows[:SIZE]):
        for symbols in grids:
            _read_row(draft, row, symbols)
    return draft


def grids_in(line: str) -> list[str]:
    """This line's row of each grid."""
    return [] if line.strip() == RULE else _SETTING.sub("", line).split()


def spell_text(level: Level) -> str:
    header = [f"{key}: {value}" for key, value in settings_of(level).items() if value]
    cells = [
        [marks_of(level.layout.get((row, column), Tile()))[::-1] for column in range(SIZE)]
        for row in range(SIZE)
    ]
    depth = max(1, *(len(names) for row in cells for names in row))
    rows = []
    for row in cells:
        symbols = ([MARKS[name].symbol for name in names] for names in row)
        grids = ["".join(grid) for grid in zip_longest(*symbols, fillvalue=NOTHING)]
        rows.append("  ".join(grids + [NOTHING * SIZE] * (depth - len(grids))))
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
