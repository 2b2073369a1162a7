"""Buttons and key caps in the suite's own look."""

from collections.abc import Sequence

from arcade_suite.core.geometry import Rect
from arcade_suite.graphics import svg
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.panel import Panel
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT
from arcade_suite.shell import style
from arcade_suite.stage.menu import Item, Menu

_CAP_HEIGHT = 28
_CAP_GAP = 5
_SETTING_WIDTH = 250
_LEVELS = 10
_NOTCH = Panel("#ffffff", 4)
_CHEVRON = Drawing(16, 24, svg.line("M4 4L12 12L4 20", "#ffffff", 4))


def paint_item(canvas: Canvas, item: Item, menu: Menu) -> None:
    focused = item is menu.focus
    rect = item.rect.moved(0, 2) if item is menu.pressed else item.rect
    lettering = style.FOCUSED_LABEL if focused else style.LABEL
    alpha = 1 if item.choose or item.adjust else 0.4
    canvas.panel(style.FOCUSED if focused else style.BUTTON, rect, alpha=alpha)
    if item.value is None:
        canvas.text(item.label, *rect.center, lettering, max_width=rect.width - 24, alpha=alpha)
        return
    (x, y), width = rect.center, rect.width
    if item.label:
        x, width = rect.right - _SETTING_WIDTH / 2 - 6, _SETTING_WIDTH
        room = rect.width - _SETTING_WIDTH - 32
        canvas.text(item.label, rect.left + 22, y, lettering, align=LEFT, max_width=room)
    for side in (-1, 1) if item.adjust else ():
        canvas.put(_CHEVRON, x + side * (width / 2 - 20), y, flip=side < 0, tint=lettering.color)
    value = item.value()
    if isinstance(value, str):
        canvas.text(value, x, y, lettering, max_width=width - (76 if item.adjust else 20))
        return
    for notch in range(_LEVELS):
        box = Rect.around(x + (notch - (_LEVELS - 1) / 2) * 17, y, 12, 24)
        lit = notch < round(value * _LEVELS)
        canvas.panel(
            _NOTCH, box, tint=lettering.color if focused else style.GOLD, alpha=1 if lit else 0.2
        )


def divide_of(rect: Rect) -> float:
    """For `Item.divide`: the middle of a setting's value."""
    return 1 - (_SETTING_WIDTH / 2 + 6) / rect.width


def paint_progress(canvas: Canvas, share: float, rect: Rect, alpha: float = 1) -> None:
    canvas.panel(_NOTCH, rect, alpha=0.16 * alpha)
    done = rect._replace(width=max(rect.width * share, rect.height))
    canvas.panel(_NOTCH, done, tint=style.GOLD, alpha=alpha)


def caps_width(canvas: Canvas, labels: Sequence[str]) -> float:
    return sum(_cap_width(canvas, label) + _CAP_GAP for label in labels) - _CAP_GAP


def paint_caps(canvas: Canvas, labels: Sequence[str], left: float, y: float) -> None:
    """A row of key caps."""
    for label in labels:
        box = Rect(left, y - _CAP_HEIGHT / 2 - 1, _cap_width(canvas, label), _CAP_HEIGHT)
        canvas.panel(style.KEY_CAP, box)
        canvas.text(label, *box.center, style.KEY)
        left = box.right + _CAP_GAP


def _cap_width(canvas: Canvas, label: str) -> float:
    return _CAP_HEIGHT + 2 if len(label) == 1 else canvas.measure(label, style.KEY) + 16
