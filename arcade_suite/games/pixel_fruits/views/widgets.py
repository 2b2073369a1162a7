"""Buttons, bars, key caps and the modal sheet."""

from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.games.pixel_fruits.art.shapes import CREAM, GOLD, NAVY, RED, WHITE, blend, lighter
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT
from arcade_suite.stage.menu import Item, Menu


def paint_button(
    canvas: Canvas, item: Item, menu: Menu, fill: str, *, focused: bool | None = None
) -> Rect:
    """A blank button that sinks onto its shadow when pressed. Returns where its face is."""
    if focused is None:
        focused = menu.focus is item
    if focused:
        across, down = style.BUTTON_SHADOW
        ring = Rect(*item.rect[:2], item.rect.width + across, item.rect.height + down)
        canvas.panel(style.flat(GOLD, 15, 0), ring.inset(-5))
    pressed = menu.pressed is item
    face = item.rect.moved(*style.BUTTON_SHADOW) if pressed else item.rect
    canvas.panel(style.flat(fill) if pressed else style.raised(fill), face)
    return face


def paint_text_button(canvas: Canvas, item: Item, menu: Menu, fill: str) -> None:
    face = paint_button(canvas, item, menu, fill)
    ink = {RED: WHITE, style.GREY: style.MUTED}.get(fill, NAVY)
    lettering = style.BODY._replace(color=ink)
    canvas.text(item.label, *face.center, lettering, max_width=face.width - 20)


def paint_icon_label(canvas: Canvas, icon: Drawing, label: str, rect: Rect) -> None:
    canvas.put(icon, rect.left + 26, rect.center_y)
    left, room = rect.left + 50, rect.width - 58
    canvas.text(
        label, left, rect.center_y, style.BODY._replace(joined=True), align=LEFT, max_width=room
    )


def paint_bar(canvas: Canvas, rect: Rect, share: float, color: str, trail: float = 0) -> None:
    """`trail` is the share that it held a moment ago, shown paler."""
    canvas.panel(style.flat(blend(color, NAVY, 0.62), 6, 2.5), rect)
    left, top, width, height = rect.inset(3)
    filled, trailed = (width * clamp(level, 0, 1) for level in (share, max(trail, share)))
    canvas.fill(Rect(left + filled, top, trailed - filled, height), CREAM)
    canvas.fill(Rect(left, top, filled, height / 3), lighter(color, 0.3))
    canvas.fill(Rect(left, top + height / 3, filled, height * 2 / 3), color)


def paint_cap(canvas: Canvas, label: str, x: float, y: float, room: float = 120) -> None:
    """The name of a key or a pad's button."""
    width = clamp(canvas.measure(label, style.SMALL) + 14, 24, room)
    canvas.panel(style.flat(WHITE, 7, 2), Rect.around(x, y, width, 24))
    canvas.text(label, x, y, style.LASTING, max_width=width - 10)


def paint_modal(canvas: Canvas, rect: Rect, dimming: float = 1) -> None:
    """A cream sheet over the darkened world. What the sheet hides is not worth darkening."""
    hole, screen = rect.inset(style.MODAL.radius), canvas.rect.inset(-30)
    for part in (
        screen._replace(height=hole.top - screen.top),
        screen._replace(top=hole.bottom, height=screen.bottom - hole.bottom),
        hole._replace(left=screen.left, width=hole.left - screen.left),
        hole._replace(left=hole.right, width=screen.right - hole.right),
    ):
        canvas.fill(part, style.VEIL, 0.66 * min(dimming, 1))
    canvas.panel(style.MODAL, rect)
