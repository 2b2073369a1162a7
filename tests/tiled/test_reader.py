"""However a map is saved, it reads the same."""

import json

import pytest

from arcade_suite.core.geometry import Rect
from arcade_suite.tiled.model import Cutout, Flips
from arcade_suite.tiled.reader import read_map
from tests.tiled import maps
from tests.tiled.maps import layer, objects, packed, properties, save, tag, tileset, tmx

GIDS = [0, 5, 0, 1, 1, 2]
KINDS = [[None, "gem", None], ["rock", "rock", ""]]


@pytest.fixture
def read(tmp_path):
    return lambda text, name="map.tmx": read_map(save(tmp_path, text, name))


def kinds(tiles):
    return [[tiles.tiles[gid].kind if gid else None for gid in row] for row in tiles.gids.tolist()]


@pytest.mark.parametrize(
    "data",
    [
        tag("data", "\n0,5,0,\n1,1,2\n", encoding="csv"),
        tag(
            "data", '<tile/><tile gid="5"/><tile />\n<tile gid="1"/><tile gid="1" /><tile gid="2"/>'
        ),
        tag("data", "".join(tag("tile", gid=gid) for gid in GIDS)),
        tag("data", "".join(f"<tile  gid='{gid}'/>" for gid in GIDS)),
        *(
            tag("data", f"\n  {packed(GIDS, name)}\n", encoding="base64", compression=name)
            for name in maps.PACKERS
        ),
    ],
)
def test_every_encoding_gives_the_same_cells(read, data):
    assert kinds(read(tmx(layer(data))).layers[0]) == KINDS


@pytest.mark.parametrize(
    "data",
    [{"data": GIDS}]
    + [{"data": packed(GIDS, n), "encoding": "base64", "compression": n} for n in maps.PACKERS],
)
def test_a_json_map_may_use_an_xml_tileset(read, tmp_path, data):
    save(tmp_path, tileset(), "art/rocks.tsx")
    size = {"width": 3, "height": 2}
    document = {
        **size,
        "tilewidth": 16,
        "tileheight": 16,
        "tilesets": [{"firstgid": 1, "source": "art\\rocks.tsx"}],
        "layers": [{"type": "tilelayer", **size, **data}],
    }
    (ground,) = read(json.dumps(document), "map.tmj").layers
    assert kinds(ground) == KINDS
    assert ground.tiles[5].picture == Cutout(tmp_path / "art/sheet.png", (0, 16, 16, 32))


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: f'\n<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n{text}',
        lambda text: text.replace(' type="rock"', ' class="rock"'),
    ],
)
def test_the_spelling_of_the_file_makes_no_difference(read, respell):
    (ground,) = read(respell(tmx(layer(GIDS, name="Château")))).layers
    assert (ground.name, kinds(ground)) == ("Château", KINDS)


def test_the_four_flag_bits_are_not_part_of_the_id(read):
    flags = [maps.HORIZONTAL, maps.VERTICAL, maps.DIAGONAL, maps.HEXAGONAL, 0]
    (ground,) = read(tmx(layer([*(1 | flag for flag in flags), maps.HORIZONTAL]))).layers
    assert kinds(ground) == [["rock"] * 3, ["rock", "rock", None]]
    assert [ground.tiles[1 | flag].flips for flag in flags[:4]] == [
        Flips(horizontal=True),
        Flips(vertical=True),
        Flips(diagonal=True),
        Flips(),
    ]


def test_a_collection_may_have_gaps_and_parts_of_images(read, tmp_path):
    image = tag("image", source="tree.png", width=64, height=64)
    tiles = tag("tile", image, id=0) + tag("tile", image, id=7, x=8, y=4, width=20, height=30)
    both = tileset(tiles, firstgid=20, columns=0, tilecount=2) + tileset(firstgid=1)
    (ground,) = read(tmx(layer([20, 27, 1, 0, 0, 0]), tilesets=both)).layers
    assert ground.tiles[20].size == (64, 64)
    assert ground.tiles[27].picture == Cutout(tmp_path / "tree.png", (8, 4, 28, 34))
    assert ground.tiles[1].kind == "rock"


def test_an_old_tileset_takes_its_grid_from_its_image(read):
    image = tag("image", source="sheet.png", width=71, height=37, trans="ff00ff")
    old = tag("tileset", image, firstgid=1, tilewidth=16, tileheight=16, spacing=1, margin=2)
    (ground,) = read(tmx(layer([8, 0, 0, 0, 0, 0]), tilesets=old)).layers
    assert ground.tiles[8].picture[1:] == ((53, 19, 69, 35), "#ff00ff")


def test_chunks_join_across_negative_cells(read):
    painted = maps.chunks((-2, -2, [0, 0, 0, 5]), (0, 0, [1, 0, 0, 0]), (40, 40, [0] * 4))
    empty = layer('<data encoding="csv"/>')
    ground, nothing = read(tmx(painted, empty, infinite=1)).layers
    assert (ground.column, ground.row, kinds(ground)) == (-1, -1, [["gem", None], [None, "rock"]])
    assert nothing.gids.size == 0


