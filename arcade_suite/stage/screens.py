"""A game's screens, and the stack that holds them: one at the bottom, and cards over it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from arcade_suite.controls.navigation import STEPS, Nav, Pointer, Press
from arcade_suite.core.geometry import Rect
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import ticks
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Cue, Menu

READING_TICKS = ticks(1.25)
"""A `guard` for a result, against the buttons that a player may still be hammering."""

Answer = Cue | bool | None
"""Whether a press was used. A cue says that it was, and is played."""


@dataclass
class Context:
    """All that a screen may use. A game adds to it what its own screens share."""

    host: Host
    launch: Launch
    strings: Strings
    """They change language in place, and then each `layout` runs again."""
    screens: "ScreenStack"

    @property
    def shows_controls(self) -> bool:
        return self.launch.game.shows_controls(self.host.settings)


class Screen:
    menu: Menu | None = None
    """While the top screen has one, time does not pass for the rules."""
    pause_button: Rect | None = None
    """Where a click pauses."""
    guard = 0
    """For so many ticks its menu takes no press."""

    def __init__(self, context: Context) -> None:
        self.context, self.host, self.strings = context, context.host, context.strings
        self.age = 0
        """Ticks since it was shown."""

    @property
    def song(self) -> str | None:
        """A file of `resources/songs`. The bottom screen's is played."""
        return None

    @property
    def busy(self) -> bool:
        """Whether the rules, and a script, must wait for its animation."""
        return False

    @property
    def is_guarded(self) -> bool:
        return self.age < self.guard

    @property
    def is_on_top(self) -> bool:
        return self.context.screens.top is self

    def layout(self, canvas: Canvas) -> None:
        """Work out every rectangle, as it is shown and for each new canvas."""

    def tick(self) -> None:
        self.age += 1

    def paint(self, canvas: Canvas) -> None:
        """This changes nothing, as it may run any number of times."""
        raise NotImplementedError

    def on_press(self, press: Press) -> Answer:
        if self.menu is None or press.nav is None:
            return None
        return self.menu.navigate(press.nav) or press.nav in STEPS

    def on_pointer(self, pointer: Pointer) -> Answer:
        return self.menu.point(pointer) if self.menu else None

    def on_earlier_finger(self, pointer: Pointer) -> None:
        """A finger moved or lifted after another had come down. Only controls should follow it."""


class ScreenStack:
    """All of them tick and paint. The top one hears the player."""

    def __init__(self, canvas: Canvas, on_change: Callable[[], None]) -> None:
        self._canvas, self._on_change = canvas, on_change
        self._screens: list[Screen] = []

    def __iter__(self) -> Iterator[Screen]:
        return iter(tuple(self._screens))

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen | None:
        return self._screens[0] if self._screens else None

    def show(self, screen: Screen) -> None:
        """In the place of them all."""
        self._screens = []
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self._screens.append(screen)
        screen.layout(self._canvas)
        self._on_change()

    def pop(self) -> None:
        self._screens.pop()
        self._on_change()

    def layout(self, canvas: Canvas) -> None:
        self._canvas = canvas
        for screen in self:
            screen.layout(canvas)

    def press(self, press: Press) -> Answer:
        if self.top.menu and self.top.is_guarded:
            return not (press.key == "escape" or press.nav in (Nav.START, None))
        return self.top.on_press(press)

    def point(self, pointer: Pointer) -> Answer:
        return None if self.top.menu and self.top.is_guarded else self.top.on_pointer(pointer)
