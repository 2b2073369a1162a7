"""A maker's sea as a recording carries it: compressed, in letters and digits of one case."""

import base64
import zlib
from collections.abc import Sequence
from pathlib import Path
from textwrap import wrap

import msgspec

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.levels.build import playable
from arcade_suite.games.pixel_fruits.levels.draft import Draft, Entry
from arcade_suite.games.pixel_fruits.levels.entries import draft_of
from arcade_suite.games.pixel_fruits.levels.model import Sea
from arcade_suite.games.pixel_fruits.levels.vocabulary import CLASSES, MAP, one_line
from arcade_suite.tiled.limits import MAX_NUMBER

_SOURCE = Path("the script's map")
_WIDTH, _MOST_BYTES = 96, 2**20

_Row = tuple[str, str, tuple[float, float, float, float], dict[str, str]]
"""An entry's class, name, box and properties. The first is the map's own."""


def spell(sea: Sea) -> list[str]:
    draft = draft_of(sea, _SOURCE)
    rows = msgspec.json.encode([entry[:4] for entry in (draft.sheet, *draft.entries)])
    return wrap(base64.b32encode(zlib.compress(rows, 9)).decode().lower(), _WIDTH)


def parse(lines: Sequence[str]) -> Sea:
    try:
        data = base64.b32decode("".join(lines), casefold=True)
        text = zlib.decompressobj().decompress(data, _MOST_BYTES)
        sheet, *entries = map(_entry, msgspec.json.decode(text, type=list[_Row]))
        for entry in (each for each in entries if each.kind not in CLASSES):
            raise ValueError(unknown("class", entry.kind[:60], CLASSES))
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise SuiteError(f"{_SOURCE} is damaged: {error}") from error
    bounds = Rect(0, 0, *map(round, sheet.box[2:]))
    return playable(Draft(_SOURCE, sheet._replace(kind=MAP, box=bounds), entries))


def _entry(row: _Row) -> Entry:
    kind, name, box, properties = row
    if max(map(abs, box)) > MAX_NUMBER:
        raise ValueError("it has a number of no ordinary size")
    return Entry(kind, one_line(name), Rect(*box), properties)
