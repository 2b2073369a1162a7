"""From a new save to the credits, on the keyboard, through the real menus and save file."""

from arcade_suite.games.framehopper.levels.load import ACTS
from tests.games.framehopper.views.hands import confirm, follow_route, screen, until, written

MOST_DRAW_CALLS = 12


def test_from_the_title_to_the_credits_with_a_quit_in_the_middle(player):
    lines = 0

    def look_now_and_then():
        nonlocal lines
        lines += 1
        if lines % 3 == 0:
            player.shell.draw()
            assert player.window.surface.draw_calls <= MOST_DRAW_CALLS

    player.start("framehopper")
    player.tap("enter", "enter")
    assert screen(player) == "Slides"
    player.tap(*["enter"] * 4)
    for act in ACTS:
        if act == "3b":
            before = player.view.campaign.progress
            player.reopen()
            player.start("framehopper")
            player.tap("enter")
            assert "CONTINUE" in written(player)
            assert player.view.campaign.progress == before
            player.tap("enter")
        assert screen(player) == "WorldMap"
        assert f"WORLD {act[0]}-{act[1].upper()}" in written(player)
        player.tap("enter")
        assert screen(player) == "HelperSelect"
        confirm(player)
        follow_route(player, act, look_now_and_then)
        assert (player.view.journey.level, player.state()["deaths"]) == (act, 0)
        until(player, "ActClear")
        assert ("GOLDEN FRAME!" if act[1] == "c" else "ACT CLEAR!") in written(player)
        player.tap("enter")

    campaign = player.view.campaign
    assert (campaign.frames, sorted(campaign.progress.records)) == (5, list(ACTS))
    assert (screen(player), player.host.mixer.song) == ("Slides", "framehopper-ending")
    seen = []
    while screen(player) == "Slides":
        player.wait(90)
        seen.append(written(player))
        player.tap("enter")
    assert "THAT'S A WRAP" in seen[0] and "THE END" in seen[-1]
    assert f"FINAL SCORE {campaign.progress.score}" in seen[-1]
    assert screen(player) == "Title"
