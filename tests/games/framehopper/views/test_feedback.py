"""What is heard and felt, and the switches that calm it."""

import pytest

from arcade_suite.games.framehopper import sounds
from arcade_suite.games.framehopper.levels.load import route_path
from tests.games.framehopper.views.hands import hold, picture, save_map

FLOOR = "#" * 24
POOL = "@..\n#~~~~~~~#\n#~~~~~~~#\n#########"


@pytest.fixture
def heard(player, monkeypatch):
    effects = []
    monkeypatch.setattr(player.host.mixer, "play", effects.append)
    return effects


@pytest.mark.parametrize(
    ("drawing", "script", "expected"),
    [
        (f"@\n{FLOOR}", "2\n4 jump\n40", ["JUMP", "LAND"]),
        (f"@\n{FLOOR}", "20 right run\n10 right run down", ["SLIDE"]),
        (f"@c\n{FLOOR}", "20 right", ["CARROT"]),
        (f"@h..^\n{FLOOR}", "60 right", ["POP", "PICKUP", "HURT"]),
        (f"@t\n{FLOOR}", "20 right", ["POP", "FREEZE"]),
        (f"@^\n{FLOOR}", "20 right", ["DIE"]),
        (f"#@#\n#.#\n#W#\n{FLOOR}", "20", ["STOMP"]),
        (f"#@#\n#.#\n#W#\n{FLOOR}", "20 jump", ["HIGH_BOUNCE"]),
        (f"@.....T\n{FLOOR}", "150", ["THROW"]),
        (f"@S\n{FLOOR}", "20 right\n20 run", ["SWAP", "SPIN"]),
        (POOL, "60 right\n4 run", ["SPLASH", "WHIRLPOOL"]),
    ],
)
def test_each_thing_that_happens_has_its_sound(player, heard, tmp_path, drawing, script, expected):
    level = str(save_map(tmp_path, "map.txt", drawing))
    player.play("framehopper", script, level=level, options={"helper": "spin"})
    assert all(getattr(sounds, name) in heard for name in expected)


def test_a_boss_fight_is_heard_and_felt_and_ends_in_the_jingle(player, heard):
    pad = player.plug()
    player.play("framehopper", route_path("1c").read_text())
    assert (heard.count(sounds.BOSS_HIT), heard.count(sounds.BOSS_DEFEAT)) == (5, 1)
    assert len(pad.rumbles) >= 6
    assert player.host.mixer.song == "framehopper-clear"


def test_menus_have_sounds_and_the_demo_has_none(player, heard):
    player.start("framehopper")
    player.wait(900)
    assert not heard
    player.tap("enter", "down", "enter")
    assert heard == [sounds.MOVE, sounds.SELECT]


def test_sound_is_muffled_only_under_water(player, tmp_path):
    player.play("framehopper", "2", level=str(save_map(tmp_path, "pool.txt", POOL)))
    assert (player.host.mixer.song, player.host.mixer.muffled) == ("framehopper-meadow", False)
    hold(player, 60, "right")
    assert player.host.mixer.muffled
    player.view.greet()
    assert not player.host.mixer.muffled


@pytest.mark.parametrize("on", [True, False])
def test_the_shake_of_a_hit_can_be_switched_off(player, tmp_path, on):
    player.host.settings.screen_shake = on
    player.play("framehopper", "2", level=str(save_map(tmp_path, "m.txt", f"@^\n{FLOOR}")))
    still = picture(player).crop((100, 178, 256, 192))
    player.down("right")
    moved = False
    for _ in range(30):
        player.wait()
        moved |= picture(player).crop((100, 178, 256, 192)) != still
    assert (player.state()["deaths"], moved) == (1, on)


@pytest.mark.parametrize("on", [True, False])
def test_with_reduced_flash_a_hurt_hero_does_not_flicker(player, tmp_path, on):
    player.host.settings.flashing = on
    level = str(save_map(tmp_path, "m.txt", f"@h..^\n{FLOOR}"))
    player.play("framehopper", "45 right\n45", level=level)
    assert player.view.rules.invulnerable
    x = round(player.state()["player"]["x"])
    looks = set()
    for _ in range(6):
        player.wait()
        looks.add(picture(player).getpixel((x, 168)))
    assert len(looks) == (2 if on else 1)
