"""Captain Crabclaw's round, and all that makes him the gentlest boss."""

import math
from itertools import groupby, pairwise

import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.captain_crabclaw import BUBBLE, WAVE
from arcade_suite.games.framehopper.rules.tuning import TUNING
from tests.games.framehopper.test_bosses import in_arena


def at(state, away=None):
    """The first tick of a state, with the hero `away` from him on the roomier side."""
    play = in_arena("4c")
    boss, hero = play.world.boss, play.hero
    hero.safe_until = 10**6
    play.until(lambda: boss.state.name == state, limit=1200)
    hero.safe_until = 0
    if away is not None:
        hero.x = boss.x + away * boss.toward(boss.arena.middle)
        hero.facing = hero.toward(boss.x)
    return play, boss


def way_to(play, x):
    return "right" if x > play.hero.x else "left"


def stomp(play, boss):
    """Swim at him, and jump from two tiles away."""
    hp = boss.hp
    while abs(boss.x - play.hero.x) > 40:
        play.hold(1, way_to(play, boss.x))
    play.until(lambda: boss.hp < hp, f"{way_to(play, boss.x)} jump", limit=60)


def test_each_attack_has_its_own_telegraph_and_each_round_ends_in_a_rest():
    play, boss = at("wobble")
    play.hero.safe_until = 10**6
    play.until(lambda: boss.vulnerable)
    assert [event.state for event in play.saw(events.BossActed)][1:] == [
        *("bristle", "walk", "gape", "snap", "heave", "slam", "gloat", "droop", "rest"),
        *("bristle", "walk", "crouch", "dive", "splash", "wobble", "rest"),
    ]


def test_he_walks_both_ways_and_slower_than_the_hero_swims():
    play, boss = at("walk")
    play.hero.safe_until = 10**6
    places = [boss.x for _ in play.each(120)]
    speeds = [(b - a) * 60 for a, b in pairwise(places)]
    assert len(list(groupby(speed > 0 for speed in speeds))) >= 2
    assert max(map(abs, speeds)) < TUNING.water_max_speed


@pytest.mark.parametrize(("state", "missile", "count"), [("slam", WAVE, 1), ("splash", BUBBLE, 3)])
def test_his_shots_are_few_and_slower_than_the_hero_swims(state, missile, count):
    play, boss = at("heave" if missile is WAVE else "dive", away=120)
    play.until(lambda: boss.state.name == state)
    assert [shot.missile for shot in play.world.shots] == [missile] * count
    assert all(math.hypot(s.vx, s.vy) < TUNING.water_max_speed for s in play.world.shots)


@pytest.mark.parametrize(("gap", "deaths"), [(0, 1), (30, 0), (38, 0), (46, 0)])
def test_the_wave_can_be_jumped_from_the_water_early_or_late(gap, deaths):
    play, boss = at("heave", away=130)
    play.until(lambda: play.world.shots)
    (wave,) = play.world.shots
    play.until(lambda: play.world.deaths or abs(wave.x - play.hero.x) <= gap)
    assert play.hold(45, f"{way_to(play, boss.x)} jump").world.deaths == deaths


def test_a_jump_from_the_water_on_to_his_wave_rolls_it_back_over_him():
    play, boss = at("heave", away=130)
    play.until(lambda: play.world.shots)
    (wave,) = play.world.shots
    play.until(lambda: abs(wave.x - play.hero.x) <= 40)
    play.until(lambda: wave.friendly, "jump", limit=60)
    assert (wave.missile.name, wave.facing) == ("backwash", wave.toward(boss.x))
    play.until(lambda: boss.state.name == "stunned", limit=40)
    assert (boss.hp, play.world.deaths) == (5, 0)


def test_he_dives_at_the_place_that_he_marked_and_a_swimmer_gets_clear():
    play, boss = at("crouch")
    marked = boss.landing
    play.hold(20).until(lambda: boss.state.name == "splash", way_to(play, boss.arena.middle))
    assert (boss.x, play.world.deaths) == (marked, 0)


def test_his_rest_lasts_2400_ms_and_touching_him_is_safe_throughout():
    play, boss = at("rest", away=0)
    play.world.shots.clear()
    assert play.until(lambda: not boss.vulnerable) == 144
    assert play.world.deaths == 0


@pytest.mark.parametrize("state", ["bristle", "walk", "gape", "heave", "rest"])
def test_a_whirlpool_stuns_him_without_hurting_him_and_he_is_then_safe_to_touch(state):
    play, boss = at(state, away=70)
    play.until(lambda: boss.state.name == "stunned", "run", limit=30)
    play.hero.x = boss.x
    assert play.until(lambda: not boss.vulnerable) == 144
    assert (boss.hp, play.world.deaths) == (5, 0)


def test_after_one_stun_he_shrugs_off_whirlpools_until_he_has_shown_every_attack():
    play, boss = at("bristle", away=70)
    play.until(lambda: boss.state.name == "stunned", "run", limit=30)
    play.hero.safe_until, play.events = 10**6, []
    for _ in play.each(1200):
        play.world.events = play.events
        boss.whirled(play.world)
    states = [event.state for event in play.saw(events.BossActed)]
    assert {"snap", "slam", "dive"} <= set(states[: states.index("stunned")])


def test_a_whirlpool_breaks_his_wave():
    play, boss = at("heave", away=90)
    play.until(lambda: play.world.shots)
    play.until(lambda: boss.state.name == "stunned", "run", limit=40)
    assert not play.world.shots


@pytest.mark.parametrize("opening", ["rest", "stunned"])
def test_the_plain_hero_stomps_him_from_the_water_and_he_rests_again(opening):
    play, boss = at("rest", away=90)
    play.world.shots.clear()
    play.until(lambda: boss.state.name == opening, "run" if opening == "stunned" else "")
    play.events.clear()
    stomp(play, boss)
    play.until(lambda: boss.vulnerable)
    assert [event.state for event in play.saw(events.BossActed)] == ["hit", "skid", "rest"]
    assert (boss.hp, play.world.deaths) == (4, 0)
