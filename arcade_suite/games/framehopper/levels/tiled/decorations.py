"""Gathers the art that is drawn as the designer drew it."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.core.problems import Cell
from arcade_suite.games.framehopper.levels.model import LONGEST_TEXT, TILE
from arcade_suite.games.framehopper.levels.own_art import FIXED, Caption, Decoration, Mosaic, Still
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.frame import Frame
from arcade_suite.games.framehopper.levels.tiled.pictures import Pictures
from arcade_suite.tiled.images import image_size
from arcade_suite.tiled.model import Cutout, ImageLayer, Layer, Map, MapObject, Tile, TileLayer

MAX_PLANES = 24
"""Each costs a screen of textures."""
_HALF_SCREEN = 8 * TILE, 6 * TILE


class Decorations:
    def __init__(self, source: Map, frame: Frame, findings: Findings) -> None:
        self.pictures = Pictures()
        self.pieces: list[Decoration | Mosaic] = []
        self.own_tiles: dict[Cell, Decoration] = {}
        self.captions: list[Caption] = []
        self.are_in_front = False
        """Whether terrain has been met, which those that follow cover."""
        self._frame, self._findings, self._planes = frame, findings, 0
        origin = source.parallax_origin
        # Unless it is set, the screen's corner takes the place of its centre.
        x, y = self._corner(origin) if any(origin) else _HALF_SCREEN
        self.parallax_origin = x - _HALF_SCREEN[0], y - _HALF_SCREEN[1]

    def of_tile(self, tile: Tile, layer: Layer) -> Decoration:
        """Placed from the corner of its cell."""
        return self._piece(tile, tile_place(tile), layer)

    def of_object(self, placed: MapObject, layer: Layer, origin: Point) -> Decoration:
        """Placed from a point of the map. Its edges are whole, so that neighbours have no seam."""
        assert placed.tile
        x, y = placed.bounds().center
        place = Rect.around(x - origin[0], y - origin[1], placed.width, placed.height)
        if not placed.rotation:
            left, top, right, bottom = (
                (edge + 0.5) // 1 for edge in (place.left, place.top, place.right, place.bottom)
            )
            place = Rect(left, top, right - left, bottom - top)
        return replace(self._piece(placed.tile, place, layer), rotation=placed.rotation)

    def add_tiles(
        self, layer: TileLayer, tiles: list[Tile], cells: NDArray[np.uint16], moves: bool
    ) -> None:
        """`cells` covers the layer, and counts into `tiles` from 1."""
        parallax = self._parallax(layer, moves)
        x, y = self._corner(layer.look.offset)
        x, y = x + layer.column * TILE, y + layer.row * TILE
        pieces = tuple(self._piece(tile, tile_place(tile).moved(x, y), layer) for tile in tiles)
        mosaic = Mosaic(pieces, cells.shape[1], cells.tobytes(), self.are_in_front, parallax)
        self.pieces.append(mosaic)

    def add_object(self, placed: MapObject, layer: Layer, moves: bool) -> None:
        parallax = self._parallax(layer, moves)
        piece = self.of_object(placed, layer, (self._frame.column * TILE, self._frame.row * TILE))
        self.pieces.append(replace(piece, in_front=self.are_in_front, parallax=parallax))

    def add_image(self, layer: ImageLayer) -> None:
        """It has no size if its picture cannot be read."""
        parallax = self._parallax(layer, moves=True)
        width, height = (side * layer.scale for side in image_size(layer.picture.path) or (0, 0))
        place = Rect(*self._corner(layer.look.offset), width, height)
        piece = self._piece(Tile(picture=layer.picture), place, layer)
        self.pieces.append(
            replace(piece, repeat=layer.repeat, in_front=self.are_in_front, parallax=parallax)
        )

    def add_own_tile(self, cell: Cell, piece: Decoration) -> None:
        self.own_tiles[cell[0] - self._frame.column, cell[1] - self._frame.row] = piece

    def add_caption(self, placed: MapObject, layer: Layer) -> None:
        assert placed.text
        words, color, align = placed.text
        if len(words) > LONGEST_TEXT:
            self._findings.warn(f"a text shows only {LONGEST_TEXT} characters", layer.name)
        place = placed.bounds().moved(*self._corner((0, 0)))
        self.captions.append(Caption(words[:LONGEST_TEXT], place, css(color), align))

    def _parallax(self, layer: Layer, moves: bool) -> Point:
        parallax = layer.look.parallax
        if parallax != FIXED and not moves:
            self._findings.warn("a layer with terrain cannot have parallax", layer.name)
            parallax = FIXED
        before = self.pieces[-1].parallax if self.pieces else FIXED
        self._planes += parallax != before
        if parallax != FIXED and self._planes > MAX_PLANES:
            message = f"parallax is ignored past the limit of {MAX_PLANES} changes of it"
            self._findings.warn(message, layer.name)
            parallax = FIXED
        return parallax

    def _corner(self, point: Point) -> Point:
        return point[0] - self._frame.column * TILE, point[1] - self._frame.row * TILE

    def _piece(self, tile: Tile, place: Rect, layer: Layer) -> Decoration:
        assert tile.picture
        frames = (Still(each.path, _source(each), time) for each, time in tile.animation)
        piece = Decoration(
            image=tile.picture.path,
            place=place,
            source=_source(tile.picture),
            flip_x=tile.flips.horizontal,
            flip_y=tile.flips.vertical,
            flip_diagonal=tile.flips.diagonal,
            opacity=layer.look.opacity * layer.look.tint[3],
            tint=layer.look.tint[:3],
            clear_color=tile.picture.clear_color,
            frames=tuple(frames),
        )
        self.pictures.add(piece, layer.name)
        return piece


def tile_place(tile: Tile) -> Rect:
    """Where a painted tile is drawn, from the corner of its cell."""
    width, height = tile.size[::-1] if tile.flips.diagonal else tile.size
    return Rect(tile.offset[0], tile.offset[1] + TILE - height, width, height)


def css(color: tuple[float, ...]) -> str:
    return "#" + bytes(round(channel * 255) for channel in color[:3]).hex()


def _source(picture: Cutout) -> Rect | None:
    box = picture.box
    return Rect(box[0], box[1], box[2] - box[0], box[3] - box[1]) if box else None
