import pytest

from arcade_suite import Simulation
from tests.games.framehopper.views.hands import Keyboard, hold, save_map, screen, until, written

LONG = "@" + "." * 150 + "E\n" + "#" * 152
PIT = "@.......E\n####....#"


@pytest.fixture
def begin(player, home):
    def begin(grid):
        player.start("framehopper")
        player.view.campaign.choose(rewind=True)
        player.view.drop(save_map(home / "levels", "map.txt", grid))
        return player

    return begin


def test_it_is_off_until_it_is_switched_on_in_the_options_and_says_so(player):
    player.play("framehopper")
    hold(player, 30, "right")
    hold(player, 10, "r")
    assert player.state()["tick"] == 40 and "Options" in " ".join(player.host.overlay.toasts)
    player.tap("escape")
    player.choose("Options")
    player.choose("Rewind")
    player.host.pages.close()
    tick = player.state()["tick"]
    player.wait(20)
    hold(player, 15, "r")
    assert player.state()["tick"] == tick + 5


def test_it_goes_back_through_the_very_same_states_for_ten_seconds_at_most(begin):
    player, states = begin(LONG), {}
    player.down("right")
    for _ in range(800):
        player.wait()
        states[player.state()["tick"]] = player.state()
    player.down("r")
    for _ in range(400):
        player.wait()
        assert player.state() == states[player.state()["tick"]]
    assert player.state()["tick"] == 200 and "END OF REEL" in written(player)
    player.up("r")
    player.wait(100)
    assert player.state() == states[300]


@pytest.mark.parametrize("lives", [3, 1])
def test_it_undoes_a_death_and_even_the_last(begin, home, lives):
    player = begin(PIT)
    player.view.rules.lives = lives
    player.down("right")
    while not player.state()["deaths"]:
        player.wait()
    player.up("right")
    player.wait(200)
    assert screen(player) == ("Play" if lives > 1 else "GameOver")
    pad = player.plug()
    pad.hold("leftshoulder")
    player.wait(300)
    state = player.state()
    assert (screen(player), state["lives"], state["deaths"]) == ("Play", lives, 0)
    assert player.view.campaign.outcome is None and player.host.mixer.song == "framehopper-meadow"


def test_a_game_over_that_is_accepted_counts(player):
    player.start("framehopper")
    campaign = player.view.campaign
    campaign.choose(rewind=True)
    campaign.progress.cleared_acts, campaign.progress.lives = ["1a"], 1
    player.view.journey.start("1b", campaign.progress.helper)
    player.view.rules.hero.y = player.view.rules.terrain.height + 40
    until(player, "GameOver")
    assert campaign.progress.cleared_acts == ["1a"] and "HOLD [R] TO REWIND" in written(player)
    Keyboard(player).pick("Title screen")
    assert campaign.progress.cleared_acts == []


@pytest.mark.parametrize("rewinds", [False, True])
def test_a_rewound_run_is_assisted_and_its_recording_and_ghost_are_what_remained(begin, rewinds):
    player = begin("@" + "." * 80 + "E\n" + "#" * 82)
    hold(player, 590, "right")
    hold(player, 40, "left", "z")
    hold(player, 50 * rewinds, "r")
    player.down("right")
    until(player, "ActClear")
    campaign, state = player.view.campaign, player.state()
    hold(player, 10, "r")
    assert campaign.outcome.assisted == rewinds and player.state() == state
    sim = Simulation("framehopper")
    sim.run(recording := player.view.run.recording())
    assert sim.state() == state and ("left" in recording) != rewinds
    assert sim.recording() == recording
    assert len(campaign.ghost(campaign.course, rewinds).moments) == player.view.rules.elapsed + 1


def test_a_key_that_the_player_had_bound_before_keeps_its_use(begin, player):
    player.host.settings.keys["framehopper"] = {"run": ("r",)}
    hold(begin(LONG), 30, "right", "r")
    assert player.state()["tick"] == 30 and player.host.mapper.labels()["rewind"] == "Bksp"
