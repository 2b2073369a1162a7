"""Draws the pieces, and a board as it is laid out before the deal. It needs no window."""

import math
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, FUSE_AT, layers
from arcade_suite.games.fruit_drop.levels.board import CELLS, SIZE, Tile
from arcade_suite.games.fruit_drop.levels.marks import MARKS
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.graphics.pictures import Drawing

_INK, _SQUARES = "#14507d", ("#d5eef7", "#c3e4f1")
_HEAD = 22
"""The height of the line above a board. It grows with cells that are larger than `_SMALL`."""
_SMALL = 40


def draw_pieces(columns: int, side: int) -> Image.Image:
    """The tileset's picture."""
    sheet = Image.new("RGBA", (columns * side, math.ceil(len(MARKS) / columns) * side))
    for number, mark in enumerate(MARKS.values()):
        row, column = divmod(number, columns)
        _put_tile(tile := Image.new("RGBA", (side, side)), mark.tile, side / 2, side / 2, side)
        sheet.paste(tile, (column * side, row * side))
    return sheet


def draw_board(level: Level, cell: int) -> Image.Image:
    """A goal that never falls has its count in red."""
    zoom = max(cell / _SMALL, 1)
    head = round(_HEAD * zoom)
    image = Image.new("RGBA", (SIZE * cell, SIZE * cell + head), "white")
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(13 * zoom)
    pen.text((0, head / 2), str(level.number or ""), _INK, font, "lm")
    for n, (fruit, need) in enumerate(level.targets.items()):
        x = ((42 if level.number else 14) + 46 * n) * zoom
        _put(image, FRUIT_ICONS[fruit], x, head / 2, 0.18 * zoom)
        color = _INK if fruit in level.fruits else "red"
        pen.text((x + 11 * zoom, head / 2), str(need), color, font, "lm")
    if cell > _SMALL:
        terms = f"{level.goal:,} points in {level.moves} moves"
        pen.text((image.width - 5 * zoom, head / 2), terms, _INK, font, "rm")
    for row, column in CELLS:
        left, top = column * cell, row * cell + head
        pen.rectangle((left, top, left + cell, top + cell), _SQUARES[(row + column) % 2])
    for (row, column), tile in level.layout.items():
        x, y = (column + 0.5) * cell, (row + 0.5) * cell + head
        _put_tile(image, tile, x, y, cell)
        if tile.fuse:
            at = x + FUSE_AT[0] * cell / CELL, y + FUSE_AT[1] * cell / CELL
            pen.text(at, str(tile.fuse), "white", font, "mm")
    return image


def _put_tile(image: Image.Image, tile: Tile, x: float, y: float, side: int) -> None:
    scale = side / CELL
    for drawing, dx, dy in layers(tile):
        _put(image, drawing, x + dx * scale, y + dy * scale, scale)


def _put(image: Image.Image, drawing: Drawing, x: float, y: float, scale: float) -> None:
    art = _image(drawing, scale)
    image.alpha_composite(art, (round(x - art.width / 2), round(y - art.height / 2)))


@cache
def _image(drawing: Drawing, scale: float) -> Image.Image:
    return drawing.rasterise(scale).image