def test_groups_pass_down_offset_opacity_tint_and_visibility(read):
    things = objects(tag("object", x=1, y=2), tag("object", visible=0), offsetx=100)
    inner = tag("group", layer(GIDS) + things, name="In", offsetx=8, opacity=0.5)
    outer = tag("group", inner, name="Out", offsety=-16, opacity=0.5, tintcolor="#ff0000")
    hidden = tag("group", layer(GIDS), visible=0) + layer(GIDS, visible=0)
    ground, placed = read(tmx(outer, hidden)).layers
    assert (ground.name, ground.look) == (
        "Out/In/Ground",
        ((8, -16), 0.25, (1, 0, 0, 1), (1, 1), ""),
    )
    assert [(thing.x, thing.y) for thing in placed.objects] == [(109, -14)]


@pytest.mark.parametrize(
    ("alignment", "rotation", "bounds"),
    [
        ("unspecified", 0, Rect(64, 32, 32, 16)),
        ("center", 0, Rect(48, 40, 32, 16)),
        ("topright", 0, Rect(32, 48, 32, 16)),
        ("unspecified", 90, Rect(64, 48, 16, 32)),
    ],
)
def test_a_tile_object_hangs_from_its_tilesets_anchor(read, alignment, rotation, bounds):
    placed = tag("object", gid=5, x=64, y=48, width=32, height=16, rotation=rotation)
    source = read(tmx(objects(placed), tilesets=tileset(firstgid=1, objectalignment=alignment)))
    (gem,) = source.layers[0].objects
    assert (gem.kind, gem.properties, gem.bounds()) == ("gem", {"worth": 5}, bounds)


def test_an_object_overrides_its_template_which_overrides_its_tile(read, tmp_path):
    save(tmp_path, tileset(), "rocks.tsx")
    model = tag("object", properties(cut="oval", hue="red"), gid=15, width=20, height=10)
    save(
        tmp_path,
        tag("template", tag("tileset", firstgid=11, source="../rocks.tsx") + model),
        "t/g.tx",
    )
    plain = tag("object", template="t/g.tx", x=4, y=10)
    changed = tag("object", properties(hue="blue"), template="t/g.tx", width=8, type="jewel")
    flipped = tag("object", template="t/g.tx", gid=1 | maps.HORIZONTAL)
    plain, changed, flipped = read(tmx(objects(plain, changed, flipped))).layers[0].objects
    assert (plain.kind, plain.bounds()) == ("gem", Rect(4, 0, 20, 10))
    assert (changed.kind, changed.width, changed.height) == ("jewel", 8, 10)
    assert dict(changed.properties) == {"worth": 5, "cut": "oval", "hue": "blue"}
    assert (flipped.kind, flipped.tile.flips.horizontal) == ("rock", True)


def test_a_json_templates_line_can_be_redrawn(read, tmp_path):
    line = {"type": "rail", "polyline": [{"x": 0, "y": 0}, {"x": 16, "y": 0}]}
    save(tmp_path, json.dumps({"type": "template", "object": line}), "rail.tj")
    redrawn = tag("object", tag("polyline", points="0,0 0,-8.5"), template="rail.tj", x=1)
    both = read(tmx(objects(tag("object", template="rail.tj"), redrawn))).layers[0].objects
    assert [rail.outline() for rail in both] == [[(0, 0), (16, 0)], [(1, 0), (1, -8.5)]]


def test_properties_of_every_type(read):
    entries = """<properties>
     <property name="on" type="bool" value="false"/>
     <property name="size" type="float" value="1.5"/>
     <property name="way" propertytype="Way" value="left"/>
     <property name="other" type="object" value="3"/>
     <property name="note">two\nlines</property>
     <property name="body" type="class" propertytype="Body">
      <properties><property name="hp" type="int" value="3"/></properties>
     </property>
     <property name="bag" type="list"><item type="int" value="10"/><item value="t"/></property>
    </properties>"""
    assert read(tmx(entries)).properties == {
        "on": False,
        "size": 1.5,
        "way": "left",
        "other": 3,
        "note": "two\nlines",
        "body": {"hp": 3},
        "bag": [10, "t"],
    }


def test_missing_files_are_listed_and_spares_stand_in(tmp_path):
    spare = save(tmp_path, tileset(""" <tile id="0" type="rock"/>"""), "spares/rocks.tsx")
    links = tag("tileset", firstgid=1, source="rocks.tsx") + tag(
        "tileset", firstgid=9, source="x.tsx"
    )
    sky = tag("imagelayer", tag("image", source="sky.png"))
    text = tmx(
        layer([1, 9, 0, 0, 0, 0]), objects(tag("object", template="t.tx")), sky, tilesets=links
    )
    source = read_map(save(tmp_path, text), {"rocks.tsx": spare})
    assert kinds(source.layers[0]) == [["rock", ""]]
    assert [(what, path.name, replaced) for what, path, replaced, *_ in source.missing] == [
        ("tileset", "rocks.tsx", True),
        ("tileset", "x.tsx", False),
        ("template", "t.tx", False),
        ("image", "sky.png", False),
    ]
