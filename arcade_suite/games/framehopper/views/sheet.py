"""Lays out and paints menus, the suite's pause and options pages among them."""

from collections.abc import Sequence
from itertools import pairwise

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.palette import BLACK, SLATE, YELLOW
from arcade_suite.games.framehopper.views.layout import BAND, HEIGHT, MIDDLE, SCREEN, VIEWPORT
from arcade_suite.games.framehopper.views.pen import CENTER, RIGHT, put_box, write, write_lines
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu

ROW = 14
_GUTTER = 20
"""Left of each label, for the cursor."""
_SETTING = 84
"""The width of a setting's value, with its arrows."""
_WIDE = 244
_TABLE_LINE = 12
"""Has room for an accent under a cedilla."""
_COLUMNS = (14, 68, 168, _WIDE)
"""Where the name, the keys and the buttons of a control begin, and where they end."""


class BoxSheet:
    """A menu in a box of its own, over whatever it has stopped."""

    def __init__(self, _canvas: Canvas, menu: Menu) -> None:
        self._menu, has_values = menu, any(item.value for item in menu.items)
        snug = max(list_width(menu), 2 * font.width(menu.title.upper())) + 32
        width = _WIDE if menu.table or menu.note or has_values else min(snug, _WIDE)
        paragraphs = menu.note.upper().splitlines()
        self._note = [line for each in paragraphs for line in font.wrap(each, _WIDE - 24)]
        self._table = _table_lines(menu.table)
        parts = len(self._note) * font.LINE, len(self._table) * _TABLE_LINE
        self._above = sum(tall + 8 for tall in parts if tall)
        height = 40 + self._above + len(menu.items) * ROW
        room = VIEWPORT.height if height < VIEWPORT.height - 8 else HEIGHT
        self._box = Rect(MIDDLE - width // 2, (room - height) // 2, width, height)
        top = self._box.bottom - 7 - len(menu.items) * ROW
        lay_out_list(menu, top, _WIDE - 16 if has_values else None)

    def paint(self, canvas: Canvas) -> None:
        box, table, title = self._box, self._table, self._menu.title.upper()
        canvas.fill(SCREEN, BLACK, 0.6)
        if box.bottom > BAND.top:
            canvas.fill(BAND, BLACK)
        put_box(canvas, box)
        if 2 * font.width(title) < (room := int(box.width) - 12):
            canvas.put(font.headline(title), MIDDLE, box.top + 10)
        else:
            write(canvas, font.shorten(title, room), MIDDLE, box.top + 14, "Y", CENTER)
        write_lines(canvas, self._note, MIDDLE, box.top + 32, "C", CENTER)
        for row, cells in enumerate(table):
            y = box.top + 24 + self._above - (len(table) - row) * _TABLE_LINE
            for column, (cell, x) in enumerate(zip(cells, _COLUMNS, strict=False)):
                color = "Y" if row == 0 else "C" if column == 0 else "W"
                write(canvas, cell, box.left + x, y, color)
        paint_list(canvas, self._menu, 0)


def list_width(menu: Menu) -> int:
    return max(font.width(item.label.upper()) for item in menu.items) + _GUTTER


def lay_out_list(menu: Menu, top: float, width: int | None = None) -> Menu:
    """The items one under another, centred on the screen."""
    width = width or list_width(menu) + _GUTTER // 2
    for row, item in enumerate(menu.items):
        item.rect = Rect(MIDDLE - width // 2, top + row * ROW, width, ROW)
        item.divide = 1 - _SETTING / 2 / width
    return menu


def paint_list(canvas: Canvas, menu: Menu, tick: int) -> None:
    for item in menu.items:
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
    if item.adjust is None:
        room = int(rect.width) - _GUTTER - font.width(item.label.upper()) - 12
        write(canvas, font.shorten(_listed(str(item.value())), room), rect.right - 4, y, "C", RIGHT)
        return
    middle, value = rect.right - _SETTING // 2, item.value()
    write(canvas, "<", rect.right - _SETTING, y, "O" if focused else "e")
    write(canvas, ">", rect.right, y, "O" if focused else "e", RIGHT)
    if isinstance(value, str):
        write(canvas, value.upper(), middle, y, color, CENTER)
        return
    for step in range(10):
        lit = step < round(value * 10)
        canvas.fill(Rect(middle - 34 + step * 7, y, 5, 7), YELLOW if lit else SLATE)


def _listed(controls: str) -> str:
    return controls.upper().replace(" / ", ", ")


def _table_lines(table: Sequence[tuple[str, ...]]) -> list[list[str]]:
    """A row takes as many lines as its longest cell needs."""
    lines: list[list[str]] = []
    for row in table:
        cells = [
            font.wrap(_listed(cell), right - left - 8)
            for cell, (left, right) in zip(row, pairwise(_COLUMNS), strict=True)
        ]
        for line in range(max(map(len, cells))):
            lines.append([cell[line] if line < len(cell) else "" for cell in cells])
    return lines
