"""The base of Framehopper's screens. The view shows one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.controls.navigation import Pointer, Press
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Menu

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.views.view import FramehopperView


class Screen:
    song: str | None = "title"
    """Its music: a file of `resources/songs`, without the game's prefix."""

    def __init__(self, view: FramehopperView) -> None:
        self.view = view
        self.campaign = view.campaign
        self.menu: Menu | None = None
        self.age = 0
        """Ticks since it was shown."""

    def text(self, key: str, /, **values: object) -> str:
        """In capitals, as a cartridge has them. Only paths and errors keep their small letters."""
        return self.view.strings(key, **values).upper()

    def tick(self) -> None:
        self.age += 1

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_press(self, press: Press) -> bool:
        """Whether it used a press, which it is offered before its menu is."""
        return False

    def on_pointer(self, pointer: Pointer) -> bool:
        return False
