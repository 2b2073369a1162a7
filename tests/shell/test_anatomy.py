"""What docs/architecture.md says of every game, and its recipes, run on a copy of the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest
from PIL import Image

from arcade_suite.games import CONTRACTS
from arcade_suite.stage.menu import Item
from tests.support.monkey import Monkey
from tests.support.tools import ROOT

_BLOCK = re.compile(r"```\w+\n *# (\S+?)(?:, above ([^\n]+))?\n(.*?)\n *```", re.S)


@pytest.fixture
def follow(tmp_path):
    """Does as a section says, and returns a way to run Python in the result."""
    for name in ("arcade_suite", "resources", "levels", "scripts", "docs"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("images"))

    def run(*arguments):
        variables = os.environ | {"PYTHONPATH": str(tmp_path)}
        command = [sys.executable, *arguments]
        result = subprocess.run(
            command, cwd=tmp_path, env=variables, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    def follow(heading):
        page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
        for name, above, code in _BLOCK.findall(page.split(f"## {heading}\n")[1].split("\n## ")[0]):
            (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            code = textwrap.dedent(code) + "\n"
            if above:
                text = path.read_text(encoding="utf-8")
                (line,) = re.finditer(rf"^( *){re.escape(above)}", text, re.M)
                code = text[: line.start()] + textwrap.indent(code, line[1]) + text[line.start() :]
            path.write_text(code, encoding="utf-8")
        return run

    return follow


def test_adding_a_game(follow, tmp_path):
    run = follow("Adding a game")
    (tmp_path / "in.txt").write_text("1 click\n5\n1 click")
    outputs = "--screenshot", "out.png", "--clip", "out.gif"
    said = run("-m", "arcade_suite", "simulate", "clicker", "--script", "in.txt", *outputs)
    assert json.loads(said) == {"tick": 7, "count": 2}
    assert (255, 255, 255) in set(Image.open(tmp_path / "out.png").getdata())


@pytest.mark.parametrize("recipe", ["Adding an enemy", "Adding a tile"])
def test_adding_a_row(follow, tmp_path, recipe):
    run, is_enemy = follow(recipe), "enemy" in recipe
    run("scripts/export_tilesets.py")
    floor = "############" if is_enemy else "#j##########"
    grid = f"theme: cave\n---\n{'.' * 12}\n.@.....{'Z' if is_enemy else '.'}...E\n{floor}"
    (tmp_path / "map.txt").write_text(grid)
    (tmp_path / "in.txt").write_text("20")
    run("-m", "arcade_suite", "level", "convert", "map.txt", "mine/map.tmx")
    level = "--level", "mine/map.tmx", "--script", "in.txt", "--screenshot", "out.png"
    state = json.loads(run("-m", "arcade_suite", "simulate", "framehopper", *level))
    if is_enemy:
        assert state["enemies"] == [{"kind": "stalker", "x": 110, "y": 32}]
        assert (tmp_path / "levels/templates/stalker.tx").exists()
    else:
        assert state["player"]["y"] < -20
    assert f"`{'stalker' if is_enemy else 'bumper'}`" in (tmp_path / "docs/levels.md").read_text()


def test_every_game_has_the_same_rooms():
    rooms = "view.py world.py feedback.py layout.py cover.py screens/play.py"
    for game in {contract.split(".")[0] for contract in CONTRACTS.values()}:
        views = ROOT / "arcade_suite/games" / game / "views"
        assert [room for room in rooms.split() if not (views / room).exists()] == []


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_arcades_own_events_drive_a_game(player, game):
    player.play(game)
    player.look()
    player.host.screen.clear("#ff00ff")
    before = player.state()["tick"]
    player.window.send("on_update", 3 / 60)
    player.window.send("on_draw")
    assert player.state()["tick"] == before + 3 and player.host.screen.image().getcolors(4) is None


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_painting_changes_no_item(player, monkeypatch, game):
    draw = player.shell.draw

    def strictly():
        with monkeypatch.context() as patch:
            patch.setattr(Item, "__setattr__", lambda _, name, __: pytest.fail(f"it set {name}"))
            draw()

    monkeypatch.setattr(player.shell, "draw", strictly)
    Monkey(player, game, seed=5, ticks_a_frame=12).visit(1500)
    assert player.view is None
