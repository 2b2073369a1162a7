"""The base of everything that fills the window: the launcher and each game."""

from collections.abc import Mapping
from typing import ClassVar

import arcade

from arcade_suite.audio.synth import Effect
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, KEY_NAV, STEPS, Nav, Pointer, Press
from arcade_suite.core.timestep import DT
from arcade_suite.graphics.canvas import Canvas, ui_scale
from arcade_suite.stage.cues import CUES
from arcade_suite.stage.host import Host
from arcade_suite.stage.menu import Cue, Menu


class Scene(arcade.View):
    """The shell calls `open` once, `layout` then and after each resize, and `tick` at 60 Hz."""

    cues: ClassVar[Mapping[Cue, Effect]] = CUES
    key_nav: ClassVar[Mapping[str, Nav]] = KEY_NAV
    """What keys mean in its menus and in the pause menu."""
    action_nav: ClassVar[Mapping[str, Nav]] = DIRECTIONS
    """What its actions mean there too, whatever they have been bound to."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.screen.window)
        self.host = host
        self.canvas = self.make_canvas(host.screen)
        self.menu: Menu | None = None
        """While there is one, it is offered presses and the pointer."""
        self.ticks_shown = 0
        self.blend = 1.0
        """How far the frame being painted lies from the last tick but one to the last."""

    @property
    def time(self) -> float:
        """Seconds on screen, for idle animation. It stands still during a pause."""
        return (self.ticks_shown - 1 + self.blend) * DT

    def make_canvas(self, screen: Surface) -> Canvas:
        return Canvas(screen, ui_scale(screen.size))

    def open(self) -> None:
        """Begin. `layout` has run."""

    def layout(self) -> None:
        """Work out whatever depends on the size of `canvas`, which is new, and preload it."""

    def tick(self) -> None:
        self.ticks_shown += 1
        self.animate()

    def animate(self) -> None:
        """Move animations on by one tick."""

    def paint(self, canvas: Canvas) -> None:
        """Describe the whole frame. This changes nothing, as it may run any number of times."""
        raise NotImplementedError

    def save(self) -> None:
        """Store any progress that is not yet stored. Play may go on afterwards."""

    def close(self) -> None:
        """The player is leaving or quitting."""
        self.save()

    def on_press(self, press: Press) -> bool:
        """Whether a press was used here. If not, it goes on to pause the game or be an action."""
        if self.menu is None or press.nav is None:
            return False
        return self.sound(self.menu.navigate(press.nav)) or press.nav in STEPS

    def on_pointer(self, pointer: Pointer) -> None:
        if self.menu is not None:
            self.sound(self.menu.point(pointer))

    def on_earlier_finger(self, pointer: Pointer) -> None:
        """A finger moved or lifted after another had come down. Only controls should follow it."""

    def sound(self, cue: Cue | None) -> bool:
        """Play a menu's cue, and say whether there was one."""
        if cue is not None:
            self.host.mixer.play(self.cues[cue])
        return cue is not None

    def fit(self, screen: Surface) -> None:
        """Start again with art rasterised for a window of another size."""
        self.canvas.release()
        self.canvas = self.make_canvas(screen)
        self.layout()

    def on_draw(self) -> None:
        self.paint(self.canvas)
        self.canvas.finish()
