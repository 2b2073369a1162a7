"""The art that a designer brought, in the level's own pixels."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from arcade_suite.core.geometry import Point, Rect

FIXED: Point = (1, 1)
"""The parallax of what moves with the ground."""


class Still(NamedTuple):
    """One frame of an animation."""

    image: Path
    source: Rect | None
    milliseconds: int


@dataclass(frozen=True)
class Decoration:
    """A tile of the designer's own, or an image layer. `DecorationPainter` draws them."""

    image: Path
    place: Rect
    """Where it is drawn in the level."""
    source: Rect | None = None
    """The part of the image to draw, or None for all of it."""
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    """Swaps the axes, before the other flips."""
    opacity: float = 1.0
    in_front: bool = False
    """Whether it covers the terrain."""
    rotation: float = 0
    """Degrees clockwise about the centre of `place`."""
    repeat: tuple[bool, bool] = (False, False)
    """Whether it repeats without end, across and down."""
    tint: tuple[float, ...] = (1, 1, 1)
    clear_color: str | None = None
    """A colour of the image that stands for nothing."""
    frames: tuple[Still, ...] = ()
    """If it is animated, these take the place of `image` and `source` in turn."""
    parallax: Point = FIXED
    """How far it moves for each pixel that the ground does."""


@dataclass(frozen=True)
class Mosaic:
    """A whole layer of decorative tiles, at two bytes a cell."""

    pieces: tuple[Decoration, ...]
    """Each placed as it would be in the first cell."""
    columns: int
    cells: bytes
    """A 16-bit number for each cell, row by row: 0 for nothing, 1 for the first piece."""
    in_front: bool = False
    parallax: Point = FIXED


class Caption(NamedTuple):
    """Words that stand in the level."""

    words: str
    place: Rect
    color: str
    align: float
