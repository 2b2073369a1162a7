"""Draws Fruit Drop's boards on one picture, as they are laid out before the deal.

python scripts/fruit_drop_sheet.py OUT.png [CHAPTER ...]
"""

import argparse
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import FRUIT_ICONS, layers
from arcade_suite.games.fruit_drop.levels.board import CELLS, SIZE
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, Level, levels_of
from arcade_suite.graphics.pictures import Drawing

_HEAD, _GAP = 22, 10


@cache
def _image(drawing: Drawing, scale: float) -> Image.Image:
    return drawing.rasterise(scale).image


def draw_board(level: Level, cell: int) -> Image.Image:
    """A goal that never falls has its count in red."""
    image = Image.new("RGBA", (SIZE * cell, SIZE * cell + _HEAD), "white")
    pen, font, scale = ImageDraw.Draw(image), ImageFont.load_default(13), cell / CELL

    def put(drawing: Drawing, x: float, y: float, scale: float = scale) -> None:
        art = _image(drawing, scale)
        image.alpha_composite(art, (round(x - art.width / 2), round(y - art.height / 2)))

    pen.text((0, 4), f"{level.number}", "#14507d", font)
    for n, (fruit, need) in enumerate(level.targets.items()):
        put(FRUIT_ICONS[fruit], 42 + 46 * n, 11, 0.18)
        pen.text((53 + 46 * n, 4), str(need), "#14507d" if fruit in level.fruits else "red", font)
    for row, column in CELLS:
        x, y = column * cell, row * cell + _HEAD
        pen.rectangle((x, y, x + cell, y + cell), ("#d5eef7", "#c3e4f1")[(row + column) % 2])
    for (row, column), tile in level.layout.items():
        x, y = column * cell + cell // 2, row * cell + cell // 2 + _HEAD
        for drawing, dx, dy in layers(tile):
            put(drawing, x + dx * scale, y + dy * scale)
        if tile.fuse:
            pen.text((x + 21 * scale, y + 21 * scale), str(tile.fuse), "white", font, "mm")
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw Fruit Drop's boards on one picture.")
    parser.add_argument("out", metavar="OUT.png", type=Path)
    parser.add_argument("chapters", metavar="CHAPTER", type=int, nargs="*", help="else all")
    options = parser.parse_args()
    numbers = [
        n for chapter in options.chapters or range(1, CHAPTERS + 1) for n in levels_of(chapter)
    ]
    across, cell = {20: (5, 34), 40: (10, 22), 60: (10, 22)}.get(len(numbers), (20, 16))
    boards = [draw_board(numbered_level(number), cell) for number in numbers]
    width, height = (side + _GAP for side in boards[0].size)
    sheet = Image.new(
        "RGB", (across * width + _GAP, len(boards) // across * height + _GAP), "white"
    )
    for n, board in enumerate(boards):
        sheet.paste(board, (_GAP + n % across * width, _GAP + n // across * height))
    sheet.save(options.out, "PNG")


if __name__ == "__main__":
    main()
