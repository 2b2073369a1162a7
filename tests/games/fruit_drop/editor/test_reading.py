"""Boards as people and Tiled save them."""

import shutil
from pathlib import Path

import pytest

from arcade_suite.games.fruit_drop.levels.marks import marks_of
from arcade_suite.making.maps import is_map
from tests.games.fruit_drop.editor.boards import (
    APPLE,
    MISSPELT,
    PLAIN,
    ROCKET_ROW,
    THICK_ICE,
    board,
    painted,
    save,
    text,
    tmx,
)
from tests.support.tiled import rasterise, run_offscreen
from tests.tiled import maps
from tests.tiled.maps import chunks, objects, tag

pytestmark = pytest.mark.usefixtures("suite")

ICED = {(1, 2): ["apple", "thick-ice"]}
FRUIT, ICE = painted({(1, 2): APPLE}), painted({(1, 2): THICK_ICE})
TEXT = text("ab......  iI......", "..k.....  ..x.....", name="Maçã verde", moves=12)


def pieces(contents):
    return {cell: marks_of(tile) for cell, tile in board(save("a.tmx", contents)).layout.items()}


@pytest.mark.parametrize(
    "contents",
    [
        tmx(FRUIT, ICE),
        tmx(ICE, tag("group", FRUIT, name="Any")),
        tmx(FRUIT, ICE, painted({(0, 0): MISSPELT}, visible=0)),
        tmx(FRUIT, painted({(1, 2): PLAIN}, class_="thick_ice")),
        tmx(FRUIT, painted({(0, 0): THICK_ICE}, offsetx=30, offsety=17)),
        tmx(ICE, objects(tag("object", gid=APPLE, x=33, y=30, width=16, height=16))),
        tmx(ICE, objects(tag("object", "<point/>", type="apple", x=40, y=20))),
        tmx(ICE, objects(tag("object", class_="Apple", x=32, y=16, width=16, height=16))),
        tmx(*(chunks((2, 0, [0, 0, gid, 0])) for gid in (APPLE, THICK_ICE)), side=30, infinite=1),
    ],
    ids=range(9),
)
def test_a_class_says_what_a_piece_is_however_it_is_placed(contents):
    assert pieces(contents) == ICED


def test_an_infinite_map_may_have_its_board_anywhere():
    far = chunks((-20, 40, [APPLE, 0, 0, 0]), (-14, 46, [0, 0, 0, ROCKET_ROW]))
    assert pieces(tmx(far, infinite=1)) == {(0, 0): ["apple"], (7, 7): ["rocket-row"]}


def test_a_rocket_flies_as_it_is_turned():
    turned = painted({(0, 0): ROCKET_ROW | maps.DIAGONAL, (0, 1): ROCKET_ROW | maps.HORIZONTAL})
    assert pieces(tmx(turned)) == {(0, 0): ["rocket-column"], (0, 1): ["rocket-row"]}


@pytest.mark.parametrize(
    ("contents", "status", "said"),
    [
        (tmx(painted({(1, 2): MISSPELT})), 1, "'Ground', column 2, row 1: unknown class 'aple'"),
        (tmx(painted({(1, 2): PLAIN})), 0, "'Ground', column 2, row 1: warning: this tile has no"),
        (tmx(painted({}, 9), side=9), 1, "is 9 by 9 cells; make it 8 by 8"),
        (
            tmx(painted({(8, 2): APPLE}, 9), side=9),
            1,
            "'Ground', column 2, row 8: the apple is off",
        ),
        (tmx(objects(tag("object", type="ice", x=-9, y=0))), 1, "column -1, row 0: the ice is off"),
        (tmx(objects(tag("object", x=0, y=0))), 0, "'Things', column 0, row 0: warning: this obj"),
        (
            tmx(objects(tag("object", type="ice", x=0, y=0, width=48, height=16))),
            1,
            "'Things', column 1, row 0: the ice is 3 by 1 cells",
        ),
        (
            tmx(objects(tag("object", maps.properties(fuse=3), type="timed-bomb", x=0, y=0))),
            0,
            "column 0, row 0: warning: the timed-bomb's property 'fuse' is left out",
        ),
        (tmx(tag("imagelayer", '<image source="a.png"/>', name="Sky")), 0, "'Sky': warning"),
        (tmx(FRUIT, painted({(1, 2): ROCKET_ROW}, name="Top")), 1, "'Top', column 2, row 1: apple"),
        (
            tmx(chunks((0, 0, [APPLE, 0, 0, 0]), (8, 0, [APPLE, 0, 0, 0])), infinite=1),
            1,
            "'Ground', column 8, row 0: the apple is off the board",
        ),
        (tmx(chunks((20, 0, [APPLE, 0, 0, 0])), infinite=1), 0, "column 13, row 0: warning: the b"),
        (tmx(FRUIT, orientation="isometric"), 1, "make it orthogonal"),
        (tmx(FRUIT, tilesets=tag("tileset", firstgid=1, source="a.tsx")), 1, "missing tileset"),
    ],
    ids=range(14),
)
def test_nothing_drawn_is_silently_ignored(suite, contents, status, said):
    result = suite(f"level check {save('a.tmx', contents)}")
    assert result[0] == status and said in result[1] and result[1].startswith("a.tmx: ")


