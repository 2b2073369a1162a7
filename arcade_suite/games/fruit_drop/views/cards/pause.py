"""The suite's pause menu, and the pages behind it, as a card."""

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fruit_drop.art import icons
from arcade_suite.games.fruit_drop.views import theme, widgets
from arcade_suite.games.fruit_drop.views.cards.card import VEIL, WIDTH, row
from arcade_suite.games.fruit_drop.views.layout import share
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
_LEVEL = Panel(svg.linear(theme.SUNNY.light, theme.SUNNY.main), 8)
_CHEVRON = icons.sized(icons.CHEVRON, 24)


def paint_pause(canvas: Canvas, menu: Menu) -> None:
    wanted = len(menu.table) * _LINE + len(menu.items) * _ITEM
    note = len(canvas.wrap(menu.note, theme.BODY, WIDTH - 64)) if menu.note else 0
    head = _HEAD + note * _NOTE + (14 if menu.table or note else 0)
    squeeze = min(1, (canvas.height - 24 - head - _FOOT) / wanted)
    sheet = Rect.around(*canvas.rect.center, WIDTH, head + wanted * squeeze + _FOOT)
    canvas.fill(canvas.rect, VEIL, 0.6)
    canvas.panel(theme.CARD, sheet)
    canvas.text(menu.title, sheet.center_x, sheet.top + 56, theme.HEADING, max_width=WIDTH - 64)
    if note:
        canvas.paragraph(menu.note, row(sheet, _HEAD - 8, note * _NOTE), theme.BODY)

    line, step = _LINE * squeeze, _ITEM * squeeze
    for n, cells in enumerate(menu.table):
        box = row(sheet, head - 24 + n * line, line)
        if n % 2:
            canvas.panel(theme.WELL, box)
        for cell, place in zip(cells, share(box, len(cells), 0), strict=True):
            style = theme.BODY if n else theme.LABEL._replace(size=18)
            canvas.text(cell, *place.center, style, max_width=place.width - 12)
    margin = 32 if any(item.value for item in menu.items) else 72
    for n, item in enumerate(menu.items):
        item.rect = row(sheet, head + len(menu.table) * line + n * step, step - 14, margin)
        if item.value is not None:
            _paint_setting(canvas, item, item.value(), focused=item is menu.focus)
        else:
            focused, down = item is menu.focus, item is menu.pressed
            look = theme.FADED if item.choose is None else theme.SUNNY if focused else theme.SKY
            widgets.paint_button(canvas, item.rect, look, item.label, focused=focused, down=down)


def _paint_setting(canvas: Canvas, item: Item, value: str | float, *, focused: bool) -> None:
    rect = item.rect
    control = Rect(rect.right - 14 - _CONTROL, rect.top, _CONTROL, rect.height)
    item.divide = (control.center_x - rect.left) / rect.width
    if focused:
        canvas.panel(widgets.FOCUS._replace(radius=27), rect.inset(-5))
    canvas.panel(theme.WELL, rect)
    room = control.left - rect.left - 28
    canvas.text(item.label, rect.left + 22, rect.center_y, theme.STRONG, align=LEFT, max_width=room)
    if item.adjust is not None:
        canvas.put(_CHEVRON, control.left + 12, rect.center_y, flip=True, tint=theme.SKY.lip)
        canvas.put(_CHEVRON, control.right - 12, rect.center_y, tint=theme.SKY.lip)
    if isinstance(value, str):
        canvas.text(value, *control.center, theme.BODY, max_width=_CONTROL - 56)
        return
    track = Rect.around(*control.center, _CONTROL - 68, 16)
    canvas.panel(_TRACK, track)
    if value:
        canvas.panel(_LEVEL, track._replace(width=track.width * value))
