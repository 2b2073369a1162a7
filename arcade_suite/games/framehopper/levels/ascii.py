"""Levels as plain text: optional `name: value` lines ended by `---`, then a symbol a cell."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from arcade_suite.core.errors import SuiteError, unknown
from arcade_suite.core.files import read_text
from arcade_suite.core.game import one_of
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import (
    LONGEST_TEXT,
    MAX_CELLS,
    MAX_THINGS,
    NO_THEME,
    PLAIN_SKY,
    BossKind,
    Item,
    Level,
    Music,
    Theme,
    Thing,
)
from arcade_suite.games.framehopper.levels.tiles import FLOWING, Tile

TILES = {tile.row.symbol: tile for tile in Tile}
KINDS = {kind.row.symbol: kind for kind in Kind if kind is not Kind.BALLOON}
BALLOONS = {
    "b": Item.SURPRISE,
    "S": Item.SWAP_STAR,
    "h": Item.HEART,
    "t": Item.TIMER,
    "1": Item.ONE_UP,
    "P": Item.POW,
    "+": Item.CARROT_BURST,
}

_SYMBOLS: dict[StrEnum, str] = {
    meaning: symbol for legend in (TILES, KINDS, BALLOONS) for symbol, meaning in legend.items()
}
_CHOICES: dict[str, type[StrEnum]] = {"theme": Theme, "music": Music, "boss": BossKind}
_BLANKS = str.maketrans(" \xa0", "..")
_ROW = re.compile(rf"[{re.escape(''.join(_SYMBOLS.values()))}\s-]*")
"""What is meant as a row of the map, if perhaps with dashes for air."""


class Line(NamedTuple):
    number: int
    text: str


def read_ascii(path: Path) -> Level:
    return parse_ascii(read_text(path), str(path))


def parse_ascii(text: str, source: str = "level") -> Level:
    """Parse a map, or raise a `SuiteError` that names `source`, the line and the cause."""
    _refuse_vast(text, source)
    numbered = enumerate(text.replace("\ufeff", "").splitlines(), start=1)
    above, below = _split([Line(number, line) for number, line in numbered if line])
    header, grid = _parse_header(above, source), _without_stray_blanks(below)
    if not grid:
        raise SuiteError(f"{source}: has no rows of tiles")
    grid = [Line(number, line.rstrip()) for number, line in grid]
    width = max(len(line) for _, line in grid)
    if width * len(grid) > MAX_CELLS:
        raise SuiteError(f"{source}: has more than the limit of {MAX_CELLS:,} cells")
    rows = [line.translate(_BLANKS).ljust(width, ".") for _, line in grid]
    things: list[Thing] = []
    for row, symbols in enumerate(rows):
        for thing in _things_in(symbols, row, f"{source}, line {grid[row].number}"):
            things.append(thing)
            if len(things) > MAX_THINGS:
                raise SuiteError(f"{source}: has more than the limit of {MAX_THINGS:,} objects")
    signs = sorted(thing for thing in things if thing.kind is Kind.SIGN)
    if len(texts := header.pop("sign", [])) > len(signs):
        raise SuiteError(f"{source}: has {len(texts)} 'sign:' lines, but {len(signs)} signs (i)")
    written = {sign: replace(sign, text=text) for sign, text in zip(signs, texts, strict=False)}
    return Level(_terrain(rows), tuple(written.get(thing, thing) for thing in things), **header)


def format_ascii(level: Level) -> str:
    """The level as text. `lost_in_ascii` says what that leaves out."""
    settings = {
        "name": " ".join(level.name.split()),
        "theme": NO_THEME if level.sky else None if level.theme is Theme.MEADOW else level.theme,
        "music": level.music,
        "boss": level.boss,
    }
    header = [f"{name}: {value}" for name, value in settings.items() if value]
    texts = [thing.text for _, thing in sorted(_shown(level).items()) if thing.kind is Kind.SIGN]
    header += [f"sign: {text}".rstrip() for text in texts if any(texts)]
    return "\n".join([*header, *(["---"] if header else []), *_rows(level)]) + "\n"


def lost_in_ascii(level: Level) -> list[str]:
    """A sentence for each part of the level that `format_ascii` cannot hold."""
    shown, terrain = _shown(level), _terrain(_rows(level))
    losses = ["the decoration is left out"] if level.decorations or level.captions else []
    for thing in level.things:
        column, row = thing.column, thing.row
        what = f"the {thing.kind} at column {column}, row {row}"
        if shown.get((column, row)) is not thing:
            losses.append(f"{what} has no cell to itself and is left out")
            continue
        centred = Thing.in_cell(thing.kind, column, row)
        if (thing.x, thing.y) != (centred.x, centred.y):
            losses.append(f"{what} moves to the bottom centre of its cell")
        if thing.path:
            losses.append(f"{what} loses its {'to' if thing.kind is Kind.DOOR else 'path'}")
        if thing.deck != centred.deck:
            losses.append(f"{what} loses its speed, width and wait")
        if thing.patrol:
            losses.append(f"{what} loses its patrol range")
        if (before := level.tile(column, row)) is not (after := terrain[row][column]):
            losses.append(f"the {before} tile behind {what} becomes {after}")
    return losses


def _refuse_vast(text: str, source: str) -> None:
    """A quick count, because millions of short lines take seconds and a gigabyte to split."""
    grid = text.partition("---")[2].lstrip("-") or text
    symbols = len(grid) - sum(map(grid.count, " \t\r\n\xa0\ufeff"))
    if symbols > MAX_CELLS or max(map(text.count, "\r\n")) > 2 * MAX_CELLS:
        raise SuiteError(f"{source}: has more than the limit of {MAX_CELLS:,} cells")


def _split(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The settings and the rows. The settings may begin with `---`, as well as end with it."""
    rules = [n for n, line in enumerate(lines) if line.text.lstrip().startswith("---")][:2]
    if not rules:
        return [], lines
    opens = len(rules) == 2 and not any(line.text.strip() for line in lines[: rules[0]])
    start, end = (rules[0] + 1, rules[1]) if opens else (0, rules[0])
    above, below = [line for line in lines[start:end] if line.text.strip()], lines[end + 1 :]
    has_settings = not all(_ROW.fullmatch(line.text) for line in above)
    rule = lines[end].text.strip()
    is_row = above or (_ROW.fullmatch(rule) and rule.strip("- "))
    if not has_settings and (is_row or any("-" in line.text for line in below)):
        return [], lines
    return above, below


