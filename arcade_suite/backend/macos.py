"""macOS. Its libraries are imported late, so that the tests can read this file on any system."""

import ctypes
from ctypes import byref, c_uint16, c_uint32, c_ulong, c_void_p
from functools import cache
from importlib import import_module
from typing import Any

import pyglet
from pyglet.window import key

from arcade_suite.backend.keys import PLACES
from arcade_suite.backend.system import SystemWindow, unmapped

_PLACES = {codes.macos: place for place, codes in PLACES.items()}
_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_FOR_DISPLAY, _SHIFT, _NO_DEAD_KEYS = 3, 2, 1
_DO_NOT_TERMINATE = 0
_BARS = 140
"""The menu bar, the title bar and the Dock together, in points."""


class MacWindow(SystemWindow):
    @staticmethod
    def patch_pyglet() -> None:
        view: Any = import_module("pyglet.window.cocoa.pyglet_view")

        def symbol_of(event: Any) -> int:
            """pyglet's goes by what is typed: None for é, and another key while Shift is down."""
            code = event.keyCode()
            return (
                ord(_PLACES[code]) if code in _PLACES else view.keymap.get(code, key.user_key(code))
            )

        def applicationShouldTerminate_(_delegate: Any, _application: Any) -> int:  # noqa: N802
            """Cmd+Q would end the process on the spot. It closes the window instead."""
            for window in list(pyglet.app.windows):
                window.dispatch_event("on_close")
            return _DO_NOT_TERMINATE

        view.getSymbol = symbol_of
        delegate = import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate
        delegate.method("Q@")(applicationShouldTerminate_)

    @staticmethod
    def patch_gamepads() -> None:
        devices: Any = import_module("pyglet.input.macos.darwin_hid")
        devices.get_mapping = unmapped

    @staticmethod
    def room_on(screen: Any) -> tuple[float, float]:
        return screen.width, screen.height - _BARS

    def read_layout(self) -> dict[str, tuple[str, str]]:
        carbon, layout_data = _carbon()
        source = c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
        if not source:
            return {}
        try:
            if not (data := carbon.TISGetInputSourceProperty(source, layout_data)):
                return {}
            table, keyboard = (
                c_void_p(carbon.CFDataGetBytePtr(c_void_p(data))),
                carbon.LMGetKbdType(),
            )

            def typed(code: int, shift: int) -> str:
                text, length = (c_uint16 * 4)(), c_ulong()
                press = c_uint16(code), c_uint16(_FOR_DISPLAY), shift, keyboard, _NO_DEAD_KEYS
                answer = byref(c_uint32()), c_ulong(len(text)), byref(length), text
                carbon.UCKeyTranslate(table, *press, *answer)
                return bytes(text)[: 2 * length.value].decode("utf-16-le", "ignore")

            return {place: (typed(code, 0), typed(code, _SHIFT)) for code, place in _PLACES.items()}
        finally:
            carbon.CFRelease(source)


@cache
def _carbon() -> tuple[Any, c_void_p]:
    """The library, and its name for the property that holds a layout's table."""
    carbon = ctypes.CDLL(_CARBON)
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    return carbon, c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
