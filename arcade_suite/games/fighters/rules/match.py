"""The rules of both fighters: a match between two players, under one tuning table."""

from collections.abc import Iterator
from copy import copy
from typing import Protocol, Self

from arcade_suite.core.actions import Input
from arcade_suite.core.game import State
from arcade_suite.core.timestep import DT, TICK_RATE, ticks
from arcade_suite.games.fighters.rules.bout import Bout
from arcade_suite.games.fighters.rules.buttons import Buttons
from arcade_suite.games.fighters.rules.events import Ended, Event, Hit, Restarted, SecondPassed
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.physics import arena_for
from arcade_suite.games.fighters.rules.tuning import Tuning

DRAW = 0
RESTART = frozenset({"restart", "p2.restart"})
_REFILL_AFTER = ticks(1.5)


class Opponent(Protocol):
    """Works player 2's buttons in the place of a person."""

    def choose(self, bout: Bout) -> Buttons:
        """For the coming tick. It must leave the bout as it is."""

    def restart(self) -> None: ...

    def copy(self) -> Self: ...


class Match:
    """Once it has a winner nothing moves, until it is restarted."""

    def __init__(
        self, tuning: Tuning, opponent: Opponent | None = None, *, is_training: bool = False
    ) -> None:
        self.tuning, self.opponent, self.is_training = tuning, opponent, is_training
        self._reset()

    def _reset(self) -> None:
        tuning = self.tuning
        self.bout = Bout((Fighter.entering(0, tuning), Fighter.entering(1, tuning)))
        self.ticks_left = None if tuning.round_seconds is None else ticks(tuning.round_seconds)
        self.ticks_played = self._last_hit = 0
        self.score = 0
        self.held: frozenset[str] = frozenset()
        """By player 1, on the last tick."""
        self.winner: int | None = None
        if self.opponent is not None:
            self.opponent.restart()

    @property
    def fighters(self) -> tuple[Fighter, Fighter]:
        return self.bout.fighters

    @property
    def is_knockout(self) -> bool:
        return not all(fighter.hp for fighter in self.fighters)

    def step(self, given: Input) -> list[Event]:
        if given.pressed & RESTART and (self.winner is not None or self.tuning.restarts_mid_match):
            self._reset()
            return [Restarted()]
        if self.winner is not None:
            return []
        first = Buttons.of(0, given)
        second = self.opponent.choose(self.bout) if self.opponent else Buttons.of(1, given)
        is_frozen, self.held = self.bout.hit_stop > 0, first.held
        events = self.bout.step(first, second, arena_for(self.tuning).move)
        if is_frozen:
            return events
        self.ticks_played += 1
        for hit in (event for event in events if isinstance(event, Hit)):
            self._last_hit = self.ticks_played
            if hit.victim == 1:
                self.score += self.tuning.score_per_hit or 0
        if self.is_training:
            self._refill()
        return [*events, *self._count_down(), *self._judge()]

    def state(self) -> State:
        state: State = {
            "fighters": list(map(_describe, self.fighters)),
            "winner": self.winner,
            "hit_stop": self.bout.hit_stop,
        }
        if self.ticks_left is not None:
            state["time_left"] = _tidy(self.ticks_left * DT)
        if self.tuning.score_per_hit is not None:
            state["score"] = self.score
        return state

    def copy(self) -> "Match":
        twin = copy(self)
        twin.bout, twin.opponent = self.bout.copy(), self.opponent and self.opponent.copy()
        return twin

    def _refill(self) -> None:
        """After a lull, and in the place of a knockout."""
        for fighter in self.fighters:
            if fighter.hp == 0 or self.ticks_played - self._last_hit == _REFILL_AFTER:
                fighter.hp = self.tuning.health

    def _count_down(self) -> Iterator[Event]:
        if self.ticks_left is not None:
            self.ticks_left -= 1
            if self.ticks_left % TICK_RATE == 0:
                yield SecondPassed(self.ticks_left // TICK_RATE)

    def _judge(self) -> Iterator[Event]:
        one, two = (fighter.hp for fighter in self.fighters)
        if self.is_knockout or self.ticks_left == 0:
            self.winner = DRAW if one == two else 1 if one > two else 2
            self.bout.hit_stop = 0
            yield Ended(self.winner)


def _describe(fighter: Fighter) -> State:
    body = fighter.body
    return {
        "x": _tidy(body.x),
        "y": _tidy(body.y),
        "vx": _tidy(body.vx),
        "vy": _tidy(body.vy),
        "hp": fighter.hp,
        "facing": fighter.facing,
        "attack": fighter.attack and fighter.attack.action,
        "blocking": fighter.blocking,
        "stunned": fighter.stun_ticks > 0,
    }


def _tidy(number: float) -> float:
    """Without the solver's dust, and without a negative zero."""
    return round(number, 6) + 0.0
