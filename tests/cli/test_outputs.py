"""No command that writes a file costs the user the one that was there."""

import os
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from arcade_suite.cli.main import main
from arcade_suite.core import outputs
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.run import Run
from arcade_suite.games import find_game
from arcade_suite.shell import app
from arcade_suite.shell.recorder import Recorder
from arcade_suite.shell.snapshots import write_png
from tests.games.framehopper.levels.drawing import PLAYABLE, level_map
from tests.support.tools import full_disk, suite

WRITERS = [
    "level new {}",
    "level convert in.tmx {}",
    "level solve in.tmx --out {}",
    "level solve in.tmx --image {}",
    "simulate framehopper --script in.txt --screenshot {}",
    "simulate framehopper --script in.txt --record {}",
    "simulate framehopper --script in.txt --clip {}",
    "play framehopper --script in.txt --record {}",
]
INPUTS = ["in.tmx", "in.txt", "art.json", "art.png"]
OTHERS = [
    "old.tmx",
    "old.tmj",
    "old.tsx",
    "map.txt",
    "notes.txt",
    "old.png",
    "old.JPG",
    "old.gif",
    "bare",
]
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="a link needs a privilege there")


def played(ticks):
    run = Run(find_game("pixel-arena"), Setup("pixel-arena"))
    for _ in range(ticks):
        run.step({})
    return run


def record_at_once(_launch, *, record, **_):
    recorder = Recorder(record)
    recorder.track(played(1))
    recorder.track(None)
    return False


def photograph_at_once(*_, picture, clip, **__):
    return [write_png(Image.new("1", (1, 1)), picture or clip)]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys, caplog):
    """Runs in a folder of someone's work, and gives the exit status and all that was said.

    Only the window is left out. The tests of the real one write these files too.
    """
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(app, "play", record_at_once)
    monkeypatch.setattr(app, "photograph", photograph_at_once)
    for name in OTHERS:
        Path(name).write_text("@..E\n####\n" if name == "map.txt" else f"All my work on {name}")
    Image.new("RGB", (16, 16)).save("art.png")
    Path("art.json").write_text(
        '{"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "art.png"}'
    )
    tileset = '<tileset firstgid="500" source="art.json"/>'
    Path("in.tmx").write_text(level_map(PLAYABLE, tilesets=tileset))
    Path("in.txt").write_text("level in.tmx\n5 right\n")
    return lambda line: (main(line.split()), "".join(capsys.readouterr()) + caplog.text)


@pytest.mark.parametrize("name", INPUTS + OTHERS)
@pytest.mark.parametrize("writer", WRITERS)
def test_the_old_bytes_outlast_every_command_that_writes(command, home, writer, name):
    before = Path(name).read_bytes()
    status, said = command(writer.format(name))
    if status == 0:
        (kept,) = (home / "replaced").iterdir()
        assert kept.read_bytes() == before != Path(name).read_bytes()
        assert str(kept) in said
        assert name not in ("in.tmx", "art.json", "art.png", *writer.split()), "it is an input"
    else:
        assert (status, Path(name).read_bytes()) == (2, before)
        assert f"{name}: " in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate pixel-arena --screenshot old.tmx", "a .tmx file cannot hold a PNG picture"),
        ("play pixel-arena --record new.tmx", "a .tmx file cannot hold a script"),
        ("level solve in.tmx --out both --image both", "cannot hold both"),
        ("level convert in.tmx ../work/in.tmx", "is read by this command"),
    ],
)
def test_a_refusal_gives_its_reason(command, line, cause):
    status, said = command(line)
    assert status == 2 and cause in said


def test_a_documented_command_can_be_run_twice_and_an_equal_file_is_not_kept(command, home):
    for _ in range(2):
        assert command("level convert 1a mine.tmx")[0] == 0
        assert command("level solve in.tmx --out route.txt")[0] == 0
    assert not list(home.glob("replaced/*"))


def test_the_real_program_names_the_picture_that_it_replaced(tmp_path, home):
    (picture := tmp_path / "shot.png").write_text("old")
    result = suite("simulate", "pixel-arena", "--screenshot", picture)
    (kept,) = (home / "replaced").iterdir()
    assert kept.read_text() == "old" and str(kept) in result.stderr
    assert result.stdout.startswith("{")


def test_later_runs_pass_over_names_that_are_in_use(tmp_path):
    (tmp_path / "run-2.txt").write_text("mine")
    recorder = Recorder(tmp_path / "run.txt")
    for run in (played(1), played(2), None):
        recorder.track(run)
    endings = {
        path.name: path.read_text().partition("check")[0].split()[-1]
        for path in tmp_path.glob("run*")
    }
    assert endings == {"run.txt": "1", "run-2.txt": "mine", "run-3.txt": "2"}


def test_a_file_is_not_replaced_if_no_copy_can_be_kept(tmp_path, home):
    (path := tmp_path / "mine.txt").write_text("mine")
    with full_disk(), pytest.raises(SuiteError, match="is left as it is"):
        outputs.write_output(path, b"new")
    assert path.read_text() == "mine" and not list(home.glob("replaced/*"))


def test_only_old_copies_go_and_only_when_the_folder_is_too_large(tmp_path, home, monkeypatch):
    monkeypatch.setattr(outputs, "KEPT_BYTES", 12)
    (path := tmp_path / "mine.txt").write_text("first")
    for days, text in ((40, "older"), (35, "newer"), (0, "third"), (0, "final")):
        then = time.time() - days * 24 * 3600
        os.utime(outputs.write_output(path, text.encode()).kept, (then, then))
        kept = {copy.read_text() for copy in (home / "replaced").iterdir()}
        assert ("first" in kept) == (text in ("older", "newer"))
    outputs.write_output(path, b"again")
    assert {copy.read_text() for copy in home.glob("replaced/*")} == {"newer", "third", "final"}


@needs_links
@pytest.mark.parametrize("writer", WRITERS)
def test_nothing_is_written_through_a_link_that_leaves_the_folder(command, tmp_path, writer):
    name = "link" + (".png" if "--image" in writer or "--screenshot" in writer else ".txt")
    Path(name).symlink_to(outside := tmp_path / name)
    assert command(writer.format(name))[0] == 2 and not outside.exists()
