"""The base of everything that fills the window: the launcher and each game."""

from collections.abc import Mapping
from typing import ClassVar

import arcade

from arcade_suite.audio.synth import Effect
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, KEY_NAV, Nav, Pointer, Press
from arcade_suite.core.timestep import DT, FixedStep
from arcade_suite.graphics.canvas import Canvas, ui_scale
from arcade_suite.stage.cues import CUES
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Cue, Menu
from arcade_suite.stage.screens import Answer


class Scene(arcade.View):
    """`on_update` turns time into ticks, and `on_draw` paints a frame between the last two."""

    cues: ClassVar[Mapping[Cue, Effect]] = CUES
    key_nav: ClassVar[Mapping[str, Nav]] = KEY_NAV
    """What keys mean in its menus and in the pause menu."""
    action_nav: ClassVar[Mapping[str, Nav]] = DIRECTIONS
    """What its actions mean there too, whatever they have been bound to."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.screen.window)
        self.host = host
        self.canvas = self._new_canvas(host.screen)
        self.ticks_shown = 0
        self.blend = 1.0
        self._clock = FixedStep()

    def on_show_view(self) -> None:
        self.layout()

    def on_update(self, delta_time: float) -> None:
        if pace := self.host.pace:
            for _ in range(self._clock.advance(delta_time * pace)):
                self.tick()
            self.blend = self._clock.blend

    def on_draw(self) -> None:
        canvas = self.canvas
        canvas.blend, canvas.time = self.blend, (self.ticks_shown - 1 + self.blend) * DT
        self.paint(canvas)
        self.host.paint_menu()
        canvas.finish()

    def on_hide_view(self) -> None:
        self.canvas.release()

    @property
    def menu(self) -> Menu | None:
        """The one that has the focus."""
        return None

    def make_canvas(self, screen: Surface) -> Canvas:
        return Canvas(screen, ui_scale(screen.size))

    def layout(self) -> None:
        """Work out whatever depends on the size of `canvas`, which is new, and preload it."""

    def fit(self, screen: Surface) -> None:
        """Start again with art rasterised for a window of another size."""
        self.canvas.release()
        self.canvas = self._new_canvas(screen)
        self.layout()

    def tick(self) -> None:
        self.ticks_shown += 1

    def paint(self, canvas: Canvas) -> None:
        """Describe the whole frame. This changes nothing, as it may run any number of times."""
        raise NotImplementedError

    def on_press(self, press: Press) -> Answer:
        """A press that is not used goes on to pause the game or be an action."""
        raise NotImplementedError

    def on_pointer(self, pointer: Pointer) -> Answer:
        raise NotImplementedError

    def sound(self, answer: Answer) -> None:
        if isinstance(answer, Cue):
            self.host.mixer.play(self.cues[answer])

    def _new_canvas(self, screen: Surface) -> Canvas:
        canvas = self.make_canvas(screen)
        if not self.host.screen.window.offscreen:  # A picture that is taken there must be sharp.
            canvas.allow_drafts()
        return canvas
