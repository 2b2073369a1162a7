import pytest

from arcade_suite.games.fighters.campaign import DOVUS_SAVE, DovusSave, tally_format
from tests.games.fighters.helpers import BOTH, FLOOR, knock_out
from tests.support.tools import scene_text

TEXT = {
    "pixel-arena": {
        *("P1", "P2", "2 OYUNCU", "60", "OYUNCU 1", "OYUNCU 2", "ZIPLA", "P1 VUR", "P2 VUR"),
        "P1: A/D hareket · W zıpla · F vur | P2: ←/→ hareket · ↑ zıpla · Enter vur",
    },
    "dovus-arenasi": {
        *("OYUNCU 1", "OYUNCU 2", "DÖVÜŞ 1", "ARENA 01"),
        "P1: A/D/W + J/K/L · P2: ←/→/↑ + 1/2/0",
    },
}
AGAIN = {
    "pixel-arena": "R ile veya ekrana dokunarak yeniden başlat",
    "dovus-arenasi": "TEKRAR OYNA",
}
KEYS = {
    "pixel-arena": "a left d right w jump f punch left p2.left right p2.right up p2.jump"
    " enter p2.punch num_enter p2.punch 0 p2.punch num_0 p2.punch num_insert p2.punch",
    "dovus-arenasi": "a left d right w jump j punch k kick l block left p2.left right p2.right"
    " up p2.jump 1 p2.punch num_1 p2.punch num_end p2.punch 2 p2.kick num_2 p2.kick"
    " num_down p2.kick 0 p2.block num_0 p2.block num_insert p2.block",
}


def is_near(pixel, color, within=10):
    wanted = bytes.fromhex(color[1:])
    return all(abs(a - b) <= within for a, b in zip(pixel, wanted, strict=True))


@pytest.mark.parametrize("game", BOTH)
def test_the_text_is_exact(player, game):
    player.play(game)
    assert set(player.read()) == TEXT[game]
    player.play(game, scene_text(game))
    assert {"OYUNCU 1 KAZANDI!", AGAIN[game]} <= set(player.read())


def test_the_timer_rounds_up_and_runs_out_in_a_draw(player):
    player.play("pixel-arena", "59")
    assert "60" in player.read()
    player.wait()
    assert "59" in player.read()
    player.play("pixel-arena", "3600")
    assert {"0", "BERABERE!"} <= set(player.read())


@pytest.mark.parametrize(
    ("game", "colors"),
    [
        (BOTH[0], {(640, 0): "#151d45", (640, 660): "#202449", (273, 510): "#49e0a4"}),
        (BOTH[0], {(1007, 510): "#ff6688"}),
        (BOTH[1], {(100, 0): "#1a2550", (998, 144): "#d9b866", (20, 563): "#e8bd55"}),
    ],
)
def test_the_colours_are_in_their_places(player, game, colors):
    player.start(game)
    image = player.look()
    assert [color for at, color in colors.items() if not is_near(image.getpixel(at), color)] == []


@pytest.mark.parametrize("game", BOTH)
def test_every_key_does_its_job(player, game):
    player.start(game)
    words = KEYS[game].split()
    for name, action in zip(words[::2], words[1::2], strict=True):
        player.down(name)
        assert set(player.host.mapper.sample()) == {action}
        player.up(name)
        assert not player.host.mapper.sample()


@pytest.mark.parametrize("game", BOTH)
@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (540, 960)])
def test_every_on_screen_button_holds_its_action_and_none_overlap(player, game, size):
    player.start(game)
    player.resize(*size)
    buttons, canvas = player.view.play_screen.touch.buttons, player.view.canvas
    assert {button.action for button in buttons} == {
        action.name for action in player.view.game.actions if action.verb != "restart"
    }
    for button in buttons:
        assert canvas.rect.contains(button.rect.left, button.rect.top)
        assert canvas.rect.contains(button.rect.right, button.rect.bottom)
        assert [other for other in buttons if other.rect.overlaps(button.rect)] == [button]
        player.mouse("press", *button.rect.center)
        assert set(player.host.mapper.sample()) == {button.action}
        player.mouse("release", 0, 0)
        assert not player.host.mapper.sample()


