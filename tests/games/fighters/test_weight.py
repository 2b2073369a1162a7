"""Early presses, the freeze of a hit, pushing, and the wall."""

import pytest
from pytest import approx

from arcade_suite import Simulation
from tests.games.fighters.helpers import BOTH, FLOOR, fighter, gap, health, placed, ticks_until

PIXEL, DOVUS = BOTH
SIZES = [(PIXEL, 78, 1223), (DOVUS, 62, 1204)]
"""A body's width, and its place at the right wall."""


@pytest.mark.parametrize(
    ("game", "attack", "length"), [(PIXEL, "punch", 27), (DOVUS, "punch", 17), (DOVUS, "kick", 24)]
)
@pytest.mark.parametrize("early", [1, 6, 7])
def test_an_attack_pressed_up_to_6_ticks_early_is_kept(game, attack, length, early):
    sim = Simulation(game)
    sim.run(f"1 {attack}\n{length - early - 1}\n1 {attack}\n{early + 3}")
    assert fighter(sim, 1)["attack"] == (attack if early <= 6 else None)


@pytest.mark.parametrize("game", BOTH)
@pytest.mark.parametrize("early", [1, 6, 7])
def test_so_is_a_jump_pressed_before_landing(game, early):
    trial, sim = Simulation(game), Simulation(game)
    flight = ticks_until(
        trial, lambda: trial.state()["tick"] > 1 and fighter(trial, 1)["y"] == FLOOR, "jump"
    )
    sim.run(f"1 jump\n{flight - early - 1}\n1 jump\n{early + 3}")
    assert (fighter(sim, 1)["y"] < FLOOR) == (early <= 6)


def test_so_is_a_press_made_while_stunned_or_frozen():
    stunned, frozen = placed(DOVUS, 500, 600), placed(DOVUS, 500, 600)
    stunned.run("5 punch\n4\n6\n1 p2.kick\n6")
    frozen.run("5 punch\n1 jump\n5")
    assert fighter(stunned, 2)["attack"] == "kick" and fighter(frozen, 1)["y"] < FLOOR


@pytest.mark.parametrize(
    ("game", "held", "ticks"),
    [(PIXEL, "punch", 6), (DOVUS, "punch", 4), (DOVUS, "kick", 6), (DOVUS, "kick p2.block", 3)],
)
def test_a_hit_freezes_both_fighters_and_the_clock(game, held, ticks):
    def scene():
        return sim.state()["fighters"], sim.state().get("time_left")

    sim = placed(game, 500, 600)
    ticks_until(sim, lambda: health(sim)[1] < 100, *held.split())
    struck = scene()
    assert sim.state()["hit_stop"] == ticks
    assert ticks_until(sim, lambda: scene() != struck, "left", "p2.jump") == ticks + 1


@pytest.mark.parametrize(("game", "width", "wall"), SIZES)
def test_on_the_ground_they_push_each_other(game, width, wall):
    sim = Simulation(game)
    sim.step(90, "right", "p2.left")
    assert [fighter(sim, n)["x"] for n in (1, 2)] == approx(
        [640 - width / 2, 640 + width / 2], abs=0.1
    )
    sim.step(20, "right")
    assert fighter(sim, 2)["x"] == approx(640 + width / 2 + 20 * 2.5, abs=3)
    sim.step(240, "right")
    assert [fighter(sim, n)["x"] for n in (1, 2)] == approx([wall - width, wall], abs=0.1)


@pytest.mark.parametrize("game", BOTH)
def test_one_in_the_air_passes_over_and_moves_nobody(game):
    sim = placed(game, 500, 620)
    sim.step(70, "right", "jump")
    assert (fighter(sim, 1)["x"], fighter(sim, 2)["x"]) == (850, 620)


@pytest.mark.parametrize(("game", "width", "wall"), SIZES)
@pytest.mark.parametrize("at_wall", [False, True])
def test_two_who_land_on_one_spot_come_apart(game, width, wall, at_wall):
    sim = placed(game, *[wall if at_wall else 500] * 2)
    sim.step(6)
    assert gap(sim) == approx(width, abs=0.1) and max(fighter(sim, n)["x"] for n in (1, 2)) <= wall


@pytest.mark.parametrize("distance", range(130, 331, 50))
def test_a_punch_at_an_oncoming_fighter_lands(distance):
    sim = placed(PIXEL, 500, 500 + distance)
    sim.step(27, "right", "p2.left", "punch")
    assert health(sim) == [100, 90]


@pytest.mark.parametrize(
    ("game", "wall", "held", "speed"),
    [(PIXEL, 1223, "punch", 360), (DOVUS, 1204, "punch", 420), (DOVUS, 1204, "kick p2.block", 140)],
)
def test_a_hit_on_someone_at_the_wall_throws_the_attacker_back(game, wall, held, speed):
    sim = placed(game, wall - 100, wall)
    ticks_until(sim, lambda: health(sim)[1] < 100, *held.split())
    assert (fighter(sim, 1)["vx"], fighter(sim, 2)["vx"]) == (-speed, 0)


def test_mashing_at_the_wall_lets_its_victim_walk_out():
    sim = placed(DOVUS, 1130, 1204)
    free = 0
    while health(sim)[1] > 100 - 3 * 8:
        for held in (["punch"], *[[]] * 8):
            sim.step(1, *held, "p2.left")
            free += health(sim)[1] < 100 and fighter(sim, 2)["vx"] == -300
    assert free >= 5, "a punch takes 5 ticks to land"
