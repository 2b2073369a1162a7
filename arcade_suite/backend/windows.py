"""Windows. Its libraries are imported late, so that the tests can read this file on any system."""

import ctypes
from ctypes import wintypes
from functools import cache
from importlib import import_module
from typing import Any

from pyglet.window import key

from arcade_suite.backend.keys import PLACES
from arcade_suite.backend.system import SystemWindow, unmapped

KEY_DOWN, KEY_UP, ALT_KEY_DOWN, ALT_KEY_UP = 0x100, 0x101, 0x104, 0x105
FINGER_MOVE, FINGER_DOWN, FINGER_UP, FINGER_LOST = 0x245, 0x246, 0x247, 0x24C

_PLACES = {codes.windows: place for place, codes in PLACES.items()}
_WAS_DOWN, _CANCELLED = 1 << 30, 1 << 31
_SYMBOLS = {
    **{code: ord(place) for code, place in _PLACES.items()},
    **{code: key.NUM_0 + n for n, code in enumerate(bytes.fromhex("524f50514b4c4d474849"))},
    0x53: key.NUM_DECIMAL,
    0x11C: key.NUM_ENTER,
}
"""By scan code, with 0x100 for the extended keys, which are how the arrows differ from digits."""
_NAVIGATION_KEYS = range(0x21, 0x2F)
_TO_SCAN_CODE, _TO_VIRTUAL_KEY = 0, 1
_SHIFT, _DOWN, _LEAVE_DEAD_KEYS_ALONE = 0x10, 0x80, 4
_WORK_AREA = 0x30
_FRAME = 16, 40
"""What a border and a title bar add to a window, at 100%."""


class WindowsWindow(SystemWindow):
    @staticmethod
    def patch_gamepads() -> None:
        directinput: Any = import_module("pyglet.input.win32.directinput")
        device = directinput.DirectInputDevice
        begin = device.__init__

        def remember(self: Any, display: Any, handle: Any, instance: Any) -> None:
            begin(self, display, handle, instance)
            self.instance = bytes(instance.guidInstance)

        def matches(self: Any, _product: str, instance: Any) -> bool:
            """pyglet's goes by product, so of two pads alike it drops the one that stayed."""
            return bool(self.instance == bytes(instance.contents.guidInstance))

        device.__init__, device.matches = remember, matches
        directinput.get_mapping = unmapped

    @staticmethod
    def room_on(screen: Any) -> tuple[float, float]:
        area, scale = _work_area(), screen.get_scale()
        width, height = area.right - area.left, area.bottom - area.top
        return width / scale - _FRAME[0], height / scale - _FRAME[1]

    def settle_on_screen(self) -> None:
        area, (width, height) = _work_area(), self.get_framebuffer_size()
        title_bar = round(_FRAME[1] * self.scale * 0.6)
        self.set_location(
            (area.left + area.right - width) // 2,
            (area.top + area.bottom - height + title_bar) // 2,
        )

    def read_layout(self) -> dict[str, tuple[str, str]]:
        user32 = _user32()

        def typed(code: int, shift: int) -> str:
            state, text = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
            state[_SHIFT] = shift
            virtual = user32.MapVirtualKeyW(code, _TO_VIRTUAL_KEY)
            count = user32.ToUnicode(virtual, code, state, text, len(text), _LEAVE_DEAD_KEYS_ALONE)
            return text.value[: abs(count)]  # It is -1 for a dead key.

        return {place: (typed(code, 0), typed(code, _DOWN)) for code, place in _PLACES.items()}

    def place_of_number(self, number: int) -> str | None:
        return _PLACES.get(_user32().MapVirtualKeyW(number, _TO_SCAN_CODE))

    def set_vsync(self, vsync: bool) -> None:
        """pyglet leaves a window to the desktop's compositor, which then drops frames unevenly."""
        super().set_vsync(vsync)
        self.context.set_vsync(vsync)

    def _create(self) -> None:
        self._fingers: set[int] = set()
        for message in (KEY_DOWN, KEY_UP, ALT_KEY_DOWN, ALT_KEY_UP):
            self._event_handlers[message] = self._hear_key
        for message in (FINGER_MOVE, FINGER_DOWN, FINGER_UP, FINGER_LOST):
            self._view_event_handlers[message] = self._hear_finger
        super()._create()

    def _hear_key(self, message: int, virtual: int, details: int) -> Any:
        code = details >> 16 & 0x1FF
        if not code and virtual not in _NAVIGATION_KEYS:  # From a program, not from a keyboard.
            code = _user32().MapVirtualKeyW(virtual, _TO_SCAN_CODE)
        if code not in _SYMBOLS:
            return self._event_key(message, virtual, details)
        if message in (KEY_UP, ALT_KEY_UP):
            self.dispatch_event("on_key_release", _SYMBOLS[code], 0)
        elif not details & _WAS_DOWN:
            self.dispatch_event("on_key_press", _SYMBOLS[code], 0)
        return None

    def _hear_finger(self, message: int, details: int, position: int) -> int | None:
        """Answering 0 keeps Windows from making a mouse of the first finger."""
        finger = details & 0xFFFF
        if message == FINGER_DOWN:
            self._fingers.add(finger)
            phase = "down"
        elif finger not in self._fingers:
            return None  # A pen that hovers.
        elif message == FINGER_MOVE:
            phase = "move"
        else:
            self._fingers.remove(finger)
            phase = "lost" if message == FINGER_LOST or details & _CANCELLED else "up"
        point = wintypes.POINT(*(ctypes.c_int16(position >> shift).value for shift in (0, 16)))
        _user32().ScreenToClient(wintypes.HWND(self._view_hwnd), ctypes.byref(point))
        x, y = point.x / self._mouse_scale, (self._height - point.y) / self._mouse_scale
        self.dispatch_event("on_finger", finger, phase, x, y)
        return 0


def _work_area() -> wintypes.RECT:
    """The main screen, less the taskbar."""
    _user32().SystemParametersInfoW(_WORK_AREA, 0, ctypes.byref(area := wintypes.RECT()), 0)
    return area


@cache
def _user32() -> Any:
    """Not pyglet's handle, whose functions have argument types of its choosing."""
    return getattr(ctypes, "WinDLL")("user32")  # noqa: B009  # mypy knows it only on Windows.
