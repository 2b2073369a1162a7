import pytest

from arcade_suite.core.game import Setup
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.art import font
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS
from arcade_suite.games.framehopper.progress import SAVE, Progress
from arcade_suite.stage.launch import Launch
from tests.games.framehopper.views.hands import (
    Gamepad,
    Keyboard,
    Mouse,
    picture,
    save_map,
    screen,
    until,
    written,
)

DEVICES = pytest.mark.parametrize("device", [Keyboard, Gamepad, Mouse])


def at_the_menu(player, device=Keyboard, **progress):
    if progress:
        Storage(player.folder).save(SAVE, Progress(**progress))
    player.start("framehopper")
    hand = device(player)
    assert "PRESS START / TAP" in written(player)
    hand.press("confirm")
    return hand


@DEVICES
def test_one_device_alone_goes_from_the_title_into_an_act_and_out_again(player, device):
    hand = at_the_menu(player, device)
    for label, following in (
        ("Start", "Slides"),
        ("Next", "Slides"),
        ("Skip", "WorldMap"),
        ("1a", "HelperSelect"),
        ("Back", "WorldMap"),
        ("1a", "HelperSelect"),
        ("climber", "Play"),
    ):
        hand.pick(label)
        assert screen(player) == following
    assert player.view.run.setup.options["helper"] == "climber"
    start = player.state()["player"]
    hand.hold(20, "right")
    hand.hold(8, "jump")
    assert player.state()["player"]["x"] > start["x"] + 20
    assert player.state()["player"]["y"] < start["y"] - 20
    hand.press("pause")
    assert "PAUSED" in written(player)
    hand.pick("World map")
    hand.pick("Back")
    hand.pick("Start")
    assert screen(player) == "WorldMap", "the opening shows only once"


@DEVICES
def test_one_device_alone_opens_every_page_of_the_title(player, device):
    hand = at_the_menu(player, device, cleared_acts=list(ACTS))
    for path, words, ways_out in (
        (["Your levels"], "FROSTLIGHT", ["Back"]),
        (["Story"], "NEXT", ["Skip"]),
        (["Options"], "INVINCIBILITY", ["Back"]),
        (["Options", "Comfort"], "GAME SPEED", ["Back", "Back"]),
        (["Controls"], "Z, K, SPACE", ["Back"]),
        (["Controls", "Change controls", "Gamepad"], "A, B", ["Back"] * 3),
        (["Ending", "Skip"], "BURROW BARON", ["Skip"]),
    ):
        for label in path:
            hand.pick(label)
        assert words in written(player)
        for label in ways_out:
            hand.pick(label)
        assert (screen(player), player.host.paused) == ("Title", False)


@DEVICES
def test_one_device_alone_shops_clears_a_level_and_loses_one(player, home, device):
    save_map(home / "levels", "a.txt", "@" + "c" * 30 + "D#\n" + "#" * 33)
    save_map(home / "levels", "b.txt")
    save_map(home / "levels", "c.txt", "@.E\n..#")
    hand = at_the_menu(player, device)
    hand.pick("Your levels")

    hand.pick("a")
    hand.hold(400, "right")
    hand.hold(2, "up")
    assert screen(player) == "Shop"
    for _ in range(2):
        hand.pick("Buy a life")
    assert (player.state()["lives"], player.state()["carrots"]) == (6, 0)
    hand.pick("Leave")
    hand.press("pause")
    hand.pick("Your levels")

    hand.pick("b")
    hand.hold(120, "right")
    until(player, "ActClear")
    hand.pick("Continue")

    hand.pick("c")
    until(player, "GameOver")
    assert player.host.mixer.song == "framehopper-game-over"
    hand.pick("Title screen")
    assert screen(player) == "Title"


def test_the_ending_needs_all_five_frames(player):
    at_the_menu(player, cleared_acts=list(ACTS[:-1])).pick("Ending")
    assert screen(player) == "Title"


def test_the_launchers_continue_goes_to_the_map_where_the_journey_stands(player):
    Storage(player.folder).save(
        SAVE, Progress(cleared_acts=["1a", "1a2"], act="1b", seen_opening=True)
    )
    player.shell.show_game(Launch(FRAMEHOPPER, Setup("framehopper"), resumed=True))
    assert screen(player) == "WorldMap" and "WORLD 1-B" in written(player)


def test_left_or_right_leads_from_each_stop_to_both_of_its_neighbours_on_the_road(player):
    at_the_menu(player, seen_opening=True).pick("Start")
    menu = player.view.menu
    for number, act in enumerate(ACTS):
        reached = set()
        for key in ("left", "right"):
            menu.focus = menu.items[number]
            player.tap(key)
            reached.add(menu.focus.label)
        assert reached | {act} == set(ACTS[max(number - 1, 0) : number + 2])


