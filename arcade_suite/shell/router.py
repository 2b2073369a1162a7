"""Sends the window's and the pads' events to the menu on top, or else on to the game's actions."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from pyglet.event import EVENT_HANDLED
from pyglet.window import mouse

from arcade_suite.controls.gamepads import Gamepads, PadInput, is_pushed
from arcade_suite.controls.keyboard import key_name
from arcade_suite.controls.layouts import LAYOUTS
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import PAD_NAV, Gesture, Nav, Pointer, Press, Repeater

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell


class Router:
    """Its `on_` methods are pyglet event handlers."""

    def __init__(self, shell: "Shell") -> None:
        self.gamepads = Gamepads(self._pad_input, self._pad_changed, shell.settings.pad_owners)
        self._shell = shell
        self._mapper = shell.mapper
        self._repeater = Repeater()
        self._pushed: dict[Hashable, bool] = {}
        """Each pad control that is down, and whether a menu took its press."""
        self._focused = True
        self._settled = False
        """Whether the focus has come or gone for good since the window opened."""

    def tick(self) -> None:
        if not (self._settled or self._focused):
            self._settled = True
            self._shell.interrupt()
        if (press := self._repeater.tick()) is not None:
            self._shell.press(press)

    def release_all(self) -> None:
        self._mapper.release_all()
        self._repeater.release_all()

    def swap_pads(self, one: int, other: int) -> list[str]:
        """Like `Gamepads.swap`. What is down now will come up as the other player's."""
        models = self.gamepads.swap(one, other)
        self._pad_changed(other, True)
        return models

    def on_key_press(self, symbol: int, _modifiers: int) -> bool:
        layout = LAYOUTS[self._shell.settings.keyboard_layout]
        name = key_name(symbol, layout)
        self._mapper.device = Device.KEYBOARD
        nav = self._shell.scene.key_nav.get(layout.place_of(name))
        if not self._press(symbol, Press(nav, key=name)):
            self._mapper.key(name, down=True)
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        name = key_name(symbol, LAYOUTS[self._shell.settings.keyboard_layout])
        self._repeater.release(symbol)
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
            self._mapper.release(Device.POINTER)  # The button that it was on may have gone.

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
        self._focused = self._settled = True
        self._shell.window.forget_keys()

    def on_deactivate(self) -> None:
        """A first loss counts only if it lasts: bare X11 takes the focus just before giving it."""
        self._focused = False
        if self._settled:
            self._shell.interrupt()

    def on_hide(self) -> None:
        self._shell.set_hidden(True)

    def on_show(self) -> None:
        self._shell.set_hidden(False)

    def on_expose(self) -> None:
        self._shell.refresh()

    def _press(self, source: Hashable, press: Press) -> bool:
        press = self._with_binding(press)
        self._repeater.press(source, press)
        return self._shell.press(press)

    def _with_binding(self, press: Press) -> Press:
        """A game's own menus follow its bindings, so that their hints are true.

        The pause menu puts the fixed controls first, so that no rebinding can lock anyone out. So
        does a pad's button that is bound for play: B may jump, and still goes back in a menu.
        """
        action = self._mapper.bound_to(press)
        bound = self._shell.scene.action_nav.get(action or "")
        fixed_first = self._shell.paused or (press.pad and action in self._mapper.for_rules)
        nav = (press.nav or bound) if fixed_first else (bound or press.nav)
        return press._replace(nav=nav, action=action)

    def _point(self, gesture: Gesture, x: float, y: float, scroll: float = 0) -> None:
        self._shell.point(Pointer(gesture, *self._shell.window.to_pixels(x, y), scroll))

    def _pad_input(self, pad: PadInput) -> None:
        source = (pad.player, pad.control, pad.stick)
        if not is_pushed(pad.strength, source in self._pushed):
            self._pushed.pop(source, None)
            self._repeater.release(source)
        elif source not in self._pushed and self._focused:  # Pads talk to background windows too.
            self._mapper.device = Device.GAMEPAD
            nav = PAD_NAV.get(pad.control)
            press = Press(nav, pad=pad.control, player=pad.player, stick=pad.stick)
            self._pushed[source] = False
            if self._press(source, press):
                if source in self._pushed:  # Unless that press gave the pad to another player.
                    self._pushed[source] = True
                return
        if not self._pushed.get(source):
            self._mapper.pad(pad)

    def _pad_changed(self, player: int, connected: bool) -> None:
        self._pushed.clear()
        self._shell.pad_changed(player, connected)
