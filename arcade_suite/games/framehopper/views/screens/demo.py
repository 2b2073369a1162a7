"""The attract mode: a title that is left alone plays a stored route."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.campaign import act_label
from arcade_suite.games.framehopper.level.load import ACTS, route_path
from arcade_suite.games.framehopper.rules.events import Event
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.pen import CENTER, MIDDLE, blinks, put_box, write
from arcade_suite.games.framehopper.views.play.diorama import Diorama
from arcade_suite.games.framehopper.views.screen import Screen
from arcade_suite.graphics.canvas import Canvas

if TYPE_CHECKING:
    from arcade_suite.games.framehopper.views.view import FramehopperView

LONGEST = ticks(24)


def demo_acts() -> list[str]:
    """Each world's first act, then each chase. The bosses are left for the player to find."""
    return sorted((act for act in ACTS if act[1] != "c"), key=lambda act: act[::-1])


class Demo(Screen):
    """Its run is its own, so nothing of it is saved or recorded."""

    def __init__(self, view: FramehopperView, act: str) -> None:
        super().__init__(view)
        script = load_script(route_path(act), view.game)
        self.act = act
        self._run = Run(view.game, script.setup(view.game))
        self._lines = script.each_tick()
        assert isinstance(self._run.rules, World)
        self.diorama = Diorama(view.host, self._run.rules, view.ring, muted=True)

    def tick(self) -> None:
        super().tick()
        line = next(self._lines, None)
        if line is None or self.age > LONGEST:
            self.view.greet()
            return
        self.diorama.remember()
        for event in self._run.step(line.held):
            assert isinstance(event, Event)
            self.diorama.react(event)
        self.diorama.tick(self.age)

    def on_press(self, press: Press) -> bool:
        self.view.show_title()
        return True

    def on_pointer(self, pointer: Pointer) -> bool:
        if pointer.gesture is Gesture.RELEASE:
            self.view.show_title()
        return True

    def paint(self, canvas: Canvas) -> None:
        self.diorama.paint(canvas, self.age, self.view.blend)
        self.view.hud.paint(canvas, self.diorama.world, 0, act_label(self.act))
        put_box(canvas, Rect(MIDDLE - 68, 5, 136, 17))
        key, color = ("start", "Y") if blinks(self.age, 150) else ("demo.label", "W")
        write(canvas, self.text(key), MIDDLE, 10, color, CENTER)
