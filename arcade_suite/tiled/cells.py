"""Decodes a tile layer's cells, never inflating more than its size has room for."""

import base64
import json
import re
import zlib
from array import array
from typing import NamedTuple

import numpy as np
import zstandard

from arcade_suite.tiled.limits import MAX_NUMBER, Budget, Refusal, check_size
from arcade_suite.tiled.model import Gids
from arcade_suite.tiled.node import Node

_NOT_CSV = re.compile(r"[^0-9, \t\r\n]")
_NOT_AN_ID = "has a cell that is not a tile id, a whole number from 0 to 4294967295"


class Block(NamedTuple):
    """Rows of cells, and the cell at their top left."""

    column: int
    row: int
    gids: Gids


def blocks(layer: Node) -> list[Node]:
    """The parts of a layer that hold data: an infinite map's chunks, or else the layer itself."""
    return layer.children("chunks") if "chunks" in layer else [layer]


def count_cells(layer: Node, budget: Budget) -> None:
    """Charge a layer's size to the budget. Done for every layer before any is decoded."""
    with layer.refusing():
        for block in blocks(layer):
            size = block.whole("width", 0), block.whole("height", 0)
            check_size(*size)
            budget.chunks.spend()
            budget.cells.spend(size[0] * size[1])


def read_cells(layer: Node, budget: Budget, *, infinite: bool) -> Block:
    """All that is painted on a layer, as one block without empty edges."""
    if infinite and is_blank(layer):
        return _join([], budget)
    with layer.refusing():
        parts = [_trim(read_block(block, layer)) for block in blocks(layer)]
        return _join([part for part in parts if part.gids.size], budget)


def is_blank(layer: Node) -> bool:
    """Whether it has no data at all, which is how an infinite map saves an empty layer."""
    data = layer.values.get("data") or ""
    return "chunks" not in layer and isinstance(data, str) and not data.strip()


def read_block(block: Node, layer: Node) -> Block:
    columns, rows = block.whole("width"), block.whole("height")
    data, encoding = block.values.get("data", ""), layer.text("encoding") or "csv"
    if isinstance(data, list):
        _check_count(len(data), columns, rows)
        gids = _from_list(data)
    elif encoding == "csv":
        gids = _from_csv(block.text("data"), columns, rows)
    elif encoding == "base64":
        gids = _from_base64(block.text("data"), layer.text("compression"), columns, rows)
    else:
        raise Refusal(f"has the unknown encoding '{encoding[:40]}'; save it as CSV")
    column, row = (block.whole(key, 0, least=-MAX_NUMBER) for key in "xy")
    return Block(column, row, gids.reshape(rows, columns))


def _check_count(found: int, columns: int, rows: int) -> None:
    if found != columns * rows:
        raise Refusal(f"has {found:,} cells, but {columns} by {rows} needs {columns * rows:,}")


def _from_list(values: list[int]) -> Gids:
    try:
        return np.array(array("I", values), np.uint32)
    except (TypeError, OverflowError):
        raise Refusal(_NOT_AN_ID) from None


def _from_csv(text: str, columns: int, rows: int) -> Gids:
    text = text.strip().removesuffix(",")
    _check_count(text.count(",") + 1 if text else 0, columns, rows)
    if _NOT_CSV.search(text):
        raise Refusal(_NOT_AN_ID)
    try:
        return _from_list(json.loads(f"[{text}]"))
    except ValueError:
        raise Refusal(_NOT_AN_ID) from None


def _from_base64(text: str, compression: str, columns: int, rows: int) -> Gids:
    size = 4 * columns * rows
    try:
        packed = base64.b64decode(text.encode().translate(None, b" \t\r\n"), validate=True)
        data = _inflate(packed, compression, size + 1)
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise Refusal(f"its {compression or 'base64'} data is cut short or damaged") from None
    if len(data) > size:
        raise Refusal(f"has more than the {columns * rows:,} cells that {columns} by {rows} needs")
    _check_count(len(data) // 4, columns, rows)
    return np.frombuffer(data, "<u4")


def _inflate(packed: bytes, compression: str, most: int) -> bytes:
    """Up to `most` bytes. Data that is no longer than that must also end properly."""
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS)
        data = stream.decompress(packed, most)
        if len(data) < most and not stream.eof:
            raise ValueError("no end")
        return data
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    if compression:
        raise Refusal(f"has the unknown compression '{compression[:40]}'; save it as CSV")
    return packed


def _trim(block: Block) -> Block:
    rows, columns = (np.flatnonzero(block.gids.any(axis=axis)) for axis in (1, 0))
    if not rows.size:
        return Block(0, 0, block.gids[:0, :0])
    gids = block.gids[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return Block(block.column + int(columns[0]), block.row + int(rows[0]), gids)


def _join(parts: list[Block], budget: Budget) -> Block:
    if len(parts) < 2:
        return parts[0] if parts else Block(0, 0, np.zeros((0, 0), np.uint32))
    left, top = min(part.column for part in parts), min(part.row for part in parts)
    columns = max(part.column + part.gids.shape[1] for part in parts) - left
    rows = max(part.row + part.gids.shape[0] for part in parts) - top
    check_size(columns, rows)
    budget.cells.spend(max(0, columns * rows - sum(part.gids.size for part in parts)))
    gids = np.zeros((rows, columns), np.uint32)
    for column, row, part in parts:
        gids[row - top :, column - left :][: part.shape[0], : part.shape[1]] = part
    return Block(left, top, gids)
