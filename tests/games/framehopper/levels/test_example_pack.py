"""Frostlight, and the steps of docs/levels.md from an empty folder to a friend's screen."""

import io
import json
import re
import shlex
import shutil
import sys

import pytest
from PIL import Image

from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import EXAMPLE, read_draft
from arcade_suite.games.framehopper.levels.model import PLAIN_DECK
from arcade_suite.making.packs import open_pack
from tests.games.framehopper.levels.drawing import paint_sheet
from tests.games.framehopper.views.hands import Keyboard, drop, hold, picture, until, written
from tests.support.tiled import run_offscreen
from tests.support.tools import ROOT

PACK = open_pack(LEVELS / EXAMPLE)


@pytest.mark.parametrize("name", PACK.levels)
def test_each_level_is_sound_and_its_route_wins(name):
    assert check(read_draft(PACK.folder / name, PACK.folder)) == []
    sim = Simulation("framehopper", level=PACK.place(name).name)
    sim.run((LEVELS / "routes" / EXAMPLE / name).with_suffix(".txt").read_text())
    assert (sim.state()["status"], sim.state()["deaths"]) == ("cleared", 0)


def test_it_shows_all_that_a_maker_can_use():
    drafts = [read_draft(PACK.folder / name) for name in PACK.levels]
    levels = [draft.playable() for draft in drafts]
    things = [thing for level in levels for thing in level.things]
    pieces = [
        piece
        for level in levels
        for each in level.decorations
        for piece in getattr(each, "pieces", [each])
    ]
    assert {draft.tile_size for draft in drafts} == {32} and all(level.sky for level in levels)
    tiles = {tile for level in levels for row in level.tiles for tile in row}
    assert tiles >= {"ladder", "lock", "red-block", "blue-block", "spikes-down", "slope-up"}
    assert {thing.kind for thing in things} >= {"sign", "door", "key", "switch"}
    assert any(thing.deck != PLAIN_DECK for thing in things) and levels[0].captions
    assert any(each.frames for each in pieces) and any(each.parallax != (1, 1) for each in pieces)


def test_its_art_is_what_its_script_draws(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from export_example_art import files

    for name, data in files().items():
        assert contents(name, data) == contents(name, (PACK.folder / name).read_bytes()), name


def contents(name, data):
    """zlib's bytes differ between systems, and a checkout's line ends."""
    return Image.open(io.BytesIO(data)).tobytes() if name.endswith(".png") else data.split()


IN_TILED = """
const path = FOLDER + "/1.tmx", format = tiled.mapFormat("tmx");
const ice = new Tileset("ice");
ice.setTileSize(32, 32);
ice.image = PICTURE;
const map = new TileMap();
map.setSize(16, 12);
map.setTileSize(32, 32);
map.setProperty("theme", "none");
map.backgroundColor = "#102030";
map.addTileset(ice);
const ground = new TileLayer("Ground"), things = new ObjectGroup("Things");
ground.width = 16;
ground.height = 12;
ground.setProperty("class", "solid");
map.addLayer(ground);
map.addLayer(things);
const brush = ground.edit();
for (let x = 0; x < 16; x++) brush.setTile(x, 11, ice.tile(0));
brush.apply();
for (const [kind, x] of [["start", 48], ["exit", 300]]) {
    const point = new MapObject();
    point.shape = MapObject.Point;
    point.type = kind;
    point.x = x;
    point.y = 352;
    things.addObject(point);
}
format.write(map, path);
format.write(map, FOLDER + "/2.tmx");
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Tiled's settings are set as on Linux")
def test_the_manuals_steps_lead_to_a_pack_that_a_friend_finishes(tmp_path, monkeypatch, player):
    steps = (ROOT / "docs/levels.md").read_text().split("## Your own game")[1].split("\n## ")[0]
    (folder := tmp_path / "ice").mkdir()
    (downloads := tmp_path / "downloads").mkdir()
    monkeypatch.chdir(tmp_path)
    script = IN_TILED.replace("FOLDER", json.dumps(str(folder)))
    script = script.replace("PICTURE", json.dumps(str(paint_sheet(downloads, 32))))
    (extensions := tmp_path / "config/tiled/extensions").mkdir(parents=True)
    (extensions / "steps.js").write_text(script)
    run_offscreen(tmp_path, "tiled", "--export-formats")
    (folder / "pack.toml").write_text(re.search(r"```toml\n(.*?)```", steps, re.S)[1])
    monkeypatch.setattr("arcade_suite.making.workshop.open_in_tiled", lambda *_: "tiled")
    commands = re.findall(r"^ +arcade-suite (level .*)", steps, re.M)
    assert [main(shlex.split(command)) for command in commands] == [0] * 3

    for gone in (folder, downloads):
        shutil.rmtree(gone)
    player.shell.show_launcher()
    drop(player, tmp_path / "ice.zip")
    for _ in range(2):
        player.wait(30)
        assert picture(player).getpixel((128, 186))[:3] == (255, 0, 0)
        hold(player, 120, "right")
        until(player, "ActClear")
        Keyboard(player).pick("Continue")
    assert "THE END ICE" in written(player)
