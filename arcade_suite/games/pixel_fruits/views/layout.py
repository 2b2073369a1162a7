"""Where each part of the HUD goes in a window of any shape."""

from typing import NamedTuple

from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import ui_scale

# Below this the text would be too small to read, so the layout turns compact instead.
_SMALLEST_SCALE = 0.75
_LONG_SIDE = 800  # units: even the compact layout needs this many one way or the other


def canvas_scale(size: tuple[int, int]) -> float:
    return max(ui_scale(size), min(_SMALLEST_SCALE, max(size) / _LONG_SIDE))


class Layout(NamedTuple):
    status: Rect
    quest: Rect
    buttons: list[Rect]
    pause: Rect
    toasts: Rect
    """The column that they hang in. It ends above the pirate."""
    hint: Rect
    """The room for it. It sits at the bottom."""
    stick: Rect
    cluster: Rect
    """The room for the four action buttons."""


def lay_out(width: float, height: float) -> Layout:
    tall = height > width
    compact = width < (700 if tall else 1000) or height < 600
    margin, panel_width = (10, 254) if compact else (16, 300)
    status = Rect(margin, margin, panel_width, 112 if compact else 124)
    quest = Rect(margin, status.bottom + 11, panel_width, 72 if compact else 78)
    wide, high = (142, 40) if compact else (156, 48)
    left = width - margin - 3 - wide
    buttons = [Rect(left, margin + row * (high + 9), wide, high) for row in range(4)]
    pause = Rect(left - 54, margin, 48, high)

    room = 2 * min(width / 2 - status.right, pause.left - width / 2) - 28
    toasts = Rect.around(width / 2, 0, room, 0).moved(0, margin)
    if tall and room < 280:
        top = max(quest.bottom, buttons[-1].bottom + 26) + 14
        toasts = Rect(margin, top, width - 2 * margin, 0)

    toasts = toasts._replace(height=height / 2 - 44 - toasts.top)

    side = 128 if compact else 164
    hint = Rect.standing(width / 2, height - margin - 4, width - 2 * (side + 2 * margin + 20), 56)
    floor = height - margin - 6
    if hint.width < 400:
        hint = hint._replace(left=margin, width=width - 2 * margin - 4)
        floor = hint.top - 30  # A giver's speech is taller than the hint.
    stick = Rect(margin + 6, floor - side, side, side)
    cluster = Rect(width - margin - side - 20, floor - side - 14, side + 14, side + 14)
    return Layout(status, quest, buttons, pause, toasts, hint, stick, cluster)
