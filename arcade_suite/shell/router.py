"""Sends the window's and the pads' events to the menu on top, or else on to the game's actions."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from pyglet.event import EVENT_HANDLED
from pyglet.window import mouse

from arcade_suite.controls.gamepads import Gamepads, PadInput, is_pushed
from arcade_suite.controls.keyboard import Keyboard, key_name
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import PAD_NAV, Gesture, Nav, Pointer, Press, Repeater

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell


class Router:
    """Its `on_` methods are pyglet event handlers."""

    def __init__(self, shell: "Shell") -> None:
        self.gamepads = Gamepads(self._pad_input, self._pad_changed)
        self._shell = shell
        self._mapper = shell.mapper
        self._keyboard = Keyboard()
        self._repeater = Repeater()
        self._pushed: dict[Hashable, bool] = {}
        """Each pad control that is down, and whether a menu took its press."""
        self._focused = True

    def tick(self) -> None:
        if (press := self._repeater.tick()) is not None:
            self._shell.press(press)

    def release_all(self) -> None:
        self._mapper.release_all()
        self._repeater.release_all()

    def on_key_press(self, symbol: int, _modifiers: int) -> bool:
        name = key_name(symbol)
        self._keyboard.press(symbol)
        self._mapper.device = Device.KEYBOARD
        if not self._press(name, Press(self._shell.scene.key_nav.get(name), key=name)):
            self._mapper.key(name, down=True)
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        ended = self._keyboard.release(symbol)
        self._shell.window.forget_keys(ended)
        for name in map(key_name, ended):
            self._repeater.release(name)
            self._mapper.key(name, down=False)
            # On the way up, because going fullscreen would swallow the release.
            if name == "f11":
                self._shell.toggle_fullscreen()

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == mouse.LEFT:
            self._mapper.device = Device.POINTER
            self._point(Gesture.PRESS, x, y)
        elif button == mouse.RIGHT:
            self._shell.press(Press(Nav.BACK))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == mouse.LEFT:
            self._point(Gesture.RELEASE, x, y)

    def on_mouse_motion(self, x: float, y: float, _dx: float, _dy: float) -> None:
        self._point(Gesture.MOVE, x, y)

    def on_mouse_drag(
        self, x: float, y: float, _dx: float, _dy: float, buttons: int, _modifiers: int
    ) -> None:
        if buttons & mouse.LEFT:
            self._point(Gesture.DRAG, x, y)

    def on_mouse_scroll(self, x: float, y: float, _scroll_x: float, scroll_y: float) -> None:
        self._point(Gesture.SCROLL, x, y, -scroll_y)

    def on_file_drop(self, _x: int, _y: int, paths: list[str]) -> None:
        if paths:
            self._shell.drop(Path(paths[0]))

    def on_activate(self) -> None:
        self._focused = True
        self._shell.window.forget_keys()

    def on_deactivate(self) -> None:
        self._focused = False
        self._keyboard.forget()
        self._shell.interrupt()

    def on_hide(self) -> None:
        self._shell.set_hidden(True)

    def on_show(self) -> None:
        self._shell.set_hidden(False)

    def on_expose(self) -> None:
        self._shell.refresh()

    def _press(self, source: Hashable, press: Press) -> bool:
        self._repeater.press(source, press)
        return self._shell.press(press)

    def _point(self, gesture: Gesture, x: float, y: float, scroll: float = 0) -> None:
        self._shell.point(Pointer(gesture, *self._shell.window.to_pixels(x, y), scroll))

    def _pad_input(self, pad: PadInput) -> None:
        source = (pad.player, pad.control, pad.stick)
        if not is_pushed(pad.strength, source in self._pushed):
            self._pushed.pop(source, None)
            self._repeater.release(source)
        elif source not in self._pushed and self._focused:  # Pads talk to background windows too.
            self._mapper.device = Device.GAMEPAD
            press = Press(PAD_NAV.get(pad.control), pad=pad.control)
            self._pushed[source] = self._press(source, press)
        if not self._pushed.get(source):
            self._mapper.pad(pad)

    def _pad_changed(self, player: int, connected: bool) -> None:
        self._pushed.clear()
        self._shell.pad_changed(player, connected)
