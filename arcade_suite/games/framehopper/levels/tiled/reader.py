"""Reads a Tiled map as a level. The class of a tile or object says what it is."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import (
    MAX_THINGS,
    TILE,
    BossKind,
    Decoration,
    Level,
    Mosaic,
    Music,
    Theme,
)
from arcade_suite.games.framehopper.levels.problems import Cell, Draft, Problem, Severity
from arcade_suite.games.framehopper.levels.tiled import decorations
from arcade_suite.games.framehopper.levels.tiled.catalogue import shipped_files
from arcade_suite.games.framehopper.levels.tiled.file_problems import (
    file_problems,
    grid_problems,
    missing_images,
)
from arcade_suite.games.framehopper.levels.tiled.frame import (
    cell_at,
    feet,
    layer_frame,
    level_frame,
)
from arcade_suite.games.framehopper.levels.tiled.pictures import Pictures
from arcade_suite.games.framehopper.levels.tiled.terrain import Terrain, flipped, strength
from arcade_suite.games.framehopper.levels.tiled.things import Cast
from arcade_suite.games.framehopper.levels.tiled.vocabulary import (
    MAP_PROPERTIES,
    PATH,
    Settings,
    meaning_of,
    unknown_class,
)
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.tiled.limits import Allowance, Refusal
from arcade_suite.tiled.model import ImageLayer, Layer, Map, MapObject, ObjectLayer, TileLayer
from arcade_suite.tiled.reader import read_map

_MOST_UNKNOWN_CLASSES = 100


def read_tiled(path: Path) -> Draft:
    """The level in a Tiled map with its problems, or a `SuiteError` if the file is damaged."""
    source = read_map(path, shipped_files())
    if wrong_grid := list(grid_problems(source)):
        return Draft(path, None, [*wrong_grid, *file_problems(source)], links=source.links)
    try:
        return _Reader(source).read()
    except Refusal as refusal:
        raise SuiteError(f"{path}: {refusal}") from None


class _Reader:
    def __init__(self, source: Map) -> None:
        self._source = source
        self._problems = list(file_problems(source))
        self._frame = level_frame(source)
        self._terrain = Terrain(self._frame)
        self._cast = Cast(self._frame, self._problems)
        self._decorations: list[Decoration | Mosaic] = []
        self._pictures = Pictures()
        self._things = Allowance("objects, painted ones included", MAX_THINGS)
        self._above_terrain = False
        self._unknown_classes = 0

    def read(self) -> Draft:
        source = self._source
        for layer in source.layers:
            if isinstance(layer, TileLayer):
                self._read_tiles(layer)
            elif isinstance(layer, ObjectLayer):
                for placed in layer.objects:
                    self._read_object(placed, layer)
            elif isinstance(layer, ImageLayer):
                self._decorate(decorations.from_image(layer, self._frame), layer)
        level = self._with_settings(Level(self._terrain.tiles()))
        things = list(self._cast.things(level))
        level = replace(
            level,
            things=tuple(thing for thing, _ in things),
            decorations=tuple(self._decorations),
            lost_art=tuple(problem.describe(source.path) for problem in self._lost_art()),
        )
        complete = all(file.replaced or file.what == "image" for file in source.missing)
        corner = self._frame[:2]
        return Draft(
            source.path, level, self._problems, dict(things), corner, complete, source.links
        )

    def _lost_art(self) -> list[Problem]:
        """Note every picture's problem, and return those that show in play."""
        missing = dict(missing_images(self._source))
        faulty = list(self._pictures.problems())
        self._problems += [*missing.values(), *faulty]
        used = self._pictures.used()
        return [*(problem for path, problem in missing.items() if path in used), *faulty]

    def _with_settings(self, level: Level) -> Level:
        settings = Settings(self._source.properties, MAP_PROPERTIES, self._problems)
        level = replace(
            level,
            name=settings.text("name"),
            theme=settings.choice("theme", Theme) or Theme.MEADOW,
            music=settings.choice("music", Music),
            boss=settings.choice("boss", BossKind),
        )
        for other in sorted(self._cast.bosses - {level.boss_kind}):
            if level.boss is None:
                level = replace(level, boss=other)
            else:
                message = f"{other} is placed, but {level.boss} appears; set the map's boss to auto"
                settings.note(message, Severity.WARNING)
        return level

    def _read_tiles(self, layer: TileLayer) -> None:
        gids = sorted(layer.tiles)
        cells = np.searchsorted(np.array([0, *gids], np.uint32), layer.gids).astype(np.uint16)
        tiles = {number: layer.tiles[gid] for number, gid in enumerate(gids, start=1)}
        strengths, is_thing = np.zeros(len(tiles) + 1, np.uint8), np.zeros(len(tiles) + 1, bool)
        pieces, scenery = np.zeros(len(tiles) + 1, np.uint16), []
        for number, tile in tiles.items():
            meaning = meaning_of(tile.kind)
            if isinstance(meaning, Tile):
                strengths[number] = strength(flipped(meaning, tile.flips))
            elif isinstance(meaning, Kind):
                is_thing[number] = True
            elif tile.kind:
                if self._unknown_classes < _MOST_UNKNOWN_CLASSES:
                    self._unknown(tile.kind, layer.name, next(_cells(layer, cells == number)))
            elif tile.picture:
                scenery.append(tile)
                pieces[number] = len(scenery)
        if strengths.any():
            self._paint(layer, strengths[cells])
        if scenery:
            self._decorate(
                decorations.from_tiles(layer, scenery, pieces[cells], self._frame), layer
            )
        if is_thing.any():
            where = is_thing[cells]
            self._things.spend(int(np.count_nonzero(where)))
            for (column, row), number in zip(_cells(layer, where), cells[where], strict=True):
                tile = tiles[int(number)]
                x, y = (column + 0.5) * TILE, (row + 1.0) * TILE
                point = MapObject(kind=tile.kind, x=x, y=y, properties=tile.properties)
                self._cast.add(Kind(meaning_of(tile.kind) or ""), point, layer.name)

    def _paint(self, layer: TileLayer, strengths: NDArray[np.uint8]) -> None:
        self._above_terrain = True
        if not self._terrain.paint(layer_frame(layer), strengths):
            self._warn("the layer's offset moves some terrain off the map", layer.name)
        if any(pixels % TILE for pixels in layer.look.offset):
            self._warn("the layer's offset is rounded to whole cells for its terrain", layer.name)

    def _read_object(self, placed: MapObject, layer: ObjectLayer) -> None:
        meaning = meaning_of(placed.kind)
        if isinstance(meaning, Kind):
            self._things.spend()
            self._cast.add(meaning, placed, layer.name)
        elif isinstance(meaning, Tile):
            tile = flipped(meaning, placed.tile.flips) if placed.tile else meaning
            self._terrain.fill(tile, placed.bounds())
        elif meaning == PATH or (placed.points and not placed.kind):
            self._cast.add_line(placed, layer.name)
        elif placed.kind:
            self._unknown(placed.kind, layer.name, cell_at(*feet(placed)))
        elif placed.tile:
            self._decorate(decorations.from_object(placed, layer.look, self._frame), layer)
        elif placed.shape != "text" and (meant := meaning_of(placed.name)):
            message = f"this object is named '{placed.name}' but has no class; make it '{meant}'"
            self._warn(message, layer.name, cell_at(*feet(placed)))

    def _decorate(self, decoration: Decoration | Mosaic | None, layer: Layer) -> None:
        if decoration:
            self._pictures.add(decoration, layer.name)
            self._decorations.append(replace(decoration, in_front=self._above_terrain))

    def _unknown(self, name: str, layer: str, cell: Cell) -> None:
        self._unknown_classes += 1
        if self._unknown_classes <= _MOST_UNKNOWN_CLASSES:
            self._problems.append(Problem(Severity.FATAL, unknown_class(name), layer, cell))

    def _warn(self, message: str, layer: str, cell: Cell | None = None) -> None:
        self._problems.append(Problem(Severity.WARNING, message, layer, cell))


def _cells(layer: TileLayer, where: NDArray[np.bool_]) -> Iterator[Cell]:
    frame = layer_frame(layer)
    for index in np.flatnonzero(where):
        row, column = divmod(int(index), frame.columns)
        yield frame.column + column, frame.row + row
