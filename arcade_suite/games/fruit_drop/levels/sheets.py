"""Parts a layout into sheets of one piece a cell: the layers in Tiled, and the grids in text."""

from arcade_suite.games.fruit_drop.levels.board import Board, Cell
from arcade_suite.games.fruit_drop.levels.marks import MARKS, marks_of

FRUIT, OBSTACLES, TIMED_BOMBS, STAR = _NAMES = "Fruit", "Obstacles", "Timed bombs", "Star"


def sheets(layout: Board) -> dict[str, dict[Cell, str]]:
    """From back to front."""
    found: dict[str, dict[Cell, str]] = {name: {} for name in _NAMES}
    for cell, tile in layout.items():
        for name in marks_of(tile):
            found[_sheet_of(name)][cell] = name
    return found


def _sheet_of(name: str) -> str:
    tile = MARKS[name].tile
    if tile.fruit or tile.power:
        return FRUIT
    return STAR if tile.star else TIMED_BOMBS if tile.fuse else OBSTACLES
