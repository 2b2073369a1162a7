"""An attempt on screen: the board as its animation has it, the cursor and the hint."""

import math

from arcade_suite.controls.navigation import STEPS
from arcade_suite.games.fruit_drop.art import marks
from arcade_suite.games.fruit_drop.levels.board import CELLS, Swap
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views import pieces
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.cursor import Cursor
from arcade_suite.games.fruit_drop.views.feedback import Feedback
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.playback import Playback
from arcade_suite.graphics.canvas import Canvas


class WorldView:
    def __init__(self, context: FruitDropContext, puzzle: Puzzle) -> None:
        self._strings, self._layout = context.strings, context.layout
        self.feedback = Feedback(context)
        self.playback = Playback(puzzle, self.feedback, context.layout)
        self.hint: Swap | None = None
        self._hint_age = 0

    @staticmethod
    def preload(canvas: Canvas, layout: Layout) -> None:
        with canvas.moved(0, 0, layout.zoom):
            canvas.preload(marks.SELECTED, marks.HOVER, marks.HINT, marks.CURSOR, marks.ARROW)
            pieces.preload(canvas)
            Feedback.preload(canvas)

    def fit(self, layout: Layout) -> None:
        self._layout = self.playback.harvest.layout = layout

    def tick(self) -> None:
        self.feedback.tick()
        self.playback.tick()
        self._hint_age = self._hint_age + 1 if self.hint else 0

    def paint(self, canvas: Canvas, cursor: Cursor, *, playing: bool) -> None:
        grid, zoom = self._layout.grid, self._layout.zoom
        with canvas.moved(*self.feedback.shake.offset):
            with canvas.clipped(grid.inset(-8)), canvas.moved(grid.left, grid.top, zoom):
                self._paint_pieces(canvas, cursor, playing)
            with canvas.moved(grid.left, grid.top, zoom):
                if cursor.is_shown and playing:
                    _paint_cursor(canvas, cursor)

    def paint_effects(self, canvas: Canvas) -> None:
        """They go over the HUD, where fruit flies to its card."""
        with canvas.moved(self._layout.grid.left, self._layout.grid.top, self._layout.zoom):
            self.feedback.paint(canvas)
        self.feedback.cheers.paint(canvas, self._strings, self._layout.grid)

    def _paint_pieces(self, canvas: Canvas, cursor: Cursor, playing: bool) -> None:
        time, nudges = canvas.time, {}
        if cursor.hovered and playing and not self.playback.busy:
            canvas.put(marks.HOVER, *center(cursor.hovered), alpha=0.8)
        if self.hint:
            beat = max(math.sin(self._hint_age / 7), 0)
            for cell, other in (self.hint, self.hint[::-1]):
                nudges[cell] = 12 * beat * (other[1] - cell[1]), 12 * beat * (other[0] - cell[0])
        if cursor.selected:
            canvas.put(marks.SELECTED, *center(cursor.selected))
            nudges[cursor.selected] = 0, -4 * abs(math.sin(time * 7))
        # Fruit falls behind a stone, and the tile that is being swapped passes in front.
        for cell, piece in sorted(
            self.playback.pieces.items(),
            key=lambda item: (item[1].tile.blocker is not None, item[1].size, item[0]),
        ):
            piece.paint(canvas, self._strings, time, nudges.get(cell, (0, 0)))
        for cell in self.hint or ():
            (x, y), (dx, dy) = center(cell), nudges[cell]
            canvas.put(marks.HINT, x + dx, y + dy - 1, alpha=self._hint_age / 15)


def _paint_cursor(canvas: Canvas, cursor: Cursor) -> None:
    (x, y), beat = center(cursor.cell), math.sin(canvas.time * 6)
    if not cursor.selected:
        canvas.put(marks.CURSOR, x, y, scale=1 + 0.03 * beat)
        return
    for dx, dy in STEPS.values():
        if (cursor.cell[0] + dy, cursor.cell[1] + dx) in CELLS:
            reach, angle = 64 + 4 * beat, math.degrees(math.atan2(dy, dx))
            canvas.put(marks.ARROW, x + dx * reach, y + dy * reach, angle=angle)
