"""The inputs that the search tries. None changes sooner than a person's could."""

import math
from typing import NamedTuple

from arcade_suite.core.actions import Held, Input
from arcade_suite.core.script import Line
from arcade_suite.games.framehopper.levels.flags import LADDER
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.rules.events import Hurt
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.eyes import Eyes

BEAT = 4
"""The fewest ticks between two changes of input."""
BOARDING_DISTANCE = 5 * TILE
MOST_WAITS = 4
FUSS_PER_CHANGE = 0.4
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
_BIDING: list[Move] = [(_hold(19),), (_hold(5, "down"),)]
_SPINNING: list[Move] = [(_hold(1), _hold(4, way, "run")) for way in (*WAYS, "down")]
_FALLING: list[Move] = [*((_hold(2, way, "run"),) for way in WAYS), (_hold(2),)]
_SOARING: list[Move] = [*((_hold(2, way, "run", "jump"),) for way in WAYS), (_hold(2, "jump"),)]
_CLIMBING: list[Move] = [(_hold(1, way), _hold(4, way, "jump")) for way in WAYS]
_ON_LADDER: list[Move] = [
    *((_hold(4, way),) for way in ("up", "down", *WAYS, "")),
    *((_hold(3, way, "run", "jump"),) for way in WAYS),
]
_ZIPPING: list[Move] = [
    (_hold(3),),
    (_hold(2, "down"),),
    *((_hold(1), _hold(3, way, "run", "jump")) for way in WAYS),
]
_SWIMMING: list[Move] = [
    *((_hold(3, way),) for way in (*WAYS, "")),
    *((_hold(1, way), _hold(2, way, "jump")) for way in (*WAYS, "")),
    *((_hold(3, way, "down"),) for way in WAYS),
    (_hold(1), _hold(1, "run")),
]


class Played(NamedTuple):
    world: World
    hurt: bool
    is_blind: bool = False


def moves_for(world: World) -> list[Move]:
    """Those worth trying from here."""
    hero = world.hero
    if hero.zip is not None:
        return _ZIPPING
    if hero.on_ladder:
        return _ON_LADDER
    if hero.swimming:
        return _SWIMMING + _reaching(world)
    if hero.grounded:
        moves = _ON_GROUND + _waits_for_platforms(world) + (_BIDING if is_biding(world) else [])
    else:
        moves = _FALLING + _SOARING
        moves = moves + _CLIMBING if hero.clinging else moves
    return moves + _reaching(world) + (_SPINNING if hero.talents.spins else [])


def is_biding(world: World) -> bool:
    """Whether it may pay to stand still for long."""
    return world.boss is not None or is_by_a_tide(world)


def is_by_a_tide(world: World) -> bool:
    column, tides = int(world.hero.x // TILE), world.index.tides
    return bool(tides) and any(column + step in tides for step in (-3, 0, 3))


def _reaching(world: World) -> list[Move]:
    """For a ladder or a door that is at hand."""
    hero, terrain = world.hero, world.terrain
    near = world.index.fixtures.get((int(hero.x // TILE), int(hero.y // TILE)), ())
    is_ladder = (
        terrain.at(hero.x, hero.y - 1)
        | terrain.at(hero.x, hero.y + 1)
        | terrain.at(hero.x, hero.y - 17)
    ) & LADDER
    if is_ladder or any(thing.kind is Kind.DOOR for _, thing, _ in near):
        return [(_hold(4, way),) for way in ("up", "down")]
    return []


def _waits_for_platforms(world: World) -> list[Move]:
    """Until a platform next comes to a stop nearby, or the one underfoot comes to any."""
    hero = world.hero
    beats = {
        (time - world.tick) % platform.period // BEAT
        for platform in (*world.platforms, *world.lights)
        for stop, time in zip(platform.stops, platform.times, strict=True)
        if platform is hero.riding
        or math.dist(stop, (hero.x, hero.y)) < BOARDING_DISTANCE + platform.half_width - TILE
    }
    return [(_hold(wait),) for wait in sorted(beats - {0})[:MOST_WAITS]]


def fuss_of(move: Move, held: Held) -> float:
    """What a move costs in tiles of running, so that of two ways the calmer is tried first."""
    changes = len(move) - (move[0].held == held)
    changes += "jump" in move[-1].held and "jump" not in held
    return FUSS_PER_CHANGE * changes + FUSS_PER_TICK * min(
        sum(line.ticks for line in move), 4 * BEAT
    )


def play(world: World, held: Held, move: Move, eyes: Eyes | None = None) -> Played:
    """Try a move on a copy of the world. `held` is what was held on the tick before.

    The `eyes` follow it.
    """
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
            if eyes is not None and eyes.is_blind(world, happened):
                return Played(world, hurt, is_blind=True)
            given = again
    return Played(world, hurt)
