"""Two games share the `level` command and the player's folder, and each gets its own levels."""

from arcade_suite.cli.main import main
from arcade_suite.games import CONTRACTS
from arcade_suite.making.packs import Place
from arcade_suite.making.shelf import top_entries
from tests.games.framehopper.views.hands import save_map


def new_board(path):
    assert main(["level", "new", str(path), "--game", "fruit-drop"]) == 0
    return path


def test_each_game_lists_its_own(home):
    folder = home / "levels"
    boards = [new_board(folder / name) for name in ("a.tmx", "b.txt")]
    new_board(folder / "boards/1.txt")
    walk = save_map(folder, "walk.txt")
    assert top_entries("fruit-drop", CONTRACTS) == [folder / "boards", *map(Place, boards)]
    assert top_entries("framehopper", CONTRACTS) == [Place(walk)]


def test_a_pack_is_for_one_game(tmp_path, capsys):
    new_board(tmp_path / "mixed/1.txt")
    save_map(tmp_path / "mixed", "2.txt")
    assert main(["level", "check", str(tmp_path / "mixed")]) == 2
    assert "a pack is for one" in capsys.readouterr().err
