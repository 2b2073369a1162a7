"""Any game's rules, driven from Python without a window."""

from collections.abc import Mapping
from copy import copy

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import State
from arcade_suite.core.replay import Replay
from arcade_suite.core.run import Run
from arcade_suite.core.script import Script, parse_actions, parse_script
from arcade_suite.games import find_game


class Simulation:
    """A game that starts in play and advances only when told. It touches no save.

    >>> sim = Simulation("pixel-arena", seed=1)
    >>> sim.step(30, "right", "p2.left")
    >>> sim.state()["tick"]
    30

    An unknown game, level, option or action raises `SuiteError`.
    """

    def __init__(
        self,
        game: str,
        *,
        level: object = None,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._game = find_game(game)
        self._level = None if level is None else str(level)
        self._seed = seed
        self._options = {name.lower(): _spell(value) for name, value in (options or {}).items()}
        self._run = self._start(Script())

    def step(self, ticks: int = 1, *actions: str) -> None:
        """Hold `actions`, spelt as in a script, for some ticks."""
        if ticks < 0:
            raise SuiteError(f"the number of ticks cannot be negative, as {ticks} is")
        try:
            held = parse_actions(actions, self._game)
        except ValueError as error:
            raise SuiteError(str(error)) from error
        for _ in range(ticks):
            self._run.step(held)

    def run(self, script: str) -> None:
        """Play script text. A script with a mistake in it plays nothing.

        Before the first tick, its header fills in whatever the constructor was not given. A
        recording that does not replay as it was made logs a warning, and plays on.
        """
        parsed = parse_script(script, self._game)
        if parsed.level is not None or parsed.seed is not None or parsed.options or parsed.map:
            fresh = self._start(parsed)
            if self._run.tick == 0:
                self._run = fresh
            elif fresh.setup != self._run.setup:
                raise SuiteError("this header asks for another run; give it a new Simulation")
        if self._run.tick:
            parsed.checks.clear()  # They count from a first tick.
        Replay(parsed).finish(self._run)

    def state(self) -> State:
        """What `arcade-suite simulate` prints."""
        return self._run.state()

    def copy(self) -> "Simulation":
        """One that goes on alone, exactly as this would."""
        twin = copy(self)
        twin._run = self._run.copy()
        return twin

    def recording(self) -> str:
        """A script of everything played so far, with its header."""
        return self._run.recording()

    def _start(self, script: Script) -> Run:
        return Run(self._game, script.setup(self._game, self._level, self._seed, self._options))


def _spell(value: object) -> str:
    """An option's value as a header would have it."""
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return str(value)
