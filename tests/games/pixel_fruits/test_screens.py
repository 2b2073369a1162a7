"""The real view in the hidden window."""

import math
from random import Random

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.games.pixel_fruits.campaign import SAVE, Save
from arcade_suite.games.pixel_fruits.rules import events
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.stage.screens import READING_TICKS
from tests.games.pixel_fruits.helpers import KAI, SEA, Trial

HINT = "WASD / arrows to move • E to interact • Z/X fruit skills • Space to attack."
VETERAN = {"level": 33, "fruit": "Stretch Fruit", "quest": "Jungle Patrol", "defeated": 1}


def text(player):
    return " ".join(player.read())


def me(player):
    return player.state()["player"]


def open_page(player, number):
    player.click(*player.view.play_screen.hud.layout.buttons[number].center)
    player.wait(15)


def test_the_crew_card_and_the_first_screen(player):
    player.start("pixel-fruits")
    atlas = player.view.canvas.textures.atlas.size
    card = text(player)
    assert (
        "Pixel Fruits A colorful top-down pirate adventure. Choose a crew and set sail across a "
        "world of islands, quests, bosses, swords, and mysterious fruits."
    ) in card
    assert "Marines Coming soon. This faction is locked in the first build. Unavailable" in card
    assert "Continue" not in card
    player.choose("Unavailable")
    assert player.view.run is None
    player.choose("Choose Pirates")
    assert {
        *("Level 1", "250 Beli", "HP 100/100", "No Fruit", "EXP 0/175", "Stat points: 0"),
        *("ACTIVE QUEST", "Talk to Pirate Jay at the docks.", HINT),
        *("Backpack", "Quests", "Map", "Shop"),
    } <= set(player.read())
    player.tap("space")
    assert "Move closer to an enemy." in player.read()
    open_page(player, 1)
    assert "No active quest. Visit a quest giver." in player.read()
    for title in ("Map", "Shop", "Backpack"):
        player.tap("right")
        assert title in player.read()
    assert player.view.canvas.textures.atlas.size == atlas  # Growing it would stall the game.


def test_a_saved_voyage_is_replaced_only_after_a_question(small):
    small.start("pixel-fruits")
    small.view.campaign.rest(Trial(level=7).voyage)
    small.shell.start(small.view.game, resumed=True)
    assert me(small)["level"] == 7
    small.tap("escape")
    small.choose("Restart")
    small.choose("Choose Pirates")
    assert "It replaces your saved voyage, at level 7 with 250 Beli." in text(small)
    small.tap("enter")
    assert "Continue voyage • Level 7" in small.read()
    small.choose("Choose Pirates")
    small.choose("Start over")
    assert me(small)["level"] == small.view.campaign.saved(SEA).level == 1


def test_the_menus_show_the_voyage_and_hold_it_still(small):
    small.play("pixel-fruits", options=VETERAN | {"x": 500, "y": 800})
    small.tap("tab")
    frozen = small.state()
    assert (
        "Equipped Fruit Stretch Fruit • Common Z: Stretch Barrage, 127 damage "
        "X: Elastic Bazooka, 141 damage Equipped Sword Rusty Cutlass Power 8 • 84 damage a hit "
        "Materials Bandit Tokens ×16"
    ) in text(small)
    small.tap("right")
    assert (
        "Jungle Patrol Goal Defeat 4 jungle monkeys Progress 1/4 Reward 200 Beli and 150 EXP"
    ) in text(small)
    small.tap("right")
    assert "Desert Oasis Level 30+ Unlocked Frozen Outpost Level 60+ Locked" in text(small)
    assert (small.read().count("Unlocked"), small.read().count("Locked")) == (3, 7)
    small.tap("right")
    assert "Stock rotates between islands. Buy a fruit or sword with Beli." in text(small)
    assert "Wano Katana 2500 Beli • Power 20" in text(small)
    small.wait(60)
    assert small.state() == frozen
    small.tap("enter")
    assert "Not enough Beli." in small.read()
    small.tap("tab")
    assert small.view.playing


def test_by_mouse_alone(small):
    small.play("pixel-fruits", options={"beli": 2500})
    layout = small.view.play_screen.hud.layout
    x, y = layout.stick.center
    small.mouse("press", x, y)
    small.mouse("drag", x - 300, y)
    small.wait(30)
    assert me(small)["x"] == pytest.approx(350 - 95)
    small.mouse("drag", x, y - layout.stick.width * 0.15)
    small.wait(30)
    small.mouse("release", x, y)
    small.wait(30)
    assert me(small)["y"] == pytest.approx(800 - 95 / 2)
    small.click(layout.cluster.left + 35, layout.cluster.bottom - 35)
    assert small.state()["quest"]["title"] == "Bandit Trouble"

    open_page(small, 3)
    small.look()
    katana = small.view.menu.items[-1]
    small.click(*katana.rect.center)  # It lies below the box, out of sight.
    assert me(small)["sword"] == "Rusty Cutlass"
    assert small.view.menu is None  # The click fell on the backdrop, which closes the menu.
    open_page(small, 3)
    small.look()
    katana = small.view.menu.items[-1]
    for gesture, height in (("press", 350), ("drag", 150), ("release", 150)):
        small.mouse(gesture, katana.rect.center_x, height)
    small.look()
    assert me(small)["beli"] == 2500
    small.click(*katana.rect.center)
    assert (me(small)["sword"], me(small)["beli"]) == ("Wano Katana", 0)
    small.choose("close")
    small.click(*layout.pause.center)
    assert small.host.paused


