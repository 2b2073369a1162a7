import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade_suite import Simulation
from arcade_suite.games.pixel_fruits.rules import events
from tests.games.pixel_fruits.helpers import JAY, KAI, OPEN_SEA, SEA, Trial, of

ACTIONS = ("left", "right", "up", "down", "attack", "interact", "skill1", "skill2")


def test_a_new_voyage():
    state = Simulation("pixel-fruits").state()
    assert state["player"] == {
        "x": 350,
        "y": 800,
        "hp": 100,
        "max_hp": 100,
        "level": 1,
        "exp": 0,
        "beli": 250,
        "stat_points": 0,
        "fruit": None,
        "sword": "Rusty Cutlass",
    }
    assert state["quest"] is None
    enemies = [(e["kind"], e["hp"], SEA.island_at(e["x"], e["y"]).name) for e in state["enemies"]]
    assert (
        enemies[:15]
        == [("bandit", 60, "Starter Island")] * 8 + [("monkey", 200, "Jungle Island")] * 7
    )


def test_the_ten_islands():
    assert SEA.bounds == (0, 0, 2200, 1500)
    assert [(i.name, i.level, i.x, i.y) for i in SEA.islands] == [
        ("Starter Island", 1, 380, 800),
        ("Jungle Island", 10, 1110, 520),
        ("Desert Oasis", 30, 1740, 350),
        ("Frozen Outpost", 60, 1720, 1040),
        ("Sky Sanctuary", 90, 1040, 1110),
        ("Magma Caldera", 130, 620, 280),
        ("Shipwreck Graveyard", 180, 390, 1300),
        ("Fishfolk Depths", 240, 1260, 1360),
        ("Cursed Sky Castle", 320, 2010, 760),
        ("Wano Citadels", 450, 1460, 760),
    ]
    assert len({island.color for island in SEA.islands}) == 10


def test_no_islands_overlap():
    for one, other in combinations(SEA.islands, 2):
        for turn in map(math.radians, range(0, 360, 5)):
            across, down = one.radii[0] * math.cos(turn), one.radii[1] * math.sin(turn)
            assert not other.contains(one.x + across, one.y + down)


@pytest.mark.parametrize(
    ("held", "distance"),
    [
        ({"right": 1}, 190),
        ({"left": 1, "down": 1}, 190),
        ({"down": 0.5}, 95),
        ({"left": 0.3, "down": 0.4}, 95),
        ({"left": 1, "right": 1}, 0),
    ],
)
def test_a_second_of_walking(held, distance):
    trial = Trial(OPEN_SEA)
    trial.hold(60, **held)
    assert math.dist(trial.pirate.position, OPEN_SEA) == pytest.approx(distance)


def test_only_the_edges_of_the_world_stop_the_pirate():
    trial = Trial((2000, 1400))
    trial.hold(120, "right", "down")
    assert trial.pirate.position == (2180, 1480)
    trial.hold(1300, "left", "up")
    assert trial.pirate.position == (20, 20)


@pytest.mark.parametrize("place", [(350, 800), JAY, KAI])
def test_the_spawn_and_the_quest_givers_are_left_in_peace(place):
    trial = Trial(place)
    before = trial.voyage.state()
    assert trial.hold(120) == []
    assert trial.voyage.state() == before


def test_an_enemy_within_190_closes_at_55_a_second():
    trial = Trial(OPEN_SEA)
    near, far = trial.bring("bandit", (189, 0), (-191, 0))
    trial.hold(60)
    assert near.position == pytest.approx((1400 + 189 - 55, 100))
    assert math.dist(far.position, OPEN_SEA) > 191


def test_an_enemy_that_is_left_behind_goes_home():
    trial = Trial((470, 800))
    homes = [enemy.position for enemy in trial.voyage.crowd.everyone]
    trial.hold(60)
    assert [enemy.position for enemy in trial.voyage.crowd.everyone] != homes
    trial.hold(600, "left")
    for enemy, home in zip(trial.voyage.crowd.everyone, homes, strict=True):
        assert enemy.position == pytest.approx(home)


def test_a_defeated_enemy_is_gone_for_eight_seconds():
    trial = Trial(OPEN_SEA)
    before = trial.voyage.state()["enemies"]
    trial.defeat("monkey")
    trial.hold(478)
    assert len(trial.voyage.state()["enemies"]) == len(before) - 1
    assert len(of(events.Returned, trial.hold(1))) == 1
    assert trial.voyage.state()["enemies"] == before


@given(
    st.integers(1, 30),
    st.sampled_from(["none", "Storm Fruit"]),
    st.sampled_from([(500, 800), (1180, 520), (1640, 350), JAY]),
    st.lists(st.tuples(st.integers(1, 30), st.sets(st.sampled_from(ACTIONS))), max_size=12),
)
def test_any_play_can_be_saved_and_replayed(level, fruit, place, moves):
    trial = Trial(place, level=level, fruit=fruit)
    for ticks, actions in moves:
        trial.hold(ticks, *actions)
    me = trial.run.state()["player"]
    assert 0 < me["hp"] <= me["max_hp"]
    assert 0 <= me["exp"] < 100 + 75 * me["level"]

    replay = Simulation("pixel-fruits")
    replay.run(trial.run.recording())
    assert replay.state() == trial.run.state()

    resumed = Trial(**trial.voyage.progress().options()).run.state()
    assert resumed["player"] == pytest.approx(me, abs=0.5)
    assert resumed["quest"] == trial.run.state()["quest"]


STROLLS = st.lists(st.tuples(st.integers(5, 60), st.sets(st.sampled_from(ACTIONS))), max_size=6)


@settings(max_examples=15)
@given(st.sampled_from([giver.position for giver in SEA.givers]), STROLLS)
def test_sleep_changes_nothing_that_an_enemy_does(place, moves):
    sleepy, sleepless = (Trial(place, level=200, fruit="Storm Fruit") for _ in range(2))
    for ticks, actions in moves:
        for _ in range(ticks):
            for number in range(len(SEA.homes)):
                sleepless.voyage.crowd.wake(number)
            assert sleepy.hold(1, *actions) == sleepless.hold(1, *actions)
    assert sleepy.run.state() == sleepless.run.state()


def test_far_enemies_sleep():
    assert {enemy.species.kind for enemy in Trial((500, 800)).voyage.crowd.awake} == {"bandit"}
