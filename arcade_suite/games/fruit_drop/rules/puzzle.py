"""One attempt at a level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from enum import StrEnum
from itertools import count

from arcade_suite.core.actions import Input
from arcade_suite.core.dice import Dice
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import State
from arcade_suite.games.fruit_drop.levels.board import NEIGHBOURS, SIZE, Fruit, Swap, Tile, swapped
from arcade_suite.games.fruit_drop.levels.marks import parse_rows, spell_rows
from arcade_suite.games.fruit_drop.levels.model import Level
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
from arcade_suite.games.fruit_drop.rules.matching import Match, find_matches, legal_swaps
from arcade_suite.games.fruit_drop.rules.position import Position
from arcade_suite.games.fruit_drop.rules.powers import detonate

BOOSTER_MOVES = 3
LIGHTNING_COMBO = 3
LIGHTNING_CHANCE = 0.25
TILES_PER_SPARE_MOVE = 8
CANNOT_DEAL = "cannot be dealt: its fruit already makes a line, or leaves no room for a swap"

_BLANK = Tile()


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Puzzle:
    """Each move has dice of its own, so a `Position` and the seed are the whole of an attempt."""

    def __init__(self, level: Level, seed: int, boosters: Sequence[Booster] = ()) -> None:
        self.level, self.turn = level, 0
        self._seed = str(level.day or f"{level.number}/{seed}")
        self._is_foreseen = False
        dice = self._dice()
        if (board := deal(level, dice)) is None:
            raise SuiteError(f"{level.name or 'the board'}: {CANNOT_DEAL}")
        self.board = board
        place_boosters(board, level, boosters, dice)
        self.moves = level.moves + BOOSTER_MOVES * (Booster.MOVES in boosters)
        self.score = 0
        self.collected = Counter[Fruit]()
        self.star_drops = 0
        self.status = Status.PLAYING

    @property
    def position(self) -> Position:
        rows, collected = spell_rows(self.board), dict(self.collected)
        return Position(self.turn, self.moves, self.score, collected, self.star_drops, rows)

    def go_on_from(self, position: Position) -> None:
        self.turn, self.moves, self.score = position.turn, position.moves, position.score
        self.collected, self.star_drops = Counter(position.collected), position.star_drops
        self.board = parse_rows(position.rows)
        if not any(legal_swaps(self.board)) and not shuffle(self.board, self.level.fruits, Dice(0)):
            self.moves, self.status = 0, Status.LOST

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
        matches = find_matches(after)
        if not (after[first].armed or after[second].armed or matches):
            return [Refused(swap, stuck=False)]
        self.board, self.moves, self.turn = after, self.moves - 1, self.turn + 1
        dice = self._dice()
        waves = self._cascade(swap, matches, dice)
        events = [Swapped(swap, self.moves), *waves, *self._end_move(dice)]
        self.star_drops += sum(isinstance(event, StarArrived) for event in events)
        return events

    def foresee(self, swap: Swap) -> "Puzzle":
        """A copy after a move, as far as a player could tell: every new tile is blank."""
        twin = self.copy()
        twin._seed, twin._is_foreseen = "", True
        twin.play(swap)
        return twin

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
        return twin

    def _dice(self) -> Dice:
        return Dice(f"{self._seed}/{self.turn}")

    def _cascade(self, swap: Swap, matches: list[Match], dice: Dice) -> Iterator[Event]:
        def supply() -> Tile:
            return _BLANK if self._is_foreseen else Tile(dice.choice(self.level.fruits))

        board = self.board
        blasts, moved = tuple(detonate(board, swap, dice)), list(reversed(swap))
        lightning_given = self._is_foreseen
        for combo in count(1):
            yield from land_star(board)
            if not matches and not blasts:
                return
            popped, damaged = strike(board, matches, blasts, supply)
            prizes = award(matches, popped, moved)
            may_spark = combo >= LIGHTNING_COMBO and not lightning_given
            if may_spark and dice.random() < LIGHTNING_CHANCE:
                prizes |= award_lightning(popped, prizes, dice)
                lightning_given = True
            worth = combo * self.level.tile_points
            wave = Cleared(combo, worth, tuple(matches), blasts, popped, damaged, prizes)
            self._apply(wave)
            yield wave
            yield from pass_star(board, popped)
            yield Fell(tuple(fall(board, supply)))
            matches, blasts, moved = find_matches(board), (), []

    def _apply(self, wave: Cleared) -> None:
        for cell in wave.popped:
            del self.board[cell]
        self.board.update({**wave.damaged, **wave.prizes})
        self.collected.update(tile.fruit for tile in wave.popped.values() if tile.fruit)
        self.score += wave.points

    def _end_move(self, dice: Dice) -> Iterator[Event]:
        """Victory comes first, so a winning move beats both the fuse and the last move."""
        if self.score >= self.level.goal and not self.wanted:
            bonus = self.moves * TILES_PER_SPARE_MOVE * self.level.tile_points
            self.score += bonus
            self.status = Status.WON
            yield Won(self.level.stars(self.score), self.moves, bonus)
            return
        exploded = None
        for cell, tile in sorted(item for item in self.board.items() if item[1].fuse):
            self.board[cell] = tile._replace(fuse=(fuse := (tile.fuse or 0) - 1))
            yield FuseBurned(cell, fuse)
            if fuse == 0:
                self.moves, exploded = 0, cell
        if self.moves and not self._is_foreseen and not any(legal_swaps(self.board)):
            if moves := shuffle(self.board, self.level.fruits, dice):
                yield Shuffled(moves)
            else:
                self.moves = 0
        if self.moves == 0:
            self.status = Status.LOST
            yield Lost(exploded)


def _describe(tile: Tile) -> State:
    kinds = {
        "fruit": tile.fruit,
        "power": tile.power,
        "overlay": tile.overlay,
        "blocker": tile.blocker,
        "holds": tile.holds,
    }
    names = {key: kind.value if kind else None for key, kind in kinds.items()}
    return {**names, "hits": tile.hits, "fuse": tile.fuse, "star": tile.star}
