import json
import subprocess
import sys

import pytest
from PIL import Image

import arcade_suite
from arcade_suite import Simulation
from arcade_suite.cli.main import main
from arcade_suite.games import CONTRACTS
from tests.support.tools import ROOT, scene_text, suite, virtual_display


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
    ],
)
def test_a_mistake_gets_one_line_and_status_2(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.txt").write_text("5\n1 pnuch\n")
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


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
        assert result.returncode == 0
