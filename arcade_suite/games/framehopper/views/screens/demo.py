"""The attract mode: a title that is left alone plays a stored route."""

from typing import cast

from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.replay import Replay
from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.load import ACTS, route_path
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.standing import act_label
from arcade_suite.games.framehopper.views.context import FramehopperContext, PixelScreen
from arcade_suite.games.framehopper.views.layout import MIDDLE
from arcade_suite.games.framehopper.views.pen import CENTER, blinks, put_box, write
from arcade_suite.games.framehopper.views.world import WorldView
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.screens import Answer

LONGEST = ticks(24)


def demo_acts() -> list[str]:
    """The first scenes, the second ones, then the chases. The bosses are left to be found."""
    return sorted((act for act in ACTS if act[1] != "c"), key=lambda act: (act[1:], act))


class Demo(PixelScreen):
    """Its run is its own, so nothing of it is saved or recorded."""

    def __init__(self, context: FramehopperContext, act: str) -> None:
        super().__init__(context)
        game, self.act = context.launch.game, act
        script = load_script(route_path(act), game)
        self._run, self._replay = Run(game, script.setup(game)), Replay(script)
        self.world = WorldView(self.host, self._rules, context.ring, muted=True)

    @property
    def _rules(self) -> World:
        return cast(World, self._run.rules)

    def tick(self) -> None:
        super().tick()
        if self._replay.is_over or self.age > LONGEST:
            self.way.greet()
            return
        self.world.remember(self._rules)
        for event in self._replay.step(self._run):
            self.world.react(event, self._rules)
        self.world.tick(self._rules, self.age)

    def on_press(self, press: Press) -> Answer:
        self.way.show_title()
        return True

    def on_pointer(self, pointer: Pointer) -> Answer:
        if pointer.gesture is Gesture.RELEASE:
            self.way.show_title()
        return True

    def paint(self, canvas: Canvas) -> None:
        self.world.paint(canvas, self._rules, self.age)
        self.context.hud.paint(canvas, self._rules, 0, act_label(self.act))
        put_box(canvas, Rect(MIDDLE - 68, 5, 136, 17))
        key, color = ("start", "Y") if blinks(self.age, 150) else ("demo.label", "W")
        write(canvas, self.text(key), MIDDLE, 10, color, CENTER)
