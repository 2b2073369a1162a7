"""`level new`, `edit`, `convert` and `check`, as typed."""

import json
import shutil
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.games.framehopper.editor.overview import ROUTE_COLOR
from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.graphics.pictures import rgba
from tests.games.framehopper.levels.drawing import OWN_TILESET, PLAYABLE, level_map, painted
from tests.tiled.maps import save

GRID = "..+.....\n@.c.W/#E\n########\n"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script")


@pytest.fixture
def level(tmp_path, monkeypatch, capsys):
    """Runs a tool in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["level", *words]), "".join(capsys.readouterr()))


@pytest.mark.parametrize(
    ("name", "theme"), [("a b/hills.tmx", "Cave"), ("hills.TMJ", "lagoon"), ("hills.txt", "meadow")]
)
def test_a_new_level_is_sound(level, tmp_path, name, theme):
    assert level("new", name, "--theme", theme)[0] == 0
    assert level("check", name) == (0, f"{Path(name)}: ok\n")
    made = read_level(tmp_path / name)
    assert (made.name, made.theme) == ("hills", Theme(theme.lower()))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new mine.txt", "mine.txt: already exists"),
        ("new a.png", "a.png: is not a kind of map"),
        ("new a.tmx --theme lagon", "did you mean 'lagoon'?"),
        ("new mine.txt/a.tmx", "a.tmx: cannot be written"),
        ("edit a.tmx", "a.tmx: no such file"),
        ("edit mine.txt", "level convert mine.txt mine.tmx"),
        ("convert a.tmx mine.txt", "a.tmx: cannot be read"),
        ("convert mine.txt a.lua", "a.lua: is not a kind of map"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(level, tmp_path, words, cause):
    mine = save(tmp_path, GRID, "mine.txt")
    status, said = level(*words.split())
    assert (status, cause in said) == (2, True)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], GRID)


def test_a_grid_comes_back_through_every_format(level, tmp_path):
    names = ["a.txt", "b.TMX", "far/away/c.tmj", "d.json", "e.tmx", "f.TXT"]
    save(tmp_path, GRID, names[0])
    for source, target in pairwise(names):
        assert level("convert", source, target) == (0, f"Wrote {Path(target)}.\n")
    assert (tmp_path / names[-1]).read_text() == GRID
    assert level("check", *names)[0] == 0
    tilesets = json.loads((tmp_path / names[2]).read_text())["tilesets"]
    assert tilesets[0]["source"] == "tilesets/framehopper-meadow.tsx"


def test_going_to_ascii_warns_about_what_is_lost(level, tmp_path):
    level("new", "a.tmx")
    assert (
        "warning: the platform at column 40, row 10 loses its path"
        in level("convert", "a.tmx", "a.txt")[1]
    )
    save(tmp_path, level_map(PLAYABLE, painted("o" * 18), tilesets=OWN_TILESET), "b.tmx")
    assert "warning: the decoration is left out" in level("convert", "b.tmx", "b.txt")[1]


def test_check_goes_through_every_file_and_exits_with_the_worst(level, tmp_path):
    save(tmp_path, GRID, "good.txt")
    save(tmp_path, GRID.replace("E", "."), "endless.txt")
    save(tmp_path, "<map", "cut.tmx")
    assert level("check", "endless.txt", "good.txt")[0] == 1
    status, said = level("check", "cut.tmx", "endless.txt", "good.txt")
    assert status == 2
    assert all(part in said for part in ("cut.tmx: line 1", "endless.txt: no exit", "good.txt: ok"))


def test_a_new_level_can_be_beaten_and_its_route_drawn(level, tmp_path):
    level("new", "a.tmx")
    assert level("solve", "a.tmx", "--image", "a.tmx")[0] == 2
    assert level("solve", "a.tmx", "--image", "a.png")[0] == 0
    with Image.open(tmp_path / "a.png") as image:
        columns = (np.asarray(image) == rgba(ROUTE_COLOR)[:3]).all(axis=2).any(axis=0)
    assert columns.reshape(64, 16).any(axis=1)[2:60].all()


def test_a_map_that_is_sent_alone_plays(level, tmp_path):
    level("new", "mine/a.tmx")
    sent = shutil.copy(tmp_path / "mine/a.tmx", tmp_path)
    assert read_level(tmp_path / "a.tmx") == read_level(tmp_path / "mine/a.tmx")
    game = Simulation("framehopper", level=sent)
    game.step(60, "right")
    assert game.state()["carrots"] == 2


@posix_only
def test_edit_says_why_tiled_did_not_start(level, tmp_path, monkeypatch):
    level("new", "a.tmx")
    monkeypatch.setenv("PATH", str(tmp_path))
    save(tmp_path, "#!/bin/sh\necho could not connect to display\nexit 1", "tiled").chmod(0o755)
    status, said = level("edit", "a.tmx")
    assert (status, said.endswith("stopped at once: could not connect to display\n")) == (2, True)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert "Tiled is not installed" in level("edit", "a.tmx")[1]
