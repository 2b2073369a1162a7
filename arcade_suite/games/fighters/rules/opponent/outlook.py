"""How the next half second may go: once for each trick that the rival might repeat.

Ticks count from the present: 1 is the one about to be played, and 0 and below are the unseen past.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from arcade_suite.core.dice import Dice
from arcade_suite.games.fighters.rules.dovus_arenasi import TUNING
from arcade_suite.games.fighters.rules.opponent.habits import Habits, Trick
from arcade_suite.games.fighters.rules.opponent.sight import Guess, Moment, path
from arcade_suite.games.fighters.rules.tuning import Attack

_HORIZON = 28
_RHYTHM = 10
"""An attack that follows this soon on the last was hammered out, whatever the distance."""
_DOUBT = 16
"""Over how many ticks an attack that is overdue may yet come."""
_MISS = 2
"""What it thinks a swing at the air costs, in health."""


class Blow(NamedTuple):
    tick: int
    damage: float


_NO_BLOW = Blow(2 * _HORIZON, 0)


class Outlook:
    """If the computer walks one way, and the rival keeps on as they are."""

    def __init__(self, guess: Guess, moments: list[Moment], habits: Habits, doubts: list[int]):
        self._guess, self._habits = guess, habits
        self._past = len(guess.unseen)
        self._moments = guess.unseen + moments
        is_in_the_air = not guess.rival.body.grounded
        tricks = habits.in_the_air if is_in_the_air else habits.on_foot
        certain = self._blow_under_way()
        self._blows = [
            min(certain, next(self._blows_of(trick, doubt, is_in_the_air), _NO_BLOW))
            for trick, doubt in zip(tricks, doubts, strict=False)
        ]

    def danger(self, ticks: int) -> float:
        """The damage to expect so soon, without a block."""
        return sum(blow.damage for blow in self._blows if blow.tick <= ticks) / len(self._blows)

    def worth(self, attack: Attack) -> float:
        """The damage that beginning it now should deal, less what it should cost."""
        lands = next(self._contacts(attack, 1, is_own=True), None)
        if lands is None or not self._is_sure(attack):
            return -_MISS - self.danger(attack.length)
        rival, blocks = self._guess.rival, self._habits.blocks
        blocks = 0 if rival.busy_ticks >= lands else max(blocks, rival.blocking)
        dealt = attack.damage * (1 - blocks * 0.75)
        total = sum(
            dealt * (lands <= blow.tick) - blow.damage * (blow.tick <= lands)
            for blow in self._blows
        )
        return total / len(self._blows)

    def _is_sure(self, attack: Attack) -> bool:
        """Whether it would still land on a rival who hung back a little."""
        nearest = min(self._moments[tick - 1 + self._past].gap for tick in attack.active)
        return nearest + self._habits.patience < _bounds(attack)[0]

    def _blow_under_way(self) -> Blow:
        rival = self._guess.rival
        if rival.attack is not None and not rival.attack_is_spent:
            for tick in self._contacts(rival.attack, 1 - rival.attack_ticks, is_own=False):
                if tick > 0:
                    return Blow(tick, rival.attack.damage)
        return _NO_BLOW

    def _blows_of(self, trick: Trick, doubt: int, is_in_the_air: bool) -> Iterator[Blow]:
        if trick.attack is None:
            return
        guess = self._guess
        rested = guess.rival_rest + self._habits.rest * (guess.rival_rest == self._past)
        free = 1 + guess.rival.busy_ticks - rested
        while (start := self._start(trick, free, doubt, is_in_the_air)) < _HORIZON:
            tick = next(self._contacts(trick.attack, start, is_own=False), 0)
            if tick > 0:
                yield Blow(tick, trick.attack.damage)
            free = start + trick.attack.length

    def _start(self, trick: Trick, free: int, doubt: int, is_in_the_air: bool) -> int:
        """When they would begin that trick, if they are `free` from some tick on."""
        first = 1 - self._past
        if trick.rest < _RHYTHM and free + trick.rest >= first:
            return free + trick.rest
        for tick in range(max(free, first), _HORIZON):
            gap, _, fall = self._moments[tick - first]
            if (fall or 0) >= trick.fall if is_in_the_air else gap <= trick.gap:
                return tick + doubt * (tick == first)
        return _HORIZON

    def _contacts(self, attack: Attack, start: int, *, is_own: bool) -> Iterator[int]:
        reach, lowest, highest = _bounds(attack)
        for tick in range(start + attack.active.start - 1, start + attack.active.stop - 1):
            if -self._past < tick <= _HORIZON:
                gap, rise, _ = self._moments[tick - 1 + self._past]
                if gap < reach and lowest < (rise if is_own else -rise) < highest:
                    yield tick


def outlooks(guess: Guess, habits: Habits, dice: Dice) -> dict[int, Outlook]:
    """For each direction in which it could walk."""
    theirs = path(guess.rival, guess.rival.stride, _HORIZON)
    doubts = [dice.choice(range(_DOUBT)) for _ in range(max(habits.memory, 3))]
    return {
        way: Outlook(
            guess, list(map(Moment.of, path(guess.own, way, _HORIZON), theirs)), habits, doubts
        )
        for way in (-1, 0, 1)
    }


@cache
def _bounds(attack: Attack) -> tuple[float, float, float]:
    """It hits within this gap, if its victim is higher than the attacker by between these two."""
    half = attack.thickness / 2
    return TUNING.width + attack.reach, attack.height - half - TUNING.height, attack.height + half
