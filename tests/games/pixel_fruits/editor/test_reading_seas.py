from dataclasses import asdict
from pathlib import Path

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.pixel_fruits.art import props
from arcade_suite.games.pixel_fruits.editor.writing import to_tiled
from arcade_suite.games.pixel_fruits.levels import carried, vocabulary
from arcade_suite.games.pixel_fruits.levels.bestiary import BESTIARY, FOLDER
from arcade_suite.games.pixel_fruits.levels.entries import draft_of
from arcade_suite.games.pixel_fruits.levels.load import home_sea, load_sea
from arcade_suite.games.pixel_fruits.levels.tilesets import FOOTING, TILESETS
from arcade_suite.games.pixel_fruits.rules import tuning
from arcade_suite.tiled.documents import read_document, spell
from arcade_suite.tiled.limits import Budget


def test_the_shipped_sea_is_the_same_with_its_tilesets_written_anew_and_carried(tmp_path):
    sea, path = home_sea(), tmp_path / "copy.tmj"
    path.write_bytes(spell(to_tiled(draft_of(sea, path)), path.suffix))
    assert (len(sea.islands), len(sea.captains), sea.spawn) == (10, 8, (350, 800))
    for other in (load_sea("home"), load_sea(str(path)), carried.parse(carried.spell(sea))):
        assert asdict(other) == asdict(sea)


def test_the_vocabulary_agrees_with_the_art_and_the_rules():
    assert set(vocabulary.PROPS) == set(props.LOOKS)
    for drawing in props.LOOKS.values():
        assert drawing.anchor == (drawing.width / 2, drawing.height - FOOTING)
    assert tuning.contact_range(vocabulary.LARGEST_ENEMY) < tuning.SWORD_RANGE
    assert vocabulary.HIGHEST_LEVEL == tuning.MAX_LEVEL


def test_a_tile_keeps_its_number_so_that_stored_maps_keep_their_meaning():
    for tileset in TILESETS:
        stored = read_document(FOLDER / tileset.file, "tileset", Budget()).children("tiles")
        names = [f"{'-'.join(filter(None, stamp))}.png" for stamp in tileset.stamps]
        assert [tile.link("image").name for tile in stored] == names
        assert all(tile.link("image").is_file() for tile in stored)


def test_properties_override_an_enemy_and_a_name_makes_a_kind(chart):
    sea = load_sea(chart("bandit", HP_=75.0, color_="#80102030"))
    first, second = (home.species for home in sea.homes[:2])
    assert (first.kind, first.hp, first.color) == ("bandit", 75, "#102030")
    assert second == BESTIARY["bandit"]
    king = sea.quests["The Compass Crown"][1].prey
    assert (king.kind, king.look, king.hp, king.captain) == ("King Coconut", "monkey", 2400, True)


def test_order_decides_a_chain(chart):
    sea = load_sea(chart("Monkey Business", order_=9))
    assert [quest.need for quest in sea.givers[1].quests] == [1, 4]


def test_an_island_may_be_an_ellipse(chart):
    island = load_sea(chart("Coconut Rock", gid=0, ellipse=True, theme_="Sky")).islands[1]
    assert (island.x, island.y, island.radii, island.color) == (1130, 370, (240, 165), "#fff0a6")


@pytest.mark.parametrize(
    ("target", "changes", "cause"),
    [
        (None, {"width": 10}, "is 500 by 900 pixels"),
        (None, {"infinite": True}, "is infinite"),
        (None, {"game_": ""}, "does not say which game"),
        (None, {"game_": "fruit-drop"}, "is a map for fruit-drop"),
        (None, {"ending_": "x" * 201}, "limit of 200 characters"),
        ("start", {"visible": False}, "has no start"),
        ("start", {"x": 5}, "too near its edge"),
        ("island", {"every": True, "visible": False}, "has no island"),
        ("island", {"name": ""}, "needs a Name"),
        ("island", {"width": 0}, "make each side from 120 to 1600"),
        ("island", {"wares_": "Soul Cane 12,000"}, "give names and prices"),
        ("island", {"wares_": "Sole Cane 5"}, "did you mean 'soul cane'"),
        ("island", {"color_": 'red"/>'}, "color must be like"),
        ("tree", {"type": "tre"}, "did you mean 'tree'"),
        ("tree", {"x": -4000}, "too far out"),
        ("bandit", {"size_": 3.5}, "size must be from 0.5 to 3"),
        ("bandit", {"speed_": 0}, "speed must be a whole number from 1 to 400"),
        ("bandit", {"name": "Yeti"}, "name of another class"),
        ("giver", {"gift_": "Soul Cane"}, "unknown fruit"),
        ("quest", {"name": "This / That"}, "cannot have / or #"),
        ("quest", {"name": "None"}, "cannot have / or #"),
        ("quest", {"name": "monkey BUSINESS"}, "another quest has the same name"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_file_and_cause(chart, target, changes, cause):
    with pytest.raises(SuiteError, match=f"^cove.tmx: .*{cause}"):
        load_sea(chart(target, **changes))


def test_a_pack_reads_nothing_outside_its_folder(chart):
    Path("pack").mkdir()
    Path("mine.tsx").write_text("<tileset/>")
    chart(file="pack/a.tmx", tilesets=[{"firstgid": 1, "source": "../mine.tsx"}])
    with pytest.raises(SuiteError, match="outside its pack"):
        load_sea("pack")


def test_a_damaged_carried_sea_is_refused():
    lines = carried.spell(home_sea())
    for damaged in (lines[1:], lines[:3], ["row 1 2"], [lines[0][::-1], *lines[1:]]):
        with pytest.raises(SuiteError, match="the script's map is damaged"):
            carried.parse(damaged)
