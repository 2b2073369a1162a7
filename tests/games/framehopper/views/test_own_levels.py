"""Your levels, dropping a map on the window, and `play --watch`."""

import os
import shutil
from pathlib import Path

import pytest

from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.records import Course
from tests.games.framehopper.levels.drawing import own_map, paint_sheet
from tests.games.framehopper.views.hands import (
    WALK,
    Gamepad,
    Keyboard,
    Mouse,
    drop,
    hold,
    picture,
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
    save_map(home / "levels", "about.txt", "Two levels for you.\n=======\nHave fun!")
    save_map(home / "levels", "route.txt", "game framehopper\n# A run.\n30 right run\n60\n")
    save_map(home / "levels", "tiles.json", '{"type": "tileset", "tiles": []}')
    save_map(home / "levels/tilesets", "mine.tsx", "<tileset/>")
    hand = open_shelf(player)
    assert [item.label for item in hand.menu.items] == ["SHORT HOP", "FROSTLIGHT", "BACK"]
    assert "NOT BEATEN YET" in written(player)
    hand.pick("Short hop")
    hold(player, 120, "right")
    player.reopen()
    open_shelf(player)
    assert "SCORE: 1100 TIME: 0:01." in written(player)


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
        save_map(home / "levels", f"map {number + 5}.txt", WALK.replace("c", "S"))
    hand = open_shelf(player)
    hand.pick("Page 1/2 >")
    hand.pick("map 12")
    hand.pick("spin")
    assert player.view.journey.level.endswith("map 12.txt")
    hand.press("pause")
    hand.pick("Your levels")
    assert hand.menu.focus.label == "MAP 12"


def test_names_keep_their_accents_and_sort_beside_the_plain_letters(player, home):
    for name in ("zoo", "été", "çay"):
        save_map(home / "levels", f"{name}.txt")
    assert [item.label for item in open_shelf(player).menu.items[:3]] == ["ÇAY", "ÉTÉ", "ZOO"]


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


def test_the_chosen_level_has_a_picture(player, home):
    for theme in ("cave", "meadow"):
        save_map(home / "levels", f"{theme}.txt", f"theme: {theme}\n---\n{WALK}")
    hand, skies = open_shelf(player), []
    for _ in range(2):
        player.wait(SECOND)
        skies.append(sum(picture(player).getpixel((14, 152))[:3]))
        hand.press("down")
    assert skies[0] < 300 < skies[1]


def test_a_repainted_tileset_is_reloaded_too(player, tmp_path):
    path = save_map(tmp_path, "own.tmx", own_map(16))
    paint_sheet(tmp_path, 16, "red")
    player.play("framehopper", level=str(path), watch=True)
    assert picture(player).getpixel((128, 186))[:3] == (255, 0, 0)
    os.utime(paint_sheet(tmp_path, 16, "blue"), (1, 1))
    player.wait(SECOND)
    assert picture(player).getpixel((128, 186))[:3] == (0, 0, 255)


def three_levels(folder):
    for name in ("1", "2", "10"):
        save_map(folder, f"{name}.txt", WALK.replace("c", "c" * int(name)).replace("#", "##"))
    return save_map(folder, "pack.toml", 'title = "Trio"\nauthor = "A maker"').parent


def clear(player, hand):
    hold(player, 240, "right")
    until(player, "ActClear")
    hand.pick("Continue")


@pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])
def test_a_dropped_pack_is_installed_and_played_to_its_ending(player, home, tmp_path, device):
    sent = Path(shutil.make_archive(tmp_path / "trio", "zip", three_levels(tmp_path / "theirs")))
    player.play("pixel-arena")
    drop(player, sent)
    sent.unlink()
    assert "TRIO 1/3" in written(player)
    clear(player, device(player))
    assert player.view.journey.level == f"{home / 'levels/trio'}::2.txt"

    player.reopen()
    open_shelf(player)
    hand = device(player)
    assert "trio BY A MAKER 1 OF 3 CLEARED." in written(player)
    hand.pick("Trio")
    assert [(item.label, bool(item.choose)) for item in hand.menu.items[:3]] == [
        ("1", True),
        ("2", True),
        ("10", False),
    ]
    hand.pick("2")
    clear(player, hand)
    clear(player, hand)
    until(player, "Finale")
    assert "THE END TRIO BY A MAKER LEVELS 3 BEST SCORES 4300" in written(player)
    hand.pick("Continue")
    hand.pick("Back")
    assert hand.menu.focus.label == "TRIO" and "3/3" in written(player)


def test_a_pack_dropped_again_goes_on_where_it_was_left(player, home, tmp_path):
    player.shell.show_launcher()
    drop(player, folder := three_levels(tmp_path / "trio"))
    clear(player, Keyboard(player))
    drop(player, folder)
    assert "TRIO 2/3" in written(player) and len(list((home / "levels").iterdir())) == 1


def test_a_pack_given_as_the_level_plays_in_order_and_saves_nothing(player, home, tmp_path):
    player.play("framehopper", level=str(three_levels(tmp_path / "trio")))
    for _ in range(3):
        clear(player, Keyboard(player))
    assert screen(player) == "Finale" and not (home / "framehopper.json").exists()


def test_a_broken_level_stops_its_pack_with_the_cause(player, tmp_path):
    save_map(folder := three_levels(tmp_path / "trio"), "2.txt", "..E\n###")
    player.start("framehopper")
    drop(player, folder)
    clear(player, hand := Keyboard(player))
    assert hand.menu.focus.label == "2" and "no start" in written(player)


def test_a_plain_subfolder_has_every_level_open_and_may_hold_packs(player, home):
    for name in ("a.txt", "b.txt"):
        save_map(home / "levels/mine", name)
    three_levels(home / "levels/mine/theirs")
    (hand := open_shelf(player)).pick("mine")
    assert [item.label for item in hand.menu.items if item.choose] == ["A", "B", "TRIO", "BACK"]


def test_a_sign_names_the_players_own_button_and_other_text_stays_text(player, tmp_path):
    path = save_map(tmp_path, "sign.txt", "sign: {Jump} {0} {x.y} 5%\n---\n@i....E\n#######")
    player.play("framehopper", "130", level=str(path))
    assert font.printable("[Z] {0} {X.Y} 5%") in written(player)
