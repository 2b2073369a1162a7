"""Decides who hears a press or a click: the suite's own keys, the pause menu, or the scene."""

from collections import deque
from pathlib import Path

from arcade_suite.backend.pads import Pad
from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.run import Run
from arcade_suite.games import CONTRACTS, find_game
from arcade_suite.making.maps import owner
from arcade_suite.making.packs import locate
from arcade_suite.making.shelf import install
from arcade_suite.shell.exits import Exits
from arcade_suite.shell.hotkeys import Hotkeys
from arcade_suite.shell.services import Services

_TRAIL_LENGTH = 60


class Dispatcher:
    def __init__(self, host: Services, exits: Exits, hotkeys: Hotkeys) -> None:
        self._host, self._exits, self._hotkeys = host, exits, hotkeys
        self.trail: deque[str] = deque(maxlen=_TRAIL_LENGTH)
        """What was lately done in menus, which no input script holds. It is for crash reports."""

    def press(self, press: Press) -> bool:
        """Whether it was used. If not, it is for the game's actions."""
        host = self._host
        host.display.refresh()
        self._note(f"key {press.key}" if press.key else f"pad {press.pad}")
        if self._hotkeys.press(press):
            pass
        elif host.paused:
            host.scene.sound(host.pages.press(press))
        elif answer := host.scene.on_press(press):
            host.scene.sound(answer)
        elif self._asks_to_pause(press):
            host.pause()
        else:
            return False
        return True

    def point(self, pixel: Pointer, *, earlier: bool = False) -> None:
        """An `earlier` finger is one that was already down when another was pressed."""
        host, menu = self._host, self._host.pages.top
        host.display.refresh()
        x, y = (host.page_canvas if menu else host.scene.canvas).locate(pixel.x, pixel.y)
        pointer = pixel._replace(x=x, y=y)
        if pixel.gesture is Gesture.PRESS:
            self._note(f"click {pixel.x:.0f} {pixel.y:.0f}")
        if not earlier:
            answer = menu.point(pointer) if menu else host.scene.on_pointer(pointer)
            host.scene.sound(answer)
        elif host.view is not None and menu is None:
            host.view.screens.top.on_earlier_finger(pointer)

    def drop(self, path: Path) -> None:
        """A map or a pack goes to its game. If it cannot be played, all stays as it was."""
        host, view = self._host, self._host.view
        host.display.refresh()
        try:
            place = locate(path)
            game = find_game(owner(place.file, CONTRACTS))
            Run(game, Setup(game.id, place.name))
            path = install(place.pack) if place.pack else path
        except SuiteError as error:
            host.toast(str(error))
            return
        # A direct launch records no progress, which a pack needs.
        if view is None or view.game is not game or (place.pack and view.launch.direct):
            self._exits.start(game)
        assert host.view is not None
        host.pages.close()
        host.view.drop(path)

    def interrupt(self) -> None:
        """The window lost the focus, or a player their pad."""
        host = self._host
        if host.view and host.view.playing and not (host.display.has_just_switched or host.frozen):
            host.view.interrupt()

    def pad_changed(self, player: int, connected: bool) -> None:
        host = self._host
        host.toast(host.strings("pad.connected" if connected else "pad.lost", player=player + 1))
        if not connected:
            self.interrupt()
        elif host.view is not None:
            host.menus.pads.settle(host.view)

    def teach(self, pad: Pad) -> None:
        self._host.pause()
        self._host.menus.pads.teach(pad)

    def relabel(self) -> None:
        """The keyboard has another layout."""
        if self._host.view is None and not self._host.paused:
            self._exits.show_launcher()
        self._host.pages.renew()
        self._host.display.refresh()

    def _note(self, done: str) -> None:
        if menu := self._host.pages.top or self._host.scene.menu:
            self.trail.append(f"{done}, with the focus on {menu.focus.label!r}")

    def _asks_to_pause(self, press: Press) -> bool:
        """In play a pad's B is the game's own. On a game's first screen it is the way out."""
        is_button = press.pad is not None or press.key not in (None, "escape")
        in_play = self._host.view is not None and self._host.view.playing
        return press.nav is Nav.START or (press.nav is Nav.BACK and not (is_button and in_play))
