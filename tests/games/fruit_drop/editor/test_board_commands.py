"""`level new`, `check`, `convert` and `solve`, for boards."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from arcade_suite.games.fruit_drop.editor import solving
from arcade_suite.games.fruit_drop.editor.saving import convert, save_board
from arcade_suite.games.fruit_drop.levels import chapters
from arcade_suite.games.fruit_drop.levels.board import CELLS, FRUITS
from arcade_suite.games.fruit_drop.levels.draft import Draft
from arcade_suite.games.fruit_drop.levels.load import load_level, read_draft
from arcade_suite.games.fruit_drop.levels.marks import MARKS, combine
from arcade_suite.games.fruit_drop.levels.settings import DEFAULTS
from tests.games.fruit_drop.editor.boards import AT_ONCE, ROCKET, board, save, text
from tests.support.tools import ROOT

SUFFIXES = ["tmx", "tmj", "json", "txt"]


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def replayed(suite, script):
    status, said = suite(f"simulate fruit-drop --script {script}")
    assert status == 0, said
    return json.loads(said)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_starter_is_sound_and_its_win_replays_without_it(suite, suffix):
    assert suite(f"level new my-board.{suffix} --game fruit-drop --theme 7")[0] == 0
    level = board(path := Path(f"my-board.{suffix}"))
    assert (level.name, level.chapter) == ("my board", 7) and len(level.layout) > 15
    assert suite(f"level check {path}") == (0, f"{path}: ok\n")
    status, said = suite(f"level solve {path} --seconds 0.001 --out win.txt")
    assert status == 0 and "A planning player won 100%: 1 of 1 tries." in said
    assert re.search(r"random player won \d+%.*scores [\d,]+ .*collects \d+ strawberry", said, re.S)
    path.unlink()
    assert replayed(suite, "win.txt")["status"] == "won"


def test_a_theme_is_a_chapter(suite):
    status, said = suite("level new a.tmx --game fruit-drop --theme cave")
    assert status == 2 and "from 1 to 15, not 'cave'" in said and not files()


def test_each_piece_has_its_id_its_class_and_a_picture_of_its_own(heart):
    tiles = ElementTree.parse("tilesets/fruit-drop-pieces.tsx").iter("tile")
    assert [(int(tile.get("id")), tile.get("type")) for tile in tiles] == list(enumerate(MARKS))
    with Image.open("tilesets/fruit-drop-pieces.png") as sheet:
        corners = ((n % 7 * 64, n // 7 * 64) for n in range(len(MARKS)))
        pictures = [sheet.crop((x, y, x + 64, y + 64)) for x, y in corners]
    assert len({each.tobytes() for each in pictures if each.getbbox()}) == len(MARKS)
    assert 'encoding="csv"' in heart.read_text()


def test_a_folder_holds_the_projects_of_both_games(suite, heart):
    before = files()
    assert suite("level new hills.tmx")[0] == 0
    assert (both := files()).items() >= before.items()
    suite("level new other.tmx --game fruit-drop")
    assert files().items() >= both.items()
    projects = [json.loads(path.read_text()) for path in sorted(Path().glob("*.tiled-project"))]
    types = [Path(project["objectTypesFile"]).read_text() for project in projects]
    assert [("carrot" in each, "jelly" in each) for each in types] == [(True, False), (False, True)]
    keys = {each["shortcut"]: each["arguments"] for each in projects[1]["commands"]}
    assert list(keys) == ["F5", "F6", "F7"] and "play fruit-drop --level" in keys["F5"]


@pytest.mark.parametrize(
    ("contents", "status", "said"),
    [
        (text("..aaa..."), 1, "column 2, row 0: cannot be dealt: 3 of"),
        (text(*["iiiiiiii"] * 8), 1, "cannot be dealt with a swap to make"),
        (
            text("k.k.....  x.......", fruits="all but kiwi", collect="3 kiwi, 5 apple"),
            1,
            "collect wants 3 kiwi, but the board has 2 and no more fall",
        ),
        (text("k.k.....  x.......", fruits="all but kiwi", collect="2 kiwi, 5 apple"), 0, "ok"),
        (text("*..*...."), 1, "column 3, row 0: has more than one star"),
        (text(*["........"] * 6, "*.......", "#......."), 0, "row 6: warning: the star has nowh"),
        (text("!.......", fuses=30), 0, "warning: a fuse of 30 outlasts the 25 moves"),
        (text("..?....."), 1, "column 2, row 0: unknown symbol '?'"),
        (text(moves=0), 1, "moves must be a whole number from 1 to 99"),
        (text(mvoes=9), 0, "warning: unknown setting 'mvoes'; did you mean 'moves'?"),
        (text(game="fruitdrop", moves=9), 1, "did you mean 'fruit-drop'?"),
        (text() + text(), 1, "enough for 2 boards"),
    ],
    ids=range(12),
)
def test_check_finds_mistakes(suite, contents, status, said):
    result = suite(f"level check {save('a.txt', contents)}")
    assert result[0] == status and said in result[1]


def can_share(names):
    with suppress(ValueError):
        return not combine(names).star
    return False


@st.composite
def drafts(draw):
    cell = st.lists(st.sampled_from(list(MARKS)), min_size=1, max_size=3).filter(can_share)
    marks = draw(st.dictionaries(st.sampled_from(CELLS[1:]), cell, max_size=30))
    marks[0, 0] = draw(st.sampled_from([["star"], ["kiwi", "chain", "timed-bomb", "star"]]))
    bombs = sum("timed-bomb" in names for names in marks.values())
    one, other = draw(st.permutations(FRUITS))[:2]
    words = st.text("aé :#<&\"'-.日", max_size=20)
    values = {
        "game": "fruit-drop",
        "name": draw(words),
        "note": draw(words),
        "chapter": draw(st.integers(1, 15)),
        "moves": draw(st.integers(1, 99)),
        "goal": draw(st.integers(1, 9000)),
        "stars": draw(st.sampled_from(["", "9000 12000"])),
        "collect": f"{draw(st.integers(1, 999))} {one}, 7 {other}",
        "fruits": draw(st.sampled_from(["all", f"all but {one}"])),
        "fuses": " ".join(str(draw(st.integers(1, 99))) for _ in range(bombs)),
    }
    draft = Draft(Path("drawn"), marks)
    for key, value in values.items():
        draft.set(key, str(value))
    return draft


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(draft=drafts(), order=st.permutations(SUFFIXES))
def test_a_board_goes_through_every_kind_without_loss(suite, draft, order):
    save_board(draft, first := Path("first.txt"))
    source = first
    for target in [*(Path(f"step.{suffix}") for suffix in order), Path("last.txt")]:
        assert convert(source, source := target).losses == []
        assert board(target) == draft.playable()
    assert source.read_bytes() == first.read_bytes()
    assert read_draft(source).settings.get("note", "") == draft.settings["note"]


def test_a_converted_map_uses_the_tileset_beside_it(suite, heart):
    assert suite("level convert heart.tmx far/heart.tmj")[0] == 0
    assert set(read_draft(Path("far/heart.tmj")).links) == set(Path("far").glob("*/fruit*"))


def test_converting_says_what_it_leaves_out(suite):
    status, said = suite(f"level convert {save('a.txt', text(author='Me'))} a.tmx")
    assert status == 0 and "warning" in said and "'author'" in said


@pytest.mark.parametrize("name", ["2", "42", "300", "2027-03-01"])
def test_a_shipped_board_is_checked_and_copied_by_its_name(suite, name):
    status, said = suite(f"level check {name}")
    assert status == 0 and said.endswith(f"{name}: ok\n")
    assert suite(f"level convert {name} mine.tmx")[0] == 0
    copy, level = board("mine.tmx"), load_level(name)
    assert set(copy.fruits) == set(level.fruits)
    assert copy == replace(level, number=None, day=None, fruits=copy.fruits)


@pytest.mark.parametrize("name", ["2", "2027-03-01"])
def test_a_shipped_board_is_solved_by_its_name(suite, monkeypatch, name):
    """The daily board is made of the easy first level, and the clock allows three tries."""
    monkeypatch.setattr(chapters, "_DAILIES", range(1, 2))
    monkeypatch.setattr(solving, "time", SimpleNamespace(monotonic=count(0, 4).__next__))
    status, said = suite(f"level solve {name} --out win.txt")
    assert status == 0 and said.count("of 3 tries") == 2
    assert f"level {name}\n" in (script := Path("win.txt").read_text()) and "map" not in script
    assert replayed(suite, "win.txt")["status"] == "won"


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("check 301", "from 1 to 300"),
        ("convert 2027-02-30 a.txt", "no such day"),
        ("edit 42", "level convert 42 mine.tmx"),
        ("solve heart.tmx --helper spin", "heart.tmx: --helper is for another game's"),
        ("solve 42 --difficulty normal", "--difficulty is for another game's"),
        ("solve 42 --checkpoint 0", "--checkpoint is for another game's"),
        ("convert heart.tmx heart.tmx", "is read by this command"),
    ],
)
def test_a_slip_is_refused(suite, heart, command, said):
    result = suite(f"level {command}")
    assert result[0] == 2 and said in result[1]


def test_a_script_never_replaces_a_board(suite, heart):
    path = save("a.txt", text(ROCKET, **AT_ONCE))
    assert suite("level solve heart.tmx --out a.txt")[0] == 2 and board(path).goal == 1


def test_a_board_that_no_try_wins_has_a_picture_and_no_script(suite):
    save("a.txt", text("!.......  C.......", "##......", goal=999_999, fuses=1))
    status, said = suite("level solve a.txt --seconds 0.05 --out win.txt --image a.png")
    assert status == 1 and said.count("won 0%") == 2 and "A timed bomb ended" in said
    with Image.open("a.png") as image:
        assert image.width == 576 and not Path("win.txt").exists()


def test_a_board_with_a_mistake_is_not_played(suite):
    status, said = suite(f"level solve {save('a.txt', text('aaa.....'))}")
    assert status == 1 and "already in line" in said and "Playing" not in said


def test_the_manual_has_every_piece_and_setting_and_a_sound_example(suite):
    page = (ROOT / "docs/boards.md").read_text(encoding="utf-8")
    for name, mark in MARKS.items():
        assert f"| `{name}` | `{mark.symbol}` |" in page.replace("\\|", "|")
    assert all(f"| `{key}` |" in page for key in DEFAULTS)
    save("a.txt", re.search(r"```\n(game: .*?)```", page, re.S)[1])
    assert suite("level check a.txt") == (0, "a.txt: ok\n")
