"""Follows the pirate, and stops a little way past the edge of the world."""

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.games.pixel_fruits.rules.chart import WORLD
from arcade_suite.graphics.canvas import Canvas

ZOOM = 1.125  # Any closer, and the hint would hide Starter Island's label as the voyage begins.
_SHORTEST_VIEW = 480  # In a small window the zoom gives way, to show what is coming.
# The margins let whatever lies at the world's edge come out from under the HUD.
LIMITS = Rect(WORLD.left - 90, WORLD.top - 210, WORLD.width + 180, WORLD.height + 310)


class Camera:
    def __init__(self, canvas: Canvas) -> None:
        zoom = min(ZOOM, min(canvas.width, canvas.height) / _SHORTEST_VIEW)
        self.zoom = max(zoom, canvas.width / LIMITS.width, canvas.height / LIMITS.height)
        self._width, self._height = canvas.width / self.zoom, canvas.height / self.zoom
        self._pixels = canvas.scale * self.zoom

    def snap(self, x: float, y: float) -> Point:
        """To a whole pixel. What the camera follows would otherwise shiver against the screen."""
        return round(x * self._pixels) / self._pixels, round(y * self._pixels) / self._pixels

    def view(self, x: float, y: float) -> Rect:
        """The part of the world that is shown when looking at a point."""
        (x, y), (across, down) = self.snap(x, y), self.snap(self._width / 2, self._height / 2)
        left = clamp(x - across, LIMITS.left, LIMITS.right - self._width)
        top = clamp(y - down, LIMITS.top, LIMITS.bottom - self._height)
        return Rect(*self.snap(left, top), self._width, self._height)
