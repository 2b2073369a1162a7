from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels.ascii import (
    BALLOONS,
    KINDS,
    TILES,
    format_ascii,
    lost_in_ascii,
    parse_ascii,
    read_ascii,
)
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import BossKind, Item, Music, Theme
from arcade_suite.games.framehopper.levels.tiles import Tile
from tests.games.framehopper.builder import LevelBuilder

CLEAN = "name: Pond\ntheme: lagoon\n---\n..c.....\n@.....E.\n##~Q~###\n########\n"
SYMBOLS = "".join([*TILES, *KINDS, *BALLOONS])


def test_an_actor_stands_at_the_bottom_centre_of_its_cell():
    (start,) = parse_ascii("...\n.@.\n###").things
    assert (start.kind, start.x, start.y, start.column, start.row) == (Kind.START, 24, 32, 1, 1)


def test_a_bare_grid_is_a_meadow_level():
    level = parse_ascii("@B\n##")
    assert (level.theme, level.boss_kind) == (Theme.MEADOW, BossKind.BURROW_BARON)
    assert level.song is Music.BOSS


def test_the_header_is_read_in_any_capitals():
    level = parse_ascii("Name: A: B\nTHEME : Cave\nboss: Pigeon Don\nmusic:\n---\n@")
    assert (level.name, level.theme, level.boss) == ("A: B", Theme.CAVE, BossKind.PIGEON_DON)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", " \t \n").encode(),
        CLEAN.replace("\n", "\n\n").encode(),
        CLEAN.replace("c.....", "c").encode(),
        CLEAN.replace(".", " ").encode(),
    ],
)
def test_untidy_files_load_as_the_clean_one(tmp_path, data):
    (tmp_path / "map.txt").write_bytes(data)
    assert read_ascii(tmp_path / "map.txt") == parse_ascii(CLEAN)


@pytest.mark.parametrize(
    ("grid", "tile"),
    [
        ("...\n~c~\n~~~", Tile.WATER),
        ("#~#\n#c#\n###", Tile.WATER),
        ("....\n#cc~\n####", Tile.WATER),
        ("...\n.c.\n~~~", Tile.EMPTY),
        ("...\n.c~\n###", Tile.EMPTY),
        ("###\n%c%\n###", Tile.FALSE_WALL),
    ],
)
def test_a_thing_is_in_what_surrounds_it(grid, tile):
    assert parse_ascii(grid).tile(1, 1) is tile


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no rows"),
        ("..\n.?", "line 2: unknown symbol '?' at column 1, row 1"),
        ("theme: cave\n@", "line of ---"),
        ("theme: cav\n---\n@", "did you mean 'cave'"),
        ("them: cave\n---\n@", "did you mean 'theme'"),
        ("#\n" * 1001 + "#" * 1000, "1,000,000 cells"),
        ("c" * 10_001, "10,000 objects"),
    ],
    ids=range(7),
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(SuiteError, match=r"^map\.txt") as caught:
        parse_ascii(text, "map.txt")
    assert message in str(caught.value)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.text(SYMBOLS, min_size=6, max_size=6), min_size=1, max_size=6))
def test_any_grid_is_written_as_it_was_read(rows):
    level = parse_ascii("\n".join(rows))
    assert format_ascii(level).splitlines() == rows
    assert lost_in_ascii(level) == []


def test_what_text_cannot_hold_is_reported():
    builder = LevelBuilder(parse_ascii("m.W.@\n#####")).path(0, 0, (2, 0)).patrol(2, 0, 3)
    level = builder.place(Kind.CARROT, 4, 0).place(Kind.CARROT, 1, 1).build()
    assert lost_in_ascii(level) == [
        "the platform at column 0, row 0 loses its path",
        "the solid tile behind the carrot at column 1, row 1 becomes empty",
        "the walker at column 2, row 0 loses its patrol range",
        "the carrot at column 4, row 0 has no cell to itself and is left out",
    ]


def test_the_builder_makes_what_the_text_says():
    builder = LevelBuilder.blank(8, 4).ground(0, 8, 2).stamp(2, 2, "~Q~")
    builder.place(Kind.START, 0, 1).place(Kind.EXIT, 6, 1).place(Kind.CARROT, 2, 0)
    assert replace(builder.build(), name="Pond", theme=Theme.LAGOON) == parse_ascii(CLEAN)
    assert builder.place(Kind.BALLOON, 7, 0, Item.HEART).build().things[-1].contents is Item.HEART


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (" ==  \n     \n     \n@   E\n#####\n", 5),
        (" ==\n \n \n@   E\n#####\n \n", 5),
        ("     \n@...E\n#####\n", 3),
        (" \n@...E\n \n#####\n \n", 2),
        ("name: A\n  \n---\n     \n@   E\n#####", 3),
    ],
)
def test_a_row_of_spaces_is_air_and_a_stray_space_is_not_a_row(text, rows):
    assert parse_ascii(text).height == rows


@given(st.lists(st.text("..#", min_size=4, max_size=4), max_size=5))
def test_spaces_for_air_give_the_level_that_dots_do(rows):
    dotted = "\n".join([*rows, "#@E#", *rows])
    assert parse_ascii(dotted.replace(".", " ")) == parse_ascii(dotted)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("-----\n-----\n-@-E-\n#####", 1),
        ("---@-E\n######", 1),
        (".....\n-----\n@...E\n#####", 2),
        ("name: A\n---\n-----\n@---E\n#####", 3),
    ],
)
def test_dashes_for_air_are_named_at_their_first_line(text, line):
    with pytest.raises(SuiteError, match=f"line {line}: unknown symbol '-' .* air is a dot"):
        parse_ascii(text)


def test_the_settings_may_stand_between_two_rules():
    assert parse_ascii("---\n" + CLEAN) == parse_ascii(CLEAN)
    assert parse_ascii("---\n---\n@E") == parse_ascii("---\n@E") == parse_ascii("@E")
