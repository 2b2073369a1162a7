"""What surrounds a match: the countdown, the replay, the score, the poses and starting again."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.core.geometry import Rect
from arcade_suite.games.fighters.art.poses import Pose
from arcade_suite.games.fighters.views.ending import SETTLED, endings
from tests.games.fighters.helpers import BOTH, knock_out, placed

PIXEL, DOVUS = BOTH


@pytest.fixture(autouse=True)
def small(request):
    if "player" in request.fixturenames:
        request.getfixturevalue("player").window.resize_surface((640, 360))


def test_people_get_a_countdown_and_a_script_does_not(player):
    player.start(PIXEL)
    player.down("d")
    for word in ("3", "2", "1"):
        assert word in player.read() and player.state()["tick"] == 0
        player.wait(30)
    assert "DÖVÜŞ!" in player.read() and player.state()["fighters"][0]["vx"] == 300
    player.play(PIXEL)
    player.wait()
    assert player.state()["tick"] == 1


def test_the_finishing_blow_plays_again_slowly_and_then_the_score_runs_on(player):
    player.start(DOVUS)
    knock_out(player)
    assert "NAKAVT!" in player.read()
    player.wait(37)
    ended, finish = player.state(), player.view.play_screen.finish
    assert "AĞIR ÇEKİM" in player.read() and finish._match.winner is None
    shown = finish._match.ticks_played
    player.wait(9)
    assert finish._match.ticks_played == shown + 3 and player.state() == ended
    player.wait(120)
    assert {"OYUNCU 1 KAZANDI!", "1 \N{EN DASH} 0"} <= set(player.read())
    player.tap("r")
    assert "3" in player.read()
    knock_out(player, victim=1)
    player.wait(170)
    assert {"OYUNCU 2 KAZANDI!", "1 \N{EN DASH} 1"} <= set(player.read())
    player.shell.show_launcher()
    assert "Player 1  ·  1 \N{EN DASH} 1  ·  Player 2" in player.read()


@pytest.mark.parametrize("device", ["key", "pad", "mouse"])
def test_the_replay_can_be_skipped_but_not_by_the_last_of_the_mashing(player, device):
    pad = player.plug()
    player.start(PIXEL)
    knock_out(player)
    press = {"key": lambda: player.tap("f"), "pad": lambda: pad.tap("x")}.get(
        device, lambda: player.click(640, 300)
    )
    for is_skipped in (False, True):
        player.wait(25)
        press()
        player.wait()
        assert (player.view.play_screen.finish is None) == is_skipped
    assert player.state()["winner"] == 1


def test_hammering_on_never_skips_the_replay_and_enter_plays_again(player):
    player.start(DOVUS)
    knock_out(player)
    for _ in range(10):
        player.tap("j")
        player.wait(10)
    assert player.view.play_screen.finish is not None
    player.wait(200)
    player.tap("enter")
    player.wait(2)
    assert player.state()["winner"] is None


def test_a_game_that_was_chosen_by_pad_shows_player_1_its_buttons(player):
    pad = player.plug()
    player.shell.show_launcher()
    pad.tap("right", "right", "right", "right", "a")
    assert not any("A/D/W" in line for line in player.read())
    assert any(line.startswith("P1: ") for line in player.read())


def test_up_reaches_the_opponent_in_a_tall_launcher(player):
    player.host.settings.last_game = DOVUS
    player.shell.show_launcher()
    player.resize(480, 800)
    player.tap("up", "right")
    assert "CPU: easy" in player.read()


def test_in_a_match_r_must_be_held_for_half_a_second(player):
    player.play(DOVUS, "20 right")
    player.tap("r")
    player.wait()
    assert "Baştan başlamak için R basılı tut" in player.read()
    player.down("r")
    player.wait(29)
    assert player.view.rules.ticks_played == 51
    player.wait()
    assert player.view.rules.ticks_played == 0
    player.wait(90 + 60)
    assert player.view.rules.ticks_played > 50
    player.play(DOVUS, "20 right\n1 restart")
    assert player.view.rules.ticks_played == 0


@pytest.mark.parametrize("game", BOTH)
@given(
    places=st.lists(
        st.sampled_from([76, 90, 200, 600, 640, 1100, 1190, 1204]), min_size=2, max_size=2
    ),
    fallen=st.sets(st.sampled_from([0, 1]), min_size=1),
)
def test_the_fallen_lie_clear_of_the_other_and_of_the_edge_and_the_winner_poses(
    game, places, fallen
):
    sim = placed(game, *places)
    rules, boxes = sim._run.rules, []
    for player in fallen:
        rules.fighters[player].hp = 0
    sim.step()
    width, height = rules.tuning.width, rules.tuning.height
    for player, ending in enumerate(endings(rules)):
        poses = {ending.pose(age) for age in range(SETTLED, SETTLED + 60)}
        assert poses == ({Pose.DOWN} if player in fallen else {Pose.WIN, Pose.CHEER})
        lie = ending.angle(SETTLED) / 90 * height / 2
        boxes.append(Rect.around(ending.x(SETTLED) + lie, 0, height if lie else width, 1))
    assert not boxes[0].inset(-20).overlaps(boxes[1])
    assert all(box.left >= 50 and box.right <= 1230 for box in boxes)


@pytest.mark.parametrize("game", BOTH)
def test_a_tall_window_shows_the_fighters_close_up_within_12_draw_calls(player, game):
    player.window.resize_surface((360, 640))
    player.play(game)
    layout = player.view.play_screen.look.layout
    assert layout.close_up.zoom > 2.4 * layout.zoom
    for prepare in (player.wait, lambda: (knock_out(player), player.wait(50))):
        prepare()
        player.shell.draw()
        player.shell.draw()
        assert player.host.screen.draw_calls <= 12
