"""The base of each game's view: it feeds the rules and hands their events to the game."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from secrets import randbelow
from typing import Generic, TypeVar, cast

from arcade_suite.controls.navigation import Gesture, Pointer
from arcade_suite.core.actions import NOTHING, Command, Held
from arcade_suite.core.game import Rules, Setup
from arcade_suite.core.geometry import Rect
from arcade_suite.core.run import Run
from arcade_suite.core.script import Line
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.stage.host import Host
from arcade_suite.stage.launch import Launch
from arcade_suite.stage.menu import Item, Menu
from arcade_suite.stage.scene import Scene

R = TypeVar("R", bound=Rules)


class GameView(Scene, Generic[R]):
    """A game overrides `paint` and `react`, and whichever of the other hooks it needs."""

    def __init__(self, host: Host, launch: Launch) -> None:
        super().__init__(host)
        self.launch = launch
        self.game = launch.game
        self.strings = Strings(self.game.id, host.settings.language(self.game.language))
        """They change language in place, and then `layout` runs again."""
        self.storage = Storage(None) if launch.direct else host.storage
        """Where its progress is kept: nowhere, if it was started at a level or with a script."""
        self.run: Run | None = None
        self.pause_button: Rect | None = None
        """Where a click pauses. The game paints it."""
        self.menu_painter: Callable[[Canvas, Menu], None] | None = None
        """Lays out and paints the pause menu in the game's own style, instead of the suite's."""
        self._script: Iterator[Line] = iter(())
        self._next_line: Line | None = None
        self._commands: deque[Command] = deque()

    # What a game may override.

    def greet(self) -> None:
        """Show the first screen. A game with a title or a menu card shows that instead."""
        self.play(replace(self.launch.setup, seed=self.new_seed()))

    def resume(self) -> None:
        """Go on from where the save left off, as the launcher's Continue asks."""
        self.greet()

    def begin(self) -> None:
        """A run has just started: forget the last one, and show this one."""

    def before_step(self) -> None:
        """The rules are about to step: remember positions to blend from."""

    def react(self, event: object) -> None:
        """Give one event of the rules its particles and sound."""

    @property
    def playing(self) -> bool:
        """Whether time passes for the rules. Scripts and commands go on even when it does not."""
        return self.menu is None

    @property
    def busy(self) -> bool:
        """Whether the rules, and a script, must wait for an animation to catch up."""
        return False

    def restart(self) -> None:
        """The pause menu's restart."""
        if self.run is not None:
            self.play(self.run.setup)

    def interrupt(self) -> None:
        """The player went to another window, or lost their pad, in the middle of play."""
        self.host.pause()

    def poll(self) -> bool:
        """Look at the outside world, on every tick even while paused. Say if anything changed."""
        return False

    def pause_items(self) -> list[Item]:
        """The game's own lines in the pause menu. Choosing one closes the menu."""
        return []

    def option_items(self) -> list[Item]:
        """The game's own lines in the options."""
        return []

    def debug_lines(self) -> list[str]:
        """What the F1 overlay adds to its figures: by default, all of the state but its lists."""
        state = self.run.state() if self.run is not None else {}
        return [f"{key} {value}" for key, value in state.items() if not isinstance(value, list)]

    def drop(self, path: Path) -> None:
        """A file was dropped on the window."""

    # What a game may use.

    @property
    def rules(self) -> R:
        assert self.run is not None, "there are no rules until a run has started"
        return cast(R, self.run.rules)

    @property
    def scripted(self) -> bool:
        """Whether a script is playing. Meanwhile the player can only pause, or leave the run."""
        return self.run is not None and self._next_line is not None

    @property
    def on_screen_controls(self) -> bool:
        default = bool(self.game.on_screen_controls)
        return self.host.settings.on_screen_controls.get(self.game.id, default)

    def new_seed(self) -> int:
        return self.launch.setup.seed if self.launch.seeded else randbelow(1_000_000)

    def play(self, setup: Setup, script: Iterator[Line] | None = None) -> None:
        """Start a run. When its script ends, the player takes over."""
        self.run = Run(self.game, setup)
        self._script = script or iter(())
        self._next_line = next(self._script, None)
        self._commands.clear()
        self.host.track(self.run)
        self.begin()

    def send(self, name: str, *arguments: object) -> None:
        """Give the rules a command on their next tick."""
        self._commands.append(Command(name, tuple(map(str, arguments))))

    # What the shell calls.

    def open(self) -> None:
        script = self.launch.script
        if self.launch.direct:
            self.play(self.launch.setup, script.each_tick() if script else None)
        elif self.launch.resumed:
            self.resume()
        else:
            self.greet()

    def tick(self) -> None:
        held = self.host.mapper.sample()
        if self.run is not None and not self.busy:
            if (line := self._next_line) is not None:
                self._next_line = next(self._script, None)
                self._step(self.run, line.held, line.command)
            elif self._commands:
                self._step(self.run, NOTHING, self._commands.popleft())
            elif self.playing:
                self._step(self.run, held, None)
        super().tick()

    def is_pause_click(self, pointer: Pointer) -> bool:
        on_button = self.pause_button is not None and self.pause_button.contains(*pointer[1:3])
        return on_button and pointer.gesture is Gesture.PRESS

    def _step(self, run: Run, held: Held, command: Command | None) -> None:
        self.before_step()
        for event in run.step(held, command):
            self.react(event)
