"""What the shell lends to every scene: sound, input, settings, messages and the pause menu."""

import logging
from typing import Any

from arcade_suite.audio.mixer import Mixer
from arcade_suite.backend.surface import Surface
from arcade_suite.backend.window import TITLE, SuiteWindow
from arcade_suite.controls.gamepads import Gamepads
from arcade_suite.controls.mapper import ActionMapper
from arcade_suite.controls.navigation import Repeater
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.run import Run
from arcade_suite.core.settings import FULL_SPEED, SETTINGS
from arcade_suite.core.strings import Strings
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.shell.display import Display
from arcade_suite.shell.exits import Exits
from arcade_suite.shell.option_pages import Switch
from arcade_suite.shell.overlay import Overlay
from arcade_suite.shell.pages import PageStack
from arcade_suite.shell.pause import PauseMenu
from arcade_suite.shell.profile import Profile
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.sheet import SuiteSheet
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.menu import Cue, Menu, Sheet
from arcade_suite.stage.scene import Scene

log = logging.getLogger(__name__)


class Services:
    """The `Host`."""

    scene: Scene

    def __init__(
        self, window: SuiteWindow, profile: Profile, exits: Exits, recorder: Recorder | None
    ) -> None:
        self.window, self.storage, self.settings = window, profile.storage, profile.settings
        self.strings = Strings("suite", "en")
        """The suite's own text, in the language of what is on screen."""
        self.display = Display(window, self.settings)
        self.mixer = Mixer(self.settings, silent=window.offscreen)
        self.mapper, self.repeater = ActionMapper(), Repeater()
        self.gamepads = Gamepads(self.settings)
        self.overlay = Overlay(window.surface)
        self.pages = PageStack(self.strings, self._lay_out, self._pages_changed)
        fullscreen = Switch(lambda: window.fullscreen, self.toggle_fullscreen)
        self.menus = PauseMenu(self, self.pages, exits, self.gamepads, fullscreen)
        self.view: GameView[Any] | None = None
        """The scene, when it is a game."""
        self.last_run: Run | None = None
        """Of the game on screen, even if it is over."""
        self.frozen = False
        """Whether the rules advance only by the step key."""
        self.has_strayed = False
        self._recorder = recorder

    @property
    def screen(self) -> Surface:
        return self.window.surface

    @property
    def paused(self) -> bool:
        return self.pages.top is not None

    @property
    def pace(self) -> float:
        if self.paused or self.frozen or self.display.is_hidden:
            return 0
        return self.settings.game_speed / FULL_SPEED if self.view else 1

    @property
    def page_canvas(self) -> Canvas:
        """The game's, if it has the pause menu in its own style."""
        return self.view.canvas if self.view and self.view.pause_sheet else self.overlay.canvas

    def serve(self, scene: Scene) -> None:
        self.scene, self.view = scene, scene if isinstance(scene, GameView) else None
        self.last_run, self.frozen = None, self.frozen and self.view is not None
        self.pages.close()
        self.mixer.music(None)
        self.mixer.muffled = False
        self._follow_settings()

    def paint_menu(self) -> None:
        if self.pages.sheet is not None:
            self.page_canvas.flush()
            self.pages.sheet.paint(self.page_canvas)

    def pause(self) -> None:
        if self.view is not None and not self.paused:
            self.menus.open_pause(self.view)
            self.scene.sound(Cue.BACK)

    def show_options(self) -> None:
        self.menus.open_options(self.view)

    def show_controls(self) -> None:
        if self.view is not None:
            self.menus.open_controls(self.view)

    def toggle_fullscreen(self) -> None:
        self.display.set_fullscreen(not self.window.fullscreen)
        self.forget_keys()
        self.settings.fullscreen = self.window.fullscreen
        self.save_settings()

    def forget_keys(self) -> None:
        """Their releases will not be heard."""
        self.window.forget_keys()
        self.mapper.forget_keys()
        self._pages_changed()

    def save_settings(self) -> None:
        """Store them, and bring them into force."""
        self.storage.save(SETTINGS, self.settings)
        view = self.view
        if (
            view
            and (language := self.settings.language(view.game.language)) != view.strings.language
        ):
            view.strings.speak(language)
            view.fit(self.screen)
        self._follow_settings()
        self.pages.renew()

    def toast(self, text: str) -> None:
        self.overlay.toasts.add(text, topic=text)
        self.display.refresh()

    def rumble(self, player: int | None, strength: float, seconds: float) -> None:
        if self.settings.rumble:
            self.gamepads.rumble(player, strength, seconds)

    def track(self, run: Run) -> None:
        self.last_run = run
        try:
            if self._recorder is not None:
                self._recorder.track(run)
        except SuiteError as error:
            log.warning("%s", error)
            self.toast(str(error))

    def report_stray(self, tick: int) -> None:
        self.has_strayed = True
        self.toast(self.strings("strayed", tick=tick))

    def _follow_settings(self) -> None:
        view = self.view
        self.mapper.bind(view.game if view else None, self.settings)
        self.strings.speak(view.strings.language if view else "en", "en")
        self.window.set_caption(f"{view.strings('title')} · {TITLE}" if view else TITLE)

    def _lay_out(self, menu: Menu) -> Sheet:
        return ((self.view and self.view.pause_sheet) or SuiteSheet)(self.page_canvas, menu)

    def _pages_changed(self) -> None:
        self.gamepads.tutor = self.pages.top.tutor if self.pages.top else None
        self.mapper.let_go()
        self.repeater.release_all()
        self.display.refresh()
