"""Saving a map in the other format, and in another folder, keeps all that it holds."""

import json

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.tiled.reader import read_map
from arcade_suite.tiled.resave import resave
from tests.tiled import maps
from tests.tiled.maps import layer, objects, save, tag, tileset, tmx

EDITOR_ONLY = """
 <tileoffset x="4" y="-4"/>
 <image source="sheet.png" trans="ff00ff" width="64" height="32"/>
 <tile id="1">
  <objectgroup draworder="index"><object id="1" x="0" y="8"><ellipse/></object></objectgroup>
  <animation><frame tileid="1" duration="100"/></animation>
 </tile>
 <wangsets><wangset name="Edges" type="corner" tile="-1">
  <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
 </wangset></wangsets>
"""
NOTES = """<properties>
 <property name="song" type="file" value="tune.txt"/>
 <property name="bag" type="list"><item type="bool" value="true"/></property>
 <property name="body" type="class" propertytype="Body">
  <properties><property name="hp" type="int" value="3"/></properties>
 </property>
</properties>"""


def test_a_map_survives_both_formats_and_a_move(tmp_path):
    hidden = tag("data", maps.packed([2] * 6, "zstd"), encoding="base64", compression="zstd")
    text = tmx(
        NOTES,
        tag("group", layer(hidden, name="Draft", visible=0), name="Old", offsetx=0.5),
        objects(
            tag("object", tag("text", "a &lt; b\n[ 1, 2 ]", wrap=1), id=1, x=0, y=0),
            tag("object", tag("polygon", points="0,0 1.5,2"), id=2, x=0, y=0),
            tag("object", id=3, template="door.tx", x=0, y=0),
        ),
        tag("imagelayer", tag("image", source="sky.png"), repeatx=1),
        tilesets=tileset(EDITOR_ONLY, firstgid=1),
    )
    first, xml, second = tmp_path / "a/1.tmj", tmp_path / "b/c/2.TMX", tmp_path / "a/3.json"
    for source, target in ((save(tmp_path, text), first), (first, xml), (xml, second)):
        resave(source, target)
    document = json.loads(second.read_text())
    assert document == json.loads(first.read_text())
    group, things, sky = document["layers"]
    assert (group["layers"][0]["data"], group["layers"][0]["visible"]) == ([2] * 6, False)
    assert things["objects"][0]["text"] == {"text": "a < b\n[ 1, 2 ]", "wrap": True}
    assert things["objects"][2] == {"id": 3, "template": "../door.tx", "x": 0, "y": 0}
    assert (sky["image"], document["properties"][0]["value"]) == ("../sky.png", "../tune.txt")
    wang = document["tilesets"][0]["wangsets"][0]["wangtiles"]
    assert wang == [{"tileid": 0, "wangid": [0, 1] * 4}]
    assert 'encoding="csv"' in xml.read_text()


@pytest.mark.parametrize("name", ["out.tmx", "out.tmj"])
def test_an_infinite_map_keeps_its_chunks(tmp_path, name):
    text = tmx(maps.chunks((-2, 4, [0, 1, 5, 0])), layer("<data/>"), infinite=1)
    resave(save(tmp_path, text), tmp_path / name)
    ground, empty = read_map(tmp_path / name).layers
    assert (ground.column, ground.row, ground.gids.tolist()) == (-2, 4, [[0, 1], [5, 0]])
    assert empty.gids.size == 0


def test_damage_in_a_hidden_layer_leaves_the_target_as_it_was(tmp_path):
    target = save(tmp_path, "precious", "out.tmj")
    with pytest.raises(SuiteError, match="layer 'Ground': has 1 cells"):
        resave(save(tmp_path, tmx(layer([1], visible=0))), target)
    assert target.read_text() == "precious"
