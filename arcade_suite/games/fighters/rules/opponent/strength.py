"""What sets the computer's three strengths apart. Times are in ticks."""

from dataclasses import dataclass
from enum import Enum, auto


class Mood(Enum):
    """What it does while it sees neither an opening nor a threat."""

    HOVER = auto()
    PRESS = auto()
    BACK_OFF = auto()
    JUMP_IN = auto()
    GUARD = auto()
    DAWDLE = auto()


@dataclass(frozen=True)
class Strength:
    lateness: int
    """How long ago what it sees took place."""
    thinks_every: int
    memory: int
    """How many of the player's attacks it keeps in mind."""
    misjudgement: float
    """The most by which it mistakes the distance, in arena units."""
    wariness: float
    """The chance that it heeds a threat during one mood."""
    slips: float
    """The chance that a decision is a wild swing."""
    moods: tuple[Mood, ...]
    """It picks one at random, every half second or so."""


def _moods(**shares: int) -> tuple[Mood, ...]:
    return tuple(Mood[name.upper()] for name, share in shares.items() for _ in range(share))


STRENGTHS = {
    "easy": Strength(
        lateness=30,
        thinks_every=34,
        memory=2,
        misjudgement=90,
        wariness=0.3,
        slips=0.2,
        moods=_moods(hover=1, press=4, back_off=1, jump_in=1, guard=1, dawdle=4),
    ),
    "normal": Strength(
        lateness=19,
        thinks_every=13,
        memory=4,
        misjudgement=45,
        wariness=0.6,
        slips=0.08,
        moods=_moods(hover=3, press=4, back_off=1, jump_in=2, guard=1, dawdle=1),
    ),
    "hard": Strength(
        lateness=12,
        thinks_every=3,
        memory=6,
        misjudgement=12,
        wariness=0.92,
        slips=0.007,
        moods=_moods(hover=6, press=4, back_off=1, jump_in=2, guard=2),
    ),
}
