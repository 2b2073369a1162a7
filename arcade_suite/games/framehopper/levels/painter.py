"""Draws the decoration that a designer brought: their own tiles and image layers."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from arcade_suite.core.geometry import Rect
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.own_art import Decoration, Mosaic, Still
from arcade_suite.games.framehopper.levels.sprites import Sprites

_REACH = 32 * TILE
"""How far from its cell a painted tile may spread."""


Animation = tuple[Still, ...]


class DecorationPainter:
    """Paints any part of some decoration, at a cost that follows the part's size."""

    def __init__(self, decorations: Sequence[Decoration | Mosaic], sprites: Sprites) -> None:
        self._decorations, self._sprites = decorations, sprites
        self._reaches = np.array([_reach(d) for d in decorations]).reshape(-1, 4)
        self._first_cells = {
            index: _first_cell(each)
            for index, each in enumerate(decorations)
            if isinstance(each, Mosaic)
        }

    def paint(self, image: Image.Image, left: int, top: int, tick: int = 0) -> set[Animation]:
        """Draw on an RGBA image whose top left pixel is at (`left`, `top`) in the level.

        Returns the animations that it met.
        """
        area, met = Rect(left, top, *image.size), set()
        starts, ends = self._reaches[:, :2], self._reaches[:, 2:]
        near = (starts < (area.right, area.bottom)) & (ends > (left, top))
        for index in np.flatnonzero(near.all(axis=1)).tolist():
            decoration = self._decorations[index]
            if isinstance(decoration, Mosaic):
                stamps = self._mosaic(decoration, self._first_cells[index], area)
            else:
                stamps = self._single(decoration, area)
            for piece, x, y in stamps:
                if sprite := self._sprites.at(piece, tick):
                    image.alpha_composite(sprite, (math.floor(x - left), math.floor(y - top)))
                    met.add(piece.frames)
        return met - {()}

    def _single(self, piece: Decoration, area: Rect) -> Iterator[tuple[Decoration, float, float]]:
        if sprite := self._sprites.at(piece, 0):
            place = Rect.around(*piece.place.center, *sprite.size)
            if any(piece.repeat):
                place = piece.place
            for y in _copies(place.top, sprite.height, area.top, area.bottom, piece.repeat[1]):
                for x in _copies(place.left, sprite.width, area.left, area.right, piece.repeat[0]):
                    yield piece, x, y

    def _mosaic(
        self, mosaic: Mosaic, first: tuple[float, ...], area: Rect
    ) -> Iterator[tuple[Decoration, float, float]]:
        cells = np.frombuffer(mosaic.cells, np.uint16).reshape(-1, mosaic.columns)
        left, top, right, bottom = first
        columns = _span((area.left - right) / TILE, (area.right - left) / TILE)
        rows = _span((area.top - bottom) / TILE, (area.bottom - top) / TILE)
        part = cells[rows, columns]
        for row, column in np.argwhere(part).tolist():
            piece = mosaic.pieces[part[row, column] - 1]
            place = piece.place.moved((columns.start + column) * TILE, (rows.start + row) * TILE)
            if place.overlaps(area):
                yield piece, place.left, place.top


def _first_cell(mosaic: Mosaic) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of all that the first cell could show."""
    places = [piece.place for piece in mosaic.pieces]
    x, y = places[0].left, places[0].bottom
    return (
        max(min(place.left for place in places), x - _REACH),
        max(min(place.top for place in places), y - _REACH),
        min(max(place.right for place in places), x + _REACH),
        min(max(place.bottom for place in places), y + _REACH),
    )


def _reach(decoration: Decoration | Mosaic) -> tuple[float, float, float, float]:
    """The left, top, right and bottom beyond which it draws nothing."""
    if isinstance(decoration, Mosaic):
        return -math.inf, -math.inf, math.inf, math.inf
    (x, y), size = decoration.place.center, decoration.place[2:]
    across, down = (math.inf if on else math.hypot(*size) / 2 for on in decoration.repeat)
    return x - across, y - down, x + across, y + down


def _span(start: float, end: float) -> slice:
    return slice(max(math.floor(start), 0), max(math.ceil(end), 0))


def _copies(at: float, size: int, start: float, end: float, repeats: bool) -> Iterator[float]:
    """Where the copies of a picture begin that show between `start` and `end`."""
    if repeats:
        at += math.floor((start - at) / size) * size
    count = math.ceil((end - at) / size) if repeats else int(at < end and at + size > start)
    return (at + copy * size for copy in range(count))