@pytest.mark.parametrize("typed", ['type="float" value="20.0"', 'value=" 20 "'])
def test_a_number_may_have_any_type(heart, typed):
    contents = heart.read_text().replace('type="int" value="20"', typed)
    assert typed in contents and board(save("a.tmx", contents)) == board(heart)


@pytest.mark.parametrize("suffix", ["tmx", "json"])
def test_tiled_draws_the_starter_and_saves_the_same_board(heart, tmp_path, suffix):
    options = "--embed-tilesets", "--resolve-types-and-properties", "--export-map"
    run_offscreen(tmp_path, "tiled", *options, suffix, heart, f"out.{suffix}")
    assert board(f"out.{suffix}") == board(heart)
    picture = rasterise(Path(f"out.{suffix}"), tmp_path)
    red, green, _, alpha = picture.getpixel((96, 96))
    assert alpha == 255 and red > green + 80 and picture.getpixel((32, 32))[3] == 0


def test_a_map_plays_without_the_games_tileset(suite, heart):
    whole = board(heart)
    shutil.rmtree("tilesets")
    assert board(heart) == whole and suite("level check heart.tmx") == (0, "heart.tmx: ok\n")


def test_nothing_outside_a_pack_is_read(suite, heart):
    save("own.tsx", maps.tileset())
    save("pack/1.tmx", heart.read_text().replace('"tilesets/', '"../tilesets/'))
    save("tilesets/fruit-drop-pieces.tsx", "damaged")
    assert suite("level check pack")[0] == 0
    save("pack/1.tmx", tmx(FRUIT, tilesets=tag("tileset", firstgid=1, source="../own.tsx")))
    for command in ("level check pack", "level solve pack", "simulate fruit-drop --level pack"):
        status, said = suite(command)
        assert status == 2 and "outside its pack" in said


@pytest.mark.parametrize(
    "contents",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", " \t\n\n"),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace("...", "…"),
        TEXT.replace("---", "------").replace("game: fruit-drop", "Game : Fruit-Drop"),
        TEXT.replace("ab......  iI......", "\t".join("ab......iI......")),
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
    ],
    ids=range(10),
)
def test_text_reads_the_same_from_any_editor(suite, contents):
    assert board(path := save("a.txt", contents)) == board(save("plain.txt", TEXT))
    assert is_map(path) and suite("level check a.txt") == (0, "a.txt: ok\n")


def test_a_board_is_told_from_prose():
    full = "\n".join(["abgsowka  jjjjjjjj  moves: 9", *["gsowkabg  jjjjjjjj"] * 7])
    assert is_map(save("full.txt", full))
    assert not is_map(save("notes.txt", "Game: Fruit Drop\nThe goal: have fun\nmoves: few\n"))
    assert not is_map(save("words.txt", "aardvark\n" * 8))


@pytest.mark.parametrize("command", ["level check", "simulate fruit-drop --level"])
def test_a_board_that_does_not_name_its_game_is_told_how(suite, heart, command):
    save("a.txt", TEXT.replace("game: fruit-drop\n", ""))
    save("bare.txt", "a@......\n" + "........\n" * 7)
    save("a.tmx", heart.read_text().replace('<property name="game" value="fruit-drop"/>', ""))
    for name in ("a.txt", "bare.txt", "a.tmx"):
        status, said = suite(f"{command} {name}")
        advice = "string property 'game'" if "tmx" in name else "add the line 'game: fruit-drop'"
        assert status and advice in said


@pytest.mark.parametrize("suffix", ["txt", "tmx"])
def test_a_map_given_to_the_wrong_game_says_which_plays_it(suite, suffix):
    for own, other in (("fruit-drop", "framehopper"), ("framehopper", "fruit-drop")):
        suite(f"level new {own}.{suffix} --game {own}")
        status, said = suite(f"simulate {other} --level {own}.{suffix}")
        assert status == 2 and f"arcade-suite play {own} --level {own}.{suffix}" in said


def test_a_framehopper_map_of_8_by_8_is_still_framehoppers(suite):
    save("room.txt", "........\n" * 6 + "@..c...E\n########\n")
    assert suite("level check room.txt") == (0, "room.txt: ok\n")