def test_by_gamepad_alone(small):
    pad = small.plug()
    small.start("pixel-fruits")
    pad.tap("a")
    pad.tilt(-0.6)
    small.wait(60)
    pad.tilt(0)
    small.wait()
    assert 40 < 350 - me(small)["x"] < 150
    assert "Stick to move • A to interact • Y/B fruit skills • X to attack." in small.read()
    small.view.rules.pirate.beli = 2500
    pad.tap("back", "leftshoulder", "down", "down", "down", "a")
    small.wait()
    assert me(small)["sword"] == "Coral Saber"
    pad.tap("b")
    small.wait()
    assert small.view.playing
    assert "Equip a fruit" not in text(small)
    pad.tap("start")
    assert small.host.paused


def test_hints_follow_the_bindings_and_the_controls_can_be_hidden(small):
    small.host.settings.keys["pixel-fruits"] = {
        name: (key,)
        for name, key in zip(("up", "left", "down", "right", "menus"), "ijklm", strict=True)
    }
    small.host.settings.on_screen_controls["pixel-fruits"] = False
    small.play("pixel-fruits")
    assert "IJKL to move • E to interact" in text(small)
    assert "Space" not in small.read()
    x, y = small.view.play_screen.hud.layout.stick.center
    small.mouse("press", x + 40, y)
    small.wait(10)
    assert me(small)["x"] == 350
    small.tap("m")
    assert "Equipped Sword" in small.read()


def test_a_first_fight_makes_no_texture_and_takes_few_draw_calls(small):
    small.play("pixel-fruits", options=VETERAN | {"x": 1200, "y": 520, "hp": 16, "exp": 2560})
    small.look()
    made = len(small.view.canvas.textures)
    seen = set()
    for keys in (["space"], ["z"], [], [], [], ["x"], [], [], ["a"], ["w"], ["d"], ["e"]):
        small.down(*keys)
        for _ in range(4):
            small.wait(5)
            seen |= set(small.read())
            assert small.window.surface.draw_calls <= 12
        small.up(*keys)
    assert {"-84", "-127", "LEVEL UP!", "Stretch Barrage!", "+90 Beli"} <= seen
    assert len(small.view.canvas.textures) == made


def test_the_pirate_flashes_white_when_hurt_unless_flashing_is_off(small):
    def whiteness():
        small.view.restart()
        bandit = small.view.rules.crowd.wake(0)
        bandit.position = (420 + 34, 800)
        small.wait(2)
        return min(small.look().getpixel((314, 182)))

    small.play("pixel-fruits", options={"x": 420, "y": 800})
    small.host.settings.screen_shake = False
    assert whiteness() > 215
    small.host.settings.flashing = False
    assert whiteness() < 100


@pytest.mark.parametrize("dy", [0, -8, -20])
def test_a_giver_does_not_hide_a_pirate_who_stands_on_their_spot(small, dy):
    def vest(x, y):
        small.play("pixel-fruits", options={"x": x, "y": y})
        screen, view = small.view.play_screen, small.view
        x, y = screen.world.on_screen(view.rules, screen.feedback, view.rules.pirate.position)
        return small.look().getpixel(
            (round(x * view.canvas.scale), round((y + 8) * view.canvas.scale))
        )

    assert vest(240, 745 + dy) == pytest.approx(vest(350, 800), abs=12)


def test_handing_in_a_quest_ends_the_call_to_return(small):
    small.play(
        "pixel-fruits", options={"x": 240, "y": 760, "quest": "Bandit Trouble", "defeated": 3}
    )
    toasts = small.view.context.toasts
    small.view.play_screen.react(events.Advanced(small.view.rules.log.errand))
    (call,) = toasts
    small.tap("e")
    assert "Return" in call and toasts and call not in list(toasts)


def test_the_camera_centres_the_pirate_until_the_world_ends(small):
    small.play("pixel-fruits", options={"x": 1400, "y": 700})
    view = small.view

    def on_screen():
        return view.play_screen.world.on_screen(
            view.rules, view.play_screen.feedback, view.rules.pirate.position
        )

    assert math.dist(on_screen(), view.canvas.rect.center) < 2
    small.down("a", "w")
    small.wait(700)
    assert on_screen() == pytest.approx((110, 230), abs=2)


