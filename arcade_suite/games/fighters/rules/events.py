"""What can happen on a tick of a match. Players count from 0."""

from dataclasses import dataclass

from arcade_suite.games.fighters.rules.tuning import Attack


@dataclass(frozen=True)
class Jumped:
    player: int


@dataclass(frozen=True)
class Landed:
    player: int


@dataclass(frozen=True)
class Swung:
    """An attack's wind-up is over."""

    player: int
    attack: Attack


@dataclass(frozen=True)
class Hit:
    victim: int
    attack: Attack
    direction: int
    x: float
    y: float
    blocked: bool
    cornered: bool
    """Whether the victim is at the wall, so that the attacker is thrown back instead."""


@dataclass(frozen=True)
class SecondPassed:
    left: int


@dataclass(frozen=True)
class Ended:
    winner: int
    """1 or 2, or 0 for a draw."""


@dataclass(frozen=True)
class Restarted:
    pass


Event = Jumped | Landed | Swung | Hit | SecondPassed | Ended | Restarted
