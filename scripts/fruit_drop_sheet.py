"""Draws Fruit Drop's boards on one picture, as they are laid out before the deal.

python scripts/fruit_drop_sheet.py OUT.png [CHAPTER ...]
"""

import argparse
from pathlib import Path

from PIL import Image

from arcade_suite.games.fruit_drop.editor.pictures import draw_board
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.levels.model import CHAPTERS, levels_of

_GAP = 10


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw Fruit Drop's boards on one picture.")
    parser.add_argument("out", metavar="OUT.png", type=Path)
    parser.add_argument(
        "chapters", metavar="CHAPTER", type=int, nargs="*", default=[], help="else all"
    )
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
    sheet.quantize(dither=Image.Dither.NONE).save(options.out, "PNG", optimize=True)


if __name__ == "__main__":
    main()
