"""Any menu as a cream sheet: the suite's pause menu and its pages, a question, a list."""

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art.shapes import GOLD, GREEN, RED, WHITE
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.games.pixel_fruits.views.widgets import (
    paint_bar,
    paint_button,
    paint_modal,
    paint_text_button,
)
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import LEFT
from arcade_suite.stage.menu import Item, Menu

_HEAD, _FOOT, _MARGIN = 76, 14, 28
_ITEM, _LINE, _NOTE = 54, 32, 24
_CONTROL = 220
"""The width of a setting's value, with its two arrows."""


class CreamSheet:
    def __init__(self, canvas: Canvas, menu: Menu) -> None:
        is_wide = bool(menu.table or menu.note or any(item.value for item in menu.items))
        width = min(canvas.width - 34, 600 if is_wide else 400)
        inner = width - 2 * _MARGIN
        note = len(canvas.wrap(menu.note, style.BODY, inner)) * _NOTE + 12 if menu.note else 0
        table = len(menu.table) * _LINE + 8 * bool(menu.table)
        wanted = table + len(menu.items) * _ITEM
        squeeze = min(1, (canvas.height - 28 - _HEAD - note - _FOOT) / wanted)
        height = _HEAD + note + wanted * squeeze + _FOOT
        self._menu, self._sheet = (
            menu,
            Rect.around(*canvas.rect.center, width, height).moved(-3, -3),
        )
        self._note = Rect(self._sheet.left + _MARGIN, self._sheet.top + _HEAD, inner, 0)
        first, line, step = self._note.moved(0, note), _LINE * squeeze, _ITEM * squeeze
        self._rows = [
            first.moved(0, n * line)._replace(height=line) for n in range(len(menu.table))
        ]
        for n, item in enumerate(menu.items):
            item.rect = first.moved(0, table * squeeze + n * step)._replace(height=step - 11)
            item.divide = (_control(item.rect).center_x - item.rect.left) / inner

    def paint(self, canvas: Canvas) -> None:
        with canvas.aligned():
            self._paint(canvas)

    def _paint(self, canvas: Canvas) -> None:
        menu, sheet = self._menu, self._sheet
        paint_modal(canvas, sheet)
        canvas.text(
            menu.title, sheet.center_x, sheet.top + 40, style.title(36), max_width=self._note.width
        )
        if menu.note:
            canvas.paragraph(menu.note, self._note, style.BODY)
        for n, (cells, row) in enumerate(zip(menu.table, self._rows, strict=True)):
            if n % 2:
                canvas.panel(style.TRACK, row)
            for place, cell in enumerate(cells):
                x, room = row.left + row.width * (place + 0.5) / len(cells), row.width / len(cells)
                canvas.text(
                    cell, x, row.center_y, style.BODY if n else style.CAPTION, max_width=room - 10
                )
        for item in menu.items:
            fill = GOLD if item is menu.focus else WHITE
            if item.value is not None:
                _paint_setting(canvas, item, item.value(), paint_button(canvas, item, menu, WHITE))
            else:
                paint_text_button(canvas, item, menu, fill if item.choose else style.GREY)


def _control(rect: Rect) -> Rect:
    width = min(_CONTROL, rect.width * 0.45)
    return Rect(rect.right - 10 - width, rect.top, width, rect.height)


def _paint_setting(canvas: Canvas, item: Item, value: str | float, face: Rect) -> None:
    control, y = _control(face), face.center_y
    room = control.left - face.left - 20
    canvas.text(item.label, face.left + 16, y, style.BODY, align=LEFT, max_width=room)
    if item.adjust is not None:
        for arrow, x in (("<", control.left + 10), (">", control.right - 10)):
            canvas.text(arrow, x, y, style.HEADING._replace(color=RED))
    if isinstance(value, str):
        canvas.text(value, *control.center, style.BODY, max_width=control.width - 48)
    else:
        paint_bar(canvas, Rect.around(*control.center, control.width - 56, 16), value, GREEN)
