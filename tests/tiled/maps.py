"""Spells small Tiled files for tests, without the code under test."""

import base64
import gzip
import struct
import zlib
from functools import partial

import zstandard

PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": partial(gzip.compress, mtime=0),  # Otherwise its bytes hold the time of day.
    "zstd": zstandard.compress,
}
HORIZONTAL, VERTICAL, DIAGONAL, HEXAGONAL = 1 << 31, 1 << 30, 1 << 29, 1 << 28

TILES = """
 <image source="sheet.png" width="64" height="32"/>
 <tile id="0" type="rock"/>
 <tile id="4" type="gem">
  <properties><property name="worth" type="int" value="5"/></properties>
 </tile>
"""


def tag(tag_name, body="", **attributes):
    spelled = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items())
    return f"<{tag_name}{spelled}>{body}</{tag_name}>"


def tileset(body=TILES, **attributes):
    grid = {"tilewidth": 16, "tileheight": 16, "tilecount": 8, "columns": 4}
    return tag("tileset", body, **grid | attributes)


def tmx(*layers, tilesets=None, **attributes):
    grid = {"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16}
    body = (tileset(firstgid=1) if tilesets is None else tilesets) + "\n".join(layers)
    return tag("map", body, **{"orientation": "orthogonal"} | grid | attributes)


def csv(gids):
    return ",".join(map(str, gids))


def packed(gids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(data, **attributes):
    """`data` is a list of ids, or the text of a whole `<data>` element."""
    if not isinstance(data, str):
        data = tag("data", csv(data), encoding="csv")
    return tag("layer", data, **{"name": "Ground", "width": 3, "height": 2} | attributes)


def chunks(*placed, **attributes):
    """A layer of an infinite map, from the column, row and four ids of each chunk."""
    parts = (tag("chunk", csv(gids), x=x, y=y, width=2, height=2) for x, y, gids in placed)
    return layer(tag("data", "".join(parts), encoding="csv"), **attributes)


def objects(*items, **attributes):
    return tag("objectgroup", "".join(items), **{"name": "Things"} | attributes)


def properties(**values):
    entries = (tag("property", name=name, value=value) for name, value in values.items())
    return tag("properties", "".join(entries))


def save(folder, text, name="map.tmx"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
