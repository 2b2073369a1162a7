"""The suite's pause menu, and the pages behind it, as a card."""

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.views import style, widgets
from arcade_suite.games.fruit_drop.views.layout import CARD_WIDTH, row, share
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.text import LEFT
from arcade_suite.stage.menu import Item, Menu

_HEAD = 108
_FOOT = 18
_ITEM = 76
_LINE = 50
_NOTE = 28
_CONTROL = 230
"""The width of a setting's value, with its two arrows."""

_TRACK = Panel("#bfdff0", 8)
_LEVEL = Panel(svg.linear(style.SUNNY.light, style.SUNNY.main), 8)
_CHEVRON = icons.sized(icons.CHEVRON, 24)


class CardSheet:
    def __init__(self, canvas: Canvas, menu: Menu) -> None:
        wanted = len(menu.table) * _LINE + len(menu.items) * _ITEM
        note = len(canvas.wrap(menu.note, style.BODY, CARD_WIDTH - 64)) if menu.note else 0
        head = _HEAD + note * _NOTE + (14 if menu.table or note else 0)
        squeeze = min(1, (canvas.height - 24 - head - _FOOT) / wanted)
        sheet = Rect.around(*canvas.rect.center, CARD_WIDTH, head + wanted * squeeze + _FOOT)
        line, step = _LINE * squeeze, _ITEM * squeeze
        self._menu, self._sheet = menu, sheet
        self._rows = [row(sheet, head - 24 + n * line, line) for n in range(len(menu.table))]
        margin = 32 if any(item.value for item in menu.items) else 72
        for n, item in enumerate(menu.items):
            item.rect = row(sheet, head + len(menu.table) * line + n * step, step - 14, margin)
            item.divide = (_control(item.rect).center_x - item.rect.left) / item.rect.width

    def paint(self, canvas: Canvas) -> None:
        menu, sheet = self._menu, self._sheet
        canvas.fill(canvas.rect, style.VEIL, 0.6)
        canvas.panel(style.CARD, sheet)
        canvas.text(
            menu.title, sheet.center_x, sheet.top + 56, style.HEADING, max_width=CARD_WIDTH - 64
        )
        if menu.note:
            canvas.paragraph(menu.note, row(sheet, _HEAD - 8, 0), style.BODY)
        for n, (cells, box) in enumerate(zip(menu.table, self._rows, strict=True)):
            if n % 2:
                canvas.panel(style.WELL, box)
            for cell, place in zip(cells, share(box, len(cells), 0), strict=True):
                lettering = style.BODY if n else style.LABEL._replace(size=18)
                canvas.text(cell, *place.center, lettering, max_width=place.width - 12)
        for item in menu.items:
            focused, down = item is menu.focus, item is menu.pressed
            if item.value is not None:
                _paint_setting(canvas, item, item.value(), focused=focused)
                continue
            look = style.FADED if item.choose is None else style.SUNNY if focused else style.SKY
            widgets.paint_button(canvas, item.rect, look, item.label, focused=focused, down=down)


def _control(rect: Rect) -> Rect:
    return Rect(rect.right - 14 - _CONTROL, rect.top, _CONTROL, rect.height)


def _paint_setting(canvas: Canvas, item: Item, value: str | float, *, focused: bool) -> None:
    rect, control = item.rect, _control(item.rect)
    if focused:
        canvas.panel(widgets.FOCUS._replace(radius=27), rect.inset(-5))
    canvas.panel(style.WELL, rect)
    room = control.left - rect.left - 28
    canvas.text(item.label, rect.left + 22, rect.center_y, style.STRONG, align=LEFT, max_width=room)
    if item.adjust is not None:
        canvas.put(_CHEVRON, control.left + 12, rect.center_y, flip=True, tint=style.SKY.lip)
        canvas.put(_CHEVRON, control.right - 12, rect.center_y, tint=style.SKY.lip)
    if isinstance(value, str):
        canvas.text(value, *control.center, style.BODY, max_width=_CONTROL - 56)
        return
    track = Rect.around(*control.center, _CONTROL - 68, 16)
    canvas.panel(_TRACK, track)
    if value:
        canvas.panel(_LEVEL, track._replace(width=track.width * value))
