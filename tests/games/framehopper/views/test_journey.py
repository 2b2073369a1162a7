"""From a new save to the credits, on the keyboard, through the real menus and save file."""

import pytest

from arcade_suite.core.run import Run
from arcade_suite.core.script import load_script
from arcade_suite.core.storage import Storage
from arcade_suite.games.framehopper.campaign import Campaign
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS, SCENES, route_path
from arcade_suite.games.framehopper.rules.gadgets import spell_gadgets
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.standing import BOSS_ACTS, REEL_SCENES
from tests.games.framehopper.views.hands import (
    KEYS,
    Gamepad,
    Keyboard,
    confirm,
    follow_route,
    hold,
    screen,
    until,
    written,
)

MOST_DRAW_CALLS = 12


def test_from_the_title_to_the_credits_with_a_quit_in_the_middle(player):
    lines = 0

    def look_now_and_then():
        nonlocal lines
        lines += 1
        if lines % 8 == 0:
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
        assert f"WORLD {act[0]}-{act[1:].upper()}" in written(player)
        player.tap("enter")
        assert screen(player) == "HelperSelect"
        confirm(player)
        follow_route(player, act, look_now_and_then)
        assert (player.view.journey.level, player.state()["deaths"]) == (act, 0)
        until(player, "ActClear")
        assert ("GOLDEN FRAME!" if act[1] == "c" else "ACT CLEAR!") in written(player)
        player.tap("enter")

    campaign = player.view.campaign
    assert (campaign.frames, sorted(campaign.progress.records)) == (5, sorted(ACTS))
    assert (screen(player), player.host.mixer.song) == ("Slides", "framehopper-ending")
    seen = []
    while screen(player) == "Slides":
        player.wait(90)
        seen.append(written(player))
        player.tap("enter")
    assert "THAT'S A WRAP" in seen[0] and "THE END" in seen[-1]
    assert f"FINAL SCORE {campaign.progress.score}" in seen[-1]
    assert screen(player) == "Title"


def test_continue_goes_on_from_the_checkpoint_where_the_game_was_quit(player):
    player.start("framehopper")
    player.view.campaign.see_opening()
    player.view.journey.start("1a", Form.GLIDER)
    for line in load_script(route_path("1a"), FRAMEHOPPER).lines:
        if not player.view.campaign.progress.checkpoints:
            hold(player, line.ticks, *(KEYS.get(action, action) for action in line.held))
    place = player.view.rules.respawn_point
    player.reopen()
    player.start("framehopper")
    player.tap("enter", "enter")
    assert place.kind == "checkpoint" and player.state()["player"]["x"] == place.x


@pytest.mark.parametrize("scene", ["3a2", "5a2"])
def test_going_on_from_a_checkpoint_keeps_keys_and_open_locks_even_after_another_scene(scene):
    campaign, seen = Campaign(Storage(None)), set()
    run = Run(FRAMEHOPPER, campaign.setup(scene, Form.SPIN))
    campaign.begin(run.setup, world := run.rules)
    for line in load_script(route_path(scene), FRAMEHOPPER).each_tick():
        run.step(line.held)
        campaign.follow(world)
        if (left := campaign.progress.checkpoints.get(scene)) and left.gadgets not in seen:
            seen.add(left.gadgets)
            campaign.setup("1a", Form.GLIDER)
            resumed = Run(FRAMEHOPPER, campaign.setup(scene, left.helper)).rules
            assert (resumed.keys, spell_gadgets(resumed)) == (world.keys, spell_gadgets(world))
            assert (resumed.respawn_point, resumed.helper) == (world.respawn_point, Form.SPIN)
    assert any("lock" in gadgets for gadgets in seen)


def test_the_boss_rush_opens_after_the_ending_and_runs_to_its_card(player):
    player.start("framehopper")
    player.tap("enter")
    assert "BOSS RUSH" not in written(player)
    player.view.campaign.choose(cleared_acts=list(ACTS))
    player.view.journey.show_title()
    player.view.menu.focus = player.view.menu.items[-1]
    confirm(player)
    for act in BOSS_ACTS:
        follow_route(player, act)
        until(player, "ActClear")
        confirm(player)
    assert "BOSS RUSH ALL FIVE, IN ONE TAKE! NEW BEST!" in written(player)
    assert player.view.campaign.progress.rush_ticks > 3 * 3600


def test_every_reel_adds_a_page_to_the_ending(player):
    player.start("framehopper")
    pages = []
    for missing in (1, 0):
        player.view.campaign.choose(reels=dict.fromkeys(REEL_SCENES, 7) | {"1a": 7 - missing})
        player.view.journey.show_ending()
        story, pages = player.top, [*pages, 0]
        while player.top is story:
            player.tap("enter")
            pages[-1] += 1
    assert pages == [4, 5]


@pytest.mark.parametrize("device", [Keyboard, Gamepad])
def test_every_stop_of_the_map_can_be_reached_by_the_arrows(player, device):
    player.start("framehopper")
    player.view.campaign.choose(cleared_acts=list(ACTS), reels=dict.fromkeys(REEL_SCENES, 7))
    player.view.journey.show_map()
    hand, menu = device(player), player.view.menu
    seen, edge = {menu.focus}, [menu.focus]
    while edge:
        item = edge.pop()
        for way in ("left", "right", "up", "down"):
            menu.focus = item
            hand.press(way)
            edge += {menu.focus} - seen
            seen.add(menu.focus)
    assert {item.label for item in seen if item.choose} >= set(SCENES)
