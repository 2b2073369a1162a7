"""Any level survives conversion, and any damage ends in a level or the one error type."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.levels import ascii
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import read_draft, read_level
from arcade_suite.games.framehopper.levels.model import BossKind, Music, Theme, Thing
from arcade_suite.games.framehopper.levels.tiled.writer import to_tiled
from arcade_suite.tiled.documents import spell
from arcade_suite.tiled.resave import resave
from tests.games.framehopper.builder import LevelBuilder
from tests.games.framehopper.levels.drawing import OWN, OWN_TILESET, level_map, painted, thing
from tests.tiled import maps
from tests.tiled.maps import objects, properties, save, tag

SEEDED = settings(max_examples=25, derandomize=True, deadline=None, database=None)
ROUNDS = 100
SUFFIXES = st.sampled_from([".tmx", ".tmj"])
SYMBOLS = [*ascii.TILES, *ascii.KINDS, *ascii.BALLOONS]
GRIDS = st.integers(1, 12).flatmap(
    lambda width: st.lists(st.text(SYMBOLS, min_size=width, max_size=width), min_size=1, max_size=6)
)
QUARTERS = st.integers(-400, 400).map(lambda quarters: quarters / 4)


def through(suffix, level, folder):
    return read_level(save(folder, spell(to_tiled(level), suffix), "map" + suffix))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("maps")


@SEEDED
@given(
    rows=GRIDS,
    suffix=SUFFIXES,
    name=st.text("aé日<>&\"'\\-", max_size=8),
    theme=st.sampled_from(Theme),
    music=st.sampled_from(["", *Music]),
    boss=st.sampled_from(["", *BossKind]),
)
def test_ascii_to_tiled_and_back_is_the_same(folder, rows, suffix, name, theme, music, boss):
    header = [f"name: {name}", f"theme: {theme}", f"music: {music}", f"boss: {boss}", "---"]
    level = ascii.parse_ascii("\n".join(header + rows))
    again = through(suffix, level, folder)
    assert again == level
    assert ascii.format_ascii(again).splitlines()[-len(rows) :] == rows


@SEEDED
@given(
    suffix=SUFFIXES,
    paths=st.lists(st.lists(st.tuples(QUARTERS, QUARTERS), max_size=3), min_size=2, max_size=2),
    patrol=QUARTERS.map(abs),
)
def test_paths_and_patrols_survive_tiled(folder, suffix, paths, patrol):
    level = LevelBuilder.blank(4, 2).place(Kind.WALKER, 0, 0).patrol(0, 0, patrol)
    for column, stops in enumerate(paths, start=1):
        level.place(Kind.PLATFORM, column, 1).path(column, 1, *stops)
    assert through(suffix, level.build(), folder) == level.build()


def test_a_thing_between_cells_stays_there(folder):
    things = tuple(Thing(x, 21.5, kind) for kind in Kind for x in (3, 16, 16.25))
    level = replace(LevelBuilder.blank(4, 2).build(), things=things)
    assert through(".tmx", level, folder) == level


HOSTILE = ["", "-1", "0", "0.5", "1e308", "nan", "4294967296", "99999999", "null", "true", "[]"]
HOSTILE += ["{}", "[{}]", '"x"', "<a/>", "&", "\\u0000", "\\ud800", "../" * 2000, "9" * 5000]
TOKEN = re.compile(r'(?<=")[^"<>:,\n]*(?="[ />])|(?<=: )[^,\n{\[]+|\d+|<[^<>]*>|\{[^{}]*\}')


def mutated(text, chance):
    tokens = list(TOKEN.finditer(text))
    start, end = chance.choice(tokens).span()
    other = chance.choice(tokens)[0]
    return chance.choice(
        [
            *(text[:start] + chance.choice(HOSTILE) + text[end:] for _ in range(5)),
            text[:start] + other + text[end:],
            text[:start] + text[end:],
            text[:end] + text[start:],
            text[:start],
        ]
    )


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_mutated_map_is_a_level_or_the_one_error(tmp_path, suffix, infinite):
    zipped = tag("data", maps.packed([1] * 18, "zlib"), encoding="base64", compression="zlib")
    text = level_map(
        properties(theme="cave", name="x"),
        maps.chunks((-2, 0, [1, 2, 0, OWN])) if infinite else painted("o..... @./..E ######"),
        tag("group", maps.layer(zipped, width=6, height=3), offsetx=16, opacity=0.5),
        objects(
            thing("platform", properties(path=2), id=1),
            thing("path", tag("polyline", points="0,0 8,8"), id=2, rotation=10),
            thing("water", width=20, height=20),
            thing("", gid=OWN, width=16, height=16),
        ),
        tag("imagelayer", tag("image", source="sky.png"), repeatx=1),
        tilesets=OWN_TILESET,
        infinite=infinite,
    )
    resave(save(tmp_path, text), sound := tmp_path / f"sound{suffix}")
    chance, refused = random.Random(4), 0
    for _ in range(ROUNDS):
        path = save(tmp_path, mutated(sound.read_text(), chance), f"mutant{suffix}")
        try:
            draft = read_draft(path)
            check(draft)
            assert draft.playable().width > 0
        except SuiteError as error:
            refused += str(error).startswith(str(path))
    assert ROUNDS / 10 < refused < ROUNDS
