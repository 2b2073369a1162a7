"""What the computer has noticed about how its rival fights."""

from dataclasses import dataclass
from typing import NamedTuple

from arcade_suite.core.geometry import clamp
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fighters.rules.dovus_arenasi import KICK, PUNCH
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.games.fighters.rules.opponent.sight import Moment
from arcade_suite.games.fighters.rules.tuning import Attack

_WITHIN_REACH = 140
_LESSON = 8
"""The patience that one miss teaches, in arena units."""
_FORGETTING = 1 / ticks(90)
_HESITATION = 24
"""Ticks within reach and without an attack, after which that counts as a habit too."""


class Trick(NamedTuple):
    """How one attack began."""

    attack: Attack | None
    """None for a chance that was let pass."""
    gap: float = 0
    rest: int = 99
    """For how many ticks the rival had been free."""
    fall: float = 0
    """In a jump, their speed downward."""


@dataclass(slots=True)
class Habits:
    """It starts with what anyone would expect, and what it sees crowds that out."""

    memory: int
    on_foot: tuple[Trick, ...] = (Trick(KICK, 180), Trick(PUNCH, 150), Trick(None))
    in_the_air: tuple[Trick, ...] = (Trick(KICK, fall=150), Trick(KICK, fall=300))
    blocks: float = 0.2
    """The share of its own attacks that it expects to be blocked."""
    patience: float = 0
    """How much nearer than need be it lets the rival come, for having been led to miss."""
    jumps_met: float = 0
    """How sure it is that a jump of its own will be struck down, from 0 to 1."""
    rest: int = 99
    """For how many ticks the rival has been free."""
    _hesitation: int = 0
    _stun: int = 0

    def notice(self, own: Fighter, rival: Fighter) -> None:
        """Once for each tick that moved them."""
        gap, _, fall = Moment.of(own.body, rival.body)
        if rival.attack is not None and rival.attack_ticks == 1:
            self._remember(Trick(rival.attack, gap, self.rest, fall or 0), fall is not None)
        if rival.attack is not None or rival.stun_ticks:
            self.rest = self._hesitation = 0
        else:
            self.rest += 1
            self._hesitation += gap < _WITHIN_REACH and fall is None
        if self._hesitation == _HESITATION:
            self._hesitation = 0
            self._remember(Trick(None), is_in_the_air=False)
        if own.attack is not None and own.attack_ticks == own.attack.active.start:
            self.blocks += (rival.blocking - self.blocks) / self.memory
        if own.attack is not None and own.attack_ticks == own.attack.active.stop:
            lesson = -_LESSON if own.attack_is_spent else _LESSON
            self.patience = clamp(self.patience + lesson, 0, _LESSON * self.memory)
        if own.stun_ticks > self._stun and not own.body.grounded:
            self.jumps_met = min(self.jumps_met + self.memory / 6, 1)
        self._stun = own.stun_ticks
        self.jumps_met = max(self.jumps_met - _FORGETTING, 0)

    def _remember(self, trick: Trick, is_in_the_air: bool) -> None:
        if is_in_the_air:
            self.in_the_air = (*self.in_the_air, trick)[-self.memory :]
        else:
            self.on_foot = (*self.on_foot, trick)[-self.memory :]
