"""Follows the pirate, and stops a little way past the edge of the world."""

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.graphics.canvas import Canvas

ZOOM = 1.125  # Any closer, and the hint would hide Starter Island's label as the voyage begins.
_SHORTEST_VIEW = 480  # In a small window the zoom gives way, to show what is coming.


def limits_of(world: Rect) -> Rect:
    """The margins let whatever lies at the world's edge come out from under the HUD."""
    return Rect(world.left - 90, world.top - 210, world.width + 180, world.height + 310)


class Camera:
    def __init__(self, canvas: Canvas, world: Rect) -> None:
        self._limits = limits = limits_of(world)
        zoom = min(ZOOM, min(canvas.width, canvas.height) / _SHORTEST_VIEW)
        self.zoom = max(zoom, canvas.width / limits.width, canvas.height / limits.height)
        self._width, self._height = canvas.width / self.zoom, canvas.height / self.zoom
        self._pixels = canvas.scale * self.zoom

    def snap(self, x: float, y: float) -> Point:
        """To a whole pixel. What the camera follows would otherwise shiver against the screen."""
        return round(x * self._pixels) / self._pixels, round(y * self._pixels) / self._pixels

    def view(self, x: float, y: float) -> Rect:
        """The part of the world that is shown when looking at a point."""
        (x, y), (across, down) = self.snap(x, y), self.snap(self._width / 2, self._height / 2)
        limits = self._limits
        left = clamp(x - across, limits.left, limits.right - self._width)
        top = clamp(y - down, limits.top, limits.bottom - self._height)
        return Rect(*self.snap(left, top), self._width, self._height)
