"""A damaged or oversized map is refused with its file and the cause, before it costs much."""

import base64
import tracemalloc

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.files import MAX_FILE_BYTES
from arcade_suite.tiled.reader import read_map
from tests.tiled import maps
from tests.tiled.maps import layer, objects, packed, save, tag, tmx

GIDS = [0, 5, 0, 1, 1, 2]
JSON = '{"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [%s]}'
JSON_LAYER = JSON % '{"type": "tilelayer", "name": "Ground", "width": 3, "height": 2, "data": %s}'


def binary(text, compression="", **attributes):
    return layer(tag("data", text, encoding="base64", compression=compression), **attributes)


def nested(depth):
    return "<group>" * depth + "</group>" * depth


def json_groups(depth):
    return JSON % ('{"type": "group", "layers": [' * depth + "]}" * depth)


REFUSED = {
    "empty": ("", "it is empty"),
    "prose": ("hello", "not XML or JSON"),
    "tileset": (maps.tileset(), "it holds a 'tileset'"),
    "other json": ('{"volume": 3}', "is not a Tiled map"),
    "cut xml": (tmx(layer(GIDS))[:-20], "cut short"),
    "cut json": ((JSON_LAYER % GIDS)[:-9], "cut short"),
    "cut base64": (tmx(binary(packed(GIDS)[:-3])), "layer 'Ground': its base64 data is cut short"),
    "cut zlib": (tmx(binary(packed(GIDS, "zlib")[:-4], "zlib")), "cut short"),
    "cut gzip": (tmx(binary(packed(GIDS, "gzip")[:-4], "gzip")), "cut short"),
    "cut zstd": (tmx(binary(packed(GIDS, "zstd")[:-8], "zstd")), "but 3 by 2 needs 6"),
    "few cells": (tmx(layer(GIDS[1:])), "layer 'Ground': has 5 cells, but 3 by 2 needs 6"),
    "many cells": (JSON_LAYER % (GIDS * 2), "has 12 cells"),
    "no cells": (tmx(layer('<data encoding="csv"/>')), "has 0 cells"),
    "other size": (tmx(layer(GIDS), width=4), "has 3 by 2 cells, but the map has 4 by 2"),
    "letter": (tmx(layer(["x", *GIDS[1:]])), "not a tile id"),
    "negative": (JSON_LAYER % [-1, *GIDS[1:]], "not a tile id"),
    "33 bits": (tmx(layer([2**32, *GIDS[1:]])), "not a tile id"),
    "unknown tile": (tmx(layer([0, 0, 0, 0, 0, 9])), "column 2, row 1: unknown tile id 9"),
    "unknown object": (tmx(objects(tag("object", id=4, gid=99))), "object 4: unknown tile id 99"),
    "encoding": (tmx(layer(tag("data", encoding="hex"))), "unknown encoding 'hex'"),
    "compression": (tmx(binary("", "lzma")), "unknown compression 'lzma'"),
    "nan": (tmx(objects(tag("object", x="nan"))), "'x' must be a finite number"),
    "infinity": (tmx(layer(GIDS, offsety="-inf")), "'offsety' must be a finite number"),
    "nan point": (tmx(objects(tag("object", '<polyline points="0,0 nan,1"/>'))), "finite"),
    "nan property": (
        tmx('<properties><property type="float" value="nan"/></properties>'),
        "finite",
    ),
    "json nan": (JSON % '{"type": "group", "offsetx": NaN}', "NaN where a finite number"),
    "json overflow": (JSON % '{"type": "group", "offsetx": 1e999}', "finite"),
    "no width": (tmx(width=0), "'width' must be a whole number from 1"),
    "entity": ('<!DOCTYPE map [<!ENTITY a "aa">]>' + tmx(name="&a;"), "entity"),
    "outside entity": ('<!DOCTYPE map [<!ENTITY a SYSTEM "map.tmx">]>' + tmx("&a;"), "entity"),
    "cells": (tmx(width=1001, height=1000), "past the limit of 1,000,000 cells"),
    "json cells": (JSON.replace("3", "500001") % "", "past the limit of 1,000,000 cells"),
    "far chunks": (
        tmx(maps.chunks((0, 0, [1] * 4), (10**8, 10**8, [1] * 4)), infinite=1),
        "past the limit of 1,000,000 cells",
    ),
    "objects": (tmx(objects("<object/>" * 5001) * 2), "limit of 10,000 objects"),
    "json objects": (
        JSON % ('{"type": "objectgroup", "objects": [' + "{}," * 10_000 + "{}]}"),
        "limit of 10,000 objects",
    ),
    "groups": (tmx(nested(33)), "deeper than the limit of 32"),
    "json groups": (json_groups(33), "deeper than the limit of 32"),
    "bottomless json": (json_groups(20_000), "nested past the limit"),
    "layers": (
        tmx(binary("", width=1000, height=1000) * 17, width=1000, height=1000),
        "16,000,000 cells in all its layers",
    ),
    "brackets": (JSON % ("[]," * 300_000), "limit of 250,000 elements"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_the_refusal_names_the_file_and_the_cause(tmp_path, case):
    text, cause = REFUSED[case]
    with pytest.raises(SuiteError) as refusal:
        read_map(path := save(tmp_path, text))
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value)


def test_a_file_past_16_mb_is_refused(tmp_path):
    with pytest.raises(SuiteError, match="limit of 16 MB"):
        read_map(save(tmp_path, tmx() + " " * 2**24))


def test_a_damaged_tileset_is_the_file_that_is_named(tmp_path):
    save(tmp_path, "<tileset", "rocks.tsx")
    with pytest.raises(SuiteError, match=r"rocks\.tsx: line 1"):
        read_map(save(tmp_path, tmx(tilesets=tag("tileset", firstgid=1, source="rocks.tsx"))))


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_is_not_inflated_past_the_size_of_its_layer(tmp_path, compression):
    bomb = base64.b64encode(maps.PACKERS[compression](bytes(2 * MAX_FILE_BYTES))).decode()
    path = save(tmp_path, tmx(binary(bomb, compression)))
    tracemalloc.start()
    try:
        with pytest.raises(SuiteError, match="more than the 6 cells"):
            read_map(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < MAX_FILE_BYTES + 1_000_000  # Reading any file sets that much aside.


def test_a_map_at_every_limit_loads(tmp_path):
    size = {"width": 1000, "height": 1000}
    ground = binary(packed([1] * 1_000_000, "zlib"), "zlib", **size)
    deepest = "<group>" * 32 + objects("<object/>" * 10_000) + "</group>" * 32
    tiles, things = read_map(save(tmp_path, tmx(ground, deepest, **size))).layers
    assert (tiles.gids.sum(), len(things.objects)) == (1_000_000, 10_000)
