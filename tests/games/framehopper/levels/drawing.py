"""Spells Tiled maps that use the game's own tilesets."""

from PIL import Image, ImageDraw

from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.ascii import TILES
from arcade_suite.games.framehopper.levels.tiled import catalogue
from tests.tiled import maps
from tests.tiled.maps import tag

OWN = 500
"""The first id of a tileset of the designer's own: `sheet.png`, four tiles by two, no classes."""

_TILESETS = tag("tileset", firstgid=1, source=LEVELS / catalogue.terrain_tileset("meadow")) + tag(
    "tileset", firstgid=100, source=LEVELS / catalogue.THINGS_TILESET
)
OWN_TILESET = maps.tileset(tag("image", source="sheet.png", width=64, height=32), firstgid=OWN)
GID = {entry.tile: n + 1 for n, entry in catalogue.TERRAIN.items() if not entry.buried}
GID |= {thing.name: n + 100 for n, thing in catalogue.THINGS.items()}
_SYMBOLS = {symbol: GID.get(tile, 0) for symbol, tile in TILES.items()}
_SYMBOLS |= {"@": GID["start"], "E": GID["exit"], "c": GID["carrot"], "o": OWN, "p": OWN + 1}


def painted(grid, **attributes):
    """A layer of six columns and three rows."""
    gids = [_SYMBOLS[symbol] for symbol in "".join(grid.split())] if isinstance(grid, str) else grid
    return maps.layer(gids, width=6, height=3, **attributes)


FLOOR = painted("...... ...... ######")
PLAYABLE = painted("...... @....E ######")


def level_map(*layers, tilesets="", **attributes):
    return maps.tmx(
        *layers, tilesets=_TILESETS + tilesets, **{"width": 6, "height": 3} | attributes
    )


def thing(kind, body="", **attributes):
    """A point that stands in column 2, row 1."""
    return tag("object", body, **{"type": kind, "x": 40, "y": 32} | attributes)


def paint_sheet(folder, side, first="red"):
    """`own.png`: four tiles of plain colours, the last only below its diagonal."""
    image = Image.new("RGBA", (4 * side, side))
    pen = ImageDraw.Draw(image)
    for number, color in enumerate((first, "lime", "yellow")):
        pen.rectangle((number * side, 0, (number + 1) * side - 1, side), color)
    pen.polygon([(3 * side, side), (4 * side, side), (4 * side, 0)], "cyan")
    image.save(folder / "own.png")
    return folder / "own.png"


def own_map(side, *layers, tiles="", ground=None, theme="none", **attributes):
    """Like `PLAYABLE`, in the art of `paint_sheet`, at any size of tile."""
    grid = {"tilewidth": side, "tileheight": side}
    sheet = tag("tileset", tag("image", source="own.png") + tiles, firstgid=1, name="own", **grid)
    ends = (
        tag("object", type=kind, x=x * side, y=2 * side)
        for kind, x in (("start", 0.5), ("exit", 5.5))
    )
    return maps.tmx(
        maps.properties(theme=theme),
        painted([0] * 12 + [1] * 6, **{"class_": "solid"} if ground is None else ground),
        maps.objects(*ends),
        *layers,
        tilesets=sheet,
        **{"width": 6, "height": 3} | grid | attributes,
    )
