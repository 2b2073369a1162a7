"""Crystal Bat Maestro's three pieces, and that a hero who only walks can answer each of them."""

from itertools import pairwise

import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.bat_maestro import SCORES
from tests.games.framehopper.duels import Duel, anywhere, stomps_needed


def at(telegraph, across=0.5, hp=6, score=0):
    """At the start of a piece."""
    duel = Duel("3c", "soar", across, hp)
    duel.boss.played = 3 * score + ("cue", "inhale", "spread").index(telegraph)
    duel.until(lambda: duel.state == telegraph)
    return duel


def test_it_takes_six_stomps_or_five_on_easy():
    assert stomps_needed("3c") == {"easy": 5, "normal": 6, "challenge": 6}


def test_each_piece_has_its_telegraph_and_ends_with_him_hanging():
    pieces = ("cue shower", "inhale sing", "spread swoop")
    programme = " ".join(f"soar {piece} retire sink hang" for piece in pieces)
    assert " ".join(Duel("3c", "soar").states(1800)).startswith(programme)


def test_when_half_beaten_he_gives_a_swoop_as_an_encore():
    pieces = ("cue shower bow spread swoop", "inhale sing", "spread swoop bow spread swoop")
    programme = " ".join(f"soar {piece} retire sink hang" for piece in pieces)
    assert " ".join(Duel("3c", "soar", hp=3).states(2000)).startswith(programme)


def test_his_bell_is_out_of_reach_until_he_plays_and_then_swings_within_a_jump():
    duel = at("inhale")
    boss, duel.hero.safe_until = duel.boss, 10**9
    assert boss.prop is None and boss.arena.floor - boss.bell[1] > 100
    duel.until(lambda: boss.prop)
    bells = [boss.prop for _ in duel.each(100)]
    assert all(20 < boss.arena.floor - bell.y <= 48 - bell.height for bell in bells)
    assert max(bell.x for bell in bells) - min(bell.x for bell in bells) > 48


def test_when_half_beaten_his_bell_must_be_rung_twice():
    duel = at("inhale", hp=3)
    assert (duel.takes_chance().state, duel.world.shots) == ("sing", [])
    assert duel.takes_chance().state == "deafened"


def test_he_crosses_the_hall_in_a_sine_wave():
    duel = Duel("3c", "shower")
    duel.hero.safe_until = 10**9
    heights = [duel.boss.arena.floor - duel.boss.y for _ in duel.each(110)]
    climbs = [after > before for before, after in pairwise(heights)]
    assert sum(a != b for a, b in pairwise(climbs)) == 4
    assert (min(heights), max(heights)) == pytest.approx((58, 86), abs=0.5)


@pytest.mark.parametrize("telegraph", ["cue", "inhale", "spread"])
def test_a_hero_who_just_stands_there_is_hit(telegraph):
    assert not at(telegraph).survives(lambda: "")


@anywhere
@pytest.mark.parametrize("score", range(len(SCORES)))
def test_shards_fall_only_on_their_marks_and_a_gap_is_in_walking_distance(score, across):
    duel = at("cue", across, score=score)
    marks, arena = duel.boss.marks, duel.boss.arena
    places = range(round(arena.left) + 8, round(arena.right), 16)
    gaps = [x for x in places if all(abs(x - mark) > 16 for mark in marks)]
    nearest = min(gaps, key=lambda x: abs(x - duel.hero.x))
    assert duel.survives(lambda: duel.toward(nearest))
    assert sorted(shard.x for shard in duel.saw(events.Thrown)) == list(marks)
    assert duel.boss.marks == ()


@anywhere
@pytest.mark.parametrize(("hp", "rings"), [(6, 3), (3, 4)])
def test_a_low_ring_is_jumped_and_a_high_one_ducked(across, hp, rings):
    duel = at("inhale", across, hp)

    def answer():
        near = [
            ring for ring in duel.world.shots if -16 < (duel.hero.x - ring.x) * ring.facing < 40
        ]
        if not near:
            return ""
        return "jump" if near[0].y == duel.boss.arena.floor else "down"

    assert duel.survives(answer)
    assert len(duel.saw(events.Thrown)) == rings or "deafened" in duel.acts()


def test_ducking_does_not_save_him_from_a_low_ring():
    assert not at("inhale").survives(lambda: "down")


@anywhere
def test_a_swoop_passes_over_a_hero_who_ducks(across):
    assert at("spread", across).survives(lambda: "down")


@pytest.mark.parametrize("across", [0, 1])
def test_he_hangs_for_long_enough_to_walk_over_from_either_wall(across):
    assert Duel("3c", "hang", across).walks_up_and_stomps()


def test_he_does_no_harm_from_his_bow_until_his_next_piece():
    duel = Duel("3c", "retire")
    duel.world.shots = []
    while duel.state != "sing":
        assert duel.world.deaths == 0, duel.state
        duel.hero.x, duel.hero.y, duel.hero.vy = duel.boss.x, duel.boss.y, 0
        duel.hold(1)
    assert (duel.world.deaths, duel.boss.hp) == (1, 6)
