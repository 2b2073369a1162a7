"""Describes a level as a Tiled map that uses the game's tilesets from its own folder."""

from collections.abc import Iterator
from itertools import count

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import (
    DECKS,
    NO_THEME,
    PLAIN_DECK,
    TILE,
    Level,
    Thing,
)
from arcade_suite.games.framehopper.levels.tiled import catalogue
from arcade_suite.games.framehopper.levels.tiled.vocabulary import AUTO, PATH, write_property
from arcade_suite.games.framehopper.levels.tiles import SLOPES, Tile
from arcade_suite.tiled.fresh import new_map
from arcade_suite.tiled.node import Document

_FIRST_THING = 65
"""Leaves the terrain tileset room to grow."""
_TERRAIN_GIDS = {(t.tile, t.buried): n + 1 for n, t in catalogue.TERRAIN.items()}
_THING_GIDS = {tile.name: n + _FIRST_THING for n, tile in catalogue.THINGS.items()}
_EARTH = {Tile.SOLID, Tile.FALSE_WALL, *SLOPES}
_BURIED_UNDER = {
    Tile.SOLID: _EARTH,
    Tile.FALSE_WALL: _EARTH,
    Tile.WATER: set(Tile) - {Tile.EMPTY},
    Tile.LADDER: {Tile.LADDER},
}


def to_tiled(level: Level) -> Document:
    """Everything but its decoration, which only a map that is already in Tiled has."""
    carrots, ids = [0] * (level.width * level.height), count(1)
    objects: list[Document] = []
    for thing in level.things:
        cell = thing.row * level.width + thing.column
        if _paintable(thing, level) and not carrots[cell]:
            carrots[cell] = _THING_GIDS[Kind.CARROT]
        else:
            objects += _objects(thing, level, ids)
    size = {"width": level.width, "height": level.height}
    settings = {
        "boss": level.boss or AUTO,
        "music": level.music or AUTO,
        "name": level.name,
        "theme": NO_THEME if level.sky else level.theme,
    }
    return {
        **new_map(level.width, level.height, TILE),
        "backgroundcolor": level.sky or catalogue.BACKGROUNDS[level.theme],
        "nextlayerid": 4,
        "nextobjectid": next(ids),
        "properties": [write_property(name, value) for name, value in settings.items()],
        "tilesets": [
            {"firstgid": 1, "source": catalogue.terrain_tileset(level.theme)},
            {"firstgid": _FIRST_THING, "source": catalogue.THINGS_TILESET},
        ],
        "layers": [
            {"type": "tilelayer", "id": 1, "name": "Terrain", **size, "data": _terrain(level)},
            {"type": "tilelayer", "id": 2, "name": "Carrots", **size, "data": carrots},
            {"type": "objectgroup", "id": 3, "name": "Things", "objects": objects},
        ],
    }


def _terrain(level: Level) -> list[int]:
    gids = {
        (tile, above): _TERRAIN_GIDS.get((tile, above in _BURIED_UNDER.get(tile, ())), 0)
        for tile in Tile
        for above in Tile
    }
    pairs = zip(level.tiles, (level.tiles[0], *level.tiles), strict=False)
    cells = [gids[both] for row, above in pairs for both in zip(row, above, strict=True)]
    fan, gust = (_TERRAIN_GIDS[Tile.FAN, buried] for buried in (False, True))
    below = cells[level.width :] + [fan] * level.width
    return [
        gust if cell == under == fan else cell for cell, under in zip(cells, below, strict=True)
    ]


def _paintable(thing: Thing, level: Level) -> bool:
    inside = 0 <= thing.column < level.width and 0 <= thing.row < level.height
    return inside and thing == Thing.in_cell(Kind.CARROT, thing.column, thing.row)


def _objects(thing: Thing, level: Level, ids: Iterator[int]) -> Iterator[Document]:
    variant = {Kind.BALLOON: thing.contents, Kind.BOSS: level.boss_kind}.get(thing.kind)
    gid = _THING_GIDS[f"{thing.kind}-{variant}" if variant else thing.kind]
    width, height = thing.kind.row.size
    placed: Document = {"id": next(ids), "type": thing.kind.value, "gid": gid}
    placed |= {"x": thing.x - width / 2, "y": thing.y, "width": width, "height": height}
    properties = [write_property("patrol", float(thing.patrol))] if thing.patrol else []
    properties += [write_property("text", thing.text)] if thing.text else []
    for name, value, usual in zip(
        PLAIN_DECK._fields, thing.deck, DECKS.get(thing.kind, PLAIN_DECK), strict=True
    ):
        properties += [write_property(name, float(value))] if value != usual else []
    if not thing.path:
        yield placed | ({"properties": properties} if properties else {})
        return
    line = next(ids)
    if thing.kind is Kind.DOOR:
        yield placed | {"properties": [write_property("to", line)]}
        dx, dy = thing.path[0]
        yield {"id": line, "x": thing.x + dx, "y": thing.y + dy, "point": True}
        return
    yield placed | {"properties": [write_property("path", line), *properties]}
    points = [{"x": x, "y": y} for x, y in ((0, 0), *thing.path)]
    yield {"id": line, "type": PATH, "x": thing.x, "y": thing.y - TILE / 2, "polyline": points}
