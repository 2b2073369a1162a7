"""A second game gets the `level` command, packs, the list and `--watch` from its kit alone."""

from dataclasses import replace

import pytest

from arcade_suite import games
from arcade_suite.cli.main import main
from arcade_suite.core.problems import Problem, Severity
from arcade_suite.games.fruit_drop import game as fruit_drop
from arcade_suite.making.kit import LevelKit, Report
from arcade_suite.making.packs import locate
from arcade_suite.making.shelf import top_entries
from arcade_suite.making.workshop import Workshop
from tests.games.framehopper.views.hands import drop, save_map

BOARD = "game: fruit-drop\n---\n{}\n"


def number_in(name):
    return locate(name).file.read_text().split()[-1]


def inspect(place):
    is_sound = number_in(place.name).isdigit()
    return Report([] if is_sound else [Problem(Severity.ERROR, "is no number")])


KIT = LevelKit(
    find=lambda name: None,
    inspect=inspect,
    new=lambda path, theme: path.write_text(BOARD.format(1)),
    convert=None,
    workshop=Workshop("fruit-drop", list, list, lambda path: {}),
)


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    """Its level file holds the number of one of its own levels."""
    plain = fruit_drop.FRUIT_DROP
    game = replace(
        plain,
        level_kit=f"{__name__}:KIT",
        parse_level=str,
        make_rules=lambda setup: plain.make_rules(
            replace(
                setup, level=number_in(setup.level) if "/" in (setup.level or "") else setup.level
            )
        ),
    )
    monkeypatch.setattr(fruit_drop, "FRUIT_DROP", game)


def test_its_levels_are_made_checked_packed_and_listed(home, capsys):
    (folder := home / "levels/boards").mkdir(parents=True)
    assert main(["level", "new", str(folder / "1.txt"), "--game", "fruit-drop"]) == 0
    assert main(["level", "check", str(save_map(home / "levels", "x.txt", BOARD.format("x")))]) == 1
    assert "is no number" in capsys.readouterr().out
    assert main(["level", "pack", str(folder), str(home / "boards.zip")]) == 0
    assert len(top_entries("fruit-drop", games.CONTRACTS)) == 2
    assert top_entries("framehopper", games.CONTRACTS) == []
    save_map(folder, "2.txt")
    assert main(["level", "check", str(folder)]) == 2
    assert "a pack is for one" in capsys.readouterr().err


def test_its_pack_is_dropped_and_its_level_watched(player, home, tmp_path):
    player.start("framehopper")
    drop(player, (path := save_map(tmp_path / "boards", "1.txt", BOARD.format(7))).parent)
    assert (player.view.game.id, player.state()["level"]) == ("fruit-drop", 7)
    assert (home / "levels/boards/1.txt").exists()
    player.play("fruit-drop", level=str(path), watch=True)
    path.write_text(BOARD.format(12))
    player.wait(60)
    assert player.state()["level"] == 12
