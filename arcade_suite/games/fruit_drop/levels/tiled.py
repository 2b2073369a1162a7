"""A board as a Tiled map. The class of a tile or object says what it is."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.errors import unknown
from arcade_suite.games.fruit_drop.levels.board import CELLS, SIZE, Board, Cell, Power
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.marks import MARKS
from arcade_suite.games.fruit_drop.levels.settings import GAME
from arcade_suite.games.fruit_drop.levels.sheets import OBSTACLES, sheets
from arcade_suite.tiled.fresh import new_map, new_tileset
from arcade_suite.tiled.model import Map, MapObject, ObjectLayer, TileLayer
from arcade_suite.tiled.node import Document
from arcade_suite.tiled.problems import file_problems, orientation_problems
from arcade_suite.tiled.reader import read_map
from arcade_suite.tiled.spelling import squeeze

TILESET = Path(f"tilesets/{GAME}-pieces.tsx")
SIDE = 64
"""Of a tile, in pixels."""
COLUMNS = 7

_WHOLE_NUMBERS = ("chapter", "moves", "goal", "points")
_GIDS = {name: gid for gid, name in enumerate(MARKS, start=1)}
_NAMES = {squeeze(name): name for name in MARKS}
_TURNED = {"rocket-row": Power.ROCKET_COLUMN.value, "rocket-column": Power.ROCKET_ROW.value}
_LARGEST = 1.5
"""In cells. An object that was sized by eye is still one piece."""
_MOST_PIECES, _MOST_SETTINGS = 1_000, 100


class _Piece(NamedTuple):
    """A painted tile or an object."""

    kind: str
    layer: str
    cell: Cell
    """As the editor counts."""
    placed: MapObject


def tileset() -> Document:
    """Without its picture, which reading has no need of."""
    count = math.ceil(len(MARKS) / COLUMNS) * COLUMNS
    tiles = [{"id": gid - 1, "type": name} for name, gid in _GIDS.items()]
    return {**new_tileset("pieces", (SIDE, SIDE), count, COLUMNS), "tiles": tiles}


def to_tiled(layout: Board, settings: Mapping[str, str]) -> Document:
    layers = [
        {
            "type": "tilelayer",
            "id": number,
            "name": name,
            "width": SIZE,
            "height": SIZE,
            **({"opacity": 0.8} if name == OBSTACLES else {}),  # A crate's fruit shows through.
            "data": [_GIDS[sheet[cell]] if cell in sheet else 0 for cell in CELLS],
        }
        for number, (name, sheet) in enumerate(sheets(layout).items(), start=1)
    ]
    return {
        **new_map(SIZE, SIZE, SIDE),
        "backgroundcolor": "#8fcbe6",
        "nextlayerid": len(layers) + 1,
        "nextobjectid": 1,
        "properties": [_property(*setting) for setting in sorted(settings.items())],
        "tilesets": [{"firstgid": 1, "source": TILESET.as_posix()}],
        "layers": layers,
    }


def _property(name: str, value: str) -> Document:
    if name in _WHOLE_NUMBERS:
        return {"name": name, "type": "int", "value": int(value)}
    return {"name": name, "type": "string", "value": value}


def read_tiled(path: Path, fence: Path | None = None) -> Draft:
    """The board in a Tiled map with its problems, or a `SuiteError` if the file is damaged."""
    source = read_map(path, {TILESET.name: tileset()}, fence)
    lacks = [*orientation_problems(source), *file_problems(source)]
    draft = Draft(path, problems=[*lacks], links=list(source.links))
    _read_settings(source, draft)
    if not source.infinite and (source.columns, source.rows) != (SIZE, SIZE):
        draft.refuse(
            f"is {source.columns} by {source.rows} cells;"
            f" make it {SIZE} by {SIZE} in Map > Resize Map"
        )
    if lacks:
        return draft
    pieces = list(islice(_pieces(source, draft), _MOST_PIECES + 1))
    if len(pieces) > _MOST_PIECES:
        draft.refuse(f"has more than the limit of {_MOST_PIECES:,} tiles and objects")
    if source.infinite:
        _find_corner([piece.cell for piece in pieces if piece.kind], draft)
    for piece in pieces:
        _lay(piece, source, draft)
    return draft


def _read_settings(source: Map, draft: Draft) -> None:
    if len(source.properties) > _MOST_SETTINGS:
        draft.refuse(f"has more than the limit of {_MOST_SETTINGS} properties")
    for name, value in islice(source.properties.items(), _MOST_SETTINGS):
        if isinstance(value, dict | list):
            draft.refuse(f"'{name[:60]}' must be a plain value, not a class or a list")
        else:
            is_whole = isinstance(value, float) and value.is_integer()
            draft.set(name, f"{value:.0f}" if is_whole else str(value))


def _pieces(source: Map, draft: Draft) -> Iterator[_Piece]:
    """Each is in the cell that holds its centre."""
    width, height = source.tile_size
    for layer in source.layers:
        if isinstance(layer, TileLayer):
            top = layer.row + math.floor(layer.look.offset[1] / height + 0.5)
            left = layer.column + math.floor(layer.look.offset[0] / width + 0.5)
            for row, column in zip(*layer.gids.nonzero(), strict=True):
                tile = layer.tiles[int(layer.gids[row, column])]
                cell = top + int(row), left + int(column)
                yield _Piece(tile.kind or layer.look.kind, layer.name, cell, MapObject(tile=tile))
        elif isinstance(layer, ObjectLayer):
            for placed in layer.objects:
                x, y = placed.bounds().center
                cell = math.floor(y / height), math.floor(x / width)
                yield _Piece(placed.kind or layer.look.kind, layer.name, cell, placed)
        else:
            draft.warn("a board has no pictures, so this one is left out", layer=layer.name)


def _find_corner(cells: list[Cell], draft: Draft) -> None:
    """On an infinite map the board is as near to the origin as it can be, and hold its pieces."""

    def start(places: tuple[int, ...]) -> int:
        if max(places) - min(places) < SIZE:
            return min(max(0, max(places) - SIZE + 1), min(places))
        return 0 if any(0 <= place < SIZE for place in places) else min(places)

    rows, columns = zip(*cells or [(0, 0)], strict=True)
    draft.corner = start(rows), start(columns)
    if any(draft.corner) and min(max(each) - min(each) for each in (rows, columns)) < SIZE - 1:
        message = "the board's top left corner is taken to be here, since its pieces leave a choice"
        draft.warn(message, (0, 0))


def _lay(piece: _Piece, source: Map, draft: Draft) -> None:
    (top, left), placed = draft.corner, piece.placed
    cell = piece.cell[0] - top, piece.cell[1] - left
    bounds = placed.bounds()
    across, down = bounds.width / source.tile_size[0], bounds.height / source.tile_size[1]
    if not piece.kind:
        what = "tile" if placed.tile else "object"
        draft.warn(f"this {what} has no class, so it is left out", cell, piece.layer)
    elif (name := _NAMES.get(squeeze(piece.kind))) is None:
        draft.refuse(unknown("class", piece.kind[:60], MARKS), cell, piece.layer)
    elif max(across, down) > _LARGEST:
        message = f"the {name} is {across:.3g} by {down:.3g} cells; make it the size of one"
        draft.refuse(message, cell, piece.layer)
    elif cell not in CELLS:
        extent = f"columns {left} to {left + SIZE - 1} and rows {top} to {top + SIZE - 1}"
        draft.refuse(f"the {name} is off the board, which is {extent}", cell, piece.layer)
    else:
        draft.marks[cell].append(_TURNED.get(name, name) if _is_turned(placed) else name)
        draft.layers[cell] = piece.layer
        if key := next(iter(placed.properties), None):
            message = f"the {name}'s property '{key[:60]}' is left out; only the map has settings"
            draft.warn(message, cell)


def _is_turned(placed: MapObject) -> bool:
    """Whether its picture lies on its side. A rocket flies the way that it is seen to point."""
    return placed.tile is not None and placed.tile.flips.diagonal != round(placed.rotation / 90) % 2
