"""The one window: its size, fullscreen, and the beat of its frames."""

from collections.abc import Callable
from ctypes import byref
from typing import Any

import arcade
import pyglet
from pyglet.window import key

from arcade_suite.core.geometry import Point, clamp
from arcade_suite.core.settings import SMALLEST_WINDOW
from arcade_suite.core.timestep import DT, TICK_RATE, Pacer
from arcade_suite.graphics.surface import Surface
from arcade_suite.shell.icon import icon

TITLE = "Arcade Suite"

# While the window is being dragged to a new size its picture stretches, and is redrawn after.
_SETTLE_SECONDS = 0.15
_RESTING_INTERVAL = 1 / 12
_X11_LAYOUT_BITS = 0x6000
_FASTEST_DISPLAY = 240  # hertz


class SuiteWindow(arcade.Window):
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
            self._wear_icon()
            self._interval = 1 / self._refresh_rate()
            self.set_update_rate(self._interval)
            size = self.get_framebuffer_size()
        self.surface = Surface(self, size, offscreen=offscreen)
        self._seen_size, self._steady_for = size, 0.0

    def run(self, view: arcade.View | None = None) -> None:
        """It can be run again after an error, which costs a frame its place on pyglet's clock."""
        self._resting = False
        self.set_update_rate(self._interval)
        super().run(view)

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

    def forget_keys(self) -> None:
        """On X11 pyglet swallows the next press of a key whose release it missed."""
        getattr(self, "pressed_keys", set()).clear()

    def close(self) -> None:
        pyglet.clock.unschedule(self._frame)
        super().close()

    def _create(self) -> None:
        self._file_drops = True  # arcade has no way to ask for them.
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        from arcade_suite.shell import x11_drops

        x11_drops.begin(self, event.xclient)

    def parse_filenames(self, addresses: str) -> list[str]:
        """On X11, pyglet calls this once it has what was dropped."""
        from arcade_suite.shell import x11_drops

        x11_drops.finish(self)
        return list(super().parse_filenames(addresses))

    def _event_text_symbol(self, event: Any) -> Any:
        """Replace pyglet's reading of a key on X11 with one that ignores Shift, locks and text.

        In pyglet's, a key that went down as 1 can come up as !, and stick. It also raises an error
        if the key types several characters, or types é in a locale that is not UTF-8.
        """
        from pyglet.libs.x11 import xlib

        event.xkey.state &= _X11_LAYOUT_BITS
        symbol = xlib.KeySym()
        xlib.XLookupString(event.xkey, None, 0, byref(symbol), None)
        if symbol.value and symbol.value not in key._key_names:
            return None, key.user_key(event.xkey.keycode)
        return None, symbol.value

    def _frame(self, seconds: float) -> None:
        size = self.get_framebuffer_size()
        self._steady_for = self._steady_for + seconds if size == self._seen_size else 0
        self._seen_size = size
        if size != self.surface.size and min(size) > 0 and self._steady_for >= _SETTLE_SECONDS:
            self.resize_surface(size)
        self.on_frame(self._pacer.even_out(seconds))

    def _wear_icon(self) -> None:
        image = icon(64)
        pitch = -4 * image.width  # Its top row comes first.
        self.set_icon(pyglet.image.ImageData(*image.size, "RGBA", image.tobytes(), pitch))

    def _refresh_rate(self) -> float:
        """Frames keep the display's beat, since 60 of them fall unevenly on 144 refreshes."""
        try:
            return clamp(self.screen.get_mode().rate, TICK_RATE, _FASTEST_DISPLAY)
        except Exception:  # Not every system can tell, and each fails in its own way.
            return TICK_RATE
