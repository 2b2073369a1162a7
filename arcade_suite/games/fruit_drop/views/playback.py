"""Plays the rules' events one after another, on a board of its own.

Each event is a generator that yields once a tick. Nothing here reads the rules' board after the
deal, so what is shown can only follow from the events.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import mean
from typing import Any

from arcade_suite.core.easing import ease_in_out
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.art.tiles import URGENT_FUSE
from arcade_suite.games.fruit_drop.levels.board import SIZE, Board, Cell, Power, Swap
from arcade_suite.games.fruit_drop.rules import events
from arcade_suite.games.fruit_drop.rules.fusions import Fusion
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views.counters import Counters
from arcade_suite.games.fruit_drop.views.feedback import POP_TICKS, Feedback
from arcade_suite.games.fruit_drop.views.finale import Finale
from arcade_suite.games.fruit_drop.views.flourishes import between
from arcade_suite.games.fruit_drop.views.harvest import Harvest
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.pieces import Piece
from arcade_suite.games.fruit_drop.views.spectacles import MIDDLE
from arcade_suite.games.fruit_drop.views.timetable import Timetable

Steps = Iterator[None]

_SWAP_TICKS = 10
_SHUFFLE_TICKS = 40
_GRAVITY = 1.9  # board units a tick, each tick
_FIRST_SPEED = 3  # board units a tick
_QUAKE_TICKS_A_CELL = 2
_DONE = object()


class Playback:
    def __init__(self, puzzle: Puzzle, feedback: Feedback, layout: Layout) -> None:
        self.pieces = {cell: Piece(tile, *center(cell)) for cell, tile in puzzle.board.items()}
        self.counters = Counters(puzzle)
        self.harvest = Harvest(self.counters, feedback, layout)
        self._feedback = feedback
        self._finale: Finale | None = None
        self._queue = deque([self._deal()])
        self.tick()

    @property
    def is_moving(self) -> bool:
        """Whether the tiles have yet to catch up with the rules."""
        return bool(self._queue)

    @property
    def busy(self) -> bool:
        """Or the figures have."""
        return self.is_moving or self._feedback.flourishes.owing

    @property
    def board(self) -> Board:
        """The tiles on screen."""
        return {cell: piece.tile for cell, piece in self.pieces.items()}

    def add(self, event: object) -> None:
        self._queue.append(self._play(event))

    def skip_finale(self) -> bool:
        """Say whether there was one to skip."""
        if self._finale is None or not self.is_moving:
            return False
        self._queue.clear()  # No event follows a win.
        self._finale.skip()
        return True

    def tick(self) -> None:
        for piece in self.pieces.values():
            piece.tick()
        while self._queue and next(self._queue[0], _DONE) is _DONE:
            self._queue.popleft()
        self.counters.tick()
        if not self._queue:
            self.counters.score = self.counters.earned

    def _play(self, event: object) -> Steps:
        feedback = self._feedback
        match event:
            case events.Refused(swap, stuck):
                yield from self._refuse(swap, stuck)
            case events.Swapped(swap, moves):
                self.counters.moves = moves
                self.counters.bump("moves")
                yield from self._swap(swap)
            case events.Cleared():
                yield from self._clear(event)
            case events.Fell(moves):
                yield from self._drop(self._rearrange(moves))
            case events.Shuffled(moves):
                yield from self._shuffle(moves)
            case events.StarPassed(_, end):
                self._change(end, star=True)
                feedback.sparkle(center(end))
            case events.StarArrived(cell):
                if cell in self.pieces:
                    self._change(cell, star=False)
                self._feedback.cheers.cheer("star")
                self.harvest.send(None, cell)
            case events.FuseBurned(cell, fuse):
                self._change(cell, fuse=fuse)
                if fuse <= URGENT_FUSE:
                    self.pieces[cell].age = 0
                    feedback.sound(sounds.TICK)
            case events.Won():
                layout = self.harvest.layout
                pill = layout.to_board(layout.pills[0].center_x, layout.pills[0].bottom)
                self._finale = Finale(event, self.counters, feedback, pill)
                yield from self._finale.play()
            case events.Lost(bomb):
                self.counters.moves = 0
                if bomb is not None:
                    feedback.explode(bomb)
                yield from _wait(45)

    def _deal(self) -> Steps:
        """The fruit pours in, from the left column to the right."""
        falling = {cell: piece for cell, piece in self.pieces.items() if not piece.tile.blocker}
        for (row, column), piece in falling.items():
            piece.y -= SIZE * CELL + 45 * column + 25 * (SIZE - row)
        return self._drop(falling)

    def _swap(self, swap: Swap) -> Steps:
        """The tile that the player took passes in front."""
        first, second = swap
        taken, other = self.pieces.pop(first), self.pieces.pop(second)
        self.pieces |= {first: other, second: taken}
        self._feedback.sound(sounds.SWAP)
        for t in _progress(_SWAP_TICKS):
            lift = 0.16 * math.sin(math.pi * t) * (t < 1)
            taken.x, taken.y = between(center(first), center(second), ease_in_out(t))
            other.x, other.y = between(center(second), center(first), ease_in_out(t))
            taken.size, other.size = 1 + lift, 1 - lift
            yield

    def _refuse(self, swap: Swap, stuck: bool) -> Steps:
        if not stuck:
            yield from self._swap(swap)
        self._feedback.sound(sounds.INVALID)
        self._feedback.jolt(5, 0.28)
        yield from _wait(5)
        if not stuck:
            yield from self._swap((swap[1], swap[0]))

    def _clear(self, wave: events.Cleared) -> Steps:
        feedback, times = self._feedback, Timetable(wave)
        if times.fusion is None:
            feedback.sound(sounds.COMBOS[min(wave.combo, len(sounds.COMBOS)) - 1])
        if wave.combo > 1:
            is_high = mean(row for row, _ in times.hits) < SIZE / 2  # It keeps clear of the action.
            feedback.cheers.cheer("combo", wave.combo, 0.76 if is_high else 0.14)
        scores = [] if times.fusion else _scoring_groups(wave)
        for tick in range(times.last + POP_TICKS):
            if times.fusion:
                self._stage(times.fusion, wave, times, tick)
            for cell in (cell for cell, due in times.hits.items() if due == tick):
                self._hit(cell, wave, times)
            for cells in scores:
                if tick == max(times.hits[cell] for cell in cells):
                    feedback.score(wave.worth * len(cells), cells)
            yield
        for cell, tile in wave.prizes.items():
            self.pieces[cell] = Piece(tile, *center(cell), age=0)
            feedback.sparkle(center(cell))
            feedback.sound(sounds.PRIZE)
        yield from _wait(6 if wave.prizes else 0)

    def _stage(self, fusion: Fusion, wave: events.Cleared, times: Timetable, tick: int) -> None:
        """One tick of what a fusion adds to its wave. It is paid for in a single sum."""
        feedback, blast = self._feedback, wave.blasts[0]
        if tick == 0:
            both = (blast.origin, blast.partner)
            pair = {cell: t.power for cell, t in wave.popped.items() if cell in both and t.power}
            feedback.fuse(fusion, blast, pair, times.last)
        for each, due in times.planted.items():
            if due == tick and isinstance(each.power, Power):
                feedback.plant(each.power, each, times.hits[each.origin] - tick)
        if tick == times.climax:
            feedback.climax(MIDDLE if fusion is Fusion.WHOLE_BOARD else center(blast.origin))
        for cell, piece in self.pieces.items():
            if tick == times.climax + round(math.dist(cell, blast.origin) * _QUAKE_TICKS_A_CELL):
                piece.landed = 0
        if tick == times.last:
            feedback.jackpot(wave.points)

    def _hit(self, cell: Cell, wave: events.Cleared, times: Timetable) -> None:
        tile = self.pieces.pop(cell).tile
        self._feedback.chip(tile, cell)
        if cell in wave.damaged:
            self.pieces[cell] = Piece(wave.damaged[cell], *center(cell), age=0)
            return
        self.counters.earned += wave.worth
        if tile.power:
            for blast in wave.blasts:
                if blast.origin == cell and blast.partner is None:
                    self._feedback.fire(tile.power, blast)
            return
        if times.fusion is Fusion.WHOLE_BOARD:
            self._feedback.blend(tile, cell, times.climax - times.hits[cell])
        else:
            joined = (match.cells for match in wave.matches if match.prize and cell in match.cells)
            into = next((each for cells in joined for each in cells if each in wave.prizes), None)
            self._feedback.pop(tile, cell, into)
        if tile.fruit:
            self.harvest.send(tile.fruit, cell)

    def _rearrange(self, moves: Sequence[events.Move]) -> dict[Cell, Piece]:
        """File each piece under the cell that it is about to travel to."""
        for move in moves:
            self.pieces.pop(move.start, None)
        moving = {move.end: Piece(move.tile, *center(move.start)) for move in moves}
        self.pieces |= moving
        return moving

    def _drop(self, falling: dict[Cell, Piece]) -> Steps:
        for speed in count(_FIRST_SPEED, _GRAVITY):
            if not falling:
                return
            for cell, piece in list(falling.items()):
                piece.y += speed
                if piece.y >= (ground := center(cell)[1]):
                    piece.y, piece.landed = ground, 0
                    del falling[cell]
                    if not falling:
                        self._feedback.sound(sounds.LAND)
            yield

    def _shuffle(self, moves: Sequence[events.Move]) -> Steps:
        self._feedback.toast("shuffle")
        yield from _wait(30)
        self._feedback.sound(sounds.SHUFFLE)
        moving = self._rearrange(moves)
        for t in _progress(_SHUFFLE_TICKS):
            for _, start, end in moves:
                piece = moving[end]
                piece.x, piece.y = between(center(start), center(end), ease_in_out(t))
                piece.size = 1 - 1.4 * t * (1 - t)
            yield

    def _change(self, cell: Cell, **fields: Any) -> None:
        piece = self.pieces[cell]
        piece.tile = piece.tile._replace(**fields)


def _scoring_groups(wave: events.Cleared) -> list[set[Cell]]:
    """The tiles that each match and each blast is paid for. None is in two groups."""
    unpaid, groups = set(wave.popped), []
    claims = [match.cells for match in wave.matches]
    claims += [(blast.origin, *blast.cells) for blast in wave.blasts]
    for claim in claims:
        if cells := unpaid.intersection(claim):
            groups.append(cells)
            unpaid -= cells
    return groups


def _progress(ticks: int) -> Iterator[float]:
    return ((tick + 1) / ticks for tick in range(ticks))


def _wait(ticks: int) -> Steps:
    for _ in range(ticks):
        yield
