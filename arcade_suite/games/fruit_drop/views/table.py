"""One attempt on screen: the board, the hand that plays it, and the hint."""

import math
from collections.abc import Callable
from random import Random

from arcade_suite.controls.navigation import STEPS
from arcade_suite.core.strings import Strings
from arcade_suite.core.timestep import ticks
from arcade_suite.games.fruit_drop import sounds
from arcade_suite.games.fruit_drop.art import marks
from arcade_suite.games.fruit_drop.rules.board import CELLS, Cell, Swap
from arcade_suite.games.fruit_drop.rules.players import greedy
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status
from arcade_suite.games.fruit_drop.views import pieces
from arcade_suite.games.fruit_drop.views.feedback import Feedback
from arcade_suite.games.fruit_drop.views.hand import Hand
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.notices import Notices
from arcade_suite.games.fruit_drop.views.playback import Playback
from arcade_suite.graphics.canvas import Canvas

HINT_AFTER = ticks(5)
_AFTERGLOW = ticks(1)


class Table:
    def __init__(
        self,
        puzzle: Puzzle,
        layout: Layout,
        feedback: Feedback,
        notices: Notices,
        send: Callable[[Swap], None],
    ) -> None:
        self._layout = layout
        self.feedback = feedback
        self.hand = Hand(self._swap, self._pick)
        self.playback = Playback(puzzle, feedback, notices, layout)
        self.hint: Swap | None = None
        self._puzzle, self._send = puzzle, send
        self._awaiting = False
        """Whether a swap has been sent and not yet answered."""
        self._idle = 0

    @staticmethod
    def preload(canvas: Canvas, layout: Layout) -> None:
        with canvas.moved(0, 0, layout.zoom):
            canvas.preload(marks.SELECTED, marks.HOVER, marks.HINT, marks.CURSOR, marks.ARROW)
            pieces.preload(canvas)
            Feedback.preload(canvas)

    @property
    def ready(self) -> bool:
        """Whether the player may move: what they see is the board that the swap would meet."""
        waiting = self._awaiting or self.playback.busy
        return not waiting and self._puzzle.status is Status.PLAYING

    @property
    def afterglow(self) -> bool:
        """Whether the last bounces and scores are still dying away, with no swap waiting."""
        return self.ready and self._idle < _AFTERGLOW

    def fit(self, layout: Layout) -> None:
        self._layout = self.playback.harvest.layout = layout

    def react(self, event: object) -> None:
        self._awaiting = False
        self.playback.add(event)

    def tick(self) -> None:
        self.feedback.tick()
        self.playback.tick()
        self._idle = self._idle + 1 if self.ready else 0
        if self._idle < HINT_AFTER:
            self.hint = None
        elif self.hint is None:
            self.hint = greedy(self._puzzle, Random(0))

    def paint(self, canvas: Canvas, strings: Strings, time: float) -> None:
        grid, zoom = self._layout.grid, self._layout.zoom
        with canvas.moved(*self.feedback.shake.offset):
            with canvas.clipped(grid.inset(-8)), canvas.moved(grid.left, grid.top, zoom):
                self._paint_pieces(canvas, strings, time)
            with canvas.moved(grid.left, grid.top, zoom):
                self._paint_cursor(canvas, time)

    def paint_effects(self, canvas: Canvas) -> None:
        """They go over the HUD, where fruit flies to its card."""
        with canvas.moved(self._layout.grid.left, self._layout.grid.top, self._layout.zoom):
            self.feedback.paint(canvas)

    def _paint_pieces(self, canvas: Canvas, strings: Strings, time: float) -> None:
        hand, nudges = self.hand, {}
        if hand.hovered and self.ready:
            canvas.put(marks.HOVER, *center(hand.hovered), alpha=0.8)
        if self.hint:
            beat = max(math.sin((self._idle - HINT_AFTER) / 7), 0)
            for cell, other in (self.hint, self.hint[::-1]):
                nudges[cell] = 12 * beat * (other[1] - cell[1]), 12 * beat * (other[0] - cell[0])
        if hand.selected:
            canvas.put(marks.SELECTED, *center(hand.selected))
            nudges[hand.selected] = 0, -4 * abs(math.sin(time * 7))
        # Fruit falls behind a stone, and the tile that is being swapped passes in front.
        for cell, piece in sorted(
            self.playback.pieces.items(),
            key=lambda item: (item[1].tile.blocker is not None, item[1].size, item[0]),
        ):
            piece.paint(canvas, strings, time, nudges.get(cell, (0, 0)))
        for cell in self.hint or ():
            (x, y), (dx, dy) = center(cell), nudges[cell]
            canvas.put(marks.HINT, x + dx, y + dy - 1, alpha=(self._idle - HINT_AFTER) / 15)

    def _paint_cursor(self, canvas: Canvas, time: float) -> None:
        hand = self.hand
        if not hand.shows_cursor or self._puzzle.status is not Status.PLAYING:
            return
        (x, y), beat = center(hand.cursor), math.sin(time * 6)
        if not hand.selected:
            canvas.put(marks.CURSOR, x, y, scale=1 + 0.03 * beat)
            return
        for dx, dy in STEPS.values():
            if (hand.cursor[0] + dy, hand.cursor[1] + dx) in CELLS:
                reach, angle = 64 + 4 * beat, math.degrees(math.atan2(dy, dx))
                canvas.put(marks.ARROW, x + dx * reach, y + dy * reach, angle=angle)

    def _pick(self, cell: Cell) -> bool:
        piece = self.playback.pieces.get(cell)
        if piece is None or self._puzzle.status is not Status.PLAYING:
            return False
        if piece.tile.swappable:
            self.feedback.sound(sounds.PICK)
        elif self.ready:
            self.feedback.sound(sounds.INVALID)
            piece.landed = 0
        return piece.tile.swappable

    def _swap(self, swap: Swap) -> None:
        if self.ready:
            self._awaiting = True
            self._send(swap)
