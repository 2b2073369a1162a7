"""Sends the window's and the pads' events to the menu on top, or else on to the game's actions."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from arcade_suite.backend.keys import key_name
from arcade_suite.backend.pads import Pad
from arcade_suite.backend.window import LEFT_BUTTON, RIGHT_BUTTON
from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.controls.mapper import Device
from arcade_suite.controls.navigation import MOUSE, PAD_NAV, Gesture, Nav, Pointer, Press, Repeater
from arcade_suite.controls.pad_controls import PadInput

if TYPE_CHECKING:
    from arcade_suite.shell.shell import Shell

_GESTURES = {"down": Gesture.PRESS, "move": Gesture.DRAG, "up": Gesture.RELEASE}
_NOWHERE = -1e6, -1e6


class Router:
    """Its `on_` methods handle the window's events."""

    def __init__(self, shell: "Shell") -> None:
        self.gamepads = Gamepads(self, shell.settings)
        self._shell = shell
        self._mapper = shell.mapper
        self._repeater = Repeater()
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
            self._shell.press(press)

    def let_go(self) -> None:
        """A menu has come or gone: see `ActionMapper.let_go`."""
        self._mapper.let_go()
        self._repeater.release_all()

    def forget_keys(self) -> None:
        """Their releases will not be heard."""
        self._shell.window.forget_keys()
        self._mapper.forget_keys()
        self.let_go()

    # The keyboard.

    def on_key_press(self, symbol: int, _modifiers: int) -> bool:
        name = key_name(symbol)
        self._mapper.device = Device.KEYBOARD
        used = self._press(symbol, Press(self._shell.scene.key_nav.get(name), key=name))
        self._mapper.key_down(symbol, name, spent=used)
        return True

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self._repeater.release(symbol)
        self._mapper.release(symbol)
        # On the way up, because going fullscreen would swallow the release.
        if key_name(symbol) == "f11":
            self._shell.toggle_fullscreen()

    def on_layout(self) -> None:
        self._shell.relabel()

    # The mouse and fingers.

    def on_mouse_press(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == LEFT_BUTTON:
            self._point(Gesture.PRESS, x, y)
        elif button == RIGHT_BUTTON:
            self._shell.press(Press(Nav.BACK))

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
            self._shell.drop(Path(paths[0]))

    def on_activate(self) -> None:
        self._focused = self._settled = True
        self._shell.window.forget_keys()

    def on_deactivate(self) -> None:
        """A first loss counts only if it lasts: bare X11 takes the focus just before giving it."""
        self._focused = False
        if self._settled:
            self._lose_focus()

    def on_hide(self) -> None:
        self._shell.set_hidden(True)

    def on_show(self) -> None:
        self._shell.set_hidden(False)

    def on_expose(self) -> None:
        self._shell.refresh()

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
        self._shell.pad_changed(player, connected)

    def pad_unknown(self, pad: Pad, pressed: bool) -> None:
        if not pressed:
            self._shell.toast(self._shell.strings("pad.unknown", name=pad.name))
        elif self._focused:
            self._shell.menus.teach_pad(pad)

    def _press_pad(self, pad: PadInput) -> bool:
        self._mapper.device = Device.GAMEPAD
        press = Press(PAD_NAV.get(pad.control), pad=pad.control, player=pad.player, stick=pad.stick)
        return self._press(pad.source, press)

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

    def _point(
        self, gesture: Gesture, x: float, y: float, *, scroll: float = 0, finger: int = MOUSE
    ) -> None:
        if gesture is Gesture.PRESS:
            self._mapper.device, self._latest_finger = Device.POINTER, finger
        pointer = Pointer(gesture, *self._shell.window.to_pixels(x, y), scroll, finger)
        is_down = gesture in (Gesture.DRAG, Gesture.RELEASE)
        self._shell.point(pointer, earlier=is_down and finger != self._latest_finger)
        if gesture is Gesture.RELEASE:
            self._mapper.release(pointer.source)  # The button that it was on may have gone.

    def _lose_focus(self) -> None:
        self.forget_keys()
        self._shell.interrupt()
