"""The director's three takes, fought by a player who knows one simple answer to each."""

from functools import cache
from itertools import pairwise

import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.bosses.director import (
    GOLDEN_REEL,
    REEL,
    SPILL_SECONDS,
    SPILT_REEL,
)
from arcade_suite.games.framehopper.rules.tuning import TUNING
from tests.games.framehopper.duels import Duel
from tests.games.framehopper.test_bosses import in_arena

REACTION = 12
"""The ticks for which the player keeps to a choice: a fifth of a second."""
TELEGRAPHS = {"bowl": "aim_low", "fling": "aim_high", "close_in": "lights", "charge": "rev"}


def at(state, hp):
    play = in_arena("5c")
    boss = play.world.boss
    boss.hp, play.hero.safe_until = hp, 10**6
    play.until(lambda: boss.state.name == state)
    play.hero.safe_until = 0
    return play, boss


def toward(hero, x, slack):
    return "" if abs(x - hero.x) < slack else "right" if x > hero.x else "left"


def answer(world):
    """Jump low reels and the cart, duck high reels, keep under the crane, and stomp an opening."""
    hero, boss = world.hero, world.boss
    name, gap = boss.state.name, abs(boss.x - hero.x)
    rising = "jump" if hero.vy < 0 else ""
    for shot in world.shots:
        if shot.missile in (REEL, GOLDEN_REEL) and -14 < (hero.x - shot.x) * shot.facing < 56:
            return "down" if shot.y < boss.arena.floor else rising or "jump" * hero.grounded
    if boss.vulnerable:
        return f"{toward(hero, boss.x, 10)} {'jump' if hero.grounded and gap < 60 else rising}"
    if name in ("hoist", "lights", "close_in", "sweep"):
        return toward(hero, boss.x, 9)
    if name == "charge":
        return rising or "jump" * (hero.grounded and 0 < (hero.x - boss.x) * boss.facing < 84)
    for shot in world.shots:
        if shot.missile is SPILT_REEL:
            landing = shot.x + shot.vx * (SPILL_SECONDS - shot.age)
            return toward(hero, landing + 32 * shot.facing, 9)
    return rising or toward(hero, boss.arena.middle, 9)


@cache
def fight():
    play = in_arena("5c")
    while play.world.boss.hp and not play.saw((events.Hurt, events.Died)):
        assert play.world.tick < 20_000
        play.hold(REACTION, answer(play.world))
    return play


def test_a_walking_player_with_slow_thumbs_lands_nine_stomps_unhurt():
    play = fight()
    assert not play.saw((events.Hurt, events.Died)), play.world.state()
    assert [hit.hp for hit in play.saw(events.BossHit)] == [8, 7, 6, 5, 4, 3, 2, 1, 0]


def test_each_take_has_its_own_attack_and_opening_for_three_hits():
    states = " ".join(event.state for event in fight().saw(events.BossActed))
    takes = [take.split() for take in states.split("tantrum")]
    marks = {*TELEGRAPHS, "tangled", "dazzled", "wrecked"}
    assert [marks.intersection(take) for take in takes] == [
        {"bowl", "fling", "tangled"},
        {"close_in", "dazzled"},
        {"charge", "wrecked"},
    ]
    assert [take.count("hit") + take.count("dying") for take in takes] == [3, 3, 3]
    for before, state in pairwise(states.split()):
        assert TELEGRAPHS.get(state, before) == before


@pytest.mark.parametrize(("actions", "deaths"), [("", 1), ("down", 0)])
def test_a_high_reel_passes_over_a_ducking_hero(actions, deaths):
    play, boss = at("fling", hp=7)
    play.hero.x = boss.x + 60 * boss.facing
    assert play.hold(50, actions).world.deaths == deaths


@pytest.mark.parametrize(
    ("hp", "restored", "attack"),
    [(7, 9, "bowl"), (6, 6, "close_in"), (4, 6, "close_in"), (3, 3, "charge"), (1, 3, "charge")],
)
def test_a_death_costs_only_the_take_that_it_happened_in(hp, restored, attack):
    duel = Duel("5c", "intro", hp=hp)
    duel.until(lambda: duel.saw(events.Respawned), limit=3000)
    boss = duel.world.boss
    assert (boss.hp, boss.max_hp, boss.state.name) == (restored, 9, "waiting")
    duel.place(0.5)
    duel.until(lambda: boss.harmful, limit=900)
    assert boss.state.name == attack


@pytest.mark.parametrize(("state", "hp", "returned"), [("bowl", 9, True), ("fling", 7, False)])
def test_only_a_low_reel_can_be_stomped_back(state, hp, returned):
    duel = Duel("5c", state, across=0, hp=hp).hold(20)
    (reel,) = duel.world.shots
    assert duel.drops_on(reel) == reel.friendly == returned


@pytest.mark.parametrize("hp", [6, 5, 4])
def test_the_plug_comes_into_the_shadow_for_a_hero_who_keeps_under_the_crane(hp):
    duel = Duel("5c", "close_in", hp=hp)
    boss = duel.boss
    while boss.state.name in ("close_in", "sweep"):
        leaps = boss.prop and abs(boss.prop.x - duel.hero.x) < 16 and duel.hero.grounded
        duel.hold(4, duel.toward(boss.x) + " jump" * bool(leaps))
    assert (duel.state, duel.world.deaths) == ("short_out", 0)


def test_a_low_reel_cannot_be_ducked():
    play, boss = at("bowl", hp=9)
    play.hero.x = boss.x + 60 * boss.facing
    assert play.hold(50, "down").world.deaths == 1


def test_a_spotlight_is_harmless_while_it_warms_up_and_burns_once_it_moves():
    play, boss = at("lights", hp=6)
    play.hero.x = boss.beams[0]
    play.until(lambda: play.world.deaths)
    assert (boss.state.name, boss.age) == ("close_in", 0)


def test_the_spotlights_catch_a_hero_who_stands_still():
    play, boss = at("lights", hp=6)
    play.hero.x = boss.arena.middle
    play.until(lambda: play.world.deaths)
    assert boss.state.name == "sweep"


@pytest.mark.parametrize("hp", [6, 5, 4])
def test_no_spotlight_outruns_a_walk(hp):
    play, boss = at("close_in", hp)
    play.hero.safe_until = 10**6
    places = []
    play.until(lambda: places.append(boss.beams) or boss.state.name == "blackout")
    steps = [abs(b - a) for pair in pairwise(places) for a, b in zip(*pair, strict=True)]
    assert 0 < max(steps) * 60 < TUNING.max_walk_speed


def test_the_crane_is_out_of_reach_of_a_jump():
    play, boss = at("lights", hp=6)
    play.hero.x = boss.x
    assert min(hero.y - hero.height for hero in play.each(50, "jump")) > boss.y
