"""The rules of both fighters: a match between two players, under one tuning table."""

from collections.abc import Iterator
from copy import copy

from arcade_suite.core.actions import Input
from arcade_suite.core.game import State
from arcade_suite.core.timestep import DT, TICK_RATE, ticks
from arcade_suite.games.fighters.rules.events import Ended, Event, Landed, Restarted, SecondPassed
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.physics import arena_for
from arcade_suite.games.fighters.rules.tuning import Tuning

DRAW = 0
_RESTART = frozenset({"restart", "p2.restart"})


class Match:
    """Once it has a winner nothing moves, until it is restarted."""

    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        self._reset()

    def step(self, given: Input) -> list[Event]:
        if given.pressed & _RESTART and (self.winner is not None or self.tuning.restarts_mid_match):
            self._reset()
            return [Restarted()]
        if self.winner is not None:
            return []
        self.ticks_played += 1
        one, two = self.fighters
        return [
            *one.act(given, two),
            *two.act(given, one),
            *self._move(),
            *self._exchange_hits(),
            *self._count_down(),
            *self._judge(),
        ]

    def state(self) -> State:
        state: State = {"fighters": list(map(_describe, self.fighters)), "winner": self.winner}
        if self.ticks_left is not None:
            state["time_left"] = _tidy(self.ticks_left * DT)
        if self.tuning.score_per_hit is not None:
            state["score"] = self.score
        return state

    def copy(self) -> "Match":
        twin = copy(self)
        twin.fighters = self.fighters[0].copy(), self.fighters[1].copy()
        return twin

    def _reset(self) -> None:
        tuning = self.tuning
        self.fighters = (Fighter(0, tuning), Fighter(1, tuning))
        self.ticks_left = None if tuning.round_seconds is None else ticks(tuning.round_seconds)
        self.ticks_played = 0
        self.score = 0
        self.winner: int | None = None

    def _move(self) -> Iterator[Event]:
        airborne = [fighter for fighter in self.fighters if not fighter.body.grounded]
        arena_for(self.tuning).move([fighter.body for fighter in self.fighters])
        yield from (Landed(fighter.player) for fighter in airborne if fighter.body.grounded)

    def _exchange_hits(self) -> Iterator[Event]:
        """Both hits are found before either is taken, so that neither player wins a tie."""
        one, two = self.fighters
        for hit in (one.strike(two), two.strike(one)):
            if hit is not None:
                self.fighters[hit.victim].take(hit)
                if hit.victim == two.player:
                    self.score += self.tuning.score_per_hit or 0
                yield hit

    def _count_down(self) -> Iterator[Event]:
        if self.ticks_left is not None:
            self.ticks_left -= 1
            if self.ticks_left % TICK_RATE == 0:
                yield SecondPassed(self.ticks_left // TICK_RATE)

    def _judge(self) -> Iterator[Event]:
        one, two = (fighter.hp for fighter in self.fighters)
        if one == 0 or two == 0 or self.ticks_left == 0:
            self.winner = DRAW if one == two else 1 if one > two else 2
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
