"""Sorts what each layer holds into terrain, things and decoration."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import TILE, Theme
from arcade_suite.games.framehopper.levels.tiled.catalogue import theme_of
from arcade_suite.games.framehopper.levels.tiled.decorations import Decorations, tile_place
from arcade_suite.games.framehopper.levels.tiled.findings import Findings
from arcade_suite.games.framehopper.levels.tiled.frame import Frame, cell_at, feet, layer_frame
from arcade_suite.games.framehopper.levels.tiled.roles import Role, Roles
from arcade_suite.games.framehopper.levels.tiled.terrain import Terrain, cells_under
from arcade_suite.games.framehopper.levels.tiled.things import Cast, position
from arcade_suite.games.framehopper.levels.tiled.vocabulary import PATH, meaning_of
from arcade_suite.games.framehopper.levels.tiles import LIVELY, Tile
from arcade_suite.tiled.model import ImageLayer, Layer, Map, MapObject, ObjectLayer, TileLayer

_ONE_CELL = Frame(0, 0, 1, 1)
_DRAWN_APART = LIVELY | {Tile.FALSE_WALL}
"""The terrain that cannot be a part of the still picture."""


class Layers:
    def __init__(self, source: Map, frame: Frame, findings: Findings, *, has_theme: bool) -> None:
        groups = (layer.objects for layer in source.layers if isinstance(layer, ObjectLayer))
        names = {placed.name: placed.id for group in groups for placed in group}
        self.terrain, self.cast = Terrain(frame), Cast(frame, findings, names)
        self.art = Decorations(source, frame, findings)
        self.painted_theme: Theme | None = None
        """Of the first of the game's own terrain that is painted."""
        self._findings, self._has_theme = findings, has_theme
        self._idle: list[tuple[MapObject, str]] = []
        for layer in source.layers:
            roles = Roles(layer, findings, has_theme=has_theme)
            if isinstance(layer, TileLayer):
                self._read_tiles(layer, roles)
            elif isinstance(layer, ObjectLayer):
                self._read_objects(layer, roles)
            elif isinstance(layer, ImageLayer):
                self.art.add_image(layer)
        self._report_idle()

    def _read_tiles(self, layer: TileLayer, roles: Roles) -> None:
        gids, frame = sorted(layer.tiles), layer_frame(layer)
        cells = np.searchsorted(np.array([0, *gids], np.uint32), layer.gids).astype(np.uint16)
        strengths = np.zeros((2, len(gids) + 1), np.uint8)  # Not dressed, and dressed.
        pieces, scenery, has_terrain = np.zeros(len(gids) + 1, np.uint16), [], False
        for number, where in enumerate(_places(cells, len(gids), frame), start=1):
            tile = layer.tiles[gids[number - 1]]
            width, height = tile_place(tile)[2:]
            placed = MapObject(kind=tile.kind, tile=tile, properties=tile.properties)
            role = roles.of(placed, (int(where[0, 1]), int(where[0, 0])))
            if isinstance(role.meaning, Kind) and not _is_scenery(role):
                self._add_painted(role, placed, layer, where)
                continue
            if isinstance(role.meaning, Tile):
                if role.is_shaped and tile.picture and not tile.shapes and width == height:
                    ramp = self.art.pictures.ramp_in(tile.picture)
                    placed = replace(placed, tile=replace(tile, shapes=ramp))
                has_terrain, dressed = True, self._is_dressed(placed, role)
                is_large = max(width, height) > 1.5 * TILE
                area = cells_under(tile_place(tile)) if is_large else _ONE_CELL
                pattern = self.terrain.pattern(placed, role, area)
                if is_large:
                    self.terrain.stamp(
                        np.add(where, (area.row, area.column)), pattern, dressed=dressed
                    )
                else:
                    strengths[int(dressed), number] = pattern[0, 0]
            if role.shows_itself and role.meaning in _DRAWN_APART:
                piece = self.art.of_tile(tile, layer)
                for row, column in where.tolist():
                    self.art.add_own_tile((column, row), piece)
            elif role.shows_itself:
                scenery.append(tile)
                pieces[number] = len(scenery)
        if has_terrain:
            self._paint(layer, strengths, cells)
        if scenery:
            self.art.add_tiles(layer, scenery, pieces[cells], moves=not has_terrain)

    def _paint(
        self, layer: TileLayer, strengths: NDArray[np.uint8], cells: NDArray[np.uint16]
    ) -> None:
        self.art.are_in_front = True
        for dressed, table in zip((False, True), strengths, strict=True):
            if table.any() and not self.terrain.paint(
                layer_frame(layer), table[cells], dressed=dressed
            ):
                self._findings.warn("the layer's offset moves some terrain off the map", layer.name)
        if any(pixels % TILE for pixels in layer.look.offset):
            message = "the layer's offset is rounded to whole cells for its terrain"
            self._findings.warn(message, layer.name)

    def _add_painted(
        self, role: Role, placed: MapObject, layer: Layer, where: NDArray[np.intp]
    ) -> None:
        """In the game's art it stands in its cell, and in its own wherever that is drawn."""
        assert placed.tile and isinstance(role.meaning, Kind)
        box = tile_place(placed.tile)
        if role.shows_itself:
            drawn = replace(placed.tile, offset=(0, 0), anchor=(0, 1))
            placed = replace(
                placed, tile=drawn, x=box.left, y=box.bottom, width=box.width, height=box.height
            )
        else:
            placed = replace(placed, tile=None, x=TILE / 2, y=TILE)
        origin = position(role.meaning, placed, shows_itself=role.shows_itself)
        art = self.art.of_object(placed, layer, origin) if role.shows_itself else None
        for row, column in where.tolist():
            moved = replace(placed, x=placed.x + column * TILE, y=placed.y + row * TILE)
            self.cast.add(role.meaning, moved, layer.name, art)

    def _read_objects(self, layer: ObjectLayer, roles: Roles) -> None:
        found = [(each, roles.of(each, cell_at(*feet(each)))) for each in layer.objects]
        moves = not any(isinstance(role.meaning, Tile) for _, role in found)
        for placed, role in found:
            self.cast.spots[placed.id] = feet(placed)
            if isinstance(role.meaning, Kind) and not _is_scenery(role):
                origin = position(role.meaning, placed, shows_itself=role.shows_itself)
                art = self.art.of_object(placed, layer, origin) if role.shows_itself else None
                self.cast.add(role.meaning, placed, layer.name, art)
            elif isinstance(role.meaning, Tile):
                self._add_terrain(placed, role, layer)
            elif role.meaning == PATH or (placed.points and not placed.kind):
                self.cast.paths.add(placed, layer.name)
            elif role.shows_itself:
                self.art.add_object(placed, layer, moves)
            elif placed.text:
                self.art.add_caption(placed, layer)
            elif not (placed.kind or placed.tile):
                self._idle.append((placed, layer.name))

    def _add_terrain(self, placed: MapObject, role: Role, layer: Layer) -> None:
        if not self.terrain.fill(placed, role, dressed=self._is_dressed(placed, role)):
            message = (
                "this shape is made of steps; only slopes of 45° and straight edges are smooth"
            )
            self._findings.warn(message, layer.name, cell_at(*feet(placed)))
        if role.shows_itself and role.meaning in _DRAWN_APART:
            area = cells_under(placed.bounds())
            column, row = area.column, area.row + area.rows - 1
            piece = self.art.of_object(placed, layer, (column * TILE, row * TILE))
            self.art.add_own_tile((column, row), piece)
        elif role.shows_itself:
            self.art.add_object(placed, layer, moves=False)

    def _is_dressed(self, placed: MapObject, role: Role) -> bool:
        """Without a theme, a shape only marks where the designer's art is, unless it can change."""
        if placed.tile is None or placed.tile.picture is None:
            return bool(placed.tile) or self._has_theme or role.meaning in LIVELY | {Tile.TIDE}
        picture = placed.tile.picture.path
        self.painted_theme = self.painted_theme or theme_of(picture)
        return not (role.shows_itself and self.art.pictures.is_readable(picture))

    def _report_idle(self) -> None:
        linked = self.cast.linked
        for placed, layer in self._idle:
            if meant := meaning_of(placed.name):
                message = (
                    f"this object is named '{placed.name}' but has no class; make it '{meant}'"
                )
            else:
                message = "this object has no class, so the game leaves it out"
            if placed.id not in linked:
                self._findings.warn(message, layer, cell_at(*feet(placed)))


def _is_scenery(role: Role) -> bool:
    """The designer's own waterfall needs none of the game's."""
    return role.shows_itself and role.meaning is Kind.WATERFALL


def _places(cells: NDArray[np.uint16], count: int, frame: Frame) -> list[NDArray[np.intp]]:
    """For each number from 1, the rows and columns that hold it, as the editor counts them."""
    flat = cells.ravel()
    order = (used := np.flatnonzero(flat))[np.argsort(flat[used], kind="stable")]
    places = np.column_stack(np.divmod(order, max(frame.columns, 1)))
    places += (frame.row, frame.column)
    return np.split(places, np.searchsorted(flat[order], np.arange(2, count + 1)))[:count]