@pytest.mark.parametrize("game", BOTH)
@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_clicks_and_buttons_restart_only_after_07_seconds(player, game, device):
    pad = player.plug()
    player.play(game, scene_text(game))

    def try_it():
        if device == "pad":
            pad.tap("a")
            player.wait()
        else:
            player.click(*player.view.play_screen.look.layout.restart.center)

    player.wait(40 - player.top.age)
    try_it()
    assert player.state()["winner"] == 1
    player.wait()
    try_it()
    assert player.state()["winner"] is None
    assert [one["y"] for one in player.state()["fighters"]] == [FLOOR, FLOOR]


@pytest.mark.parametrize("game", BOTH)
def test_r_restarts_at_once(player, game):
    player.play(game, scene_text(game))
    player.tap("r")
    assert player.state()["winner"] is None


@pytest.mark.parametrize("game", BOTH)
def test_a_match_by_two_pads_with_one_unplugged_and_replugged(player, game):
    one, two = player.plug("one"), player.plug("two")
    player.start(game)
    player.wait(90)
    two.tilt(1)
    one.hold("right")
    player.wait(100)
    player.manager.unplug(two)
    tick = player.state()["tick"]
    player.wait(30)
    assert player.host.paused and player.state()["tick"] == tick
    one.hold("right", False)
    two = player.plug("two")
    two.tap("start")
    player.wait(20)
    assert [each["vx"] for each in player.state()["fighters"]] == [0, 0]
    two.tap("a")
    player.wait(2)
    assert [each["y"] < FLOOR for each in player.state()["fighters"]] == [False, True]
    while player.state()["winner"] is None and player.state()["tick"] < 3000:
        left, right = (each["x"] for each in player.state()["fighters"])
        one.tilt(right - left > 90)
        one.tap("x")
        player.wait(2)
    assert player.state()["winner"] == 1 and player.state()["fighters"][1]["hp"] == 0
    assert max(two.rumbles) > max(one.rumbles)
    tally = player.host.storage.load(tally_format(game))
    assert (tally.player_1, tally.player_2, tally.draws) == (1, 0, 0)
    assert 0 < tally.fastest_knockout < 50


def test_hints_follow_each_players_device(player):
    player.plug("one")
    two = player.plug("two")
    player.start("pixel-arena")
    two.tap("a")
    assert "P1: A/D hareket · W zıpla · F vur | P2: ←/→ hareket · A zıpla · X vur" in player.read()
    player.tap("up")
    assert TEXT["pixel-arena"] <= set(player.read())


@pytest.mark.parametrize("comfortable", [False, True])
def test_a_hit_shakes_flashes_and_rumbles_unless_they_are_switched_off(player, comfortable):
    settings, pad = player.host.settings, player.plug()
    settings.screen_shake = settings.flashing = settings.rumble = not comfortable
    player.play("dovus-arenasi", "45 right p2.left\n11 p2.kick")
    assert player.state()["fighters"][0]["hp"] == 87
    felt = [
        any(player.view.play_screen.world.feedback.shake.offset),
        player.view.play_screen.world.sprites[0].whiteness > 0,
        bool(pad.rumbles),
    ]
    assert felt == [not comfortable] * 3


@pytest.mark.parametrize("game", BOTH)
def test_fighters_on_one_spot_are_both_in_sight(player, game):
    player.play(game, "240 right p2.right\n30 right p2.right jump p2.jump")
    one, two = player.view.play_screen.world.sprites
    assert len({each["x"] for each in player.state()["fighters"]}) == 1
    assert abs(one.x - two.x) > 0.5 * player.view.rules.tuning.width


def test_a_slowed_match_counts_but_sets_no_record(player):
    player.start("dovus-arenasi")
    player.wait(90)
    player.host.settings.game_speed = 50
    player.wait(2)
    player.host.settings.game_speed = 100
    knock_out(player)
    assert player.host.storage.load(DOVUS_SAVE) == DovusSave(player_1=1)
