"""Feeds a script to a run, and notices if a recording does not go as it did when it was made."""

import logging
from collections import deque
from collections.abc import Callable, Sequence

from arcade_suite.core.run import Run
from arcade_suite.core.script import Script

log = logging.getLogger(__name__)

_COMPLAINT = "%s: did not replay as it was made: the check at tick %d failed"


class Replay:
    def __init__(self, script: Script, on_stray: Callable[[int], None] = lambda _: None) -> None:
        self.strayed_at: int | None = None
        """The tick of the first check that failed. It plays on all the same."""
        self._name, self._on_stray = script.name, on_stray
        self._lines = script.each_tick()
        self._next = next(self._lines, None)
        self._checks = deque(sorted(script.checks))

    @property
    def is_over(self) -> bool:
        return self._next is None

    def step(self, run: Run) -> Sequence[object]:
        """Play the next tick, and return its events."""
        line, self._next = self._next, next(self._lines, None)
        assert line is not None
        events = run.step(line.held, line.command)
        self.verify(run)
        return events

    def finish(self, run: Run) -> None:
        self.verify(run)
        while not self.is_over:
            self.step(run)

    def verify(self, run: Run) -> None:
        """A check that the input never reaches fails too."""
        while self._checks and (self._checks[0].tick <= run.tick or self.is_over):
            if (check := self._checks.popleft()) != run.check():
                self.strayed_at = check.tick
                self._checks.clear()
                log.warning(_COMPLAINT, self._name, check.tick)
                self._on_stray(check.tick)
