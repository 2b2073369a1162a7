"""Who has won, and the way to the next match."""

from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.timestep import DT, ticks
from arcade_suite.games.fighters.views.looks.look import Look
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.screens import READING_TICKS, Context, Screen

_BUTTONS = ("south", "east", "west", "north")


class Result(Screen):
    """It has no menu, so the rules go on hearing the restart key."""

    guard = ticks(0.7)

    def __init__(
        self, context: Context, look: Look, winner: int, score: str, under: Screen
    ) -> None:
        super().__init__(context)
        self._look, self._winner, self._score, self._under = look, winner, score, under
        self.age, self._early_presses = 1, 0

    def layout(self, canvas: Canvas) -> None:
        self.pause_button = self._look.layout.pause

    def paint(self, canvas: Canvas) -> None:
        seconds, ready = self.age * DT, not self.is_guarded
        self._look.paint_result(canvas, self._winner, self._score, seconds, ready=ready)

    def on_press(self, press: Press) -> bool:
        is_enter = press.nav is Nav.CONFIRM and press.action is None and not press.repeated
        return (is_enter or press.pad in _BUTTONS) and self._try_restart()

    def on_pointer(self, pointer: Pointer) -> bool:
        is_click = not self._under.on_pointer(pointer) and pointer.gesture is Gesture.PRESS
        return (
            is_click and self._look.layout.restart.contains(*pointer[1:3]) and self._try_restart()
        )

    def on_earlier_finger(self, pointer: Pointer) -> None:
        self._under.on_earlier_finger(pointer)

    def _try_restart(self) -> bool:
        if not self.is_guarded:
            self.host.mapper.tap("restart")
            return True
        self._early_presses += 1
        if self._early_presses > 1:  # They are still hammering.
            self.guard = READING_TICKS
        return False
