"""Runs one scene at a time, and lends it sound, input, settings and the pause menu."""

import gc
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from arcade_suite.audio.mixer import Mixer
from arcade_suite.backend.surface import Surface
from arcade_suite.backend.window import TITLE, SuiteWindow
from arcade_suite.controls.bindings import locate_keys
from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Gesture, Nav, Pointer, Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Game, Setup
from arcade_suite.core.geometry import clamp
from arcade_suite.core.run import Run
from arcade_suite.core.settings import FULL_SPEED, LARGEST_WINDOW, SETTINGS, SMALLEST_WINDOW
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import DT, FixedStep
from arcade_suite.games import all_games
from arcade_suite.shell.launcher import Launcher
from arcade_suite.shell.overlay import Overlay
from arcade_suite.shell.pause import PauseMenu
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.router import Router
from arcade_suite.shell.snapshots import save_snapshot
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Cue
from arcade_suite.stage.scene import Scene

log = logging.getLogger(__name__)

# Going fullscreen takes the focus away for a moment, which is no reason to pause.
_FULLSCREEN_GRACE = 1.0
_REST_AFTER = 1.0  # seconds
_TRAIL_LENGTH = 60
_CHORE_TIME = 0.05  # seconds after each frame, which is enough for all that is in the art cache


class Shell:
    """The `Host` of every scene. Show the launcher or a game before the first frame."""

    scene: Scene

    def __init__(
        self, window: SuiteWindow, profile: Profile, recorder: Recorder | None = None
    ) -> None:
        self.window = window
        self.storage, self.settings = profile.storage, profile.settings
        self.strings = Strings("suite", "en")
        """The suite's own text, in the language of what is on screen."""
        locate_keys(self.settings, window.place_of_number)
        profile.check_names()
        self.mixer = Mixer(self.settings, silent=window.offscreen)
        self.mapper = ActionMapper()
        self.router = Router(self)
        self.overlay = Overlay(window.surface)
        self.menus = PauseMenu(self)
        self.view: GameView[Any] | None = None
        """The scene, when it is a game."""
        self.frozen = False
        """Whether the rules advance only by the step key."""
        self.trail: deque[str] = deque(maxlen=_TRAIL_LENGTH)
        """What was lately done in menus, which no input script holds. It is for crash reports."""
        self._profile, self._recorder = profile, recorder
        self._clock, self._scene_clock = FixedStep(), FixedStep()
        self._hidden = False
        self._stale, self._undrawn_for = True, 0.0
        self._fullscreen_at = -_FULLSCREEN_GRACE
        window.on_frame = self.frame
        window.push_handlers(self.router, on_close=self._on_close)

    @property
    def screen(self) -> Surface:
        return self.window.surface

    @property
    def paused(self) -> bool:
        return self.menus.top is not None

    # Changing scene.

    def show_launcher(self) -> None:
        self.leave()  # A game saves as it is left, and its card must show that save.
        self._show(Launcher(self), None)

    def show_game(self, launch: Launch) -> None:
        view: GameView[Any] = resolve_name(launch.game.view)(self, launch)
        self._show(view, view)
        if not launch.direct:
            self.settings.last_game = launch.game.id
            self.save_settings()
            self.menus.offer_saves(view)
        self.menus.settle_pads(view)

    def start(self, game: Game, *, resumed: bool = False) -> None:
        """A game from its first screen, or from its save, as from the launcher."""
        self.show_game(Launch(game, Setup(game.id), resumed=resumed))

    def reopen(self, change: Callable[[], bool], done: str) -> None:
        """Change the save of the game on screen while it is closed."""
        assert self.view is not None
        launch = replace(self.view.launch, resumed=False)
        self.leave()
        changed, obstacle = change(), self.storage.obstacle
        self.show_game(launch)
        self.toast(done if changed or not obstacle else Profile.explain(obstacle, self.strings))

    def ask_to_quit(self) -> None:
        """Quit at once, unless that would lose something."""
        self.scene.save()
        if not self.storage.retry() and (obstacle := self.storage.obstacle):
            self.menus.ask_to_quit(self.strings(f"quit.{obstacle.key}"))
            return
        try:
            if self._recorder is not None:
                self._recorder.track(None)
        except SuiteError as error:
            self.menus.ask_to_quit(self.strings("quit.recording"))
            self.toast(str(error))
        else:
            self.quit()

    def quit(self) -> None:
        self.window.stop()

    def close(self) -> None:
        """Save everything. It is called however the program ends, bar a kill."""
        try:
            self.leave()
            self.storage.retry()
            if self._recorder is not None:
                self._recorder.track(None)
        finally:
            self.mixer.close()
            self.window.remove_handlers(self.router, on_close=self._on_close)

    # The frame.

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        self._undrawn_for += seconds
        if self._stale and not self._hidden:
            self.window.switch_to()
            self.draw()
            self.window.flip()
            self._undrawn_for = 0
            self._stale = bool(self.scene.canvas.chores)
            self.scene.canvas.do_chores(_CHORE_TIME)
        self.window.rest(self._undrawn_for > _REST_AFTER)

    def update(self, seconds: float) -> None:
        if self.overlay.canvas.surface is not self.screen:
            self.overlay.fit(self.screen)
            self.scene.fit(self.screen)
            self._stale = True
        while self._profile.notices:
            self.toast(self._profile.explain(self._profile.notices.popleft(), self.strings))
        for _ in range(self._clock.advance(seconds)):
            self.router.tick()
            self._stale |= self.overlay.tick()
            self._stale |= self.view is not None and self.view.poll()
        speed = self.settings.game_speed / FULL_SPEED if self.view else 1
        for _ in range(self._scene_clock.advance(seconds * speed)):
            if not (self.paused or self.frozen or self._hidden):
                self.scene.tick()
        if not (self.paused or self.frozen):
            self.scene.blend = self._scene_clock.blend
            self._stale = True
        self.overlay.count_frame(seconds)
        self.mixer.softened = self.paused
        self.mixer.update(seconds)

    def finish_script(self) -> None:
        """Run the game's script, and any animation that it leaves, without waiting for time."""
        while self.view is not None and (self.view.scripted or self.view.busy):
            self.view.tick()

    def draw(self) -> None:
        self.screen.draw_calls = 0
        self.scene.canvas.lag = (1 - self.scene.blend) * DT
        self.scene.paint(self.scene.canvas)
        if self.menus.top is not None:
            self.menus.paint(self.menus.top)
        self.scene.canvas.finish()
        self.overlay.paint(self.view, frozen=self.frozen)
        self._stale = False

    def refresh(self) -> None:
        """A paused window is redrawn only when something has happened to it."""
        self._stale = True
        self.window.rest(False)

    # Input, from the router.

    def press(self, press: Press) -> bool:
        """Whether the shell or a menu used a press. If not, it is for the game's actions."""
        self.refresh()
        self._note(f"key {press.key}" if press.key else f"pad {press.pad}")
        if press.key in ("f1", "f2", "f3"):
            self._debug_key(press.key)
        elif press.key == "f12":
            self._take_snapshot()
        elif self.paused:
            self.scene.sound(self.menus.press(press))
        elif (self.view is None or not self.view.scripted) and self.scene.on_press(press):
            pass
        elif self._asks_to_pause(press):
            self.pause()
        else:
            return False
        return True

    def point(self, pixel: Pointer, *, earlier: bool = False) -> None:
        """An `earlier` finger is one that was already down when another was pressed."""
        self.refresh()
        canvas = self.menus.canvas if self.paused else self.scene.canvas
        x, y = canvas.locate(pixel.x, pixel.y)
        pointer = pixel._replace(x=x, y=y)
        if pixel.gesture is Gesture.PRESS:
            self._note(f"click {pixel.x:.0f} {pixel.y:.0f}")
        if earlier:
            if not self.paused:
                self.scene.on_earlier_finger(pointer)
        elif self.menus.top is not None:
            self.scene.sound(self.menus.top.point(pointer))
        elif self.view is not None and self.view.is_pause_click(pointer):
            self.pause()
        elif self.view is None or not self.view.scripted:
            self.scene.on_pointer(pointer)

    def drop(self, path: Path) -> None:
        """The launcher hands a file to the game whose levels are files. Play stays paused
        unless something comes of it."""
        if self.view is None:
            self.start(next(game for game in all_games() if game.level_files))
        assert self.view is not None
        before = self.view.run
        self.view.drop(path)
        if self.view.run is not before:
            self.menus.close()

    def interrupt(self) -> None:
        """The window lost the focus, or a player their pad."""
        view = self.view
        just_switched = time.monotonic() - self._fullscreen_at < _FULLSCREEN_GRACE
        if view and view.run is not None and view.playing and not (just_switched or self.frozen):
            view.interrupt()

    def pad_changed(self, player: int, connected: bool) -> None:
        self.toast(self.strings("pad.connected" if connected else "pad.lost", player=player + 1))
        if not connected:
            self.interrupt()
        elif self.view is not None:
            self.menus.settle_pads(self.view)

    def relabel(self) -> None:
        """The keyboard has another layout."""
        if self.view is None and not self.paused:
            self.show_launcher()
        self.menus.renew()
        self.refresh()

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self.mixer.suspend(hidden)
        self.refresh()

    # Services.

    def pause(self) -> None:
        if self.view is not None and not self.paused:
            self.menus.open_pause(self.view)
            self.scene.sound(Cue.BACK)

    def show_options(self) -> None:
        self.menus.open_options()

    def show_controls(self) -> None:
        if self.view is not None:
            self.menus.open_controls(self.view)

    def toggle_fullscreen(self) -> None:
        self.set_fullscreen(not self.window.fullscreen)
        self.settings.fullscreen = self.window.fullscreen
        self.save_settings()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if not self.window.offscreen:
            self.remember_size()
            self.window.set_fullscreen(fullscreen)
            self._fullscreen_at = time.monotonic()
            self.router.forget_keys()

    def remember_size(self) -> None:
        if not self.window.fullscreen:
            self.window.keep_size()
            self.settings.window_width, self.settings.window_height = (
                int(clamp(*limits))
                for limits in zip(self.window.size, SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
            )

    def save_settings(self) -> None:
        """Store them, and bring them into force."""
        self.storage.save(SETTINGS, self.settings)
        if (view := self.view) is not None:
            self.mapper.bind(view.game, self.settings)
            if (language := self.settings.language(view.game.language)) != view.strings.language:
                view.strings.speak(language)
                self.strings.speak(language, "en")
                self._name_window()
                view.fit(self.screen)
        self.menus.renew()

    def toast(self, text: str) -> None:
        self.overlay.toast(text)
        self.refresh()

    def rumble(self, player: int | None, strength: float, seconds: float) -> None:
        if self.settings.rumble:
            self.router.gamepads.rumble(player, strength, seconds)

    def track(self, run: Run) -> None:
        try:
            if self._recorder is not None:
                self._recorder.track(run)
        except SuiteError as error:
            log.warning("%s", error)
            self.toast(str(error))

    def _note(self, done: str) -> None:
        if menu := self.menus.top or self.scene.menu:
            self.trail.append(f"{done}, with the focus on {menu.focus.label!r}")

    def _on_close(self) -> bool:
        """Keep the window, and its size, until everything has been saved."""
        self.ask_to_quit()
        return True

    def _asks_to_pause(self, press: Press) -> bool:
        """In play a pad's B is the game's own. On a game's first screen it is the way out."""
        is_button = press.pad is not None or press.key not in (None, "escape")
        in_play = self.view is not None and self.view.run is not None and self.view.playing
        return press.nav is Nav.START or (press.nav is Nav.BACK and not (is_button and in_play))

    def _take_snapshot(self) -> None:
        self.draw()
        try:
            path = save_snapshot(
                self.screen.image(), self.view.game.id if self.view else "launcher"
            )
        except SuiteError as error:
            self.toast(str(error))
        else:
            self.toast(self.strings("snapshot", path=path))

    def _name_window(self) -> None:
        self.window.set_caption(f"{self.view.strings('title')} · {TITLE}" if self.view else TITLE)

    def _debug_key(self, key: str) -> None:
        if key == "f1":
            self.overlay.debugging = not self.overlay.debugging
        elif key == "f3":
            self.frozen = self.view is not None and not self.frozen
        elif self.frozen and not self.paused:
            self.scene.tick()
            self.scene.blend = 1

    def _show(self, scene: Scene, view: GameView[Any] | None) -> None:
        replacing = hasattr(self, "scene")
        self.leave()
        self.scene, self.view = scene, view
        if replacing:
            gc.collect()  # The last scene's textures go now, and not in the middle of this one.
        self.frozen &= view is not None
        self.strings.speak(view.strings.language if view else "en", "en")
        self.menus.close()
        self.mapper.bind(view.game if view else None, self.settings)
        self.mixer.music(None)
        self.mixer.muffled = False
        self._name_window()
        self.trail.append("opened {} at {}x{}".format(type(scene).__name__, *self.screen.size))
        self.window.show_view(scene)
        scene.layout()
        scene.open()
        self.refresh()

    def leave(self) -> None:
        """Close the scene, which saves it. Another must be shown before the next frame."""
        if isinstance(scene := self.window.current_view, Scene):
            self.window.hide_view()
            scene.close()
            scene.canvas.release()
