"""The 300 levels. Everything here follows from a level's number, never from the seed."""

from dataclasses import dataclass
from itertools import combinations

from arcade_suite.games.fruit_drop.rules.board import (
    FRUITS,
    OVERLAY_HITS,
    Blocker,
    Board,
    Fruit,
    Overlay,
    Tile,
)
from arcade_suite.games.fruit_drop.rules.patterns import PATTERNS

LAST_LEVEL = 300
FUSE = 15
FIRST_BOMB_LEVEL = 40
STAR_EVERY = 5
STAR_SHARES = (1, 1.25, 1.5)
"""Of the goal, for one, two and three stars."""

# For each letter of a pattern: its tile, and the levels at which one more pair of them appears.
_OBSTACLES = {
    "i": (Tile(overlay=Overlay.ICE, hits=OVERLAY_HITS[Overlay.ICE]), (3, 4, 30)),
    "j": (Tile(overlay=Overlay.JELLY, hits=OVERLAY_HITS[Overlay.JELLY]), (6, 8, 55)),
    "X": (Tile(blocker=Blocker.CRATE), (10, 80)),
    "c": (Tile(overlay=Overlay.CHAIN, hits=OVERLAY_HITS[Overlay.CHAIN]), (15, 130)),
    "O": (Tile(blocker=Blocker.STONE), (20, 190)),
}

_PAIRS = tuple(combinations(FRUITS, 2))
_PAIR_STRIDE = 11  # Shares no factor with the 21 pairs, so each comes round in turn.


@dataclass(frozen=True)
class Level:
    number: int

    @property
    def goal(self) -> int:
        return 5200 + 700 * (self.number - 1)

    @property
    def tile_points(self) -> int:
        return 60 + 5 * (self.number - 1)

    @property
    def moves(self) -> int:
        return 27 - self._stage(3)

    @property
    def targets(self) -> dict[Fruit, int]:
        """The two fruits to collect, and how many of each."""
        pair = _PAIRS[(self.number - 1) * _PAIR_STRIDE % len(_PAIRS)]
        return dict.fromkeys(pair, 10 + self._stage(6))

    @property
    def has_star(self) -> bool:
        return self.number % STAR_EVERY == 0

    @property
    def obstacles(self) -> Board:
        """What is laid out before any fruit is dealt."""
        lap, index = divmod(self.number - 1, len(PATTERNS))
        pattern = PATTERNS[index].variation(lap)
        board: Board = {}
        for letter, (tile, arrivals) in _OBSTACLES.items():
            pairs = sum(self.number >= level for level in arrivals)
            board |= dict.fromkeys(pattern.cells(letter)[: 2 * pairs], tile)
        if self.number >= FIRST_BOMB_LEVEL:
            board |= dict.fromkeys(pattern.cells("!"), Tile(fuse=FUSE))
        if self.has_star:
            board[0, 2 + self.number // STAR_EVERY % 4] = Tile(star=True)
        return board

    def stars(self, score: int) -> int:
        return sum(score >= self.goal * share for share in STAR_SHARES)

    def _stage(self, stages: int) -> int:
        """Which of so many equal stretches of the campaign it lies in, from 0."""
        return (self.number - 1) * stages // LAST_LEVEL
