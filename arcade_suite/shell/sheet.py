"""Lays out and paints a page of the pause menu in the suite's own look."""

from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT
from arcade_suite.shell import style
from arcade_suite.shell.widgets import caps_width, divide_of, paint_caps, paint_item
from arcade_suite.stage.menu import Menu

_MARGIN = 32
_TITLE_HEIGHT = 96
_ITEM_HEIGHT = 66
_ROW_HEIGHT = 44
_NOTE_HEIGHT = 30


class SuiteSheet:
    def __init__(self, canvas: Canvas, menu: Menu) -> None:
        has_settings = any(item.value for item in menu.items)
        width = min(780 if menu.table else 640 if has_settings else 520, canvas.width - 32)
        note = canvas.wrap(menu.note, style.BODY, width - 2 * _MARGIN) if menu.note else ()
        heading = _TITLE_HEIGHT + len(note) * _NOTE_HEIGHT + (16 if note else 0)
        wanted = len(menu.table) * _ROW_HEIGHT + len(menu.items) * _ITEM_HEIGHT
        frame = heading + _MARGIN + (12 if menu.table else -12)
        squeeze = min(1, (canvas.height - 24 - frame) / wanted)
        sheet = Rect.around(*canvas.rect.center, width, frame + wanted * squeeze)
        row = Rect(sheet.left + _MARGIN, sheet.top + heading, width - 2 * _MARGIN, 0)
        self._menu, self._note, self._sheet = menu, note, sheet
        self._first_row = row._replace(height=_ROW_HEIGHT * squeeze)
        row = row.moved(0, len(menu.table) * _ROW_HEIGHT * squeeze + (24 if menu.table else 0))
        for item in menu.items:
            item.rect = row._replace(height=(_ITEM_HEIGHT - 12) * squeeze)
            item.divide = divide_of(item.rect)
            row = row.moved(0, _ITEM_HEIGHT * squeeze)

    def paint(self, canvas: Canvas) -> None:
        menu, sheet, row = self._menu, self._sheet, self._first_row
        canvas.fill(canvas.rect, style.NIGHT, 0.72)
        canvas.panel(style.SHEET, sheet)
        x, room = sheet.center_x, sheet.width - 48
        canvas.text(menu.title, x, sheet.top + 52, style.HEADING, max_width=room)
        for number, line in enumerate(self._note):
            canvas.text(line, x, sheet.top + 106 + number * _NOTE_HEIGHT, style.BODY)
        for number, cells in enumerate(menu.table):
            _paint_row(canvas, cells, row.moved(0, number * row.height), number)
        for item in menu.items:
            paint_item(canvas, item, menu)


def _paint_row(canvas: Canvas, cells: tuple[str, ...], row: Rect, number: int) -> None:
    name, *columns = cells
    first = row.width * 0.3
    column = (row.width - first) / len(columns)
    if number % 2:
        canvas.panel(style.BUTTON, row, alpha=0.7)
    canvas.text(name, row.left + 14, row.center_y, style.BODY, align=LEFT, max_width=first - 14)
    for index, cell in enumerate(columns):
        x = row.left + first + (index + 0.5) * column
        if number == 0:
            canvas.text(cell, x, row.center_y, style.CAPTION, max_width=column - 8)
        elif cell:
            labels = cell.split(" / ")
            paint_caps(canvas, labels, x - caps_width(canvas, labels) / 2, row.center_y)
