"""Where everything lies, in a wide window or a tall one."""

import math
from dataclasses import dataclass

from arcade_suite.core.geometry import Point, Rect, clamp
from arcade_suite.games.fruit_drop.art.shapes import CELL
from arcade_suite.games.fruit_drop.levels.board import SIZE, Cell, Fruit
from arcade_suite.games.fruit_drop.levels.model import Level

WIDE, TALL = (1280, 720), (600, 940)
"""The least room that each arrangement needs."""

CARD_WIDTH = 576
MAX_SHAKE = 7
"""So little that the board stays clear of the HUD and the goals."""

_MARGIN = 10
_GAP = 13
_ROW = 60
_RIM = 11
_NOTE = 34
_STAR_ROOM = 156


def fitting_scale(size: tuple[int, int]) -> float:
    """That of the arrangement which a window shows larger."""
    return max(min(size[0] / width, size[1] / height) for width, height in (WIDE, TALL))


def center(cell: Cell) -> Point:
    """In the board's own units, of which a cell has `CELL`."""
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL


def share(row: Rect, count: int, gap: float) -> list[Rect]:
    """Divide a row into equal boxes."""
    width = (row.width - gap * (count - 1)) / count
    return [Rect(row.left + n * (width + gap), row.top, width, row.height) for n in range(count)]


def row(sheet: Rect, top: float, height: float, margin: float = 32) -> Rect:
    """A strip across a sheet, measured from its top."""
    return Rect(sheet.left + margin, sheet.top + top, sheet.width - 2 * margin, height)


@dataclass(frozen=True)
class Layout:
    pills: list[Rect]
    badge: Rect
    meter: Rect
    pause: Rect
    corner: Rect
    """Where the pause button is when there is no HUD."""
    grid: Rect
    goals: Rect
    """The row that the goal cards are centred in."""
    instruction: Rect
    tip: Rect
    keys: Rect
    palms: float
    """How large they are drawn."""

    @property
    def frame(self) -> Rect:
        return self.grid.inset(-_RIM)

    def cards(self, level: Level) -> dict[Fruit | None, Rect]:
        """The card of each goal fruit, and under None the tag of any star."""
        line = self.goals.moved(-_STAR_ROOM / 2, 0) if level.has_star else self.goals
        cards: dict[Fruit | None, Rect] = dict(zip(level.targets, share(line, 2, 12), strict=True))
        if level.has_star:
            cards[None] = Rect(line.right + 24, line.top + 9, _STAR_ROOM - 24, line.height - 18)
        return cards

    @property
    def zoom(self) -> float:
        """Canvas units to one of the board's."""
        return self.grid.width / SIZE / CELL

    def to_board(self, x: float, y: float) -> Point:
        return (x - self.grid.left) / self.zoom, (y - self.grid.top) / self.zoom


def lay_out(screen: Rect, scale: float) -> Layout:
    """The HUD keeps to the top. The board, with its goals under it, is centred in the rest."""
    wide, middle = screen.height < TALL[1] - 1, screen.center_x
    pills = Rect.around(middle, _MARGIN + _ROW / 2, 558 if wide else 576, _ROW)
    corner = Rect(screen.right - 16 - _ROW, pills.top, _ROW, _ROW)
    if wide:
        badge = Rect(pills.left - 24 - 296, pills.top, 296, _ROW)
        meter = Rect(pills.right + 24, pills.top, 248, _ROW)
        pause = corner
    else:
        badge = Rect(pills.left, pills.bottom + _MARGIN, 296, _ROW)
        pause = Rect(pills.right - _ROW, badge.top, _ROW, _ROW)
        meter = Rect(badge.right + 10, badge.top, pause.left - badge.right - 20, _ROW)

    top = badge.bottom + _GAP
    bottom = screen.bottom - _MARGIN - (0 if wide else 3 * (_NOTE + 6))
    room = min(bottom - top - _GAP - 56, 620 if wide else screen.width - 24) - 2 * _RIM
    side = math.floor(room / SIZE * scale) * SIZE / scale  # Cells of whole pixels stay sharp.
    grid = Rect.around(middle, (top + bottom - _GAP - 56) / 2, side, side)
    goals = Rect(middle - 192, grid.bottom + _RIM + _GAP, 384, 56)

    if wide:
        width = min(grid.left - _RIM - 40, 330)
        instruction = Rect(grid.left - _RIM - 24 - width, goals.bottom - 62, width, 62)
        tip = instruction._replace(left=grid.right + _RIM + 24)
        keys = instruction.moved(0, -70)
    else:
        instruction = Rect(middle - 288, goals.bottom + 12, 576, _NOTE)
        tip = instruction.moved(0, _NOTE + 6)
        keys = tip.moved(0, _NOTE + 6)
    palms = clamp(min(screen.width / WIDE[0], screen.height / WIDE[1]), 0.7, 1.3)
    return Layout(
        share(pills, 3, 10),
        badge,
        meter,
        pause,
        corner,
        grid,
        goals,
        instruction,
        tip,
        keys,
        palms,
    )
