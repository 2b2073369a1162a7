"""Pigeon Don's tricks, and that a hero who only walks can answer each of them."""

from itertools import pairwise

import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.pigeon_don import PERCH
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from tests.games.framehopper.duels import Duel, anywhere, stomps_needed


def test_it_takes_six_stomps_or_five_on_easy():
    assert stomps_needed("2c") == {"easy": 5, "normal": 6, "challenge": 6}


def test_each_trick_has_its_telegraph_and_ends_with_him_winded():
    assert " ".join(Duel("2c", "perched").states(1100)).startswith(
        "perched glare swoop winded dust_off fly_home "
        "perched ruffle bomb stall winded dust_off fly_home"
    )


def test_a_hit_sends_him_through_a_recovery_and_back_to_a_chimney_and_he_hurts_nobody():
    duel = Duel("2c", "winded")
    boss, seen = duel.boss, []
    boss.take_hit(duel.world)
    while duel.state not in ("glare", "ruffle"):
        seen.append(duel.state)
        duel.hero.x, duel.hero.y = boss.x, boss.y
        duel.hold(1)
    assert list(dict.fromkeys(seen)) == ["hit", "dust_off", "fly_home", "perched"]
    assert (boss.x in boss.ends, boss.arena.floor - boss.y) == (True, PERCH)
    assert (duel.world.deaths, boss.hp) == (0, 5)


def test_standing_in_him_while_he_is_winded_does_no_harm():
    duel = Duel("2c", "winded")
    assert duel.hero.touches(duel.boss) and duel.boss.y == duel.boss.arena.floor
    assert duel.until(lambda: duel.state == "fly_home") > 180
    assert duel.world.deaths == 0


@anywhere
def test_he_swoops_on_a_slant_to_the_spot_that_he_marked(across):
    duel = Duel("2c", "glare", across)
    (mark,), perch = duel.boss.marks, duel.boss.x
    duel.hero.safe_until = 10**9
    duel.until(lambda: duel.state == "winded", "left")
    assert (duel.boss.x, duel.boss.marks) == (mark, ())
    assert abs(mark - perch) >= 32


@pytest.mark.parametrize("telegraph", ["glare", "ruffle"])
def test_a_hero_who_ignores_the_marks_is_hit(telegraph):
    assert not Duel("2c", telegraph).survives(lambda: "")


@anywhere
@pytest.mark.parametrize("hp", [6, 1])
def test_walking_off_the_mark_dodges_a_swoop(across, hp):
    duel = Duel("2c", "glare", across, hp)
    duel.world.enemies = []
    boss = duel.boss

    def dodge():
        """Away from him, or under him where the wall is too near."""
        if not boss.marks:
            return ""
        away = boss.target + boss.facing * 28
        has_room = boss.arena.keep_in(away, 6) == away
        return duel.toward(away if has_room else boss.target - boss.facing * 90)

    assert duel.survives(dodge)


@anywhere
@pytest.mark.parametrize("hp", [6, 1])
def test_there_is_room_between_any_two_egg_bombs(across, hp):
    duel = Duel("2c", "ruffle", across, hp)
    duel.world.enemies = []
    marks = duel.boss.marks
    gaps = [(a + b) / 2 for a, b in pairwise(marks)]
    nearest = min(gaps, key=lambda x: abs(x - duel.hero.x))
    assert duel.survives(lambda: duel.toward(nearest))
    thrown = duel.saw(events.Thrown)
    for missile in ("egg", "blast"):
        assert sorted(shot.x for shot in thrown if shot.missile == missile) == list(marks)


@pytest.mark.parametrize("across", [0, 1])
@pytest.mark.parametrize("attack", ["swoop", "bomb"])
def test_he_stays_winded_for_long_enough_to_walk_over_from_either_wall(attack, across):
    duel = Duel("2c", attack)
    duel.hero.safe_until = 10**9
    duel.until(lambda: duel.boss.vulnerable)
    duel.place(across)
    assert duel.walks_up_and_stomps()


def test_he_whistles_for_two_goons_once_when_half_beaten():
    assert "whistle" not in Duel("2c", "perched", hp=4).states(1500)
    duel = Duel("2c", "whistle", hp=3)
    duel.until(lambda: duel.world.enemies)
    assert [round(goon.x) for goon in duel.world.enemies] == [round(x) for x in duel.boss.ends]
    duel.world.enemies = []
    assert "whistle" not in duel.states(3000)
    assert not duel.world.enemies


def test_an_egg_that_spin_kid_turns_back_loses_its_mark_and_never_bursts():
    duel = Duel("2c", "ruffle")
    duel.hero.talents, x = TALENTS[Form.SPIN], round(duel.hero.x)
    duel.until(lambda: any(s.x == x and s.y > duel.hero.y - 60 for s in duel.world.shots))
    duel.hold(20, "run")
    assert duel.saw(events.Deflected) and x not in duel.boss.marks
    assert duel.survives(lambda: "", reaction=0)


def test_his_nest_egg_hops_harmlessly_along_the_roof_until_he_is_winded():
    duel = Duel("2c", "bomb")
    boss, places = duel.boss, []
    duel.hold(40)
    while boss.prop:
        places.append(boss.prop.x)
        duel.world.shots = []
        duel.hero.x = boss.prop.x
        duel.hold(1)
    assert (duel.state, duel.world.deaths, boss.nest_egg) == ("winded", 0, None)
    assert abs(places[-1] - places[0]) > 64


def test_his_nest_egg_cuts_a_double_swoop_short():
    duel = Duel("2c", "call_goons", hp=3)
    duel.hero.safe_until = 10**9
    duel.until(lambda: duel.state == "swoop" and duel.boss.swoops_left == 2)
    duel.world.enemies, duel.events = [], []
    duel.hold(40).takes_chance().hero.safe_until = 10**9
    duel.until(lambda: duel.state == "ruffle")
    assert "floored" in duel.acts() and "swoop" not in duel.acts()
