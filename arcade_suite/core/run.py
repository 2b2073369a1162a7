"""One run of a game's rules, from its first tick."""

import json
import zlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from arcade_suite.core.actions import NOTHING, Command, Held, Input
from arcade_suite.core.game import Game, Setup, State
from arcade_suite.core.script import Check, Line, format_script
from arcade_suite.core.timestep import ticks

CHECK_EVERY = ticks(10)


_History = tuple[Line | Check, "_History"] | None
"""The latest entry and all before it. It never changes, so copies of a run share it."""


class Run:
    """Steps the rules, works out presses, and remembers the input so that it can be replayed."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.game = game
        self.setup = game.complete(setup)
        self.rules = game.make_rules(self.setup)
        self.tick = 0
        self._history: _History = None
        self._line, self._repeats = Line(1), 0
        """The input of the latest ticks, which is not yet in the history, and how many they are."""
        self.is_replayable = True
        """Until something other than its input changes the rules."""
        self._is_midway = False
        """Whether an error has stopped the rules in the middle of a tick."""

    def step(self, held: Held = NOTHING, command: Command | None = None) -> Sequence[object]:
        """Advance one tick and return its events. A command's tick holds nothing."""
        if command is not None:
            held = NOTHING
        last = self._line
        if command is None and last.command is None and last.held == held:
            self._repeats += 1
            pressed: frozenset[str] = frozenset()
        else:
            self._history = self._whole_history()
            self._line, self._repeats = Line(1, dict(held), command), 1
            pressed = frozenset(held).difference(last.held)
        self.tick += 1
        self._is_midway = True
        events = self.rules.step(Input(held, pressed, command))
        self._is_midway = False
        if self.tick % CHECK_EVERY == 0:
            self._history, self._repeats = (self.check(), self._whole_history()), 0
        return events

    def state(self) -> State:
        return {"tick": self.tick, **self.rules.state()}

    def check(self) -> Check:
        return Check(self.tick, f"{zlib.crc32(json.dumps(self.state()).encode()):08x}")

    def copy(self) -> "Run":
        twin = copy(self)
        twin.rules = self.rules.copy()
        return twin

    def become(self, other: "Run") -> None:
        """Go on from where a copy stands, and forget all that came after. The copy is used up."""
        vars(self).update(vars(other))

    def recording(self) -> str:
        """The script that replays this run to its present state."""
        is_checked = self._is_midway or (self.tick and self.tick % CHECK_EVERY == 0)
        entries: list[Line | Check] = [] if is_checked else [self.check()]
        history = self._whole_history()
        while history is not None:
            entry, history = history
            entries.append(entry)
        setup = replace(self.setup, map=tuple(self.game.carry_map(self.setup, self.rules)))
        return format_script(setup, reversed(entries))

    def _whole_history(self) -> _History:
        line = self._line._replace(ticks=self._repeats)
        return (line, self._history) if self._repeats else self._history
