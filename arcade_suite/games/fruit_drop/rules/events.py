"""What happens in a move, in order. Applied to the board before it, they give the board after."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arcade_suite.games.fruit_drop.levels.board import Cell, Swap, Tile
from arcade_suite.games.fruit_drop.rules.matching import Match
from arcade_suite.games.fruit_drop.rules.powers import Blast


@dataclass(frozen=True)
class Refused:
    """A swap that changed nothing and cost nothing."""

    swap: Swap
    stuck: bool
    """Whether the tiles cannot trade places at all. If they can, they make no match."""


@dataclass(frozen=True)
class Swapped:
    swap: Swap
    moves: int
    """How many are left."""


@dataclass(frozen=True)
class Cleared:
    """One wave of a cascade."""

    combo: int
    worth: int
    """The points for each tile that popped."""
    matches: tuple[Match, ...]
    blasts: tuple[Blast, ...]
    popped: Mapping[Cell, Tile]
    damaged: Mapping[Cell, Tile]
    """What is left where an obstacle took a hit."""
    prizes: Mapping[Cell, Tile]
    """New powers, each in a cell that popped."""

    @property
    def points(self) -> int:
        return self.worth * len(self.popped)


@dataclass(frozen=True)
class StarPassed:
    start: Cell
    end: Cell


@dataclass(frozen=True)
class StarArrived:
    """The star has left this cell, and the board, by the bottom."""

    cell: Cell


class Move(NamedTuple):
    tile: Tile
    start: Cell
    """New fruit starts in a row above the board."""
    end: Cell


@dataclass(frozen=True)
class Fell:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Shuffled:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class FuseBurned:
    cell: Cell
    fuse: int


@dataclass(frozen=True)
class Won:
    stars: int
    spare_moves: int
    bonus: int
    """The points for all the spare moves."""


@dataclass(frozen=True)
class Lost:
    bomb: Cell | None
    """Where the timed bomb went off, if that was the cause."""


Event = (
    Refused
    | Swapped
    | Cleared
    | StarPassed
    | StarArrived
    | Fell
    | Shuffled
    | FuseBurned
    | Won
    | Lost
)
