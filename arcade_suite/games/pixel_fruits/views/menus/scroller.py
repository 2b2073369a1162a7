"""Scrolls a tall page in a short box, by wheel, drag, scroll bar or keys."""

from arcade_suite.controls.navigation import Gesture, Pointer
from arcade_suite.core.geometry import Rect, clamp
from arcade_suite.games.pixel_fruits.art.shapes import RED
from arcade_suite.games.pixel_fruits.views import style
from arcade_suite.graphics.canvas import Canvas

NOTCH = 70
_SLACK = 8  # A press that moves less than this is still a click.


class Scroller:
    def __init__(self, box: Rect) -> None:
        self.box = box
        self.content_height = 0.0
        self.offset = 0.0
        self._goal = 0.0
        self._grip: tuple[float, float, float] | None = None
        """The pointer's y and the offset when it went down, and the offset to a unit dragged."""
        self._dragging = False

    @property
    def overflow(self) -> float:
        hidden = self.content_height - self.box.height
        return hidden if hidden > 1 else 0

    @property
    def page(self) -> Rect:
        """The box, as far up as it has scrolled."""
        return self.box.moved(0, -self.offset)

    def scroll(self, distance: float) -> None:
        self._goal = clamp(self._goal + distance, 0, self.overflow)

    def reveal(self, rect: Rect) -> None:
        """Bring into view a rectangle of the page."""
        above, below = rect.top - self.box.top, rect.bottom - self.box.bottom
        self._goal = self.offset
        self.scroll(min(above, 0) or max(below, 0))

    def point(self, pointer: Pointer) -> bool:
        """Follow the pointer, and say whether it is dragging the page or the bar."""
        dragging = self._dragging
        if pointer.gesture is Gesture.SCROLL:
            self.scroll(pointer.scroll * NOTCH)
        elif pointer.gesture is Gesture.DRAG and self._grip is not None:
            y, offset, rate = self._grip
            dragging = self._dragging = dragging or abs(pointer.y - y) > _SLACK
            if dragging:
                self.offset = self._goal = clamp(offset + (pointer.y - y) * rate, 0, self.overflow)
        elif pointer.gesture is Gesture.PRESS and self.overflow:
            self._grasp(pointer)
        else:
            self._grip, self._dragging = None, False
        return dragging

    def tick(self) -> None:
        gap = self._goal - self.offset
        self.offset = self._goal if abs(gap) < 0.5 else self.offset + gap * 0.3

    def paint(self, canvas: Canvas) -> None:
        if self.overflow:
            track, share = self._track, self.box.height / self.content_height
            thumb = track._replace(height=track.height * share).moved(0, self.offset * share)
            canvas.panel(style.TRACK, track)
            canvas.panel(style.flat(RED, 4, 0), thumb)

    @property
    def _track(self) -> Rect:
        return Rect(self.box.right + 4, self.box.top, 8, self.box.height)

    def _grasp(self, pointer: Pointer) -> None:
        self._grip, self._dragging = None, False
        if self.box.contains(pointer.x, pointer.y):
            self._grip = pointer.y, self.offset, -1
        elif self._track.inset(-8).contains(pointer.x, pointer.y):
            rate = self.content_height / self.box.height
            centred = (pointer.y - self.box.top) * rate - self.box.height / 2
            self._goal = clamp(centred, 0, self.overflow)
            self._grip = pointer.y, self._goal, rate
