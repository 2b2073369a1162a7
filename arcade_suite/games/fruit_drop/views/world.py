"""An attempt on screen: the board as its animation has it, the cursor and the hint.

Tiles that only rock are part of an underlay, with the scenery. The others are painted over it.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from contextlib import nullcontext

from arcade_suite.controls.navigation import STEPS
from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.timestep import DT
from arcade_suite.games.fruit_drop.art import marks
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.levels.board import CELLS, Cell, Swap, Tile
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle
from arcade_suite.games.fruit_drop.views import pieces
from arcade_suite.games.fruit_drop.views.backdrop import Setting
from arcade_suite.games.fruit_drop.views.context import FruitDropContext
from arcade_suite.games.fruit_drop.views.cursor import Cursor
from arcade_suite.games.fruit_drop.views.feedback import Feedback
from arcade_suite.games.fruit_drop.views.layout import Layout, center
from arcade_suite.games.fruit_drop.views.playback import Playback
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.underlay import Underlay

_BEAT = 4
"""Ticks between two looks of the underlay, in which a cloud or a rim moves under one unit."""
_REACH = 1.3
"""The cells that a resting tile spans, with all that it carries."""
_CENTERS = {cell: center(cell) for cell in CELLS}


class WorldView:
    def __init__(self, context: FruitDropContext, puzzle: Puzzle) -> None:
        self._strings, self._layout = context.strings, context.layout
        self.feedback = Feedback(context)
        self.playback = Playback(puzzle, self.feedback, context.layout)
        self.hint: Swap | None = None
        self._hint_age = self._age = 0
        self._resting: dict[Cell, Tile] = {}
        self._astir = set(CELLS)

    @staticmethod
    def preload(canvas: Canvas, layout: Layout) -> None:
        with canvas.moved(0, 0, layout.zoom):
            canvas.preload(marks.SELECTED, marks.HOVER, marks.HINT, marks.CURSOR, marks.ARROW)
            pieces.preload(canvas)
            Feedback.preload(canvas)

    def fit(self, layout: Layout, setting: Setting) -> None:
        self._layout = self.playback.harvest.layout = layout
        self._setting, self._underlay = setting, Underlay()
        grid, zoom, side = layout.grid, layout.zoom, _REACH * CELL * layout.zoom
        self._places = {
            cell: Rect.around(grid.left + x * zoom, grid.top + y * zoom, side, side)
            for cell, (x, y) in _CENTERS.items()
        }

    def tick(self, age: int) -> None:
        self.feedback.tick()
        self.playback.tick()
        self._hint_age = self._hint_age + 1 if self.hint else 0
        self._age = age
        self._sort_out_resting()

    def paint(self, canvas: Canvas, cursor: Cursor, *, playing: bool) -> None:
        grid, zoom, shake = self._layout.grid, self._layout.zoom, self.feedback.shake.offset
        beat, pieces = self._age // _BEAT * _BEAT * DT, self.playback.pieces
        hovered = cursor.hovered if playing and not self.playback.busy else None
        nudges = self._nudges(cursor, canvas.time)
        gaps: dict[Hashable, Rect] = {cell: self._places[cell] for cell in (*self._astir, *nudges)}

        def paint_slow(canvas: Canvas, area: Rect) -> None:
            self._setting.paint(canvas, beat)
            with canvas.moved(grid.left, grid.top, zoom):
                if hovered:
                    canvas.put(marks.HOVER, *center(hovered), alpha=0.8)
                if cursor.selected:
                    canvas.put(marks.SELECTED, *center(cursor.selected))
                near = (cell for cell in self._resting if area.overlaps(self._places[cell]))
                self._paint_pieces(canvas, (cell for cell in near if cell not in gaps), beat, {})

        state = beat, hovered, cursor.selected
        self._underlay.show(canvas, canvas.rect, paint_slow, state, gaps)
        with canvas.moved(*shake):
            if any(shake):  # It moves just the board's part of the picture.
                with canvas.clipped(self._layout.frame):
                    self._underlay.show(canvas, canvas.rect, paint_slow, state, gaps)
            self._paint_moving(canvas, [cell for cell in pieces if cell in gaps], nudges)
            if cursor.is_shown and playing:
                with canvas.moved(grid.left, grid.top, zoom):
                    _paint_cursor(canvas, cursor)

    def paint_effects(self, canvas: Canvas) -> None:
        """They go over the HUD, where fruit flies to its card."""
        corner, zoom = (self._layout.grid.left, self._layout.grid.top), self._layout.zoom
        with canvas.moved(*self.feedback.shake.offset), canvas.moved(*corner, zoom):
            self.feedback.lighting.paint(canvas)
        with canvas.moved(*corner, zoom):
            self.feedback.paint(canvas)
        self.feedback.cheers.paint(canvas, self._strings, self._layout.grid)

    def _sort_out_resting(self) -> None:
        """A tile joins the underlay only on a beat, when that is painted anyway."""
        pieces = self.playback.pieces
        if self._age % _BEAT == 0:
            self._resting = {cell: piece.tile for cell, piece in pieces.items()}
        still = {
            cell
            for cell, tile in self._resting.items()
            if (now := pieces.get(cell)) and now.tile is tile and now.is_still_at(_CENTERS[cell])
        }
        deepest = {column: row for row, column in sorted(pieces.keys() - still)}
        self._resting = {
            cell: tile
            for cell in still
            # A stone stays in front while fruit may be falling behind it.
            if (tile := pieces[cell].tile).blocker is None or deepest.get(cell[1], 0) <= cell[0]
        }
        self._astir = _CENTERS.keys() - self._resting

    def _nudges(self, cursor: Cursor, time: float) -> dict[Cell, Point]:
        nudges: dict[Cell, Point] = {}
        if self.hint:
            beat = max(math.sin(self._hint_age / 7), 0)
            for cell, other in (self.hint, self.hint[::-1]):
                nudges[cell] = 12 * beat * (other[1] - cell[1]), 12 * beat * (other[0] - cell[0])
        if cursor.selected:
            nudges[cursor.selected] = 0, -4 * abs(math.sin(time * 7))
        return nudges

    def _paint_moving(
        self, canvas: Canvas, cells: list[Cell], nudges: Mapping[Cell, Point]
    ) -> None:
        grid, zoom = self._layout.grid, self._layout.zoom
        is_pouring = any(self.playback.pieces[cell].y < CELL / 2 for cell in cells)
        rim = canvas.clipped(grid.inset(-8)) if is_pouring else nullcontext()
        with rim, canvas.moved(grid.left, grid.top, zoom):
            self._paint_pieces(canvas, cells, self._age * DT - canvas.lag, nudges)
            for cell in self.hint or ():
                (x, y), (dx, dy) = center(cell), nudges[cell]
                canvas.put(marks.HINT, x + dx, y + dy - 1, alpha=self._hint_age / 15)

    def _paint_pieces(
        self, canvas: Canvas, cells: Iterable[Cell], time: float, nudges: Mapping[Cell, Point]
    ) -> None:
        """Fruit falls behind a stone, and the tile that is being swapped passes in front."""
        pieces = self.playback.pieces
        for cell in sorted(cells, key=lambda c: (bool(pieces[c].tile.blocker), pieces[c].size, c)):
            pieces[cell].paint(canvas, self._strings, time, nudges.get(cell, (0, 0)))


def _paint_cursor(canvas: Canvas, cursor: Cursor) -> None:
    (x, y), beat = center(cursor.cell), math.sin(canvas.time * 6)
    if not cursor.selected:
        canvas.put(marks.CURSOR, x, y, scale=1 + 0.03 * beat)
        return
    for dx, dy in STEPS.values():
        if (cursor.cell[0] + dy, cursor.cell[1] + dx) in CELLS:
            reach, angle = 64 + 4 * beat, math.degrees(math.atan2(dy, dx))
            canvas.put(marks.ARROW, x + dx * reach, y + dy * reach, angle=angle)
