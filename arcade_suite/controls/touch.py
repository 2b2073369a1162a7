"""On-screen buttons that hold an action while the pointer is down on them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from arcade_suite.controls.mapper import ActionMapper, Device
from arcade_suite.controls.navigation import Gesture, Pointer
from arcade_suite.core.geometry import Rect


class TouchButton(NamedTuple):
    action: str
    rect: Rect
    round: bool = False

    def contains(self, x: float, y: float) -> bool:
        if self.round:
            return math.dist((x, y), self.rect.center) <= self.rect.width / 2
        return self.rect.contains(x, y)


class TouchButtons:
    """A press that starts on a button can slide to another, as a thumb does."""

    def __init__(self, mapper: ActionMapper, buttons: Iterable[TouchButton]) -> None:
        self.buttons = tuple(buttons)
        self.hovered: TouchButton | None = None
        self._mapper = mapper
        self._touching = False
        self._held: TouchButton | None = None

    def point(self, pointer: Pointer) -> bool:
        """Follow the pointer, and say whether it is working these buttons."""
        under = (button for button in self.buttons if button.contains(pointer.x, pointer.y))
        self.hovered = next(under, None)
        if pointer.gesture is Gesture.PRESS:
            self._hold(None)
            self._touching = self.hovered is not None
        was_touching = self._touching
        if pointer.gesture in (Gesture.RELEASE, Gesture.MOVE):
            self._touching = False
        self._hold(self.hovered if self._touching else None)
        return was_touching

    def _hold(self, button: TouchButton | None) -> None:
        if button != self._held:
            if self._held is not None:
                self._mapper.hold(Device.POINTER, self._held.action, 0)
            if button is not None:
                self._mapper.hold(Device.POINTER, button.action)
            self._held = button
