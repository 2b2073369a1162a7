"""The bottom of a frame, for what moves too slowly to be worth painting sixty times a second."""

import math
from collections.abc import Callable

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas


class Underlay:
    """An opaque picture that is copied to each frame, and painted again only when it must be."""

    def __init__(self, margin: float = 0) -> None:
        """So much more is painted on each side, for a camera to move in."""
        self._margin = margin
        self._surface: Surface | None = None
        self._area = Rect(0, 0, 0, 0)
        self._state: object = None

    def show(
        self, canvas: Canvas, view: Rect, paint: Callable[[Canvas, Rect], None], state: object
    ) -> None:
        """Cover `view`. `paint` is given the area to cover, whose look must follow from `state`.

        It serves one canvas, and views of one size.
        """
        state = state, canvas.chores_done
        if self._surface is None or state != self._state or not self._holds(view):
            self._state, self._area = state, view.inset(-self._margin)
            if self._surface is None:
                width, height = (math.ceil(side * canvas.scale - 1e-6) for side in self._area[2:])
                self._surface = Surface(canvas.surface.window, (width, height), offscreen=True)
            with canvas.redirected(self._surface, self._area):
                paint(canvas, self._area)
        canvas.paste(self._surface, self._area.left, self._area.top)

    def _holds(self, view: Rect) -> bool:
        """With a unit to spare, for rounding."""
        strayed = (abs(a - b) for a, b in zip(view.center, self._area.center, strict=True))
        return max(strayed) <= max(self._margin - 1, 0)
