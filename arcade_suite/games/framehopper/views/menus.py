"""Lays out and paints menus, the suite's pause and options pages among them."""

from collections.abc import Sequence

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.palette import BLACK, SLATE, YELLOW
from arcade_suite.games.framehopper.views.pen import (
    CENTER,
    HEIGHT,
    MIDDLE,
    RIGHT,
    SCREEN,
    VIEWPORT,
    put_box,
    write,
)
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu

ROW = 14
_GUTTER = 20
"""Left of each label, for the cursor."""
_SETTING = 84
"""The width of a setting's value, with its arrows."""
_WIDE = 244


def paint_page(canvas: Canvas, menu: Menu) -> None:
    """A menu in a box of its own, over whatever it has stopped."""
    canvas.fill(SCREEN, BLACK, 0.5)
    title = menu.title.upper()
    is_wide = menu.table or any(item.value for item in menu.items)
    width = _WIDE if is_wide else max(list_width(menu), 2 * font.width(title)) + 32
    table = _table_lines(menu.table)
    height = 40 + len(table) * font.LINE + bool(table) * 8 + len(menu.items) * ROW
    room = VIEWPORT.height if height < VIEWPORT.height - 8 else HEIGHT
    box = Rect(MIDDLE - width // 2, (room - height) // 2, width, height)
    put_box(canvas, box)
    canvas.put(font.headline(title), MIDDLE, box.top + 10)
    for row, cells in enumerate(table):
        for column, cell in enumerate(cells):
            color = "Y" if row == 0 else "C" if column == 0 else "W"
            write(canvas, cell, box.left + 8 + column * 76, box.top + 32 + row * font.LINE, color)
    top = box.bottom - 7 - len(menu.items) * ROW
    paint_list(canvas, menu, top, 0, _WIDE - 16 if any(i.value for i in menu.items) else None)


def list_width(menu: Menu) -> int:
    return max(font.width(item.label.upper()) for item in menu.items) + _GUTTER


def paint_list(canvas: Canvas, menu: Menu, top: float, tick: int, width: int | None = None) -> None:
    """The items one under another, centred on the screen."""
    width = width or list_width(menu) + _GUTTER // 2
    for row, item in enumerate(menu.items):
        item.rect = Rect(MIDDLE - width // 2, top + row * ROW, width, ROW)
        paint_item(canvas, item, item is menu.focus, tick)


def paint_item(canvas: Canvas, item: Item, focused: bool, tick: int) -> None:
    rect = item.rect
    y = rect.top + (rect.height - font.HEIGHT) // 2
    color = "e" if not (item.choose or item.adjust) else "Y" if focused else "W"
    write(canvas, item.label.upper(), rect.left + _GUTTER, y, color)
    if focused:
        canvas.put(panels.CURSOR.at(tick), rect.left + 8, y + 3)
    if item.value is None:
        return
    item.divide = 1 - _SETTING / 2 / rect.width
    middle, value = rect.right - _SETTING // 2, item.value()
    write(canvas, "<", rect.right - _SETTING, y, "O" if focused else "e")
    write(canvas, ">", rect.right, y, "O" if focused else "e", RIGHT)
    if isinstance(value, str):
        write(canvas, value.upper(), middle, y, color, CENTER)
        return
    for step in range(10):
        lit = step < round(value * 10)
        canvas.fill(Rect(middle - 34 + step * 7, y, 5, 7), YELLOW if lit else SLATE)


def _table_lines(table: Sequence[tuple[str, ...]]) -> list[list[str]]:
    """A row takes as many lines as its longest cell needs."""
    lines: list[list[str]] = []
    for row in table:
        cells = [font.wrap(cell.upper().replace(" / ", ", "), 74) for cell in row]
        for line in range(max(map(len, cells))):
            lines.append([cell[line] if line < len(cell) else "" for cell in cells])
    return lines
