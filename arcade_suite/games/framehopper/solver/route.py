"""What a search gives back."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, groupby

from arcade_suite.core.actions import NOTHING, Input
from arcade_suite.core.geometry import Point
from arcade_suite.core.script import Line
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.solver.moves import Move


@dataclass(frozen=True)
class Progress:
    """How a search stands."""

    seconds: float
    positions: int
    """How many different ones it has tried."""
    column: int
    row: int
    """With `column`, the cell that its best attempt reaches."""
    boss_hp: int | None

    def __str__(self) -> str:
        boss = "" if self.boss_hp is None else f", with the boss's health at {self.boss_hp}"
        return f"column {self.column}, row {self.row}{boss}"


@dataclass(frozen=True)
class Route:
    """A winning run, or else the attempt that came nearest."""

    won: bool
    lines: tuple[Line, ...]
    trail: tuple[Point, ...]
    """The hero's feet at the start and after every tick."""
    end: World
    progress: Progress


def retrace(world: World, moves: Iterable[Move], won: bool, progress: Progress) -> Route:
    runs = groupby(chain.from_iterable(moves), key=lambda line: line.held)
    lines = tuple(Line(sum(line.ticks for line in run), held) for held, run in runs)
    world, held = world.copy(), NOTHING
    trail = [(world.hero.x, world.hero.y)]
    for line in lines:
        for _ in range(line.ticks):
            world.step(Input(line.held, frozenset(line.held).difference(held)))
            held = line.held
            trail.append((world.hero.x, world.hero.y))
    return Route(won, lines, tuple(trail), world, progress)
