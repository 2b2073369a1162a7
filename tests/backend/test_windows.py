"""The Windows patches, given messages as Windows packs them. `scripts/wine.py` runs them whole."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from arcade_suite.backend.keys import key_name
from arcade_suite.backend.startup import prepare_libraries

EXTENDED, REPEAT = 1 << 24, 1 << 30


@pytest.fixture
def win32(window, monkeypatch):
    """A window 400 pixels tall at 200%, whose contents begin at (100, 50) on the screen."""
    from arcade_suite.backend import windows

    def to_client(_window, point):
        point._obj.x -= 100
        point._obj.y -= 50

    monkeypatch.setattr(windows, "_user32", lambda: Mock(ScreenToClient=to_client))
    monkeypatch.setattr(windows.SystemWindow, "_create", lambda _: None)
    monkeypatch.setattr(windows.SystemWindow, "set_vsync", lambda *_: None)

    class Hollow(windows.WindowsWindow):
        context, _mouse_scale, _height, _view_hwnd = Mock(), 2, 400, 1

        def __init__(self):
            self._event_handlers, self._view_event_handlers, self.events = {}, {}, []
            self._event_key = Mock()

        def __del__(self):
            pass

        def dispatch_event(self, *event):
            self.events.append(event)

        def key(self, virtual, scan_code, flags=0, message=windows.KEY_DOWN):
            self._event_handlers[message](message, virtual, scan_code << 16 | flags)

        def finger(self, message, details, x, y):
            return self._view_event_handlers[message](message, details, y << 16 | x & 0xFFFF)

    hollow = type.__call__(Hollow)
    hollow._create()
    return hollow


@pytest.mark.parametrize(
    ("virtual", "scan_code", "name"),
    [
        (ord("Y"), 0x2C, "z"),  # German
        (0xBA, 0x12, "e"),  # Turkish F's ğ
        (0xDE, 0x10, "q"),  # Dvorak's '
        (0x23, 0x4F, "1"),  # End, from the numpad without NumLock
        (0x28, 0x50, "2"),
        (0x2D, 0x52, "0"),
    ],
)
def test_a_key_is_its_place_and_does_not_repeat(win32, virtual, scan_code, name):
    win32.key(virtual, scan_code)
    win32.key(virtual, scan_code, REPEAT)
    win32.key(virtual, scan_code, REPEAT, message=0x101)
    heard = [(event, key_name(symbol)) for event, symbol, _ in win32.events]
    assert heard == [("on_key_press", name), ("on_key_release", name)]


def test_the_arrows_are_not_taken_for_the_numpad(win32):
    win32.key(0x28, 0x50, EXTENDED)
    assert win32.events == [] and win32._event_key.called


def test_each_finger_is_followed_and_makes_no_mouse_click(win32):
    down, move, up, lost = 0x246, 0x245, 0x247, 0x24C
    flags = 0x16 << 16
    steps = (down, 5, 300, 250), (down, 6, -20, 50), (move, 5, 320, 250), (up, 5, 320, 250)
    assert [win32.finger(message, flags | n, *at) for message, n, *at in steps] == [0] * 4
    win32.finger(lost, 6, 100, 450)
    assert win32.finger(move, 9, 0, 0) is None
    assert [event[1:] for event in win32.events] == [
        (5, "down", 100, 100),
        (6, "down", -60, 200),
        (5, "move", 110, 100),
        (5, "up", 110, 100),
        (6, "lost", 0, 0),
    ]


def test_vsync_reaches_the_context_in_a_window_too(win32):
    win32.set_vsync(True)
    win32.context.set_vsync.assert_called_with(True)


def test_two_directinput_pads_of_one_model_are_told_apart(win32, monkeypatch):
    class Device:
        def __init__(self, *_):
            pass

        def matches(self, *_):
            return True

    module = SimpleNamespace(DirectInputDevice=Device, get_mapping=lambda _: None)
    monkeypatch.setitem(sys.modules, "pyglet.input.win32.directinput", module)
    win32.patch_gamepads()
    one, other = (SimpleNamespace(guidInstance=each) for each in (b"one", b"other"))
    device = Device(None, None, one)
    assert device.matches("model", Mock(contents=one))
    assert not device.matches("model", Mock(contents=other))
    assert module.get_mapping("strange")


def test_sound_goes_through_directsound(window, monkeypatch):
    monkeypatch.setattr(pyglet.options, "audio", ("xaudio2",))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        prepare_libraries()
    assert pyglet.options.audio[0] == "directsound"
