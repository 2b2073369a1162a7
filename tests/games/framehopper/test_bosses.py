"""What holds for every boss, tested in its own shipped arena, and then each one's own tricks."""

from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import pytest

from arcade_suite.core.cloning import clone
from arcade_suite.core.script import load_script
from arcade_suite.games.framehopper.art.boss import boss_art, glint
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS, load_level, route_path
from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.boss import Role
from arcade_suite.games.framehopper.rules.hero import TALENTS, Form
from arcade_suite.games.framehopper.rules.shots import PEBBLE, throw
from arcade_suite.games.framehopper.rules.spawning import stand
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from arcade_suite.games.framehopper.views.actors.boss import boss_pictures
from tests.games.framehopper.duels import Duel, anywhere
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


@every_boss
@anywhere
def test_a_hero_who_only_waits_gets_an_opening_about_every_eight_seconds(act, across):
    for hp in range(1, HITS[load_level(act).boss_kind] + 1):
        duel = Duel(act, "intro", across, hp)
        duel.hero.safe_until = 10**9
        duel.until(lambda duel=duel: duel.state != "intro")
        film = [duel.boss.vulnerable for _ in duel.each(1800)]
        assert max(len(list(run)) for is_open, run in groupby(film) if not is_open) <= 8.25 * 60


CHANCES = pytest.mark.parametrize(
    ("act", "hp", "state", "mishap"),
    [
        ("1c", 5, "rumble", "bonked dazed"),
        ("2c", 6, "bomb", "tumble floored"),
        ("2c", 3, "bomb", "tumble floored"),
        ("3c", 6, "shower", "deafened tumble floored"),
        ("3c", 6, "sing", "deafened tumble floored"),
        ("3c", 6, "swoop", "deafened tumble floored"),
        ("4c", 5, "slam", "stunned"),
        ("5c", 8, "bowl", "snag tangled"),
        ("5c", 6, "sweep", "short_out plummet dazzled"),
        ("5c", 3, "charge", "careen crash wrecked"),
    ],
)


def before_a_chance(act, hp, state):
    """With the hero out of the way, and the golden thing clear of the boss."""
    duel = Duel(act, state, across=0, hp=hp)
    duel.hero.safe_until, duel.world.enemies = 10**9, []
    duel.until(lambda: duel.boss.offered >= 24)
    return duel


@CHANCES
def test_a_stomp_on_what_glints_opens_the_boss_sooner_and_costs_it_nothing(act, hp, state, mishap):
    patient, bold = before_a_chance(act, hp, state), before_a_chance(act, hp, state)
    waited = patient.until(lambda: patient.boss.vulnerable)
    bold.takes_chance().place(0)
    bold.hero.safe_until = 10**9
    assert bold.until(lambda: bold.boss.vulnerable) <= waited - 40
    assert " ".join(bold.acts()).endswith(mishap)
    assert (bold.boss.hp, bold.world.shots, bold.boss.chances(bold.world)) == (hp, [], [])
    assert bold.boss.y == bold.boss.arena.floor
    assert bold.until(lambda: not bold.boss.vulnerable) >= 120


@CHANCES
def test_a_chance_glints_and_its_mishap_is_seen_and_heard(act, hp, state, mishap):
    duel = before_a_chance(act, hp, state)
    boss, art = duel.boss, boss_art(duel.boss.kind)
    (chance, *_), (_, (pointer, _, _)) = boss.chances(duel.world), glint(0, 0, 0)
    if boss.prop:
        assert pointer in [picture for picture, _, _ in boss_pictures(boss, (0, 0), calm=True)]
    else:
        assert {chance.missile.name, chance.missile.returns_as} <= art.missiles.keys()
    assert duel.takes_chance().saw(events.Deflected)
    assert set(mishap.split()) <= art.poses.keys()
    assert mishap.split()[0] in art.sounds.keys() & (art.quakes | {"careen"})


@pytest.mark.parametrize("act", ["1c", "2c", "3c", "5c"])
def test_the_stored_route_takes_chances_and_is_seldom_idle(act):
    play, idle, seized = Play(load_level(act)), 0, 0
    for line in load_script(route_path(act), FRAMEHOPPER).each_tick():
        before = play.world.boss.seized
        play.hold(1, " ".join(line.held))
        idle, seized = idle + (not line.held), seized + (play.world.boss.seized > before)
    assert seized >= 3
    assert idle / play.world.tick < 0.55
    assert play.world.tick >= 30 * 60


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


@pytest.mark.parametrize(("hp", "stomps"), [(5, 1), (3, 2), (1, 3)])
def test_burrow_baron_ducks_to_the_next_hole_until_his_helmet_has_had_enough(hp, stomps):
    duel = Duel("1c", "rumble", hp=hp)
    holes = [duel.takes_chance().boss.x for _ in range(stomps)]
    assert duel.acts() == ["tunnel", "rumble"] * (stomps - 1) + ["bonked"]
    numbers = [min(range(3), key=lambda n: abs(duel.boss.holes[n] - x)) for x in holes]
    assert all(abs(a - b) == 1 for a, b in pairwise(numbers))


def test_burrow_baron_plays_his_next_trick_between_two_dazes():
    duel = Duel("1c", "rumble")
    for _ in range(3):
        duel.takes_chance()
    tricks = [name for name in duel.acts() if name in ("bonked", "throw", "charge")]
    assert tricks == ["bonked", "throw", "bonked", "charge", "bonked"]


def test_a_walker_who_waits_in_the_middle_reaches_the_barons_helmet_at_a_far_hole():
    duel = Duel("1c", "rumble")
    assert abs(duel.boss.x - duel.hero.x) > 64
    way = duel.toward(duel.boss.x)
    duel.hold(26, way).hold(3, f"{way} jump").until(lambda: duel.state != "rumble", way)
    assert (duel.state, duel.world.deaths) == ("bonked", 0)


def test_a_pebble_that_spin_kid_turns_back_flies_to_the_baron_and_dazes_him():
    duel = Duel("1c", "throw", hp=1)
    duel.hero.talents = TALENTS[Form.SPIN]
    duel.hold(6, "run")
    duel.hero.x, duel.hero.y = duel.boss.x + 60 * duel.boss.facing, duel.boss.y
    (pebble,) = duel.world.shots
    pebble.x, pebble.y = duel.hero.x + 8 * duel.boss.facing, duel.hero.y - 9
    duel.until(lambda: duel.boss.vulnerable, "run")
    assert (duel.state, duel.boss.hp, duel.world.deaths) == ("dazed", 1, 0)
