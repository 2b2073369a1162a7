"""The card that the menus list things on: a picture on a coloured tile, and text beside it."""

from collections.abc import Sequence

from arcade_suite.core.geometry import Rect
from arcade_suite.games.pixel_fruits.art.shapes import NAVY, blend, lighter
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import Drawing
from arcade_suite.graphics.text import LEFT, TextStyle

_MARGIN = 8
_LEADING = 4
_LEAST = 0.8
"""A last line that would shrink to less is wrapped, if the card is tall enough."""


def paint_card(
    canvas: Canvas,
    rect: Rect,
    icon: Drawing,
    color: str,
    lines: Sequence[tuple[str, TextStyle]],
    *,
    reserved: float = 0,
) -> Rect:
    """The text leaves `reserved` free on the right. Returns all the room that is left there."""
    canvas.panel(style.CARD, rect)
    height = rect.height - 2 * _MARGIN
    tile = Rect(rect.left + _MARGIN, rect.top + _MARGIN, min(height, rect.width * 0.2), height)
    canvas.panel(style.flat(lighter(blend(color, NAVY, 0.12), 0.6), 8, 0), tile)
    with canvas.moved(*tile.center, zoom=tile.width / 64):
        canvas.put(icon, 0, 1)
    left = right = tile.right + 14
    room = rect.right - reserved - 12 - left
    *first, (last, font) = lines
    small = font._replace(size=font.size * _LEAST)
    wrapped = [*first, *((part, small) for part in canvas.wrap(last, small, room))]
    if len(wrapped) > len(lines) and _height(wrapped) <= rect.height - _MARGIN:
        lines = wrapped
    y = rect.center_y - _height(lines) / 2
    for text, font in lines:
        canvas.text(text, left, y + (font.size + _LEADING) / 2, font, align=LEFT, max_width=room)
        y += font.size + _LEADING
        right = max(right, left + canvas.measure(text, font))
    return Rect(right + 12, rect.top, rect.right - right - 30, rect.height)


def paint_row(canvas: Canvas, room: Rect, pictures: Sequence[Drawing], step: float = 58) -> None:
    """Ornaments along the right of a card. They close up in a narrow one, or are left out."""
    step = min(step, (room.width - 52) / max(len(pictures) - 1, 1))
    for place, picture in enumerate(reversed(pictures) if step >= 28 else ()):
        canvas.put(picture, room.right - 28 - step * place, room.center_y)


def _height(lines: Sequence[tuple[str, TextStyle]]) -> float:
    return sum(font.size + _LEADING for _, font in lines)
