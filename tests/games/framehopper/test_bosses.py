"""What holds for every boss, tested in its own shipped arena, and then each one's own tricks."""

from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import pytest

from arcade_suite.core.cloning import clone
from arcade_suite.games.framehopper.levels.load import ACTS, load_level
from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.boss import Role
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.shots import PEBBLE, throw
from arcade_suite.games.framehopper.rules.spawning import stand
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from tests.games.framehopper.helpers import Play, draft

HITS = dict(zip(BossKind, (5, 6, 6, 5, 9), strict=True))
ROOM = "#..............#\n" * 9 + "#.@.....B.....E#\n################"
every_boss = pytest.mark.parametrize("act", [act for act in ACTS if act.endswith("c")])


def in_arena(act, **start):
    play = Play(load_level(act), **start)
    arena = play.world.boss.arena
    stand(play.hero, play.world.terrain, arena.left + 12, arena.floor)
    play.world.look_around()
    play.until(lambda: play.world.boss.fighting)
    return play


@cache
def whole_fight(act):
    """A copy of the boss on every tick, when every third opening is struck as it ends."""
    play, film, openings = in_arena(act), [], 0
    play.hero.safe_until = 10**9
    boss = play.world.boss
    for _ in play.each(60_000):
        film.append(clone(boss))
        if boss.vulnerable and boss.age == 119:
            openings += 1
            if openings % 3 == 0:
                boss.take_hit(play.world)
        if play.world.frame:
            return [list(run) for _, run in groupby(film, key=lambda still: still.state)]
    raise AssertionError("the fight never ended")


def meet(play, still, y, vy):
    """Put the boss as it was in a still, and the hero against it."""
    play.world.boss, play.world.shots, play.world.enemies = clone(still), [], []
    hero = play.hero
    hero.x, hero.y, hero.vy, hero.grounded = still.x, y, vy, False
    return play.hold(1).world


@every_boss
def test_health_on_each_difficulty(act):
    hits = HITS[load_level(act).boss_kind]
    easy, *others = (Play(load_level(act), difficulty=d).world.boss.hp for d in Difficulty)
    assert others == [hits, hits]
    assert easy == hits - 1 or easy == hits == 9


@every_boss
def test_every_attack_follows_a_telegraph_of_at_least_400_ms(act):
    attacks = 0
    for before, run in pairwise(whole_fight(act)):
        if run[0].state.role is Role.ATTACK and before[0].state.role is not Role.ATTACK:
            attacks += 1
            assert before[0].state.role is Role.TELEGRAPH, run[0].state.name
            assert len(before) >= 24, before[0].state.name
    assert attacks


@every_boss
def test_every_opening_lasts_two_seconds_within_48_px_of_the_floor(act):
    openings = [run for run in whole_fight(act) if run[0].vulnerable]
    assert openings
    for run in openings:
        low = [still for still in run if still.arena.floor - (still.y - still.height) <= 48]
        assert len(low) >= 120, run[0].state.name


@every_boss
def test_a_boss_hurts_only_while_it_attacks_and_is_hurt_only_in_an_opening(act):
    for still in {run[0].state: run[len(run) // 4] for run in whole_fight(act)}.values():
        touched = meet(in_arena(act), still, still.y, 0)
        assert touched.deaths == (still.state.role is Role.ATTACK), still.state.name
        stomped = meet(in_arena(act), still, still.y - still.height - 1, 300)
        assert (stomped.deaths, still.hp - stomped.boss.hp) == (0, still.vulnerable), (
            still.state.name
        )


@every_boss
def test_a_fight_opens_with_an_intro_and_ends_with_a_death_sequence(act):
    names = [run[0].state.name for run in whole_fight(act)]
    assert (names[0], names[-2:]) == ("intro", ["dying", "defeated"])
    assert names.count("hit") == HITS[load_level(act).boss_kind] - 1


def test_the_boss_waits_for_the_hero_and_then_keeps_him_in_the_arena():
    play = Play(draft("@" + "." * 24 + "B....\n" + "#" * 30).patrol(25, 0, 4)).hold(200)
    assert play.world.state()["boss"]["state"] == "waiting"
    play.until(lambda: play.world.boss.fighting, "right run")
    assert play.hold(60, "left run").hero.x == play.world.boss.arena.left + 6 == 21 * 16 + 6


def test_a_death_restores_the_boss():
    play = Play(ROOM).hold(5)
    play.world.boss.take_hit(play.world)
    play.until(lambda: play.saw(events.Respawned), limit=3000)
    assert play.world.boss.hp == 5


def test_the_exit_is_shut_until_the_boss_falls_and_the_frame_clears_the_act():
    play = Play(ROOM).hold(110, "right run")
    assert (play.hero.x > 224, play.world.status) == (True, "playing")
    play.hold(100, "left run")
    for _ in range(5):
        play.world.boss.take_hit(play.world)
    play.until(lambda: play.world.frame)
    play.hold(120).until(lambda: play.world.status == "cleared", "right")
    assert len(play.saw(events.FrameTaken)) == 1


def test_a_spin_hits_an_opening_once():
    play = Play(ROOM, Form.SPIN)
    play.hero.safe_until = 10**6
    play.until(lambda: play.world.boss.vulnerable)
    play.hero.x = play.world.boss.x - 20
    assert play.hold(60, "run").world.boss.hp == 4


def test_a_freeze_slows_shots_but_not_the_boss():
    play = Play(ROOM).hold(2)
    play.world.frozen_until = 999
    throw(play.world, replace(PEBBLE, gravity=0), 100, 50, 60, 0)
    play.hold(30)
    assert play.world.shots[0].x == pytest.approx(100 + 30 * 0.4)
    assert play.world.boss.age == 31


def test_burrow_baron_shows_each_of_his_three_holes_before_he_pops_from_it():
    runs = whole_fight("1c")
    pops = [(a[0].x, b[0].x) for a, b in pairwise(runs) if b[0].state.name == "erupt"]
    assert {warned for warned, popped in pops if warned == popped} == set(runs[0][0].holes)
    assert {run[0].state.name for run in runs if run[0].vulnerable} == {"popped", "tired"}
