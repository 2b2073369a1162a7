from itertools import pairwise

import pytest

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.rules import events
from tests.games.framehopper.builder import LevelBuilder
from tests.games.framehopper.helpers import Play, draft


def watch(play, ticks):
    """The first enemy's x, y and state after each tick, with the hero out of harm's way."""
    play.hero.safe_until = 10**6
    enemy = play.world.enemies[0]
    return list(zip(*((enemy.x, enemy.y, enemy.state) for _ in play.each(ticks)), strict=True))


@pytest.mark.parametrize("symbol", "WLOFCTQ")
def test_one_stomp_defeats_each_enemy(symbol):
    play = Play(f"#@#\n#.#\n#{symbol}#\n###").hold(25)
    assert (play.world.enemies, play.world.score, play.world.deaths) == ([], 200, 0)
    assert play.saw(events.EnemyDefeated)[0].stomped


@pytest.mark.parametrize("symbol", "WLOFCTQ")
def test_each_enemy_hurts_from_the_side(symbol):
    play = Play(f"#####\n#...#\n#@.{symbol}#\n#####").hold(40, "right")
    assert play.world.deaths == 1


@pytest.mark.parametrize("offset", range(-12, 13, 3))
def test_a_stomp_at_terminal_velocity_is_never_a_hit(offset):
    play = Play(draft("..@..\n" + ".....\n" * 12 + "..T..\n#####"))
    play.hero.x += offset
    play.hero.y -= abs(offset) / 2
    play.world.frozen_until = 999
    play.hold(60)
    assert (len(play.saw(events.Stomped)), play.world.deaths) == (1, 0)


def test_landing_on_two_enemies_at_once_defeats_both():
    play = Play("#@.#\n#..#\n#WW#\n####")
    play.hero.x, play.world.frozen_until = 32, 999
    assert (play.hold(30).world.score, play.world.deaths) == (400, 0)


def test_a_walker_turns_at_edges_walls_and_spikes():
    for far_end in "#^":
        xs, ys, _ = watch(Play(f"@...W.{far_end}\n#.#####"), 400)
        assert (min(xs), max(xs), set(ys)) == (32 + 7, 96 - 7, {16})


def test_a_walker_follows_slopes_and_keeps_to_its_patrol():
    xs, ys, _ = watch(Play(draft("..../\\.W......\n@../##########\n#######").patrol(7, 0, 4)), 700)
    assert (min(xs), max(xs)) == pytest.approx((120 - 64, 120 + 64), abs=1)
    assert min(ys) < 1


def test_a_roller_goes_over_the_edge_and_is_lost_in_the_pit():
    play = Play("@....L\n#...##").hold(120)
    assert play.world.state()["enemies"] == []
    assert play.world.score == 0


def test_a_hopper_crouches_and_hops_at_the_hero_but_never_into_a_pit():
    xs, ys, states = watch(Play("@......O\n#....###"), 600)
    assert states.index("windup") < states.index("attack")
    assert 16 - min(ys) == pytest.approx(33, abs=3)
    assert 80 - 7 < xs[-1] < 110
    assert max(ys) == 16


def test_a_flyer_swings_to_and_fro():
    xs, ys, _ = watch(Play("......F....\n...........\n@..........\n###########"), 300)
    assert (min(xs), max(xs), min(ys), max(ys)) == pytest.approx((72, 136, 4, 28), abs=1)


def test_a_charger_waits_then_warns_then_dashes():
    play = Play("@.........C\n###########")
    assert set(watch(play, 100)[2]) == {"wait"}
    play.until(lambda: play.saw(events.EnemyAlerted), "right")
    xs, _, states = watch(play, 100)
    assert states.index("attack") >= 30
    assert set(xs[:30]) == {168}
    assert max(a - b for a, b in pairwise(xs)) * 60 == pytest.approx(140)
    assert states[-1] == "rest"


def test_a_thrower_warns_and_its_pebble_hits_a_hero_who_stands_still():
    play = Play("@.....T\n#######")
    play.until(lambda: play.world.enemies[0].state == "windup")
    assert play.until(lambda: play.world.shots) >= 24
    play.until(lambda: play.world.deaths, limit=70)


def test_a_thrower_keeps_its_distance():
    assert watch(Play("@.T......\n#########"), 70)[0][-1] > 40 + 20


def test_a_swimmer_stays_in_the_water():
    xs, ys, _ = watch(Play("@.......\n#~~~Q~~#\n#~~~~~~#\n########"), 600)
    assert (min(xs), max(xs)) == pytest.approx((16 + 7, 112 - 7), abs=1)
    assert set(ys) == {32}


def test_enemies_far_from_the_hero_sleep_and_wake_out_of_sight():
    builder = LevelBuilder.blank(400, 4).ground(0, 400, 3).place(Kind.START, 0, 2)
    for column in range(20, 400, 10):
        builder.place(Kind.FLYER, column, 0)
    play, seen = Play(builder), set()
    for hero in play.each(900, "right run"):
        assert len(play.world.enemies) <= 4
        for enemy in play.world.enemies:
            assert enemy.id in seen or enemy.x - hero.x > 176
            seen.add(enemy.id)
    assert len(seen) > 10
    assert len(play.world.state()["enemies"]) == 38
