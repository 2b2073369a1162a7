"""Puts the suite together, shows one scene at a time, and gives it its frames."""

import gc
import time
from collections.abc import Callable
from dataclasses import replace
from pkgutil import resolve_name
from typing import Any

from arcade_suite.backend.window import SuiteWindow
from arcade_suite.controls.bindings import locate_keys
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Game, Setup
from arcade_suite.core.timestep import FixedStep
from arcade_suite.graphics.renderer import held_back
from arcade_suite.shell.dispatcher import Dispatcher
from arcade_suite.shell.hotkeys import Hotkeys
from arcade_suite.shell.launcher import Launcher
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.router import Router
from arcade_suite.shell.services import Services
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.scene import Scene

_CHORE_TIME = 0.015
"""Seconds after a slow frame. After a quick one chores have half its time, to keep the beat."""
_LONG_FRAME = 0.045
"""Seconds. With a chore on top, a longer frame might cost the rules a tick."""
_CHORES_WAIT = 0.2
"""Seconds at most, however long the frames are."""


class Shell:
    """It has the `Exits`. Show the launcher or a game before the first frame."""

    def __init__(
        self, window: SuiteWindow, profile: Profile, recorder: Recorder | None = None
    ) -> None:
        locate_keys(profile.settings, window.place_of_number)
        profile.check_names()
        self.window, self._profile, self._recorder = window, profile, recorder
        self.host = Services(window, profile, self, recorder)
        self.hotkeys = Hotkeys(self.host, self.draw)
        self.dispatcher = Dispatcher(self.host, self, self.hotkeys)
        self.router = Router(self.host, self.dispatcher)
        self._clock = FixedStep()
        self._chores_at = 0.0
        window.on_frame = self.frame
        window.push_handlers(self.router, on_close=self._on_close)

    @property
    def scene(self) -> Scene:
        return self.host.scene

    @property
    def view(self) -> GameView[Any] | None:
        return self.host.view

    # From scene to scene.

    def show_launcher(self) -> None:
        self.window.hide_view()  # A game saves as it is left, and its card must show that save.
        self._show(Launcher(self.host, self))

    def show_game(self, launch: Launch) -> None:
        self.window.hide_view()
        self._show(view := resolve_name(launch.game.view)(self.host, launch))
        if not launch.direct:
            self.host.settings.last_game = launch.game.id
            self.host.save_settings()
            self.host.menus.offer_saves(view)
        self.host.menus.pads.settle(view)

    def start(self, game: Game, *, resumed: bool = False, **options: str) -> None:
        self.show_game(Launch(game, Setup(game.id, options=options), resumed=resumed))

    def reopen(self, change: Callable[[], bool], done: str) -> None:
        assert self.view is not None
        host, launch = self.host, replace(self.view.launch, resumed=False)
        self.window.hide_view()
        changed, obstacle = change(), host.storage.obstacle
        self.show_game(launch)
        host.toast(done if changed or not obstacle else Profile.explain(obstacle, host.strings))

    def ask_to_quit(self) -> None:
        host = self.host
        if self.view is not None:
            self.view.save()
        if not host.storage.retry() and (obstacle := host.storage.obstacle):
            host.menus.ask_to_quit(host.strings(f"quit.{obstacle.key}"))
            return
        try:
            self._end_recording()
        except SuiteError as error:
            host.menus.ask_to_quit(host.strings("quit.recording"))
            host.toast(str(error))
        else:
            self.quit()

    def quit(self) -> None:
        self.window.stop()

    def close(self) -> None:
        """Save everything. It is called however the program ends, bar a kill."""
        try:
            self.window.hide_view()
            self.host.storage.retry()
            self._end_recording()
        finally:
            self.host.mixer.close()
            self.window.remove_handlers(self.router, on_close=self._on_close)

    # The frame.

    def frame(self, seconds: float) -> None:
        began = time.perf_counter()
        self.update(seconds)
        if self.host.display.present(self.draw, seconds) and self.scene.canvas.chores:
            now = time.perf_counter()
            if now - began < _LONG_FRAME or now - self._chores_at > _CHORES_WAIT:
                self.scene.canvas.do_chores(min(seconds / 2, _CHORE_TIME))
                self._chores_at = time.perf_counter()
            self.host.display.refresh()

    def update(self, seconds: float) -> None:
        host, is_stale = self.host, False
        if host.overlay.canvas.surface is not host.screen:
            host.overlay.fit(host.screen)
            with held_back():
                self.scene.fit(host.screen)
            host.pages.renew()
            is_stale = True
        while self._profile.notices:
            host.toast(self._profile.explain(self._profile.notices.popleft(), host.strings))
        self.hotkeys.poll()
        for _ in range(self._clock.advance(seconds)):
            self.router.tick()
            is_stale |= host.overlay.tick()
            is_stale |= self.view is not None and self.view.poll()
        self.window.send("on_update", seconds)
        if self.scene.canvas.collect() or is_stale or host.pace:
            host.display.refresh()
        host.overlay.count_frame(seconds)
        host.mixer.softened = host.paused
        host.mixer.update(seconds)

    def finish_script(self) -> None:
        """Run the game's script, and any animation that it leaves, without waiting for time."""
        while self.view is not None and (self.view.scripted or self.view.busy):
            self.view.tick()

    def draw(self) -> None:
        self.host.screen.draw_calls = 0
        self.window.send("on_draw")
        self.host.overlay.paint(self.view, frozen=self.host.frozen)

    def _show(self, scene: Scene) -> None:
        is_replacing = hasattr(self.host, "scene")
        self.host.serve(scene)
        if is_replacing:
            gc.collect()  # The last scene's textures go now, and not in the middle of this one.
        size = self.host.screen.size
        self.dispatcher.trail.append("opened {} at {}x{}".format(type(scene).__name__, *size))
        with held_back():
            self.window.show_view(scene)

    def _end_recording(self) -> None:
        if self._recorder is not None:
            self._recorder.track(None)

    def _on_close(self) -> bool:
        """Keep the window, and its size, until everything has been saved."""
        self.ask_to_quit()
        return True
