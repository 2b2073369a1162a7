"""The inputs that the search tries. None changes sooner than a person's could."""

from typing import NamedTuple

from arcade_suite.core.actions import Held, Input
from arcade_suite.core.script import Line
from arcade_suite.games.framehopper.rules.events import Hurt
from arcade_suite.games.framehopper.rules.world import World

BEAT = 4
"""The fewest ticks between two changes of input."""
FUSS_PER_CHANGE = 0.6
FUSS_PER_TICK = 0.13

Move = tuple[Line, ...]
WAYS = ("right", "left")


def _hold(beats: int, *actions: str) -> Line:
    return Line(beats * BEAT, dict.fromkeys(filter(None, actions), 1.0))


_ON_GROUND: list[Move] = [
    *((_hold(2, way, "run"),) for way in WAYS),
    *((_hold(1, way),) for way in WAYS),
    *((_hold(3, way, "run", "jump"),) for way in WAYS),
    *((_hold(3, way, "jump"),) for way in (*WAYS, "")),
    *((_hold(3, way, "run", "down"),) for way in WAYS),
    (_hold(2),),
    (_hold(7),),
]
_WAITING: list[Move] = [(_hold(19),)]
_DUCKING: list[Move] = [(_hold(5, "down"),)]
_SPINNING: list[Move] = [(_hold(1), _hold(4, way, "run")) for way in (*WAYS, "down")]
_FALLING: list[Move] = [*((_hold(2, way, "run"),) for way in WAYS), (_hold(2),)]
_SOARING: list[Move] = [*((_hold(2, way, "run", "jump"),) for way in WAYS), (_hold(2, "jump"),)]
_CLIMBING: list[Move] = [(_hold(1, way), _hold(4, way, "jump")) for way in WAYS]
_SWIMMING: list[Move] = [
    *((_hold(3, way),) for way in (*WAYS, "")),
    *((_hold(1, way), _hold(2, way, "jump")) for way in (*WAYS, "")),
    *((_hold(3, way, "down"),) for way in WAYS),
    (_hold(1), _hold(1, "run")),
]


class Played(NamedTuple):
    world: World
    hurt: bool


def moves_for(world: World) -> list[Move]:
    """Those worth trying from here."""
    hero = world.hero
    if hero.swimming:
        return _SWIMMING
    if hero.grounded:
        moves = _ON_GROUND + _WAITING if world.platforms or world.boss else _ON_GROUND
        moves = moves + _DUCKING if world.boss else moves
    else:
        moves = _FALLING + _SOARING
        moves = moves + _CLIMBING if hero.clinging else moves
    return moves + _SPINNING if hero.talents.spins else moves


def fuss_of(move: Move, held: Held) -> float:
    """What a move costs in tiles of running, so that of two ways the calmer is tried first."""
    changes = len(move) - (move[0].held == held)
    return FUSS_PER_CHANGE * changes + FUSS_PER_TICK * min(sum(line.ticks for line in move), 4 * BEAT)


def play(world: World, held: Held, move: Move) -> Played:
    """Try a move on a copy of the world. `held` is what was held on the tick before."""
    world, hurt = world.copy(), False
    hero = world.hero
    for line in move:
        given, again = Input(line.held, frozenset(line.held).difference(held)), Input(line.held)
        held = line.held
        for _ in range(line.ticks):
            if happened := world.step(given):
                hurt = hurt or any(isinstance(event, Hurt) for event in happened)
                if hero.fate is not None:
                    return Played(world, hurt)
            given = again
    return Played(world, hurt)
