"""Lays out and paints menus, the suite's pause and options pages among them."""

from collections.abc import Sequence
from itertools import pairwise

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.art import font, panels
from arcade_suite.games.framehopper.art.palette import BLACK, SLATE, YELLOW
from arcade_suite.games.framehopper.views.pen import (
    BAND,
    CENTER,
    HEIGHT,
    MIDDLE,
    RIGHT,
    SCREEN,
    VIEWPORT,
    put_box,
    write,
    write_lines,
)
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


def paint_page(canvas: Canvas, menu: Menu) -> None:
    """A menu in a box of its own, over whatever it has stopped."""
    canvas.fill(SCREEN, BLACK, 0.6)
    title, has_values = menu.title.upper(), any(item.value for item in menu.items)
    snug = max(list_width(menu), 2 * font.width(title)) + 32
    width = _WIDE if menu.table or menu.note or has_values else min(snug, _WIDE)
    paragraphs = menu.note.upper().splitlines()
    note = [line for paragraph in paragraphs for line in font.wrap(paragraph, _WIDE - 24)]
    table = _table_lines(menu.table)
    above = sum(tall + 8 for tall in (len(note) * font.LINE, len(table) * _TABLE_LINE) if tall)
    height = 40 + above + len(menu.items) * ROW
    room = VIEWPORT.height if height < VIEWPORT.height - 8 else HEIGHT
    box = Rect(MIDDLE - width // 2, (room - height) // 2, width, height)
    if box.bottom > BAND.top:
        canvas.fill(BAND, BLACK)
    put_box(canvas, box)
    if 2 * font.width(title) < width - 12:
        canvas.put(font.headline(title), MIDDLE, box.top + 10)
    else:
        write(canvas, font.shorten(title, width - 12), MIDDLE, box.top + 14, "Y", CENTER)
    write_lines(canvas, note, MIDDLE, box.top + 32, "C", CENTER)
    for row, cells in enumerate(table):
        y = box.top + 24 + above - (len(table) - row) * _TABLE_LINE
        for column, (cell, x) in enumerate(zip(cells, _COLUMNS, strict=False)):
            write(canvas, cell, box.left + x, y, "Y" if row == 0 else "C" if column == 0 else "W")
    top = box.bottom - 7 - len(menu.items) * ROW
    paint_list(canvas, menu, top, 0, _WIDE - 16 if has_values else None)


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
    if item.adjust is None:
        room = int(rect.width) - _GUTTER - font.width(item.label.upper()) - 12
        write(canvas, font.shorten(_listed(str(item.value())), room), rect.right - 4, y, "C", RIGHT)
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
