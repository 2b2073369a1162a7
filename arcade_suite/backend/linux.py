"""Linux, through X11 or XWayland. Its libraries are imported late, as there may be no display."""

import ctypes
from contextlib import suppress
from importlib import import_module
from typing import Any

from pyglet.window import key

from arcade_suite.backend.keys import PLACES
from arcade_suite.backend.system import SystemWindow, unmapped

_PLACES = {codes.x11: place for place, codes in PLACES.items()}
_LAYOUT_BITS, _SHIFT = 0x6000, 1
_DEAD_KEYS = dict(enumerate("`´^~¯˘˙¨˚˝ˇ¸", 0xFE50))
_PAD_BUTTONS = range(0x120, 0x140)
"""The kernel's codes for the buttons of joysticks and gamepads."""
_RIGHT_ALT = 108
_TITLE_BAR = 40
_USUAL_DPI = 96


class LinuxWindow(SystemWindow):
    @staticmethod
    def patch_pyglet() -> None:
        from pyglet.display.xlib import XlibScreen

        XlibScreen.get_dpi = _dots_per_inch  # type: ignore[method-assign, assignment]

    @staticmethod
    def patch_gamepads() -> None:
        evdev: Any = import_module("pyglet.input.linux.evdev")

        def create(device: Any) -> Any:
            """pyglet passes over a pad that the kernel calls a joystick, as it does cheap ones."""
            keys = (each.event_code for each in device.controls if each.event_type == evdev.EV_KEY)
            if not any(code in _PAD_BUTTONS for code in keys):
                return None
            kind = evdev.FFController if evdev.FF_RUMBLE in device.ff_types else evdev.Controller
            return kind(device, unmapped(device.get_guid()))

        evdev._create_controller = create

    @staticmethod
    def room_on(screen: Any) -> tuple[float, float]:
        width, height, scale = screen.width, screen.height, screen.get_scale()
        if area := _work_area(screen.display._display):
            width, height = min(width, area[0]), min(height, area[1]) - _TITLE_BAR * scale
        return width / scale, height / scale

    def read_layout(self) -> dict[str, tuple[str, str]]:
        from pyglet.libs.x11 import xlib

        window, number, state = xlib.Window(), ctypes.c_int(), ctypes.c_uint()
        unwanted = *[ctypes.byref(window)] * 2, *[ctypes.byref(number)] * 4
        xlib.XQueryPointer(self._x_display, self._window, *unwanted, ctypes.byref(state))
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=self._x_display)

        def typed(code: int, shift: int) -> str:
            event.keycode, event.state = code, state.value & _LAYOUT_BITS | shift
            text, symbol = ctypes.create_string_buffer(16), xlib.KeySym()
            xlib.XLookupString(event, text, len(text) - 1, ctypes.byref(symbol), None)
            return _DEAD_KEYS.get(symbol.value) or text.value.decode(errors="ignore")

        return {place: (typed(code, 0), typed(code, _SHIFT)) for code, place in _PLACES.items()}

    def place_of_number(self, number: int) -> str | None:
        return "ralt" if number == _RIGHT_ALT else _PLACES.get(number)

    def forget_keys(self) -> None:
        """pyglet swallows the next press of a key whose release it missed."""
        self.pressed_keys.clear()

    def parse_filenames(self, addresses: str) -> list[str]:
        """pyglet calls this once it has what was dropped."""
        from arcade_suite.backend import x11_drops

        x11_drops.finish(self)
        return list(super().parse_filenames(addresses))

    def _event_drag_enter(self, event: Any) -> None:
        from arcade_suite.backend import x11_drops

        x11_drops.begin(self, event.xclient)

    def _event_text_symbol(self, event: Any) -> Any:
        """Replace pyglet's reading of a key with one that ignores the layout, Shift and locks.

        In pyglet's, a key that went down as 1 can come up as !, and stick. It also raises an error
        if the key types several characters, or types é in a locale that is not UTF-8.
        """
        from pyglet.libs.x11 import xlib

        if place := _PLACES.get(event.xkey.keycode):
            return None, ord(place)
        if event.xkey.keycode == _RIGHT_ALT:  # In most layouts it is AltGr, another symbol.
            return None, key.RALT
        event.xkey.state &= _LAYOUT_BITS
        symbol = xlib.KeySym()
        xlib.XLookupString(event.xkey, None, 0, ctypes.byref(symbol), None)
        if symbol.value and symbol.value not in key._key_names:
            return None, key.user_key(event.xkey.keycode)
        return None, symbol.value


def _dots_per_inch(screen: Any) -> int:
    """pyglet's raises an error at `Xft.dpi: 144.0`, which some desktops write."""
    from pyglet.libs.x11 import xlib

    with suppress(TypeError, ValueError, OverflowError):
        if (dpi := round(float(xlib.XGetDefault(screen.display._display, b"Xft", b"dpi")))) > 0:
            return dpi
    return _USUAL_DPI


def _work_area(display: Any) -> tuple[int, int] | None:
    """The size of the desktop less its panels. Without a window manager there is none."""
    from pyglet.libs.x11 import xlib

    name, root = (
        xlib.XInternAtom(display, b"_NET_WORKAREA", False),
        xlib.XDefaultRootWindow(display),
    )
    kind, bits, count, rest = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    data = ctypes.POINTER(ctypes.c_ubyte)()
    results = map(ctypes.byref, (kind, bits, count, rest, data))
    xlib.XGetWindowProperty(display, root, name, 0, 4, False, xlib.AnyPropertyType, *results)
    numbers = ctypes.cast(data, ctypes.POINTER(ctypes.c_long))[: count.value]
    xlib.XFree(data)
    return (numbers[2], numbers[3]) if len(numbers) == 4 else None
