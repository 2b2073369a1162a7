"""A maker's boards in the real shell: watched, dropped, packed and recorded."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from tests.games.framehopper.views.hands import drop
from tests.games.fruit_drop.editor.boards import AT_ONCE, ROCKET, save, text


def toasts(player):
    return " ".join(player.host.overlay.toasts)


def win(player):
    player.wait(2)
    player.shell.finish_script()
    player.view.play_screen.send("swap", 0, 0, 0, 1)
    player.wait(2)
    player.shell.finish_script()
    assert player.state()["status"] == "won"


def test_a_save_reloads_and_a_bad_one_says_why(player, heart):
    good = heart.read_text()
    player.play("fruit-drop", level=str(heart), watch=True)
    heart.write_text(good.replace('value="20"', 'value="9"'))
    player.wait(30)
    assert player.state()["moves"] == 9
    for bad, why in ((good.replace('"20"', '"200"'), "from 1 to 99"), (good[:300], "cut short")):
        heart.write_text(bad)
        player.wait(30)
        assert why in toasts(player) and player.state()["moves"] == 9 and player.view.playing
    heart.write_text(good)
    player.wait(30)
    assert player.state()["moves"] == 20


def test_a_dropped_board_is_played_and_a_bad_one_says_why(player, heart):
    player.start("framehopper")
    drop(player, save("bad.txt", text(moves=9).replace("game: fruit-drop", "")))
    assert "game: fruit-drop" in toasts(player) and player.view.game.id == "framehopper"
    drop(player, heart)
    assert (player.view.game.id, player.state()["goal"]) == ("fruit-drop", 8000)


def test_a_pack_is_zipped_dropped_and_goes_on_where_it_was_left(suite, player):
    for moves in (1, 2):
        save("board.txt", text(ROCKET, moves=10 + moves, **AT_ONCE))
        suite(f"level convert board.txt picnic/{moves}.{'tmx' if moves == 1 else 'txt'}")
    assert suite("level pack picnic picnic.zip")[0] == 0
    shutil.rmtree("picnic")
    with ZipFile("picnic.zip") as zipped:
        art = [f"tilesets/fruit-drop-pieces.{suffix}" for suffix in ("png", "tsx")]
        assert zipped.namelist() == ["1.tmx", "2.txt", "pack.toml", *art]
    assert suite("level check picnic.zip")[1].endswith("2.txt: ok\npicnic.zip: ok\n")
    assert suite("level solve picnic.zip --seconds 0.001")[1].count("can be won") == 2
    for moves in (11, 12):
        drop(player, Path("picnic.zip"))
        player.wait()
        assert player.state()["moves"] == moves
        win(player)
        outcome = player.view.campaign.outcome
        player.reopen()
    assert outcome.completed.title == "picnic"


def test_a_recording_replays_without_its_board(suite, player):
    path = save("a.txt", text(ROCKET, "..!..X..", fuses=4, **AT_ONCE))
    player.play("fruit-drop", level=str(path), seed=5)
    win(player)
    save("run.txt", player.view.run.recording())
    path.unlink()
    status, said = suite("simulate fruit-drop --script run.txt")
    assert status == 0 and json.loads(said) == player.state()
