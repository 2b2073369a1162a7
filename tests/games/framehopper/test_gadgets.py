"""Ladders, doors, keys, switches, spikes that point any way, and a platform's settings."""

import random
from dataclasses import replace
from textwrap import dedent

import pytest

from arcade_suite.games.framehopper.levels.ascii import format_ascii, parse_ascii
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.model import Deck
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.solver.search import solve
from tests.games.framehopper.helpers import Play, in_solid

TOWER = """
    .......
    .......
    ###|###
    ...|...
    ...|...
    ==.|==.
    ...|...
    ...|...
    ..@|...
    #######
"""


def at_the_ladder(form=Form.HERO):
    play = Play(TOWER, form)
    play.until(lambda: play.hero.x > 50, "right")
    return play


@pytest.mark.parametrize("form", [Form.HERO, *HELPERS])
def test_a_ladder_is_climbed_through_a_shaft_stood_on_and_come_down(form):
    play = at_the_ladder(form).hold(30, "up")
    assert (play.hero.state, play.hero.x) == ("climb", 56)
    height = play.hero.y
    assert play.hold(60).hero.y == height == pytest.approx(144 - 33)
    assert (play.hold(120, "up").hero.state, play.hero.y) == ("idle", 32)
    assert (play.hold(120, "down").hold(1).hero.state, play.hero.y) == ("idle", 144)


def test_he_jumps_or_steps_off_a_ladder_and_it_bears_him_beside_a_ledge():
    play = at_the_ladder().hold(20, "up").hold(6, "up jump")
    assert play.hero.state == "jump"
    play = at_the_ladder()
    play.until(lambda: play.hero.y < 76, "up")
    assert (play.hold(25, "right").hero.y, play.hero.grounded) == (80, True)
    play.until(lambda: play.hero.x < 57, "left")
    assert play.hold(30).hero.y == 80


def test_up_at_a_door_leads_to_its_pair_and_not_straight_back():
    play = Play("@A..#...A..\n###########")
    play.until(lambda: play.hero.x > 20, "right")
    assert play.hold(90, "up").hero.x == 136 and len(play.saw(events.CameThrough)) == 1
    assert play.hold(1).hold(1, "up").hero.x == 24


def test_a_key_opens_all_of_one_lock_and_no_more():
    play = Play("....&..&.\n.@y.&..&.\n#########").hold(200, "right")
    assert play.saw(events.Unlocked)[0].cells == ((4, 0), (4, 1))
    assert (play.hero.x, play.world.state()["keys"]) == (106, 0)


def test_a_switch_flips_once_for_each_touch():
    play = Play("....r.u.\n@.!.r.u.\n########")
    play.until(lambda: play.world.terrain.switched, "right")
    assert play.hold(60).hold(120, "right").hero.x == 90
    assert not play.hold(120, "left").world.state()["switched"]


def test_a_death_keeps_keys_and_puts_the_switches_as_they_were_at_the_checkpoint():
    play = Play("@.!.k.!y.^\n##########\nr#########")
    play.until(lambda: play.saw(events.Died), "right")
    assert not play.world.terrain.switched
    play.until(lambda: play.saw(events.Respawned))
    assert (play.world.terrain.switched, play.world.keys) == (True, 1)


def test_a_block_that_appears_ends_an_enemy_inside_it():
    level = parse_ascii("......###\n@!....#W#\n#########")
    tiles = parse_ascii("......###\n......#u#\n#########").tiles
    assert Play(replace(level, tiles=tiles)).hold(30, "right").saw(events.EnemyDefeated)


@pytest.mark.parametrize(
    ("grid", "held", "hurts"),
    [
        ("######\n..vv..\n......\n@.....", "right", False),
        ("######\n..vv..\n......\n..@...", "jump", True),
        ("......\n@...<#", "right", True),
        ("......\n#>..@.", "left", True),
        ("...<#.\n......\n@.....", "right", False),
    ],
)
def test_spikes_hurt_where_they_point(grid, held, hurts):
    assert bool(Play(f"{grid}\n######").hold(60, held).world.deaths) == hurts


def test_a_platform_has_its_own_speed_width_and_wait():
    level = parse_ascii("@...........\n..m.........\n............")
    things = [
        replace(t, deck=Deck(3, 5, 1)) if t.kind is Kind.PLATFORM else t for t in level.things
    ]
    play = Play(replace(level, things=things))
    assert [play.hold(60).hero.x for _ in range(4)] == pytest.approx([8, 56, 56, 8])


PUZZLES = {
    "a key up a ladder, behind him": """
        .y......#####
        ===|==..#####
        ...|....#####
        ...|....#####
        ...|....#####
        ...|....#####
        ...|......&..
        ...|...@..&.E
        #############
    """,
    "rooms with doors, and a key for each lock": """
        ##############################
        #...&....#.......#.....&.....#
        #.y.&.@.A#.A.y..A#.A...&...E.#
        ##############################
    """,
    "a switch that must be flipped back": """
        ########################
        #.....r.......u........#
        #.....r.......u........#
        #.....r.......u........#
        #!.@..r....!..u......E.#
        ########################
    """,
    "a bridge of blue blocks, far from its switch": """
        ..........................................
        ..........................................
        !....................@...................E
        ########################uuuuuuuuuuuuuu####
    """,
}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_route_finder_uses_them_all(name):
    level = parse_ascii(dedent(PUZZLES[name]))
    assert solve(begin(level, Start()), seconds=60).won
    assert parse_ascii(format_ascii(level)) == level


@pytest.mark.parametrize("seed", range(12))
def test_among_any_gadgets_he_is_never_in_a_wall_and_a_copy_goes_the_same_way(seed):
    dice = random.Random(seed)
    rows = [
        "".join(dice.choices(".|#=ru&!yA~", [30, 9, 5, 2, 2, 2, 1, 2, 2, 1, 1], k=12))
        for _ in range(8)
    ]
    play = Play("\n".join(["." * 12, "...@........", *rows, "#" * 12]))
    twin = Play(play.world.level)
    for _ in range(150):
        held = " ".join(dice.sample(["left", "right", "up", "up", "down", "jump", "run"], 2))
        twin.world = twin.world.copy()
        for hero in play.each(ticks := dice.randint(1, 20), held):
            assert not in_solid(hero, play.world.terrain), (hero, held)
        assert twin.hold(ticks, held).world.state() == play.world.state()


def test_a_ladder_that_hangs_above_the_floor_is_reached_by_hand():
    assert Play(".|.\n.|.\n.@.\n###").hold(90, "up").hero.y == 0


def test_a_block_never_lifts_him_through_a_ceiling():
    play = Play("......\n######\n######\n...u..\n@.!u..\n######")
    for hero in play.each(200, "right"):
        assert hero.y == 80 and not in_solid(hero, play.world.terrain)
