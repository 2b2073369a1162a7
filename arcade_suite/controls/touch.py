"""On-screen buttons that hold an action while the mouse or a finger is down on them."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from arcade_suite.controls.mapper import ActionMapper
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
        self._held: dict[Hashable, TouchButton | None] = {}
        """Each finger whose press began on a button, and the one that it is on now."""

    def point(self, pointer: Pointer) -> bool:
        """Follow the mouse or a finger, and say whether it is working these buttons."""
        under = (button for button in self.buttons if button.contains(pointer.x, pointer.y))
        self.hovered, source = next(under, None), pointer.source
        if pointer.gesture is Gesture.PRESS:
            self._lift(source)
            if self.hovered is not None:
                self._held[source] = None
        if source not in self._held:
            return False
        if pointer.gesture in (Gesture.RELEASE, Gesture.MOVE):
            self._lift(source)
        else:
            self._hold(source, self.hovered)
        return True

    def release(self) -> None:
        for source in list(self._held):
            self._lift(source)

    def _lift(self, source: Hashable) -> None:
        self._hold(source, None)
        del self._held[source]

    def _hold(self, source: Hashable, button: TouchButton | None) -> None:
        if (before := self._held.get(source)) != button:
            if before is not None:
                self._mapper.hold(source, before.action, 0)
            if button is not None:
                self._mapper.hold(source, button.action)
        self._held[source] = button