def test_down_leads_from_each_stop_to_its_islands_bonus_and_up_leads_back(player):
    at_the_menu(player, seen_opening=True, cleared_acts=list(ACTS)).pick("Continue")
    menu = player.view.menu
    for number, act in enumerate(ACTS):
        menu.focus = menu.items[number]
        player.wait()
        player.tap("down")
        assert menu.focus.label == f"{act[0]}x"
        player.tap("up")
        assert menu.focus.label == act


def test_a_locked_act_cannot_be_entered(player):
    hand = at_the_menu(player, seen_opening=True)
    hand.pick("Start")
    hand.pick("1b")
    assert screen(player) == "WorldMap"
    assert "NOT OPEN YET" in written(player)


def test_options_are_saved_and_reach_the_rules(player):
    hand = at_the_menu(player, seen_opening=True)
    hand.pick("Options")
    for label in (
        "Difficulty",
        "Infinite lives",
        "Invincibility",
        "Reduced flash",
        "Touch opacity",
    ):
        hand.pick(label)
    player.reopen()
    hand = at_the_menu(player)
    for label in ("Start", "1a", "glider"):
        hand.pick(label)
    chosen = {"difficulty": "challenge", "infinite-lives": "on", "invincible": "on"}
    assert chosen.items() <= player.view.run.setup.options.items()
    assert (player.view.campaign.progress.touch_opacity, player.host.settings.flashing) == (
        7,
        False,
    )
    player.shell.draw()
    assert player.view.context.hud.shown.lives == "∞"


def test_hints_follow_the_bindings_and_the_last_device(player):
    hand = at_the_menu(player, seen_opening=True)
    hand.pick("Start")
    hand.pick("1a")
    assert "HOLD [Z]" in written(player)
    player.host.settings.keys["framehopper"] = {"jump": ("lshift",)}
    player.host.save_settings()
    assert "HOLD [L SHIFT]" in written(player)
    Gamepad(player).press("right")
    assert "HOLD [X] TO SPIN" in written(player)
    player.host.settings.on_screen_controls["framehopper"] = True
    player.click(2, 2)
    assert "HOLD [B] TO SPIN" in written(player)


def test_a_title_left_alone_plays_stored_routes_and_saves_nothing(player, home):
    player.start("framehopper")
    until(player, "Demo")
    demo = player.top
    player.wait(600)
    assert demo._rules.hero.x > 1000 and not demo._rules.deaths
    assert (player.view.run, player.host.mixer.song) == (None, "framehopper-title")
    until(player, "Title", limit=1500)
    until(player, "Demo")
    assert player.top.act != demo.act
    player.tap("q")
    assert "YOUR LEVELS" in written(player)
    assert not list(home.glob("framehopper*"))


def test_each_page_of_the_story_moves_and_has_words_that_fit(player):
    from arcade_suite.games.framehopper.views.screens import story

    player.start("framehopper")
    for scene in (*story.OPENING, *story.ENDING):
        assert 0 < len(story.words_of(scene, player.view.strings)) <= 4
        assert len({tuple(scene(tick)) for tick in range(0, 300, 7)}) > 1, scene


def test_the_credits_roll_by_themselves_and_wait_at_the_end(player):
    player.start("framehopper")
    player.view.journey.show_credits()
    player.wait(60 * 60)
    assert "THE END" in written(player)


def test_the_font_has_every_letter_of_the_text():
    for key, text in Strings("framehopper", "en")._texts.items():
        text = text.replace("{", "").replace("}", "")
        assert font.printable(text) == text or key.startswith("standing."), key


@pytest.mark.parametrize("size", [(1280, 720), (400, 700)])
def test_the_picture_is_four_by_three_between_black_bars_and_never_smoothed(player, size):
    player.play("framehopper", "30", level="1a")
    player.resize(*size)
    window, console = player.look(), picture(player)
    left, _, right, _ = window.getbbox()
    assert console.size == (256, 240)
    assert right - left == min(size[0], size[1] * 4 // 3) and left == size[0] - right
    assert {color for _, color in window.getcolors()} == {color for _, color in console.getcolors()}


def test_the_debug_overlay_shows_the_hero_the_act_and_the_boss(player):
    player.play("framehopper", "10", level="1c")
    player.tap("f1")
    shown = " ".join(player.read()).lower()
    assert all(
        word in shown for word in ("position", "velocity", "state", "fps", "act 1c", "hp 5/5")
    )


@pytest.mark.parametrize(("keys", "stays"), [((), True), (("z",), False)])
def test_the_acts_banner_gets_out_of_the_way_of_a_jump(player, keys, stays):
    player.shell.show_game(Launch(FRAMEHOPPER, Setup("framehopper", "3a"), direct=True))
    player.wait(30)
    player.down(*keys)
    player.wait(24)
    assert ("THE GLITTER MINE" in written(player)) == stays
