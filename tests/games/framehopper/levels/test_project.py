"""The Tiled project in levels/, and its copy in a designer's folder."""

import io
import json
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.editor.export import export
from arcade_suite.games.framehopper.editor.project import WORKSHOP
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.levels.model import BossKind, Item
from arcade_suite.games.framehopper.levels.tiled import catalogue
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.making.project import OBJECT_TYPES
from tests.games.framehopper.levels.drawing import level_map
from tests.tiled.maps import objects, save, tag

TILESET = "tilesets/framehopper-meadow.tsx"


def content(name, data):
    """Pixels for an image, because zlib's output differs between builds."""
    if name.endswith(".png"):
        image = Image.open(io.BytesIO(data))
        return image.size, image.tobytes()
    return data.replace(b"\r\n", b"\n")


def test_the_committed_files_are_a_fresh_export():
    fresh = {name: content(name, data) for name, data in export().items()}
    paths = [*LEVELS.glob("tilesets/**/*.*"), *LEVELS.glob("templates/*")]
    names = [
        WORKSHOP.project_file,
        OBJECT_TYPES,
        *(path.relative_to(LEVELS).as_posix() for path in paths),
    ]
    committed = {name: content(name, (LEVELS / name).read_bytes()) for name in names}
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert not stale, "run scripts/export_tilesets.py"


def test_the_tile_ids_that_peoples_maps_rely_on_never_change():
    terrain = """solid slope-up slope-down one-way line spikes water
        solid cracked block pipe false-wall false-wall water"""
    things = """start exit checkpoint shop carrot platform waterfall balloon-surprise balloon-heart
        balloon-timer balloon-one-up balloon-pow balloon-carrot-burst balloon-swap-star walker
        hopper flyer charger thrower swimmer roller chaser boss-burrow-baron boss-pigeon-don
        boss-bat-maestro boss-captain-crabclaw boss-director"""
    assert " ".join(t.tile for _, t in sorted(catalogue.TERRAIN.items())).startswith(
        " ".join(terrain.split())
    )
    assert " ".join(t.name for _, t in sorted(catalogue.THINGS.items())).startswith(
        " ".join(things.split())
    )


def test_everything_has_a_tile_a_template_and_a_class(tmp_path):
    placed = [tag("object", template=path) for path in LEVELS.glob("templates/*.tx")]
    things = read_level(save(tmp_path, level_map(objects(*placed)))).things
    assert {thing.kind for thing in things} == set(Kind)
    assert {thing.contents for thing in things} == set(Item)
    assert sum(thing.kind is Kind.BOSS for thing in things) == len(BossKind)
    assert {entry.tile for entry in catalogue.TERRAIN.values()} == set(Tile) - {Tile.EMPTY}

    types = json.loads((LEVELS / WORKSHOP.project_file).read_text())["propertyTypes"]
    new = {t["name"]: [m["name"] for m in t["members"]] for t in types if t["type"] == "class"}
    old_types = ElementTree.parse(LEVELS / OBJECT_TYPES).getroot()
    assert new == {t.get("name"): [member.get("name") for member in t] for t in old_types}
    assert set(new) >= set(Kind)
    assert (new["balloon"], new["door"], new["walker"]) == (["contents"], ["to"], ["patrol"])
    assert new["platform"] == ["path", "speed", "width", "wait"]


def test_a_folder_gets_what_it_lacks_and_keeps_what_the_designer_changed(tmp_path, monkeypatch):
    WORKSHOP.set_up(tmp_path)
    (tmp_path / TILESET).unlink()
    (tmp_path / OBJECT_TYPES).write_text("mine")
    WORKSHOP.set_up(tmp_path)
    assert (tmp_path / TILESET).read_bytes() == (LEVELS / TILESET).read_bytes()

    next_release = [(Path(TILESET), b"newer"), (Path(OBJECT_TYPES), b"newer")]
    replace(WORKSHOP, files=lambda: next_release).set_up(tmp_path)
    assert (tmp_path / TILESET).read_text() == "newer"
    assert (tmp_path / OBJECT_TYPES).read_text() == "mine"


def test_f5_is_repaired_in_a_project_that_came_from_another_machine(tmp_path):
    project = json.loads((LEVELS / WORKSHOP.project_file).read_text())
    project["commands"][0]["command"] = str(tmp_path / "gone/python")
    project["folders"].append("mine")
    path = save(tmp_path, json.dumps(project), WORKSHOP.project_file)
    WORKSHOP.set_up(tmp_path)
    repaired = json.loads(path.read_text())
    play = repaired["commands"][0]
    assert (play["shortcut"], play["command"]) == ("F5", sys.executable)
    assert repaired["folders"] == [".", "mine"]