def test_nothing_breaks_under_random_input(small):
    random, pad = Random(7), small.plug()
    keys = [*"wasdezx", "space", "tab", "tab", "enter", "backspace", "up", "down", "left"]
    small.start("pixel-fruits")
    view = small.view
    for step in range(900):
        place = random.uniform(0, view.canvas.width), random.uniform(0, view.canvas.height)
        random.choice(
            [
                lambda: small.down(random.choice(keys)),
                lambda: small.up(*keys),
                lambda: pad.tap(random.choice(["a", "b", "x", "y", "back", "rightshoulder"])),
                lambda: pad.tilt(random.uniform(-1, 1), random.uniform(-1, 1)),
                lambda at=place: small.mouse(random.choice(["press", "drag", "release"]), *at),
                lambda at=place: small.click(*at),
                lambda: small.send("on_mouse_scroll", 300, 200, 0, random.choice([-2, 2])),
            ]
        )()
        if step % 100 == 99:
            small.send("on_deactivate")
            small.send("on_activate")
        if step % 400 == 399:
            small.resize(*random.choice([(360, 640), (360, 360)]))
        if small.host.paused:
            small.tap("escape")
        small.wait()
        if step % 12 == 0:
            small.shell.draw()
    assert view.run.tick > 100


def test_the_launcher_shows_what_was_earned_just_before_leaving(player):
    player.start("pixel-fruits")
    player.tap("enter")
    player.view.rules.pirate.beli = 355
    player.shell.show_launcher()
    assert "355 Beli  ·  Captains 0 of 8" in player.read()


def test_leaving_for_the_launcher_does_not_overwrite_another_copys_voyage(player, home):
    player.start("pixel-fruits")
    player.tap("enter")
    player.view.rules.pirate.beli = 355
    Storage(home).save(SAVE, Save(Progress(level=7)))
    player.shell.show_launcher()
    assert Storage(home).load(SAVE).voyage.level == 7
    assert "355" in (home / "pixel-fruits.json.other-1").read_text()


@pytest.mark.parametrize(
    ("answer", "sword"), [("Keep the Soul Cane", "Soul Cane"), ("Buy it anyway", "Wano Katana")]
)
def test_the_shop_compares_and_asks_before_a_downgrade(small, answer, sword):
    small.play("pixel-fruits", options={"beli": 9000, "sword": "Soul Cane"})
    small.tap("tab", "left", *["down"] * 4)
    small.wait(20)
    assert "-7 power against your Soul Cane" in small.read()
    small.tap("enter")
    assert "The Wano Katana (Power 20) would replace your Soul Cane (Power 27)." in text(small)
    small.choose(answer)
    small.wait()
    assert (me(small)["sword"], me(small)["beli"]) == (
        sword,
        9000 if sword == "Soul Cane" else 6500,
    )


def test_the_last_captain_has_a_bar_and_brings_the_ending_and_play_goes_on(small):
    *others, (last, at) = ((kind, home.position) for kind, home in SEA.captains.items())
    fallen = " / ".join(kind for kind, _ in others)
    place = {"x": round(at[0]), "y": round(at[1]) + 60}
    small.play("pixel-fruits", options={"level": 9999, "fallen": fallen, "ticks": 216_000} | place)
    small.wait(12)
    assert "Shogun Kurogane" in small.read() and small.host.mixer.song == "pixel-fruits-wano"
    small.down("space")
    for _ in range(200):
        if small.view.menu is None:
            small.wait(10)
    small.up("space")
    assert small.state()["status"] == "won" and last in small.state()["fallen"]
    assert SEA.ending in text(small) and "TIME 60:" in text(small)
    small.wait(READING_TICKS)
    small.choose("Keep sailing")
    before = me(small)["x"]
    small.down("a")
    small.wait(200)
    assert small.view.menu is None and me(small)["x"] < before


def test_the_quest_panel_fades_over_a_quest_giver(small):
    small.play("pixel-fruits")
    small.wait(30)
    hud = small.view.play_screen.hud
    assert hud.fading[hud.layout.quest] == 1
    small.down("d")
    small.wait(35)
    small.up("d")
    small.wait(30)
    assert hud.fading[hud.layout.quest] == pytest.approx(0.6)


def test_a_menu_button_fades_over_an_enemy_and_returns_under_the_pointer(small):
    small.play("pixel-fruits")
    small.wait(30)
    hud = small.view.play_screen.hud
    button = hud.layout.buttons[-1]
    assert hud.fading[button] == pytest.approx(0.6) and hud.fading[hud.layout.status] == 1
    small.mouse("motion", *button.center)
    small.wait(30)
    assert hud.fading[button] == 1


def test_nothing_fades_for_those_on_another_island(player):
    player.play("pixel-fruits")
    player.wait(30)
    play = player.view.play_screen
    x, y = play.world.on_screen(player.view.rules, play.feedback, KAI)
    (button,) = (rect for rect in play.hud.layout.buttons if rect.contains(x, y))
    assert play.hud.fading[button] == play.hud.fading[play.hud.layout.cluster] == 1
