import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import arcade_suite
from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.core.paths import data_folder
from arcade_suite.games import CONTRACTS
from tests.support.tools import COMMAND, ROOT, scene_text, suite, virtual_display

MAP = ".@......E.\n##########\n"


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_simulate_prints_what_simulation_gives_and_touches_no_save(game, home, capsys):
    assert main(["simulate", game, "--script", str(ROOT / f"scripts/scenes/{game}.txt")]) == 0
    sim = Simulation(game)
    sim.run(scene_text(game))
    assert json.loads(capsys.readouterr().out) == sim.state()
    assert not home.exists()


def test_simulation_loads_neither_arcade_nor_pyglet():
    program = (
        "import sys; from arcade_suite import Simulation\n"
        f"for game in {list(CONTRACTS)}: Simulation(game).step(5)\n"
        "print([name for name in ('arcade', 'pyglet') if name in sys.modules])"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert output.strip() == "[]"
    assert arcade_suite.__all__ == ["Simulation", "SuiteError"]


def test_a_screenshot_needs_no_display(tmp_path, home):
    path = tmp_path / "new" / "shot.png"
    result = suite(
        "simulate", "pixel-arena", "--screenshot", path, "--size", "800x450", DISPLAY=None
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert Image.open(path).size == (800, 450) and Image.open(path).getcolors(500) is None
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play pixel-arna", "unknown game 'pixel-arna'; did you mean 'pixel-arena'?"),
        ("simulate chess", "choose from framehopper"),
        ("simulate pixel-arena --level 3", "has no levels"),
        ("simulate pixel-arena --script none.txt", "none.txt: cannot be read: no such file"),
        ("simulate pixel-arena --script .", "cannot be read"),
        ("play pixel-arena --script bad.txt", "bad.txt, line 2: unknown action 'pnuch'"),
        ("play pixel-arena --watch", "no level files to watch"),
        ("play pixel-arena --record .", "is a folder"),
        ("play pixel-arena --record bad.txt/run.txt", "bad.txt/run.txt: cannot be written"),
        ("simulate pixel-arena --screenshot /", "is a folder"),
        ("simulate pixel-arena --script good.txt --screenshot good.txt", "good.txt: is read by"),
        ("simulate framehopper --level map.txt --screenshot ./map.txt", "map.txt: is read by"),
        ("play framehopper --level map.txt --record map.txt", "map.txt: is read by"),
        ("level solve map.txt --out bad.txt/route.txt", "route.txt: cannot be written"),
        pytest.param(f"level new {'x' * 300}.tmx", "xx.tmx: ", id="a long name to write"),
        pytest.param(f"level edit {'x' * 300}.tmx", "xx.tmx: ", id="a long name to edit"),
        pytest.param(f"simulate framehopper --level {'x' * 300}", "unknown", id="a long level"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.txt").write_text("5\n1 pnuch\n")
    (tmp_path / "good.txt").write_text("5\n")
    (tmp_path / "map.txt").write_text(MAP)
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line.replace(os.sep, "/") and not printed.out
    assert [(tmp_path / name).read_text() for name in ("good.txt", "map.txt")] == ["5\n", MAP]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_output_to_a_full_disk_gets_one_line_and_status_2():
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "simulate", "pixel-arena"]
        result = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_map_whose_name_is_not_utf_8_is_made_solved_and_replayed(tmp_path):
    """Unpacking an archive from Windows leaves such names."""
    path, route = tmp_path / os.fsdecode(b"caf\xe9.txt"), tmp_path / "route.txt"
    assert suite("level", "new", path, PYTHONIOENCODING="ascii").returncode == 0
    path.write_text(MAP)
    assert suite("level", "solve", path, "--out", route, PYTHONIOENCODING="ascii").returncode == 0
    result = suite("simulate", "framehopper", "--script", route)
    assert json.loads(result.stdout)["status"] == "cleared"


@pytest.mark.parametrize("name", ["saves", "~nobody-by-this-name"])
def test_a_relative_data_folder_is_named_in_full(monkeypatch, name):
    monkeypatch.setenv("ARCADE_SUITE_HOME", name)
    assert data_folder().is_absolute()


@pytest.mark.skipif(sys.platform != "linux", reason="DISPLAY and Mesa are Linux's")
class TestAMachineThatLacksSomething:
    def test_no_display(self):
        result = suite(DISPLAY=None)
        (line,) = result.stderr.splitlines()
        assert result.returncode == 2 and "no display" in line and "simulate" in line

    def test_no_opengl_33(self):
        with virtual_display() as display:
            result = suite("play", "pixel-arena", DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
        (line,) = result.stderr.splitlines()
        assert result.returncode == 2 and "OpenGL 3.3" in line and "apt-get install" in line

    def test_doctor_reports_it_and_goes_on(self, tmp_path):
        (tmp_path / "file").touch()
        result = suite("doctor", DISPLAY=None, ARCADE_SUITE_HOME=tmp_path / "file")
        report = {line[:13].strip(): line[13:] for line in result.stdout.splitlines()}
        assert list(report) == ["System", "Graphics", "Sound", "Gamepads", "Tiled", "Data folder"]
        assert (
            "no display" in report["Graphics"] and "Nothing can be saved" in report["Data folder"]
        )
        assert (result.returncode, result.stderr) == (0, "")
        assert "not working" not in report["Sound"]
