import pytest
from pytest import approx

from arcade_suite import Simulation
from tests.games.fighters.helpers import fighter, health, placed, thaw, ticks_until

GAME = "pixel-arena"
# Half a body, the gap, the fist, and half of a body that is inset by 10.
REACH = 39 + 2 + 50 + 29


def test_a_punch_lands_after_its_wind_up_with_its_damage_and_knockback():
    sim = placed(GAME, 500, 600)
    assert ticks_until(sim, lambda: fighter(sim, 2)["hp"] < 100, "punch") == 14  # 0.22 s
    victim = fighter(sim, 2)
    assert (victim["hp"], victim["vx"], victim["vy"]) == (90, 360, -130)
    assert not victim["stunned"]


@pytest.mark.parametrize(("distance", "hp"), [(REACH - 1, 90), (REACH + 1, 100), (-100, 100)])
def test_it_reaches_50_from_2_beyond_the_facing_edge(distance, hp):
    sim = placed(GAME, 500, 500 + distance)
    sim.step(60, "punch")
    assert fighter(sim, 2)["hp"] == hp


@pytest.mark.parametrize(("rise", "hp"), [(56 + 21 - 10 - 1, 90), (56 + 21 - 10 + 1, 100)])
def test_the_fist_is_42_high(rise, hp):
    sim = placed(GAME, 500, 600)
    sim.step(13, "punch")
    sim._run.rules.fighters[1].body.y -= rise
    sim.step()
    assert fighter(sim, 2)["hp"] == hp


@pytest.mark.parametrize(("arrives", "hp"), [(22, 90), (23, 100)])
def test_it_is_active_until_038_seconds(arrives, hp):
    sim = placed(GAME, 500, 500 + REACH + 5 * arrives - 2)
    sim.step(40, "punch", "p2.left")
    assert fighter(sim, 2)["hp"] == hp


def test_it_lasts_045_seconds_hits_once_and_allows_walking():
    sim = placed(GAME, 500, 680)
    ticks_until(sim, lambda: fighter(sim, 1)["attack"] is None, "punch", "right")
    assert sim._run.rules.ticks_played == 28
    assert fighter(sim, 2)["hp"] == 90
    assert fighter(sim, 1)["x"] == 500 + 28 * 5


def test_steering_cannot_cancel_knockback_for_a_fifth_of_a_second():
    sim = placed(GAME, 500, 600)
    sim.step(14, "punch")
    thaw(sim)
    sim.step(12, "p2.left")
    assert fighter(sim, 2)["vx"] == approx(360 - 1200 * 0.2)
    sim.step(1, "p2.left")
    assert fighter(sim, 2)["vx"] == -300


def test_only_player_1_scores():
    sim = placed(GAME, 500, 600)
    sim.step(20, "punch", "p2.punch")
    assert [fighter(sim, player)["hp"] for player in (1, 2)] == [90, 90]
    assert sim.state()["score"] == 100


@pytest.mark.parametrize(("opening", "winner"), [("punch", 1), ("p2.punch", 2), ("jump", 0)])
def test_after_60_seconds_the_healthier_wins(opening, winner):
    sim = placed(GAME, 500, 600)
    assert sim.state()["time_left"] == 60
    sim.step(3599 + 6 * ("punch" in opening), opening)  # A hit stops the clock.
    assert sim.state()["winner"] is None
    sim.step()
    assert (sim.state()["winner"], sim.state()["time_left"]) == (winner, 0)


def test_restart_works_only_after_the_result_and_resets_everything():
    sim = placed(GAME, 1120, 1223)
    sim.run("30 punch\n1 restart")
    assert fighter(sim, 2)["hp"] == 90
    sim.run("20 right\n1 punch\n40\n" * 9)
    ended = sim.state()
    assert (ended["winner"], ended["score"]) == (1, 1000)
    sim.step(30, "left", "p2.punch")
    assert sim.state() == ended | {"tick": ended["tick"] + 30}
    sim.step(1, "restart")
    assert sim.state() | {"tick": 0} == Simulation(GAME).state()


@pytest.mark.parametrize("start", range(190, 221, 10))
def test_an_early_swing_on_the_way_in_beats_one_made_on_seeing_it(start):
    """As the launcher's card advises."""
    sim = placed(GAME, 500, 500 + start)
    sim.run("15 right punch\n7 right p2.punch\n60")
    assert health(sim) == [100, 90]
