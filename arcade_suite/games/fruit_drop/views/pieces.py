"""A tile as it is seen: where it is on its way, and how it looks."""

import math
from dataclasses import dataclass

from arcade_suite.core.easing import overshoot
from arcade_suite.core.geometry import Point
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.art import obstacles
from arcade_suite.games.fruit_drop.art.tiles import (
    FRUIT_TILES,
    FUSE_AT,
    POWER_TILES,
    STAR_MARK,
    STICKERS,
    body,
    trimmings,
)
from arcade_suite.games.fruit_drop.levels.board import Blocker, Tile
from arcade_suite.graphics.canvas import Canvas
from arcade_suite.graphics.text import Font, TextStyle

_CRATE = TextStyle(25, "#6b3410", Font.ROUND_BLACK)
_FUSE = TextStyle(32, font=Font.ROUND_BLACK)
_BOUNCE_TICKS = 18
_GROW_TICKS = 14


@dataclass(slots=True)
class Piece:
    """In the board's units."""

    tile: Tile
    x: float
    y: float
    size: float = 1
    landed: int = _BOUNCE_TICKS
    """Ticks since it hit the ground."""
    age: int = _GROW_TICKS
    """Ticks since it appeared, or took a hit."""

    def tick(self) -> None:
        self.landed += 1
        self.age += 1

    def is_still_at(self, place: Point) -> bool:
        """Whether it lies there, and does no more than rock."""
        is_calm = self.landed >= _BOUNCE_TICKS and self.age >= _GROW_TICKS and self.size == 1
        return is_calm and (self.x, self.y) == place

    def paint(
        self, canvas: Canvas, strings: Strings, time: float, nudge: tuple[float, float] = (0, 0)
    ) -> None:
        x, y, size = self.x + nudge[0], self.y + nudge[1], self.size
        if self.age < _GROW_TICKS:
            size *= 0.5 + 0.5 * overshoot(self.age / _GROW_TICKS)
        squash = 0.0
        if (bounce := self.landed / _BOUNCE_TICKS) < 1:
            # It flattens, springs up once, and settles.
            wave = math.sin(bounce * 3 * math.pi) * (1 - bounce)
            squash = 0.16 * wave
            y += 45 * squash if wave > 0 else 24 * wave
        phase = time * 2.2 + self.x * 0.011 + self.y * 0.017
        if self.tile.power:
            size *= 1.02 + 0.035 * math.sin(phase * 2)
        angle = 4 * math.sin(phase) if self.tile.swappable else 0
        paint_tile(canvas, strings, self.tile, x, y, (size + squash, size - squash), angle)


def paint_tile(
    canvas: Canvas,
    strings: Strings,
    tile: Tile,
    x: float,
    y: float,
    scale: tuple[float, float] = (1, 1),
    angle: float = 0,
) -> None:
    """Only the fruit turns by `angle`: what it carries stays upright."""
    if under := body(tile):
        canvas.put(under, x, y, scale=scale, angle=angle)
    if tile.blocker is Blocker.CRATE:
        canvas.text(strings("crate"), x, y - 2, _CRATE, max_width=80)
    for picture, dx, dy in trimmings(tile):
        canvas.put(picture, x + dx, y + dy, scale=scale, angle=-3 * angle * (picture is STAR_MARK))
    if tile.fuse is not None:
        canvas.text(str(tile.fuse), x + FUSE_AT[0], y + FUSE_AT[1], _FUSE, scale=scale[0])


def preload(canvas: Canvas) -> None:
    canvas.preload(*FRUIT_TILES.values(), *POWER_TILES.values(), *obstacles.BLOCKERS.values())
    canvas.preload(*obstacles.OVERLAYS.values(), obstacles.FUSE, obstacles.URGENT_FUSE, STAR_MARK)
    canvas.preload(*STICKERS.values())
    canvas.preload_text("0123456789", _FUSE)