def _without_stray_blanks(lines: list[Line]) -> list[Line]:
    """A line of spaces is a row if it is as wide as the map, or is within a map with such air."""
    drawn = [line for line in lines if line.text.strip()]
    if not drawn:
        return []
    width = max(len(line.text.rstrip()) for line in drawn)
    airy = any(blank in line.text.rstrip() for line in drawn for blank in " \xa0")
    return [
        line
        for line in lines
        if line.text.strip() or len(line.text) >= width or (airy and line < drawn[-1])
    ]


def _parse_header(lines: list[Line], source: str) -> dict[str, Any]:
    header: dict[str, Any] = {}
    for number, line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        name = name.lower()
        try:
            if not colon:
                raise ValueError("a line above --- must look like 'theme: meadow'")
            if name == "name":
                header[name] = value
            elif name == "sign":
                header.setdefault(name, []).append(" ".join(value[:LONGEST_TEXT].split()))
            elif name == "game":
                one_of(name, "framehopper")(value)
            elif name not in _CHOICES:
                raise ValueError(unknown("setting", name, ["name", "sign", *_CHOICES]))
            elif (name, value.lower()) == ("theme", NO_THEME):
                header["sky"] = PLAIN_SKY
            elif value:
                header[name] = _CHOICES[name](
                    one_of(name, *_CHOICES[name])("-".join(value.split()))
                )
        except ValueError as error:
            raise SuiteError(f"{source}, line {number}: {error}") from error
    return header


def _things_in(symbols: str, row: int, where: str) -> Iterator[Thing]:
    for column, symbol in enumerate(symbols):
        if symbol in KINDS:
            yield Thing.in_cell(KINDS[symbol], column, row)
        elif symbol in BALLOONS:
            yield Thing.in_cell(Kind.BALLOON, column, row, BALLOONS[symbol])
        elif symbol not in TILES:
            advice = f"use one of {' '.join(_SYMBOLS.values())}"
            if symbol == "-":
                advice = "air is a dot or a space, and --- belongs only around 'name: value' lines"
            elif ":" in symbols:
                advice = "end the 'name: value' lines with a line of ---"
            raise SuiteError(
                f"{where}: unknown symbol {symbol!r} at column {column}, row {row}; {advice}"
            )


def _terrain(rows: list[str]) -> tuple[tuple[Tile, ...], ...]:
    """The tiles, with a guess at those that the symbols of things cover."""
    terrain: list[tuple[Tile, ...]] = []
    for symbols in rows:
        tiles: list[Tile] = []
        for is_tile, group in groupby(symbols, TILES.__contains__):
            run = list(group)
            if is_tile:
                tiles += map(TILES.__getitem__, run)
                continue
            start, end = len(tiles), len(tiles) + len(run)
            sides = {TILES[symbols[n]] for n in (start - 1, end) if 0 <= n < len(symbols)}
            above = terrain[-1][start:end] if terrain else [Tile.EMPTY] * len(run)
            tiles += (_behind(sides, tile) for tile in above)
        terrain.append(tuple(tiles))
    return tuple(terrain)


def _behind(sides: set[Tile], above: Tile) -> Tile:
    """A thing among water is in water, and a thing among false walls is hidden in one."""
    if above is Tile.WATER and sides.isdisjoint(FLOWING):
        return Tile.WATER
    if Tile.EMPTY not in sides:
        for filling in (*FLOWING, Tile.WATER, Tile.FALSE_WALL, Tile.TIDE, Tile.FAN):
            if filling in sides or filling is above:
                return filling
    return Tile.EMPTY


def _shown(level: Level) -> dict[tuple[int, int], Thing]:
    """The thing that gets each cell. Of several, the one that the level needs most."""
    rank = {kind: n for n, kind in enumerate((Kind.CARROT, Kind.WATERFALL), start=-2)}
    rank |= {kind: n for n, kind in enumerate((Kind.BOSS, Kind.EXIT, Kind.START), start=1)}
    return {
        (thing.column, thing.row): thing
        for thing in sorted(level.things, key=lambda thing: rank.get(thing.kind, 0))
        if 0 <= thing.column < level.width and 0 <= thing.row < level.height
    }


def _rows(level: Level) -> list[str]:
    grid = [[_SYMBOLS[tile] for tile in row] for row in level.tiles]
    for (column, row), thing in _shown(level).items():
        grid[row][column] = _SYMBOLS[thing.contents if thing.kind is Kind.BALLOON else thing.kind]
    return ["".join(row) for row in grid]
