"""Pages that are shown in turn: the opening, the ending and the credits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from arcade_suite.controls.navigation import Gesture, Nav, Pointer
from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.sheet import ROW, paint_item
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.screens import Answer

_BUTTONS = 224


class Slide(NamedTuple):
    paint: Callable[[Canvas, int], None]
    """Is given the ticks for which it has shown."""
    ticks: int | None = None
    """How long it stays. None waits for the player."""


class Slides(PixelScreen):
    menu: Menu

    def __init__(
        self,
        context: FramehopperContext,
        slides: Sequence[Slide],
        song: str,
        then: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self.song = f"framehopper-{song}"
        self.page = 0
        self._slides, self._then = slides, then
        buttons = [
            Item(self.text("story.next"), self._turn, rect=Rect(192, _BUTTONS, 60, ROW)),
            Item(self.text("story.skip"), then, rect=Rect(4, _BUTTONS, 60, ROW)),
        ]
        self.menu = Menu(buttons, back=then)

    def tick(self) -> None:
        super().tick()
        if self.age == self._slides[self.page].ticks:
            self._turn()

    def on_pointer(self, pointer: Pointer) -> Answer:
        """A click anywhere above the buttons turns the page."""
        if pointer.gesture is not Gesture.RELEASE or pointer.y >= _BUTTONS:
            return super().on_pointer(pointer)
        self.menu.focus = self.menu.items[0]
        return self.menu.navigate(Nav.CONFIRM)

    def paint(self, canvas: Canvas) -> None:
        self._slides[self.page].paint(canvas, self.age)
        for item in self.menu.items:
            paint_item(canvas, item, item is self.menu.focus, self.age)

    def _turn(self) -> None:
        if self.page + 1 == len(self._slides):
            self._then()
        else:
            self.page, self.age = self.page + 1, 0
            self.context.shutter.open()
