"""Framehopper's view: it leads from screen to screen, and between the campaign and the rules."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import ClassVar

from arcade_suite.audio.synth import Effect
from arcade_suite.backend.surface import Surface
from arcade_suite.controls.navigation import DIRECTIONS, Gesture, Nav, Pointer, Press
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.settings import FULL_SPEED
from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.campaign import (
    Campaign,
    Course,
    Next,
    Outcome,
    acts_of,
    world_of,
)
from arcade_suite.games.framehopper.ghosts import Trail
from arcade_suite.games.framehopper.level.load import ACTS
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start
from arcade_suite.games.framehopper.rules.world import Status, World
from arcade_suite.games.framehopper.views import options
from arcade_suite.games.framehopper.views.menus import paint_page
from arcade_suite.games.framehopper.views.pen import HEIGHT, WIDTH
from arcade_suite.games.framehopper.views.play.hud import Hud
from arcade_suite.games.framehopper.views.play.landscape import Ring
from arcade_suite.games.framehopper.views.play.rehearsal import rehearse
from arcade_suite.games.framehopper.views.play.screen import PlayScreen
from arcade_suite.games.framehopper.views.problems import vetted
from arcade_suite.games.framehopper.views.screen import Screen
from arcade_suite.games.framehopper.views.screens.credits import credit_roll
from arcade_suite.games.framehopper.views.screens.demo import Demo, demo_acts
from arcade_suite.games.framehopper.views.screens.helper_select import HelperSelect
from arcade_suite.games.framehopper.views.screens.shelf import Shelf
from arcade_suite.games.framehopper.views.screens.slides import Slides
from arcade_suite.games.framehopper.views.screens.story import ENDING, OPENING, story
from arcade_suite.games.framehopper.views.screens.title import Title
from arcade_suite.games.framehopper.views.screens.world_map import WorldMap
from arcade_suite.games.framehopper.views.shutter import Shutter
from arcade_suite.games.framehopper.views.watching import Watcher
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.pixel_canvas import PixelCanvas
from arcade_suite.stage.game_view import GameView
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Cue, Item

log = logging.getLogger(__name__)


class FramehopperView(GameView[World]):
    cues: ClassVar[Mapping[Cue, Effect]] = {
        Cue.MOVE: sounds.MOVE,
        Cue.CHOOSE: sounds.SELECT,
        Cue.BACK: sounds.BACK,
        Cue.REFUSE: sounds.REFUSE,
    }
    action_nav: ClassVar[Mapping[str, Nav]] = DIRECTIONS | {"jump": Nav.CONFIRM, "run": Nav.BACK}

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host, launch)
        self.campaign = Campaign(self.storage)
        self.course = Course(ACTS[0])
        """Of the last run to begin."""
        self.screen = Screen(self)
        self.shutter = Shutter()
        # Kept from act to act, because a texture never leaves the atlas.
        self.ring, self.hud = Ring(), Hud(self.strings)
        self.watcher = Watcher(self) if launch.watch else None
        self.menu_painter = paint_page
        self._demos = cycle(demo_acts())
        self._outcome: Outcome | None = None
        self._trail, self._slowed = Trail(), False
        self._said: set[str] = set()
        """Which pictures the last run was without. A restart need not name them again."""

    # The way through the game.

    def greet(self) -> None:
        self.show(Title(self))

    def resume(self) -> None:
        self.set_out()

    def show_title(self) -> None:
        self.show(Title(self, started=True))

    def show_map(self, at: str | None = None, coming_from: str | None = None) -> None:
        self.show(WorldMap(self, at or self.campaign.act, coming_from))

    def show_demo(self) -> None:
        try:
            self.show(Demo(self, next(self._demos)))
        except SuiteError as error:
            log.warning("the attract mode cannot play: %s", error)

    def set_out(self) -> None:
        """To the map, by way of the opening if this is a new journey."""
        if self.campaign.progress.seen_opening:
            self.show_map()
        else:
            self.show_opening(then=self.show_map)

    def show_opening(self, then: Callable[[], None]) -> None:
        self.campaign.progress.seen_opening = True
        self.campaign.save()
        self.show(Slides(self, story(OPENING, self.strings), "title", then))

    def show_ending(self) -> None:
        self.show(Slides(self, story(ENDING, self.strings), "ending", self.show_credits))

    def show_credits(self) -> None:
        slides = credit_roll(self.strings, self.campaign.progress.score)
        self.show(Slides(self, slides, "ending", self.greet))

    def show_shelf(self, at: str | None = None) -> None:
        self.show(Shelf(self, at))

    def choose_helper(self, level: str) -> None:
        self.show(HelperSelect(self, level))

    def start(self, level: str, helper: Form) -> None:
        """Play an act or a map file. If it is broken, say why and stay put."""
        try:
            vetted(level)
            self.settle()
            self.play(self.campaign.setup(level, helper))
        except SuiteError as error:
            self.host.toast(str(error))

    def restart(self) -> None:
        """After a game over, that is the world's first act."""
        assert self.run is not None
        level, setup = self.level, self.run.setup
        if not self.launch.direct:
            is_over = level in ACTS and not self.rules.lives
            self.start(acts_of(world_of(level))[0] if is_over else level, self.rules.helper)
            return
        start = self.campaign.with_options(Start.from_options(setup.options))
        try:
            self.play(replace(setup, options=start.options()))
        except SuiteError as error:
            self.host.toast(str(error))

    def settle(self) -> Outcome | None:
        """Hand the run, if there is one, to the campaign. Only the first call counts."""
        if self.run is not None and self._outcome is None:
            self._outcome = self.campaign.finish(self.level, self.rules, self._trail, self._slowed)
        return self._outcome

    def move_on(self) -> None:
        """Leave the run, for whatever follows it."""
        outcome, level = self.settle(), self.level
        if outcome is not None and outcome.next is Next.ENDING:
            self.show_ending()
        elif level not in ACTS:
            self.show_shelf(at=level)
        else:
            self.show_map(coming_from=level if self.rules.status is Status.CLEARED else None)

    def drop(self, path: Path) -> None:
        self.start(str(path), self.campaign.progress.helper)

    def save(self) -> None:
        if self.run is not None and self.rules.status is Status.CLEARED:
            self.settle()

    def close(self) -> None:
        self.settle()

    def show(self, screen: Screen) -> None:
        if not isinstance(screen, PlayScreen):
            self.run = None
        self.screen, self.menu, self.pause_button = screen, screen.menu, None
        if self.ticks_shown:
            self.shutter.open()
        self._accompany()

    # The run.

    @property
    def level(self) -> str:
        """The act or the map file that is being played."""
        return (self.run and self.run.setup.level) or ACTS[0]

    @property
    def playing(self) -> bool:
        return self.screen.menu is None and not (self.watcher and self.watcher.holding)

    @property
    def assisted(self) -> bool:
        """Whether a run that began now would be."""
        progress = self.campaign.progress
        slowed = self.host.settings.game_speed < FULL_SPEED
        return slowed or progress.infinite_lives or progress.invincible

    def begin(self) -> None:
        self._outcome, self._trail, self._slowed = None, Trail(), False
        self.course = Course.of(self.level, self.rules.level)
        self.show(PlayScreen(self))
        self.layout()
        lost = [message for message in self.rules.level.lost_art if message not in self._said]
        self._said = set(self.rules.level.lost_art)
        for message in lost:
            log.warning("%s", message)
        if lost:
            self.host.toast(lost[0])

    def before_step(self) -> None:
        self._trail.follow(self.rules)
        self._slowed |= self.host.settings.game_speed < FULL_SPEED

    def react(self, event: object) -> None:
        if isinstance(self.screen, PlayScreen):
            self.screen.react(event)

    # What the shell asks for.

    def open(self) -> None:
        super().open()
        if self.run is not None:
            self.campaign.take_options(Start.from_options(self.run.setup.options))

    def make_canvas(self, screen: Surface) -> Canvas:
        return PixelCanvas(screen, (WIDTH, HEIGHT), aspect=4 / 3)

    def layout(self) -> None:
        if self.run is not None:
            rehearse(self.canvas, self.host.mixer, self.rules)

    def tick(self) -> None:
        if isinstance(self.screen, PlayScreen):
            self.screen.diorama.remember()
        super().tick()

    def poll(self) -> bool:
        return self.watcher is not None and self.watcher.poll()

    def animate(self) -> None:
        self.screen.tick()
        self.menu = self.screen.menu
        self.shutter.tick()
        self._accompany()

    def paint(self, canvas: Canvas) -> None:
        self.screen.paint(canvas)
        self.shutter.paint(canvas)
        if self.watcher is not None:
            self.watcher.paint(canvas)

    def on_press(self, press: Press) -> bool:
        if self.watcher is not None:
            self.watcher.holding = False
        self.menu = self.screen.menu
        if self.menu is not None and press.nav is Nav.START:
            press = press._replace(nav=Nav.CONFIRM)
        return self.screen.on_press(press) or super().on_press(press)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.watcher is not None and pointer.gesture is Gesture.PRESS:
            self.watcher.holding = False
        self.menu = self.screen.menu
        if not self.screen.on_pointer(pointer):
            super().on_pointer(pointer)

    def on_earlier_finger(self, pointer: Pointer) -> None:
        if isinstance(self.screen, PlayScreen):
            self.screen.pad.point(pointer)

    def interrupt(self) -> None:
        if self.watcher is None:
            super().interrupt()
        else:
            self.watcher.holding = True

    def pause_items(self) -> list[Item]:
        if self.run is None:
            return []
        return [Item(self.strings("to_map" if self.level in ACTS else "shelf.title"), self.move_on)]

    def option_items(self) -> list[Item]:
        return options.option_items(self.host, self.campaign, self.strings, self._rules_changed)

    def debug_lines(self) -> list[str]:
        return [] if self.run is None else options.debug_lines(self.level, self.rules)

    def _rules_changed(self) -> None:
        """A run keeps the rules that it began with, so that its recording replays."""
        if self.run is not None:
            self.host.toast(self.strings("options.later"))

    def _accompany(self) -> None:
        song, mixer = self.screen.song, self.host.mixer
        mixer.music(song and f"framehopper-{song}", console=True)
        mixer.muffled = self.run is not None and self.rules.hero.swimming and self.playing
