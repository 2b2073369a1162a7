"""Reads a Tiled map as the draft of a sea. The class of an object says what it is."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from arcade_suite.core.errors import unknown
from arcade_suite.core.geometry import Rect
from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.pixel_fruits.levels import vocabulary as words
from arcade_suite.games.pixel_fruits.levels.draft import Draft, Entry, spot
from arcade_suite.games.pixel_fruits.levels.tilesets import FOOTING, SPARES
from arcade_suite.tiled.model import Layer, Map, MapObject, ObjectLayer, Properties, TileLayer
from arcade_suite.tiled.problems import file_problems, orientation_problems
from arcade_suite.tiled.reader import read_map
from arcade_suite.tiled.spelling import squeeze

_CLASSES = {squeeze(name): name for name in words.CLASSES}
_SHAPES = {words.ISLAND: "ellipse", words.DOCK: "rectangle"}
_MOST_OBJECTS, _MOST_PROPERTIES = 2_000, 30
_STRETCH = 0.25
"""A picture may differ so much from its tile, which a later release may have redrawn."""


def read_tiled(path: Path, fence: Path | None = None, *, alone: bool = False) -> Draft:
    """With its problems so far, or a `SuiteError` if the file is damaged."""
    source = read_map(path, SPARES, fence, alone=alone)
    size = source.columns * source.tile_size[0], source.rows * source.tile_size[1]
    draft = Draft(path, Entry(words.MAP, "", Rect(0, 0, *size)), links=list(source.links))
    draft.sheet = _with_properties(draft.sheet, source.properties, draft)
    draft.problems += [*orientation_problems(source), *file_problems(source)]
    if source.infinite:
        draft.refuse("is infinite, but a sea has edges; untick Infinite in Map > Map Properties")
    objects = sorted(_objects(source, draft), key=lambda each: each[0].id)
    if len(objects) > _MOST_OBJECTS:
        draft.refuse(f"has more than the limit of {_MOST_OBJECTS:,} objects")
    for placed, layer in objects[:_MOST_OBJECTS]:
        _place(placed, layer, source, draft)
    return draft


def _objects(source: Map, draft: Draft) -> Iterator[tuple[MapObject, Layer]]:
    for layer in source.layers:
        if isinstance(layer, ObjectLayer):
            yield from ((placed, layer) for placed in layer.objects)
        elif not isinstance(layer, TileLayer):
            message = "a sea has no pictures of its own, so this one is left out"
            draft.problems.append(Problem(Severity.WARNING, message, layer.name))
        elif layer.tiles:
            gid = max(layer.tiles, key=lambda gid: squeeze(layer.tiles[gid].kind) in _CLASSES)
            is_meant = squeeze(layer.tiles[gid].kind) in _CLASSES
            severity = Severity.ERROR if is_meant else Severity.WARNING
            message = "painted tiles are left out; put them on an object layer with Insert Tile"
            draft.problems.append(Problem(severity, message, layer.name, layer.first(gid)))


def _place(placed: MapObject, layer: Layer, source: Map, draft: Draft) -> None:
    box, named, (width, height) = placed.bounds(), placed.kind or layer.look.kind, source.tile_size
    kind = _CLASSES.get(squeeze(named), "")
    cell = math.floor(box.center_x / width), math.floor(box.center_y / height)
    if words.family(kind) == words.PROP:
        box = spot(box.center_x, box.bottom - (FOOTING if placed.tile else 0))
    elif kind not in _SHAPES:
        box = spot(*box.center)
    entry = Entry(kind, words.one_line(placed.name[:200]), box, {}, layer.name, cell)
    if not named:
        draft.warn("has no class, so it is left out", entry)
    elif not kind:
        draft.refuse(unknown("class", named[:60], words.CLASSES), entry)
    else:
        draft.entries.append(_with_properties(entry, placed.properties, draft))
        for loss in _losses(placed, kind):
            draft.warn(loss, entry)


def _losses(placed: MapObject, kind: str) -> Iterator[str]:
    """How it will differ in the game from what Tiled shows."""
    tile = placed.tile
    if placed.rotation % 360 or (tile and any(tile.flips)):
        yield "is turned or flipped, but the game draws it upright"
    if tile and _CLASSES.get(squeeze(tile.kind), kind) != kind:
        yield f"has the picture of a {tile.kind}, but its own class decides what it is"
    if kind in _SHAPES:
        if placed.shape not in ("tile", _SHAPES[kind]):
            yield f"is drawn as a {placed.shape}, but is the {_SHAPES[kind]} of that size in play"
    elif tile and all(tile.size):
        stretches = placed.width / tile.size[0], placed.height / tile.size[1]
        if "size" not in placed.properties and any(abs(n - 1) > _STRETCH for n in stretches):
            advice = "; set its property 'size'" if words.family(kind) == words.ENEMY else ""
            yield f"is stretched, but the game draws it at its usual size{advice}"
    elif placed.points:
        yield f"is drawn as a {placed.shape}, but only its middle counts"


def _with_properties(entry: Entry, properties: Properties, draft: Draft) -> Entry:
    about, texts = None if entry.kind == words.MAP else entry, {}
    for name, value in islice(properties.items(), _MOST_PROPERTIES + 1):
        if isinstance(value, dict | list):
            draft.refuse(f"'{name[:60]}' must be a plain value, not a class or a list", about)
        else:
            is_whole = isinstance(value, float) and value.is_integer()
            texts[name] = f"{value:.0f}" if is_whole else str(value)
    if len(texts) > _MOST_PROPERTIES:
        draft.refuse(f"has more than the limit of {_MOST_PROPERTIES} properties", about)
    return entry._replace(properties=texts)
