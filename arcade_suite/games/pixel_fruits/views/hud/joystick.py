"""The virtual joystick: a drag from it holds the four directions, each with a strength."""

import math

from arcade_suite.controls.mapper import ActionMapper, Device
from arcade_suite.controls.navigation import Gesture, Pointer
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import controls
from arcade_suite.graphics.canvas import Canvas

_DEAD_ZONE = 0.15


class Joystick:
    def __init__(self, mapper: ActionMapper, rect: Rect) -> None:
        self._mapper, self._center, self._radius = mapper, rect.center, rect.width / 2
        self._travel = self._radius * 0.6
        self._gripped = False
        self.pictures = controls.stick_base(self._radius), controls.knob(self._radius * 0.38)

    def point(self, pointer: Pointer) -> bool:
        """Follow the pointer, and say whether it is working the stick."""
        dx, dy = pointer.x - self._center[0], pointer.y - self._center[1]
        distance = math.hypot(dx, dy)
        if pointer.gesture is Gesture.PRESS:
            self._gripped = distance <= self._radius
        elif pointer.gesture in (Gesture.RELEASE, Gesture.MOVE):
            self._gripped = False
        tilted = self._gripped and distance > self._travel * _DEAD_ZONE
        share = 1 / max(distance, self._travel) if tilted else 0
        self._tilt(dx * share, dy * share)
        return self._gripped

    def release(self) -> None:
        self._gripped = False
        self._tilt(0, 0)

    def paint(self, canvas: Canvas, heading: Point) -> None:
        (x, y), (base, knob) = self._center, self.pictures
        canvas.put(base, x, y)
        canvas.put(knob, x + heading[0] * self._travel, y + heading[1] * self._travel, alpha=0.92)

    def _tilt(self, x: float, y: float) -> None:
        for action, strength in (("left", -x), ("right", x), ("up", -y), ("down", y)):
            self._mapper.hold(Device.POINTER, action, strength)
