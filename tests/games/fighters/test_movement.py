import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from arcade_suite import Simulation
from arcade_suite.games import find_game
from arcade_suite.games.fighters.rules.physics import arena_for
from tests.games.fighters.helpers import BOTH, FLOOR, fighter, placed, ticks_until


@pytest.mark.parametrize(("game", "shares"), [(BOTH[0], (0.24, 0.76)), (BOTH[1], (0.28, 0.72))])
def test_they_start_on_the_floor_facing_each_other(game, shares):
    state = Simulation(game).state()
    assert state["winner"] is None
    for one, share, facing in zip(state["fighters"], shares, (1, -1), strict=True):
        assert (one["x"], one["y"]) == approx((1280 * share, FLOOR))
        assert (one["hp"], one["facing"]) == (100, facing)


@pytest.mark.parametrize(("game", "size"), [(BOTH[0], (78, 112)), (BOTH[1], (62, 92))])
def test_each_is_a_dynamic_body_of_its_size(game, size):
    sim = Simulation(game)
    for shape in arena_for(sim._run.rules.tuning)._shapes:
        box = shape.cache_bb()
        assert shape.body.body_type == pymunk.Body.DYNAMIC
        assert (box.right - box.left, box.top - box.bottom) == approx(size)


@pytest.mark.parametrize("game", BOTH)
def test_walking_is_at_300_at_once_and_stops_at_2400(game):
    sim = Simulation(game)
    start = fighter(sim, 1)["x"]
    sim.step(30, "right", "p2.left")
    assert fighter(sim, 1)["x"] == approx(start + 150)
    assert (fighter(sim, 1)["vx"], fighter(sim, 2)["vx"]) == (300, -300)
    sim.step(3)
    assert fighter(sim, 1)["vx"] == approx(300 - 3 * 40)
    sim.step(5)
    assert fighter(sim, 1)["vx"] == 0


@pytest.mark.parametrize(("game", "launch", "gravity"), [(BOTH[0], 460, 900), (BOTH[1], 620, 1500)])
def test_a_jump_follows_its_speed_and_gravity(game, launch, gravity):
    sim = Simulation(game)
    sim.step(1, "jump")
    assert fighter(sim, 1)["vy"] == approx(-launch + gravity / 60)
    heights = []
    while fighter(sim, 1)["y"] < FLOOR:
        heights.append(FLOOR - fighter(sim, 1)["y"])
        sim.step()
    assert max(heights) == approx(launch**2 / 2 / gravity, rel=0.05)
    assert len(heights) / 60 == approx(2 * launch / gravity, abs=0.03)


@pytest.mark.parametrize("game", BOTH)
def test_there_is_no_jump_in_the_air_and_holding_jumps_once(game):
    once, twice = Simulation(game), Simulation(game)
    once.run("1 jump\n20")
    twice.run("1 jump\n9\n11 jump")
    assert once.state() == twice.state()
    twice.step(120, "jump")
    assert ticks_until(twice, lambda: fighter(twice, 1)["y"] < FLOOR, "jump", limit=90) is None


@pytest.mark.parametrize(("game", "edge"), [(BOTH[0], 18 + 39), (BOTH[1], 45 + 31)])
def test_they_stop_at_the_margins(game, edge):
    sim = Simulation(game)
    sim.step(90, "left", "p2.right")
    assert (fighter(sim, 1)["x"], fighter(sim, 2)["x"]) == (edge, 1280 - edge)


def test_in_pixel_arena_a_fighter_faces_the_way_they_walked():
    sim = Simulation("pixel-arena")
    sim.run("2 left p2.right\n10")
    assert (fighter(sim, 1)["facing"], fighter(sim, 2)["facing"]) == (-1, 1)


def test_in_dovus_arenasi_they_face_each_other():
    sim = placed("dovus-arenasi", 600, 700)
    sim.step(5, "left")
    assert fighter(sim, 1)["facing"] == 1
    sim.step(60, "right", "jump")
    assert (fighter(sim, 1)["facing"], fighter(sim, 2)["facing"]) == (-1, 1)


@pytest.mark.parametrize("game", BOTH)
@given(data=st.data())
def test_any_match_stays_in_the_arena_and_replays_exactly(game, data):
    names = [action.name for action in find_game(game).actions]
    lines = st.tuples(st.integers(1, 25), st.sets(st.sampled_from(names), max_size=4))
    sim = Simulation(game)
    sim.step(45, "right", "p2.left")
    for ticks, held in data.draw(st.lists(lines, max_size=20)):
        sim.step(ticks, *held)
        for one in sim.state()["fighters"]:
            assert 57 <= one["x"] <= 1223 and one["y"] <= FLOOR and 0 <= one["hp"] <= 100
    replay = Simulation(game)
    replay.run(sim.recording())
    assert replay.state() == sim.state()
