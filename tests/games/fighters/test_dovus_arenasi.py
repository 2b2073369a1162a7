import pytest

from arcade_suite import Simulation
from tests.games.fighters.helpers import FLOOR, fighter, placed, thaw, ticks_until

GAME = "dovus-arenasi"
WALL = 1280 - 45 - 31


@pytest.mark.parametrize(
    ("attack", "start_up", "damage", "stun"), [("punch", 5, 8, 11), ("kick", 10, 13, 13)]
)
def test_a_hit_has_its_start_up_damage_knockback_and_stun(attack, start_up, damage, stun):
    sim = placed(GAME, 500, 600)
    assert ticks_until(sim, lambda: fighter(sim, 2)["hp"] < 100, attack) == start_up
    assert (fighter(sim, 2)["hp"], fighter(sim, 2)["vx"]) == (100 - damage, 420)
    thaw(sim)
    assert ticks_until(sim, lambda: not fighter(sim, 2)["stunned"]) == stun


@pytest.mark.parametrize(("attack", "ticks", "damage"), [("punch", 17, 8), ("kick", 24, 13)])
def test_an_attack_has_its_length_and_hits_once(attack, ticks, damage):
    sim = placed(GAME, WALL - 70, WALL)
    ticks_until(sim, lambda: fighter(sim, 1)["attack"] is None, attack)
    assert sim._run.rules.ticks_played == ticks + 1
    assert fighter(sim, 2)["hp"] == 100 - damage


@pytest.mark.parametrize(("attack", "reach"), [("punch", 52), ("kick", 66)])
@pytest.mark.parametrize("beyond", [-1, 1])
def test_reach_is_measured_between_the_bodies(attack, reach, beyond):
    sim = placed(GAME, 500, 500 + 62 + reach + beyond)
    sim.step(30, attack)
    assert (fighter(sim, 2)["hp"] < 100) == (beyond < 0)


@pytest.mark.parametrize(("attack", "cost"), [("punch", 2), ("kick", 3.25)])
@pytest.mark.parametrize("side", [-1, 1])
def test_a_block_takes_a_quarter_from_either_side_without_stun(attack, cost, side):
    sim = placed(GAME, 600 - 100 * side, 600)
    ticks_until(sim, lambda: fighter(sim, 2)["hp"] < 100, attack, "p2.block")
    blocker = fighter(sim, 2)
    assert (blocker["hp"], blocker["vx"], blocker["stunned"]) == (100 - cost, 140 * side, False)


def test_blocking_stops_walking_jumping_and_attacks():
    sim = placed(GAME, 500, 600)
    sim.step(30, "block", "right", "jump", "punch")
    assert (fighter(sim, 1)["x"], fighter(sim, 1)["y"]) == (500, FLOOR)
    assert fighter(sim, 2)["hp"] == 100


def test_no_attack_begins_during_another_or_while_hurt():
    sim = placed(GAME, 500, 600)
    sim.run("1 punch\n1 kick\n4\n1 p2.punch")
    assert (fighter(sim, 1)["attack"], fighter(sim, 2)["attack"]) == ("punch", None)


def test_restart_works_in_the_middle_of_a_match():
    sim = placed(GAME, 500, 600)
    sim.run("20 kick\n1 restart")
    assert sim.state() | {"tick": 0} == Simulation(GAME).state()


def test_there_is_no_clock():
    sim = Simulation(GAME)
    sim.step(4000)
    assert sim.state()["winner"] is None and "time_left" not in sim.state()


@pytest.mark.parametrize(("attack", "victim", "hp"), [("punch", 2, 92), ("p2.kick", 1, 87)])
@pytest.mark.parametrize("way", ["left", "right"])
def test_fighters_pressed_into_one_corner_can_still_hit(way, attack, victim, hp):
    sim = Simulation(GAME)
    sim.step(240, way, f"p2.{way}")
    assert abs(fighter(sim, 1)["x"] - fighter(sim, 2)["x"]) == pytest.approx(62, abs=0.1)
    sim.step(15, attack)
    assert fighter(sim, victim)["hp"] == hp
