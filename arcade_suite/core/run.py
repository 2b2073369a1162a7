"""One run of a game's rules, from its first tick."""

from collections.abc import Sequence

from arcade_suite.core.actions import NOTHING, Command, Held, Input
from arcade_suite.core.game import Game, Setup, State
from arcade_suite.core.script import Line, format_script


class Run:
    """Steps the rules, works out presses, and remembers the input so that it can be replayed."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.setup = game.complete(setup)
        self.rules = game.make_rules(self.setup)
        self.tick = 0
        self._history: list[Line] = []

    def step(self, held: Held = NOTHING, command: Command | None = None) -> Sequence[object]:
        """Advance one tick and return its events. A command's tick holds nothing."""
        if command is not None:
            held = NOTHING
        last = self._history[-1] if self._history else None
        if last is not None and command is None and last.command is None and last.held == held:
            self._history[-1] = Line(last.ticks + 1, last.held)
            pressed: frozenset[str] = frozenset()
        else:
            self._history.append(Line(1, dict(held), command))
            pressed = frozenset(held).difference(last.held if last else NOTHING)
        self.tick += 1
        return self.rules.step(Input(held, pressed, command))

    def state(self) -> State:
        return {"tick": self.tick, **self.rules.state()}

    def recording(self) -> str:
        """The script that replays this run to its present state."""
        return format_script(self.setup, self._history)
