"""The shipped acts in the real Tiled program, in its rasteriser and in arcade's loader."""

from dataclasses import replace

import numpy as np
import pytest

from arcade_suite.games.framehopper.editor.saving import convert
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import ACTS, act_path, read_draft, read_level
from arcade_suite.games.framehopper.levels.model import TILE
from arcade_suite.games.framehopper.levels.tiles import Tile
from tests.support.tiled import rasterise, run_offscreen
from tests.tiled import maps
from tests.tiled.maps import save, tag

ENCODINGS = ["csv", "xml", "base64", "zlib", "gzip", "zstd"]


@pytest.fixture(scope="module")
def act(tmp_path_factory):
    """A copy of the first act in a folder of its own."""
    convert(act_path("1a"), path := tmp_path_factory.mktemp("act") / "1a.tmx")
    return path


def asking_for(encoding, act):
    """Tiled saves every layer the way that it found the last one, so add an empty layer."""
    level = read_level(act)
    gids = [0] * level.width * level.height
    if encoding == "xml":
        data = tag("data", "<tile/>" * len(gids))
    elif encoding != "csv":
        packing = encoding.removeprefix("base64")
        data = tag("data", maps.packed(gids, packing), encoding="base64", compression=packing)
    last = maps.layer(gids if encoding == "csv" else data, width=level.width, height=level.height)
    return act.read_text().replace("</map>", f"{last}</map>")


def resaved(folder, text, suffix, *options):
    source, target = save(folder, text, "in.tmx"), folder / f"out{suffix}"
    kind = "tmx" if suffix == ".tmx" else "json"
    run_offscreen(folder, "tiled", *options, "--export-map", kind, source, target)
    return target


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_act_saved_by_tiled_in_any_encoding_is_the_same_level(act, encoding, suffix):
    saved = resaved(act.parent, asking_for(encoding, act), suffix)
    if encoding not in ("csv", "xml"):
        assert saved.read_text().count(f'"{encoding}"') > 1
    assert read_level(saved) == read_level(act_path("1a"))


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_an_act_exported_with_every_option_is_the_same_level(act, suffix):
    options = "--embed-tilesets --detach-templates --resolve-types-and-properties --minimize"
    saved = resaved(act.parent, act.read_text(), suffix, *options.split())
    assert ".tsx" not in saved.read_text()
    assert read_level(saved) == read_level(act_path("1a"))


def test_an_act_whose_tilesets_tiled_saved_as_json_is_the_same_level(act):
    text = act.read_text()
    for name in ("meadow", "things"):
        tileset = act.parent / f"tilesets/framehopper-{name}.tsx"
        as_json = tileset.with_suffix(".tsj")
        run_offscreen(act.parent, "tiled", "--export-tileset", "json", tileset, as_json)
        text = text.replace(tileset.name, as_json.name)
    assert read_level(save(act.parent, text, "json-tilesets.tmx")) == read_level(act)


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_an_act_made_infinite_loses_only_its_empty_sky(act, suffix):
    text = asking_for("zstd", act).replace('infinite="0"', 'infinite="1"')
    saved, level = resaved(act.parent, text, suffix), read_level(act)
    assert "chunk" in saved.read_text()
    draft = read_draft(saved)
    _, sky = draft.corner
    assert set().union(*level.tiles[:sky]) <= {Tile.EMPTY}
    things = tuple(replace(thing, y=thing.y - sky * TILE) for thing in level.things)
    assert draft.playable() == replace(level, tiles=level.tiles[sky:], things=things)


@pytest.mark.parametrize("name", ACTS)
def test_a_shipped_act_is_sound_and_shows_in_other_programs(name, tmp_path, window):
    import arcade

    draft = read_draft(act_path(name))
    level = draft.playable()
    assert check(draft) == []

    picture = np.asarray(rasterise(draft.path, tmp_path))
    assert picture.shape == (level.height * TILE, level.width * TILE, 4)
    centres = picture[TILE // 2 :: TILE, TILE // 2 :: TILE, 3]
    assert centres[np.array(level.tiles) == Tile.SOLID].all()

    sprites = arcade.load_tilemap(draft.path, lazy=True).sprite_lists
    painted = sum(tile is not Tile.EMPTY for row in level.tiles for tile in row)
    assert sum(map(len, sprites.values())) == painted + len(level.things)
