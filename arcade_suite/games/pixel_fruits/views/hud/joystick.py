"""The virtual joystick: a drag from it holds the four directions, each with a strength."""

import math
from collections.abc import Hashable

from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Gesture, Pointer
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.art import controls
from arcade_suite.graphics.canvas import Canvas

_DEAD_ZONE = 0.15


class Joystick:
    def __init__(self, mapper: ActionMapper, rect: Rect) -> None:
        self._mapper, self._center, self._radius = mapper, rect.center, rect.width / 2
        self._travel = self._radius * 0.6
        self._grip: Hashable = None
        """The mouse or the finger that has it."""
        self.pictures = controls.stick_base(self._radius), controls.knob(self._radius * 0.38)

    def point(self, pointer: Pointer) -> bool:
        """Follow the pointer, and say whether it is working the stick."""
        dx, dy = pointer.x - self._center[0], pointer.y - self._center[1]
        distance = math.hypot(dx, dy)
        if pointer.gesture not in (Gesture.DRAG, Gesture.SCROLL) and pointer.source == self._grip:
            self.release()
        if pointer.gesture is Gesture.PRESS and distance <= self._radius:
            self.release()
            self._grip = pointer.source
        if pointer.source != self._grip:
            return False
        share = 1 / max(distance, self._travel) if distance > self._travel * _DEAD_ZONE else 0
        self._tilt(dx * share, dy * share)
        return True

    def release(self) -> None:
        self._tilt(0, 0)
        self._grip = None

    def paint(self, canvas: Canvas, heading: Point) -> None:
        (x, y), (base, knob) = self._center, self.pictures
        canvas.put(base, x, y)
        canvas.put(knob, x + heading[0] * self._travel, y + heading[1] * self._travel, alpha=0.92)

    def _tilt(self, x: float, y: float) -> None:
        for action, strength in (("left", -x), ("right", x), ("up", -y), ("down", y)):
            self._mapper.hold(self._grip, action, strength)
