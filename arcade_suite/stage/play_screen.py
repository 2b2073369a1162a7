"""The base of the screen on which a game is played."""

from collections import deque
from collections.abc import Sequence
from typing import Generic, cast

from arcade_suite.core.actions import NOTHING, Command, Held
from arcade_suite.core.campaign import R
from arcade_suite.core.replay import Replay
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script
from arcade_suite.stage.screens import Context, Screen


class PlayScreen(Screen, Generic[R]):
    """Feeds a run from a script, from commands or from the player, and shows it.

    Between any two ticks the rules may be swapped for a copy. So nothing keeps hold of them or of
    an actor: ask `rules` each time, and know an actor by its id.
    """

    def __init__(self, context: Context, run: Run) -> None:
        super().__init__(context)
        self.run = run
        self.replay = Replay(Script())
        self._commands: deque[Command] = deque()

    @property
    def rules(self) -> R:
        return cast(R, self.run.rules)

    @property
    def scripted(self) -> bool:
        """Whether a script is playing. Meanwhile the player can only pause, or leave the run."""
        return not self.replay.is_over

    def send(self, name: str, *arguments: object) -> None:
        """Give the rules a command on their next tick."""
        self._commands.append(Command(name, tuple(map(str, arguments))))

    def advance(self, held: Held | None) -> None:
        """With None time stands still, though a script or a command goes on."""
        events: Sequence[object] = ()
        if self.scripted:
            events = self.replay.step(self.run)
        elif self._commands:
            events = self.run.step(NOTHING, self._commands.popleft())
        elif held is not None:
            events = self.run.step(held)
        for event in events:
            self.react(event)

    def remember(self) -> None:
        """Before each tick, note where everything is, to blend from."""

    def react(self, event: object) -> None:
        """Give one event of the rules its particles and sound."""
