"""Ghosts and assisted records, as the player sees them."""

from PIL import ImageChops

from tests.games.framehopper.views.hands import drop, hold, picture, save_map, until, written


def win(player, path):
    drop(player, path)
    hold(player, 120, "right")
    until(player, "ActClear")


def test_the_ghost_of_the_best_run_races_on_the_next_day_unless_it_is_switched_off(
    player, tmp_path
):
    path = save_map(tmp_path, "mine.txt")
    player.start("framehopper")
    win(player, path)
    player.reopen()
    player.start("framehopper")
    drop(player, path)
    player.wait(60)
    haunted = picture(player)
    player.tap("escape")
    player.choose("Options")
    player.choose("Race my ghost")
    player.host.pages.close()
    left, _, right, _ = (
        ImageChops.difference(haunted, picture(player)).crop((0, 150, 256, 178)).getbbox()
    )
    margin = (256 - 9 * 16) // 2
    assert right - left <= 20
    assert abs((left + right) / 2 - margin - (8 + 80)) <= 4, "a second's walk from the start"


def test_a_run_that_was_slowed_for_a_moment_is_marked(player, home):
    path = save_map(home / "levels", "mine.txt")
    player.start("framehopper")
    drop(player, path)
    player.host.settings.game_speed = 50
    player.wait(10)
    player.host.settings.game_speed = 100
    hold(player, 120, "right")
    until(player, "ActClear")
    assert "ASSISTED" in written(player)
    player.tap("enter")
    assert "ASSISTED" in written(player)
    win(player, path)
    assert "ASSISTED" not in written(player)
    player.tap("enter")
    assert "ASSISTED" not in written(player)
