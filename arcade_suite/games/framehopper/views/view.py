"""Framehopper's view: a console's screen, with a shutter and the watcher's notes over it."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from arcade_suite.audio.synth import Effect
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, Nav, Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.run import Run
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.campaign import Campaign
from arcade_suite.games.framehopper.levels.load import SCENES
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views import options
from arcade_suite.games.framehopper.views.console import Console
from arcade_suite.games.framehopper.views.context import FramehopperContext
from arcade_suite.games.framehopper.views.journey import Journey
from arcade_suite.games.framehopper.views.problems import explain
from arcade_suite.games.framehopper.views.screens.play import Play
from arcade_suite.games.framehopper.views.sheet import BoxSheet
from arcade_suite.games.framehopper.views.watching import TEXT_WIDTH, WatchNotes
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Cue, Item
from arcade_suite.stage.screens import Answer

log = logging.getLogger(__name__)


class FramehopperView(GameView[World]):
    cues: ClassVar[Mapping[Cue, Effect]] = {
        Cue.MOVE: sounds.MOVE,
        Cue.CHOOSE: sounds.SELECT,
        Cue.BACK: sounds.BACK,
        Cue.REFUSE: sounds.REFUSE,
    }
    action_nav: ClassVar[Mapping[str, Nav]] = DIRECTIONS | {"jump": Nav.CONFIRM, "run": Nav.BACK}
    has_console_music = True
    campaign: Campaign
    context: FramehopperContext

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage)
        self.journey = Journey(self, self.campaign)
        self.context, self.pause_sheet = self.journey.context, BoxSheet
        self._notes = WatchNotes()
        self._said: set[str] = set()
        """Which pictures the last run was without. A restart need not name them again."""

    def screen_for(self, run: Run) -> Play:
        self._notes.clear()
        screen = Play(self.context, run)
        lost = [message for message in screen.rules.level.lost_art if message not in self._said]
        self._said = set(screen.rules.level.lost_art)
        for message in lost:
            log.warning("%s", message)
        if lost:
            self.host.toast(lost[0])
        if self.ticks_shown and not run.tick:
            self.context.shutter.open()
        return screen

    def greet(self) -> None:
        self.journey.greet()

    def resume(self) -> None:
        self.journey.set_out()

    def restart(self) -> None:
        self.journey.restart()

    def drop(self, path: Path) -> None:
        self.journey.receive(path)

    def reload(self) -> None:
        before = self.play_screen
        super().reload()
        assert isinstance(before, Play) and isinstance(self.play_screen, Play)
        self.play_screen.carry_on(before)
        self.context.shutter.finish()

    def show_reload(self, error: SuiteError | None) -> None:
        self._notes.show(explain(error, Path(self.journey.level), TEXT_WIDTH, 8) if error else [])

    def poll(self) -> bool:
        return super().poll() | self._notes.tick()

    def pause_items(self) -> list[Item]:
        key = "to_map" if self.journey.level in SCENES else "shelf.title"
        label = self.strings("over.quit" if self.campaign.rush else key)
        return [Item(label, self.journey.give_up)] if self.run else []

    def option_items(self) -> list[Item]:
        return options.option_items(self.host, self.campaign, self.strings, self._rules_changed)

    def debug_lines(self) -> list[str]:
        return options.debug_lines(self.journey.level, self.rules) if self.run else []

    def make_canvas(self, screen: Surface) -> Canvas:
        return Console(screen)

    def tick(self) -> None:
        super().tick()
        self.context.shutter.tick()
        play = self.play_screen
        is_muffled = isinstance(play, Play) and (play.rules.hero.swimming or play.reel.wound_for)
        self.host.mixer.muffled = self.playing and bool(is_muffled)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.context.shutter.paint(canvas)
        if self.watcher and self.run:
            self._notes.paint(canvas, self.context.text, self.watcher.holding)

    def on_press(self, press: Press) -> Answer:
        if self.menu and press.nav is Nav.START and not self.screens.top.is_guarded:
            press = press._replace(nav=Nav.CONFIRM)
        return super().on_press(press)

    def _rules_changed(self) -> None:
        """A run keeps the rules that it began with, so that its recording replays."""
        if self.run is not None:
            self.host.toast(self.strings("options.later"))
