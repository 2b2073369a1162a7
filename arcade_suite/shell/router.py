"""Turns the window's and the pads' events into presses, and what is not used into actions."""

from collections.abc import Hashable
from pathlib import Path

from arcade_suite.backend.keys import key_name
from arcade_suite.backend.pads import Pad
from arcade_suite.backend.window import LEFT_BUTTON, RIGHT_BUTTON
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import MOUSE, PAD_NAV, Gesture, Nav, Pointer, Press
from arcade_suite.controls.pad_controls import PadInput
from arcade_suite.shell.dispatcher import Dispatcher
from arcade_suite.shell.services import Services

_GESTURES = {"down": Gesture.PRESS, "move": Gesture.DRAG, "up": Gesture.RELEASE}
_NOWHERE = -1e6, -1e6


class Router:
    """Its `on_` methods handle the window's events."""

    def __init__(self, host: Services, dispatcher: Dispatcher) -> None:
        self._host, self._dispatcher = host, dispatcher
        self._mapper, self._repeater = host.mapper, host.repeater
        self._pushed: set[Hashable] = set()
        """Each pad control that is down."""
        self._latest_finger = MOUSE
        self._focused = True
        self._settled = False
        """Whether the focus has come or gone for good since the window opened."""

    def tick(self) -> None:
        if not (self._settled or self._focused):
            self._settled = True
            self._lose_focus()
        if (press := self._repeater.tick()) is not None:
            self._dispatcher.press(press)

    def watch_pads(self, manager: object) -> None:
        self._host.gamepads.watch(manager, self)

    # The keyboard.

    def on_key_press(self, symbol: int, _modifiers: int) -> bool:
        name = key_name(symbol)
        self._mapper.device = Device.KEYBOARD
        used = self._press(symbol, Press(self._host.scene.key_nav.get(name), key=name))
        self._mapper.key_down(symbol, name, spent=used)
        return True

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self._repeater.release(symbol)
        self._mapper.release(symbol)
        # On the way up, because going fullscreen would swallow the release.
        if key_name(symbol) == "f11":
            self._host.toggle_fullscreen()

    def on_layout(self) -> None:
        self._dispatcher.relabel()

    # The mouse and fingers.

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == LEFT_BUTTON:
            self._point(Gesture.PRESS, x, y)
        elif button == RIGHT_BUTTON:
            self._dispatcher.press(Press(Nav.BACK))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == LEFT_BUTTON:
            self._point(Gesture.RELEASE, x, y)

    def on_mouse_motion(self, x: float, y: float, _dx: float, _dy: float) -> None:
        self._point(Gesture.MOVE, x, y)

    def on_mouse_drag(
        self, x: float, y: float, _dx: float, _dy: float, buttons: int, _modifiers: int
    ) -> None:
        if buttons & LEFT_BUTTON:
            self._point(Gesture.DRAG, x, y)

    def on_mouse_scroll(self, x: float, y: float, _scroll_x: float, scroll_y: float) -> None:
        self._point(Gesture.SCROLL, x, y, scroll=-scroll_y)

    def on_finger(self, finger: int, phase: str, x: float, y: float) -> None:
        """A finger that the system takes away lifts nowhere, and so chooses nothing."""
        place = (x, y) if phase in _GESTURES else _NOWHERE
        self._point(_GESTURES.get(phase, Gesture.RELEASE), *place, finger=finger)

    # The window.

    def on_file_drop(self, _x: int, _y: int, paths: list[str]) -> None:
        if paths:
            self._dispatcher.drop(Path(paths[0]))

    def on_activate(self) -> None:
        self._focused = self._settled = True
        self._host.window.forget_keys()

    def on_deactivate(self) -> None:
        """A first loss counts only if it lasts: bare X11 takes the focus just before giving it."""
        self._focused = False
        if self._settled:
            self._lose_focus()

    def on_hide(self) -> None:
        self._set_hidden(True)

    def on_show(self) -> None:
        self._set_hidden(False)

    def on_expose(self) -> None:
        self._host.display.refresh()

    # The pads.

    def pad_input(self, pad: PadInput) -> None:
        used = False
        if not pad.pushed:
            self._pushed.discard(pad.source)
            self._repeater.release(pad.source)
        elif pad.source not in self._pushed:
            self._pushed.add(pad.source)
            used = not self._focused or self._press_pad(pad)  # Pads reach background windows too.
            if pad.source not in self._pushed:  # That press gave the pad to another player.
                return
        self._mapper.pad(pad, spent=used)

    def pad_changed(self, player: int, connected: bool) -> None:
        self._dispatcher.pad_changed(player, connected)

    def pad_unknown(self, pad: Pad, pressed: bool) -> None:
        if not pressed:
            self._host.toast(self._host.strings("pad.unknown", name=pad.name))
        elif self._focused:
            self._dispatcher.teach(pad)

    def _press_pad(self, pad: PadInput) -> bool:
        self._mapper.device = Device.GAMEPAD
        press = Press(PAD_NAV.get(pad.control), pad=pad.control, player=pad.player, stick=pad.stick)
        return self._press(pad.source, press)

    def _press(self, source: Hashable, press: Press) -> bool:
        press = self._with_binding(press)
        self._repeater.press(source, press)
        return self._dispatcher.press(press)

    def _with_binding(self, press: Press) -> Press:
        """A game's own menus follow its bindings, so that their hints are true.

        The pause menu puts the fixed controls first, so that no rebinding can lock anyone out. So
        does a pad's button that is bound for play: B may jump, and still goes back in a menu.
        """
        action = self._mapper.bound_to(press)
        bound = self._host.scene.action_nav.get(action or "")
        fixed_first = self._host.paused or (press.pad and action in self._mapper.for_rules)
        nav = (press.nav or bound) if fixed_first else (bound or press.nav)
        return press._replace(nav=nav, action=action)

    def _point(
        self, gesture: Gesture, x: float, y: float, *, scroll: float = 0, finger: int = MOUSE
    ) -> None:
        if gesture is Gesture.PRESS:
            self._mapper.device, self._latest_finger = Device.POINTER, finger
        pointer = Pointer(gesture, *self._host.window.to_pixels(x, y), scroll, finger)
        is_down = gesture in (Gesture.DRAG, Gesture.RELEASE)
        self._dispatcher.point(pointer, earlier=is_down and finger != self._latest_finger)
        if gesture is Gesture.RELEASE:
            self._mapper.release(pointer.source)  # The button that it was on may have gone.

    def _set_hidden(self, hidden: bool) -> None:
        self._host.display.is_hidden = hidden
        self._host.mixer.suspend(hidden)
        self._host.display.refresh()

    def _lose_focus(self) -> None:
        self._host.forget_keys()
        self._dispatcher.interrupt()
