"""The one window: its size, fullscreen, and the beat of its frames."""

import sys
import threading
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import mouse

from arcade_suite.backend.keys import LAYOUT
from arcade_suite.backend.surface import Surface
from arcade_suite.core.geometry import Point, clamp
from arcade_suite.core.settings import SMALLEST_WINDOW
from arcade_suite.core.timestep import DT, TICK_RATE, Pacer

if TYPE_CHECKING or pyglet.options.headless:
    from arcade_suite.backend.system import SystemWindow
elif sys.platform == "win32":
    from arcade_suite.backend.windows import WindowsWindow as SystemWindow
elif sys.platform == "darwin":
    from arcade_suite.backend.macos import MacWindow as SystemWindow
else:
    from arcade_suite.backend.linux import LinuxWindow as SystemWindow

SystemWindow.patch_pyglet()

TITLE = "Arcade Suite"
LEFT_BUTTON, RIGHT_BUTTON = mouse.LEFT, mouse.RIGHT

# While the window is being dragged to a new size its picture stretches, and is redrawn after.
_SETTLE_SECONDS = 0.15
_RESTING_INTERVAL = 1 / 12
_LAYOUT_INTERVAL = 1.0
_FASTEST_DISPLAY = 240  # hertz


class SuiteWindow(SystemWindow):
    """It sends `on_layout` when the player changes their keyboard's layout."""

    def __init__(self, size: tuple[int, int], *, offscreen: bool = False) -> None:
        """An `offscreen` window stays hidden, and draws into a framebuffer of any size."""
        self.on_frame: Callable[[float], None] = lambda _: None
        """Is given the seconds since the last frame."""
        super().__init__(
            *(SMALLEST_WINDOW if offscreen else size),
            TITLE,
            resizable=True,
            update_rate=DT,
            # Art is smoothed when it is rasterised, and multisampling would triple a frame's cost.
            antialiasing=False,
            visible=not offscreen,
            vsync=not offscreen,
            enable_polling=False,
        )
        self.offscreen = offscreen
        self._interval, self._resting = DT, False
        if not offscreen:
            self.set_minimum_size(*SMALLEST_WINDOW)
            self.settle_on_screen()
            self._interval = 1 / self._refresh_rate()
            self.set_update_rate(self._interval)
            size = self.get_framebuffer_size()
        self.surface = Surface(self, size, offscreen=offscreen)
        self._seen_size, self._steady_for = size, 0.0
        LAYOUT.typed, self._layout_age = self.read_layout(), 0.0

    @classmethod
    def fitting(cls, size: tuple[int, int]) -> tuple[int, int]:
        """The same shape, and smaller if the screen has no room for it."""
        room = cls.room_on(pyglet.display.get_display().get_default_screen())
        share = min(1, room[0] / size[0], room[1] / size[1])
        width, height = (max(int(side * share), min(SMALLEST_WINDOW)) for side in size)
        return width, height

    def run(self, view: arcade.View | None = None) -> None:
        """Until `stop`, or an error. It can then be run again.

        Windows and macOS deliver events through ctypes, which prints an error and carries on. Such
        an error of ours is raised from here instead.
        """
        errors: list[BaseException] = []
        usual = sys.unraisablehook

        def catch(lost: Any) -> None:
            if _is_ours(lost):
                errors.append(lost.exc_value)
                self.stop()
            else:
                usual(lost)

        self._resting = False
        self.set_update_rate(self._interval)  # An error costs a frame its place on the clock.
        sys.unraisablehook = catch
        try:
            super().run(view)
        finally:
            sys.unraisablehook = usual
        if errors:
            raise errors[0]

    def stop(self) -> None:
        pyglet.app.exit()

    def send(self, event: str, *arguments: object) -> None:
        """Dispatch an event now. Outside its loop, pyglet would put it in a queue."""
        pyglet.event.EventDispatcher.dispatch_event(self, event, *arguments)

    def draw(self, _seconds: float) -> None:
        """Do nothing. Windows asks for this during a drag, and would get the scene alone."""

    def set_update_rate(self, rate: float) -> None:
        """Replace arcade's loop, which keeps its backlog after a stall and always redraws."""
        self._pacer = Pacer(rate)
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_interval(self._frame, rate)

    def rest(self, resting: bool) -> None:
        """With nothing to draw, it wakes only a few times a second."""
        if resting != self._resting:
            self._resting = resting
            self.set_update_rate(_RESTING_INTERVAL if resting else self._interval)

    def keep_size(self) -> None:
        """Come back from fullscreen at the present size. pyglet would at the one it opened at."""
        self._requested_width, self._requested_height = self.size

    def resize_surface(self, size: tuple[int, int]) -> None:
        self.surface = Surface(self, size, offscreen=self.offscreen)

    def to_pixels(self, x: float, y: float) -> Point:
        """The pixel of `surface` at the position of a mouse event."""
        width, height = self.surface.size
        if self.offscreen:
            return x, height - y
        return x * width / self.width, (self.height - y) * height / self.height

    def wear(self, icon: Image.Image) -> None:
        pitch = -4 * icon.width  # Its top row comes first.
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch))

    def close(self) -> None:
        pyglet.clock.unschedule(self._frame)
        super().close()

    def _create(self) -> None:
        self._file_drops = True  # arcade has no way to ask for them.
        super()._create()

    def _frame(self, seconds: float) -> None:
        size = self.get_framebuffer_size()
        self._steady_for = self._steady_for + seconds if size == self._seen_size else 0
        self._seen_size = size
        if size != self.surface.size and min(size) > 0 and self._steady_for >= _SETTLE_SECONDS:
            self.resize_surface(size)
        self._follow_layout(seconds)
        self.on_frame(self._pacer.even_out(seconds))

    def _follow_layout(self, seconds: float) -> None:
        self._layout_age += seconds
        if self._layout_age >= _LAYOUT_INTERVAL:
            self._layout_age = 0
            if (typed := self.read_layout()) != LAYOUT.typed:
                LAYOUT.typed = typed
                self.dispatch_event("on_layout")

    def _refresh_rate(self) -> float:
        """Frames keep the display's beat, since 60 of them fall unevenly on 144 refreshes."""
        try:
            return clamp(self.screen.get_mode().rate, TICK_RATE, _FASTEST_DISPLAY)
        except Exception:  # Not every system can tell, and each fails in its own way.
            return TICK_RATE


SuiteWindow.register_event_type("on_layout")


def _is_ours(lost: Any) -> bool:
    """Whether an error that Python could not raise is from the suite's handling of an event."""
    frames = traceback.walk_tb(lost.exc_traceback)
    return (
        "ctypes callback" in (lost.err_msg or "")
        and threading.current_thread() is threading.main_thread()
        and any(frame.f_globals["__name__"].startswith("arcade_suite.") for frame, _ in frames)
    )
