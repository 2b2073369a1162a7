"""Your levels, dropping a map on the window, and `play --watch`."""

import os

import pytest

from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.records import Course
from tests.games.framehopper.views.hands import (
    WALK,
    Keyboard,
    drop,
    hold,
    save_map,
    screen,
    until,
    written,
)

SECOND = 60
FIELD = ".@........E\n###########\n"


def open_shelf(player):
    player.start("framehopper")
    player.tap("enter")
    hand = Keyboard(player)
    hand.pick("Your levels")
    return hand


def resave(path, text):
    before = path.stat().st_mtime_ns
    path.write_text(text)
    os.utime(path, ns=(before + 10**9,) * 2)


def test_the_folders_maps_are_listed_by_name_and_keep_their_records(player, home):
    save_map(home / "levels", "hop.TXT", f"name: Short hop\n---\n{WALK}")
    save_map(home / "levels", "notes.md", "not a map")
    hand = open_shelf(player)
    assert [item.label for item in hand.menu.items] == ["SHORT HOP", "BACK"]
    assert "NOT BEATEN YET" in written(player)
    hand.pick("Short hop")
    hand.pick("glider")
    hold(player, 120, "right")
    player.reopen()
    open_shelf(player)
    assert "BEST SCORE: 1100 BEST TIME: 0:01." in written(player)


def test_a_broken_map_is_listed_with_its_error(player, home):
    save_map(home / "levels", "cut.tmx", "<map><layer")
    save_map(home / "levels", "lost.txt", "..E\n###")
    hand = open_shelf(player)
    for name, cause in (("cut", "cut.tmx"), ("lost", "no start")):
        hand.pick(name)
        assert screen(player) == "Shelf"
        assert "BROKEN" in written(player) and cause in written(player)


def test_a_long_list_has_pages_and_keeps_its_place(player, home):
    for number in range(8):
        save_map(home / "levels", f"map {number}.txt")
    hand = open_shelf(player)
    hand.pick("Page 1/2 >")
    hand.pick("map 7")
    hand.pick("spin")
    assert player.view.journey.level.endswith("map 7.txt")
    hand.press("pause")
    hand.pick("Your levels")
    assert hand.menu.focus.label == "MAP 7"


def test_names_keep_their_accents_and_sort_beside_the_plain_letters(player, home):
    for name in ("zoo", "été", "çay"):
        save_map(home / "levels", f"{name}.txt")
    assert [item.label for item in open_shelf(player).menu.items] == ["ÇAY", "ÉTÉ", "ZOO", "BACK"]


def test_a_dropped_map_plays_at_once_and_a_broken_one_leaves_the_game_as_it_was(player, tmp_path):
    player.start("framehopper")
    drop(player, good := save_map(tmp_path, "é gift.txt"))
    assert (screen(player), player.view.journey.level) == ("Play", str(good))
    for name in ("lost.txt", "photo.png"):
        drop(player, save_map(tmp_path, name, "..E\n###"))
        assert name in "".join(player.read()), "a long path may wrap anywhere"
    hold(player, 120, "right")
    until(player, "ActClear")
    assert player.view.campaign.best(Course.of(str(good), read_level(good))).score == 1100


def test_a_save_is_reloaded_within_a_second_with_the_hero_in_place(player, tmp_path):
    path = save_map(tmp_path, "live.txt", FIELD)
    player.play("framehopper", "30 right\n10", level=str(path), watch=True)
    before = player.state()["player"]
    resave(path, FIELD.replace(".E", "WE"))
    player.wait(SECOND)
    assert [enemy["kind"] for enemy in player.state()["enemies"]] == ["walker"]
    assert player.state()["player"] == before
    assert "RELOADED" in written(player)


def test_a_broken_save_shows_its_error_while_the_last_good_map_stays_in_play(player, tmp_path):
    path = save_map(tmp_path, "live.txt", FIELD)
    player.play("framehopper", level=str(path), watch=True)
    resave(path, FIELD.replace("@", "?"))
    hold(player, SECOND, "right")
    assert "CANNOT BE PLAYED" in written(player) and "live.txt" in written(player)
    assert player.state()["player"]["x"] > 90
    path.unlink()
    player.wait(SECOND)
    assert player.state()["status"] == "playing"
    save_map(tmp_path, "live.txt", FIELD)
    player.wait(SECOND)
    assert "CANNOT BE PLAYED" not in written(player)


def test_a_watched_game_waits_for_the_designer_and_reloads_meanwhile(player, tmp_path):
    path = save_map(tmp_path, "live.txt", FIELD)
    player.play("framehopper", "5", level=str(path), watch=True)
    player.send("on_deactivate")
    resave(path, FIELD.replace("@..", "@.W"))
    player.wait(5 * SECOND)
    assert (len(player.state()["enemies"]), player.view.rules.tick) == (1, 5)
    player.send("on_activate")
    hold(player, 10, "left")
    assert player.view.rules.tick == 15


def test_a_hero_who_is_built_over_comes_out_on_top(player, tmp_path):
    path = save_map(tmp_path, "live.txt", "." * 11 + "\n" + FIELD)
    player.play("framehopper", "40 right\n10", level=str(path), watch=True)
    resave(path, "." * 11 + "\n.@.######.E\n###########")
    player.wait(SECOND)
    assert player.state()["player"]["y"] == 16


def test_a_map_dropped_on_the_launcher_plays(player, tmp_path):
    player.shell.show_launcher()
    drop(player, path := save_map(tmp_path, "gift.txt"))
    assert (screen(player), player.view.journey.level) == ("Play", str(path))


@pytest.mark.parametrize("game", ["framehopper", "pixel-arena"])
def test_a_drop_that_comes_to_nothing_leaves_a_game_paused(player, tmp_path, game):
    player.play(game)
    player.send("on_deactivate")
    drop(player, save_map(tmp_path, "lost.txt", "..E\n###"))
    assert player.host.paused
