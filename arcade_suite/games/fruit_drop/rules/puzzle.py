"""One attempt at a level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from enum import StrEnum
from itertools import count

from arcade_suite.core.actions import Input
from arcade_suite.core.dice import Dice
from arcade_suite.core.game import State
from arcade_suite.games.fruit_drop.rules.board import NEIGHBOURS, SIZE, Fruit, Swap, Tile, swapped
from arcade_suite.games.fruit_drop.rules.clearing import award, award_lightning, strike
from arcade_suite.games.fruit_drop.rules.dealing import Booster, deal, place_boosters, shuffle
from arcade_suite.games.fruit_drop.rules.events import (
    Cleared,
    Event,
    Fell,
    FuseBurned,
    Lost,
    Refused,
    Shuffled,
    StarArrived,
    Swapped,
    Won,
)
from arcade_suite.games.fruit_drop.rules.falling import fall, land_star, pass_star
from arcade_suite.games.fruit_drop.rules.levels import Level
from arcade_suite.games.fruit_drop.rules.matching import find_matches, legal_swaps
from arcade_suite.games.fruit_drop.rules.powers import detonate

BOOSTER_MOVES = 3
LIGHTNING_COMBO = 3
LIGHTNING_CHANCE = 0.25
TILES_PER_SPARE_MOVE = 8


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Puzzle:
    def __init__(self, level: Level, seed: int, boosters: Sequence[Booster] = ()) -> None:
        self.level = level
        self._dice = Dice(f"{level.number}/{seed}")
        self.board = deal(level.obstacles, self._dice)
        place_boosters(self.board, boosters, self._dice)
        self.moves = level.moves + BOOSTER_MOVES * (Booster.MOVES in boosters)
        self.score = 0
        self.collected = Counter[Fruit]()
        self.star_drops = 0
        self.status = Status.PLAYING

    @property
    def wanted(self) -> list[Fruit]:
        """The goal fruits of which more are needed."""
        return [fruit for fruit, need in self.level.targets.items() if self.collected[fruit] < need]

    def step(self, given: Input, /) -> list[Event]:
        if given.command is None:
            return []
        row, column, other_row, other_column = map(int, given.command.arguments)
        return self.play(((row, column), (other_row, other_column)))

    def play(self, swap: Swap) -> list[Event]:
        """One whole move: the tile in the first cell is taken to the second."""
        if self.status is not Status.PLAYING:
            return []
        first, second = swap
        free = all(cell in self.board and self.board[cell].swappable for cell in swap)
        if not free or second not in NEIGHBOURS[first]:
            return [Refused(swap, stuck=True)]
        after = swapped(self.board, swap)
        if not (after[first].power or after[second].power or find_matches(after)):
            return [Refused(swap, stuck=False)]
        self.board = after
        self.moves -= 1
        events = [Swapped(swap, self.moves), *self._cascade(swap), *self._end_move()]
        self.star_drops += sum(isinstance(event, StarArrived) for event in events)
        return events

    def state(self) -> State:
        rows = [[self.board.get((r, c), Tile()) for c in range(SIZE)] for r in range(SIZE)]
        return {
            "level": self.level.number,
            "board": [[_describe(tile) for tile in row] for row in rows],
            "moves": self.moves,
            "score": self.score,
            "goal": self.level.goal,
            "targets": [
                {"fruit": fruit.value, "have": min(self.collected[fruit], need), "need": need}
                for fruit, need in self.level.targets.items()
            ],
            "star_drops": self.star_drops,
            "stars": self.level.stars(self.score) if self.status is Status.WON else 0,
            "status": self.status.value,
        }

    def copy(self) -> "Puzzle":
        twin = copy(self)
        twin.board, twin.collected = self.board.copy(), self.collected.copy()
        twin._dice = self._dice.copy()
        return twin

    def _cascade(self, swap: Swap) -> Iterator[Event]:
        board, dice = self.board, self._dice
        blasts, moved = tuple(detonate(board, swap, dice)), list(reversed(swap))
        lightning_given = False
        for combo in count(1):
            yield from land_star(board)
            matches = tuple(find_matches(board))
            if not matches and not blasts:
                return
            popped, damaged = strike(board, matches, blasts, dice)
            prizes = award(matches, popped, moved)
            may_spark = combo >= LIGHTNING_COMBO and not lightning_given
            if may_spark and dice.random() < LIGHTNING_CHANCE:
                prizes |= award_lightning(popped, prizes, dice)
                lightning_given = True
            worth = combo * self.level.tile_points
            wave = Cleared(combo, worth, matches, blasts, popped, damaged, prizes)
            self._apply(wave)
            yield wave
            yield from pass_star(board, popped)
            yield Fell(tuple(fall(board, dice)))
            blasts, moved = (), []

    def _apply(self, wave: Cleared) -> None:
        for cell in wave.popped:
            del self.board[cell]
        self.board.update({**wave.damaged, **wave.prizes})
        self.collected.update(tile.fruit for tile in wave.popped.values() if tile.fruit)
        self.score += wave.points

    def _end_move(self) -> Iterator[Event]:
        """Victory comes first, so a winning move beats both the fuse and the last move."""
        bomb = next((cell for cell, tile in self.board.items() if tile.fuse), None)
        if self.score >= self.level.goal and not self.wanted:
            bonus = self.moves * TILES_PER_SPARE_MOVE * self.level.tile_points
            self.score += bonus
            self.status = Status.WON
            yield Won(self.level.stars(self.score), self.moves, bonus)
            return
        exploded = None
        if bomb is not None:
            fuse = (self.board[bomb].fuse or 0) - 1
            self.board[bomb] = self.board[bomb]._replace(fuse=fuse)
            yield FuseBurned(bomb, fuse)
            if fuse == 0:
                self.moves, exploded = 0, bomb
        if self.moves == 0:
            self.status = Status.LOST
            yield Lost(exploded)
        elif not any(legal_swaps(self.board)):
            yield Shuffled(shuffle(self.board, self._dice))


def _describe(tile: Tile) -> State:
    kinds = {
        "fruit": tile.fruit,
        "power": tile.power,
        "overlay": tile.overlay,
        "blocker": tile.blocker,
    }
    names = {key: kind.value if kind else None for key, kind in kinds.items()}
    return {**names, "hits": tile.hits, "fuse": tile.fuse, "star": tile.star}
