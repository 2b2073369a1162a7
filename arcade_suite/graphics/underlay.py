"""The bottom of a frame, for what moves too slowly to be worth painting sixty times a second."""

from collections.abc import Callable, Hashable, Mapping
from functools import reduce

from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Rect
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pictures import pixel_size


class Underlay:
    """An opaque picture that is copied to each frame, and painted again only when it must be."""

    def __init__(self, margin: float = 0) -> None:
        """So much more is painted on each side, for a camera to move in."""
        self._margin = margin
        self._surface: Surface | None = None
        self._area = Rect(0, 0, 0, 0)
        self._state: object = None
        self._gaps: Mapping[Hashable, Rect] = {}

    def show(
        self,
        canvas: Canvas,
        view: Rect,
        paint: Callable[[Canvas, Rect], None],
        state: object,
        gaps: Mapping[Hashable, Rect],
    ) -> None:
        """Cover `view`. `paint` is given the area to cover, whose look must follow from `state`.

        It leaves out some things for now, and `gaps` says where each belongs. When one goes or
        comes back, only that place is painted again. It serves one canvas, and views of one size.
        """
        before, self._gaps = self._gaps, gaps
        if self._surface is None:
            size = pixel_size(*view.inset(-self._margin)[2:], canvas.scale)
            self._surface = Surface(canvas.surface.window, size, offscreen=True)
        if (state, canvas.revision) != self._state or not self._holds(view):
            self._area = view.inset(-self._margin)
            with canvas.redirected(self._surface, self._area):
                paint(canvas, self._area)
            self._state = state, canvas.revision
        elif changed := gaps.keys() ^ before.keys():
            places = (gaps.get(thing) or before[thing] for thing in changed)
            if seen := list(filter(self._area.overlaps, places)):
                part = reduce(Rect.joined, seen)
                with canvas.redirected(self._surface, self._area), canvas.clipped(part):
                    paint(canvas, part)
        canvas.paste(self._surface, self._area.left, self._area.top)

    def _holds(self, view: Rect) -> bool:
        """With a unit to spare, for rounding."""
        across, down = view.left - self._area.left, view.top - self._area.top
        strayed = max(abs(across - self._margin), abs(down - self._margin))
        return strayed <= max(self._margin - 1, 0)
