"""The base of each game's view: it holds the screens, and joins the run to the campaign."""

from dataclasses import replace
from pathlib import Path
from secrets import randbelow
from typing import ClassVar, Generic

from arcade_suite.controls.navigation import Gesture, Pointer, Press
from arcade_suite.core.campaign import BaseCampaign, R
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.replay import Replay
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script
from arcade_suite.core.settings import FULL_SPEED
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.making.kit import kit_of
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Item, LayOut, Menu
from arcade_suite.stage.play_screen import PlayScreen
from arcade_suite.stage.scene import Scene
from arcade_suite.stage.screens import Answer, Context, ScreenStack
from arcade_suite.stage.watching import Watcher


class GameView(Scene, Generic[R]):
    """A game overrides `screen_for`, and whichever of the other hooks it needs."""

    has_console_music: ClassVar[bool] = False

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host)
        self.launch, self.game = launch, launch.game
        self.strings = Strings(self.game.id, host.settings.language(self.game.language))
        self.storage = Storage(None) if launch.direct else host.storage
        """Where its progress is kept: nowhere, if it was started at a level or with a script."""
        if self.game.save and launch.save:
            self.storage.lend(self.game.save, launch.save)
        self.campaign: BaseCampaign[R] = BaseCampaign(self.storage)
        self.screens = ScreenStack(self.canvas, self._screens_changed)
        self.context = Context(host, launch, self.strings, self.screens)
        self.pause_sheet: LayOut | None = None
        """Puts the pause menu in the game's own style, instead of the suite's."""
        self.watcher = Watcher(kit_of(self.game), launch.setup.level) if launch.watch else None

    # What a game may override.

    def screen_for(self, run: Run) -> PlayScreen[R]:
        raise NotImplementedError

    def greet(self) -> None:
        """Show the first screen. A game with a title or a menu card shows that instead."""
        self.play(replace(self.launch.setup, seed=self.new_seed()))

    def resume(self) -> None:
        """Go on from where the save left off, as the launcher's Continue asks."""
        self.greet()

    def restart(self) -> None:
        """The pause menu's restart."""
        if self.run is not None:
            self.play(self.run.setup)

    def interrupt(self) -> None:
        """The player went to another window, or lost their pad, in the middle of play."""
        if self.watcher is None:
            self.host.pause()
        else:
            self.watcher.holding = True

    def reload(self) -> None:
        """The level that is being watched has been saved. A `SuiteError` leaves play as it is."""
        assert self.run is not None
        self.play(replace(self.run.setup, map=()))

    def show_reload(self, error: SuiteError | None) -> None:
        if error is not None:
            self.host.toast(str(error))

    def pause_items(self) -> list[Item]:
        """The game's own lines in the pause menu. Choosing a button closes the menu."""
        return []

    def option_items(self) -> list[Item]:
        """The game's own lines in the options."""
        return []

    def debug_lines(self) -> list[str]:
        """What the F1 overlay adds to its figures: by default, all of the state but its lists."""
        state = self.run.state() if self.run is not None else {}
        return [f"{key} {value}" for key, value in state.items() if not isinstance(value, list)]

    def drop(self, path: Path) -> None:
        """One of its maps, or a pack that is now installed, was dropped on the window."""
        self.play(Setup(self.game.id, str(path)))

    # The run.

    @property
    def play_screen(self) -> PlayScreen[R] | None:
        return bottom if isinstance(bottom := self.screens.bottom, PlayScreen) else None

    @property
    def run(self) -> Run | None:
        return screen.run if (screen := self.play_screen) else None

    @property
    def rules(self) -> R:
        assert self.play_screen is not None, "there are no rules until a run has started"
        return self.play_screen.rules

    @property
    def scripted(self) -> bool:
        return self.play_screen is not None and self.play_screen.scripted

    @property
    def playing(self) -> bool:
        """Whether time passes for the rules."""
        is_held = self.watcher is not None and self.watcher.holding
        return self.play_screen is not None and self.menu is None and not is_held

    @property
    def busy(self) -> bool:
        return self.screens.top.busy

    def new_seed(self) -> int:
        return self.launch.setup.seed if self.launch.seeded else randbelow(1_000_000)

    def play(self, setup: Setup, script: Script | None = None) -> None:
        """Start a run. When its script ends, the player takes over."""
        self.show_run(Run(self.game, setup), script)

    def show_run(self, run: Run, script: Script | None = None) -> None:
        self.leave_run()
        self.campaign.begin(run.setup, run.rules)  # type: ignore[arg-type]
        self.host.track(run)
        screen = self.screen_for(run)
        screen.replay = Replay(script or Script(), self.host.report_stray)
        self.screens.show(screen)

    def poll(self) -> bool:
        """Look at the outside world, on every tick even while paused. Say if anything changed."""
        if not (self.watcher and self.watcher.poll(self.run.setup.level if self.run else None)):
            return False
        try:
            self.reload()
        except SuiteError as error:
            self.show_reload(error)
        else:
            self.show_reload(None)
        return True

    def save(self) -> None:
        """Store any progress that is not yet stored. Play may go on afterwards."""
        if self.run is not None:
            self.campaign.rest(self.rules)

    def leave_run(self) -> None:
        if self.run is not None:
            self.campaign.leave(self.rules)

    # As a scene.

    def on_show_view(self) -> None:
        super().on_show_view()
        if self.launch.direct:
            self.play(self.launch.setup, self.launch.script)
        elif self.launch.resumed:
            self.resume()
        else:
            self.greet()

    def on_hide_view(self) -> None:
        self.leave_run()
        super().on_hide_view()

    @property
    def menu(self) -> Menu | None:
        return self.screens.top.menu

    def layout(self) -> None:
        self.screens.layout(self.canvas)

    def tick(self) -> None:
        super().tick()
        held = self.host.mapper.sample()
        if (screen := self.play_screen) is not None:
            screen.remember()
            if not self.busy:
                screen.advance(held if self.playing else None)
            self.campaign.was_helped |= self.host.settings.game_speed < FULL_SPEED
            self.campaign.follow(screen.rules)
        for each in self.screens:
            each.tick()
        self._accompany()

    def paint(self, canvas: Canvas) -> None:
        for screen in self.screens:
            screen.paint(canvas)

    def on_press(self, press: Press) -> Answer:
        if self.watcher is not None:
            self.watcher.holding = False
        return None if self.scripted else self.screens.press(press)

    def on_pointer(self, pointer: Pointer) -> Answer:
        if self.watcher is not None and pointer.gesture is Gesture.PRESS:
            self.watcher.holding = False
        button = self.screens.top.pause_button
        if pointer.gesture is Gesture.PRESS and button and button.contains(pointer.x, pointer.y):
            self.host.pause()
            return True
        return None if self.scripted else self.screens.point(pointer)

    def _screens_changed(self) -> None:
        self.host.mapper.let_go()
        self._accompany()

    def _accompany(self) -> None:
        bottom = self.screens.bottom
        self.host.mixer.music(bottom.song if bottom else None, console=self.has_console_music)
