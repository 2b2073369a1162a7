"""Each world's mechanics and its enemy, by their numbers, and in the route finder's hands."""

import random

import pytest

from arcade_suite.core.actions import Input
from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.solver.search import solve
from tests.games.framehopper.helpers import Play, draft, in_solid


def grid(text):
    return "\n".join(text.split())


def highest(play, ticks, actions=""):
    floor = play.hero.y
    return (floor - min(hero.y for hero in play.each(ticks, actions))) / 16


@pytest.mark.parametrize(("held", "cells"), [("", 5), ("jump", 8)])
def test_a_spring_throws_him_higher_if_he_holds_jump(held, cells):
    play = Play("\n".join(["."] * 10 + ["@", "s"]))
    play.hold(1).until(lambda: play.hero.vy > 100)
    play.until(lambda: len(play.saw(events.Sprung)) == 2, held)
    assert cells < highest(play, 50, held) < cells + 0.6


def test_a_kicked_shell_clears_enemies_and_cracked_blocks_flips_a_switch_and_hurts_on_its_return():
    play = Play(grid("..........*..#r @.e..Y.!W.*..## ###############"))
    play.until(lambda: play.saw(events.Kicked), "right")
    play.until(lambda: len(play.saw(events.Kicked)) == 2)
    assert [each.kind for each in play.saw(events.EnemyDefeated)] == [Kind.SPINY, Kind.WALKER]
    assert len(play.world.terrain.broken) == 2 and play.world.terrain.switched
    assert play.hold(90).world.deaths == 1


def test_a_stomp_stops_a_sliding_shell():
    play = Play(grid("#......# #......# #......# #@.e...# ########"))
    play.until(lambda: play.saw(events.Kicked), "right")
    (shell,) = play.hold(16).world.enemies
    play.hero.x, play.hero.y, play.hero.vy = shell.x, shell.y - 13, 100
    assert play.hold(2).saw(events.Stomped) and shell.state == "wait"


@pytest.mark.parametrize(("symbol", "deaths"), [("W", 0), ("Y", 1)])
def test_a_spiny_cannot_be_stomped(symbol, deaths):
    assert Play(grid(f"#@# #.# #{symbol}# ###")).hold(30).world.deaths == deaths


ZIP = grid(
    "......................  ..z................... ...................... "
    "...................... ..@..................E ####..........########"
)


def test_a_zip_line_is_caught_ridden_faster_than_a_run_and_left_at_its_end():
    play = Play(ZIP)
    play.until(lambda: play.hero.state == "zip", "jump")
    assert play.hold(30).hero.vx == pytest.approx(180) and play.hero.y == 52
    play.until(lambda: play.hero.grounded)
    assert play.hero.x > 14 * 16 and not play.world.deaths


@pytest.mark.parametrize(("held", "state"), [("jump", "jump"), ("down", "fall")])
def test_he_jumps_or_drops_from_a_zip_line_and_keeps_his_speed(held, state):
    play = Play(ZIP)
    play.until(lambda: play.hero.state == "zip", "jump")
    assert play.hold(30).hold(3, held).hero.state == state and play.hero.vx > 170


def test_a_fan_lifts_him_to_the_top_of_its_column_and_holds_him_there():
    play = Play("\n".join([".."] * 3 + [".f"] * 8 + ["@f", "##"]))
    assert 9 < highest(play, 120, "right") < 10.5
    assert all(abs(hero.y - 48) < 24 for hero in play.each(120))


def test_a_diver_warns_and_then_swoops_through_where_he_stood():
    rows = "......J.", "", "", "", "..@.....", "########"
    level = "\n".join(row.rjust(20, row[:1] or ".") for row in rows)
    assert Play(level).hold(50).saw(events.EnemyAlerted) and Play(level).hold(110).world.deaths
    assert not Play(level).hold(55).hold(55, "left run").world.deaths


def test_a_ledge_gives_way_after_half_a_second_and_grows_back():
    play = Play(grid("@ , . . #"))
    assert play.hold(28).hero.y == 16 and play.hold(60).hero.y == 64
    assert play.hold(100).hold(60, "jump").hold(5).hero.y == 16


def test_a_crystal_falls_before_him_kills_what_is_under_it_and_becomes_a_step():
    play = Play(grid("######## ....I... ........ ........ ........ .@.#W#.. ########"))
    assert play.hold(90).saw(events.EnemyDefeated)[0].kind is Kind.WALKER
    assert play.world.terrain.ground_below(72, 64, 32) == 80


def test_a_crystal_hurts_as_it_falls_and_hangs_again_after_a_death():
    play = Play(grid("### .I. ... ... .@. ###"))
    play.until(lambda: play.saw(events.Respawned))
    assert (
        play.world.enemies[0].y == 32 and play.world.terrain.rows == play.world.index.terrain.rows
    )


def test_a_crawler_goes_all_the_way_round_a_block():
    play = Play(grid("....... ..K.... ..##... ....... ....... ......@ #######"))
    cells = [
        (int(e.x // 16), int((e.y - 7) // 16)) for _ in play.each(240) for e in play.world.enemies
    ]
    assert set(cells) == {(x, y) for x in range(1, 5) for y in range(1, 4)} - {(2, 2), (3, 2)}
    assert cells[-1] == (2, 1)


@pytest.mark.parametrize(("form", "gains"), [(Form.HERO, False), (Form.GLIDER, True)])
def test_only_wren_swims_against_a_current(form, gains):
    play = Play("(" * 20 + "\n" + "(" * 10 + "@" + "(" * 9 + "\n" + "#" * 20, form)
    before = play.hold(20, "right").hero.x
    assert (play.hold(60, "right").hero.x > before) == gains


def test_the_tide_comes_and_goes_every_eight_seconds():
    play = Play(grid("#ww# #ww# #ww# #@w# ####"))
    wet = [hero.swimming for hero in play.each(960)]
    assert wet[:480] == wet[480:] and not wet[30] and wet[240] and 330 < sum(wet[:480]) < 390


def test_the_tide_floods_a_ladder_down_to_its_foot():
    play = Play(grid("#www# #w|w# #w|w# #w|w# #@|w# #####"))
    assert {tide.bottom for tide in play.world.index.tides.values()} == {80}


def test_a_line_that_goes_round_twice_is_caught_on_its_first_lap():
    lap = (3, 1), (1, 3), (0, 0)
    (line, *_), *_ = Play(
        draft(grid(".z.... ...... ...... @..... ######")).path(1, 0, *lap * 2)
    ).world.index.zips.values()
    assert all(line.nearest(*line.at(n))[1] < line.length / 2 for n in range(5, 150))


def test_a_puffer_swells_into_spikes_for_two_fifths_of_the_time():
    play = Play(grid("~~~ ~U~ ~~~ ~~~ ~@~ ###"))
    sizes = [(e.height, e.spiky) for _ in play.each(180) for e in play.world.enemies]
    assert set(sizes) == {(10, False), (28, True)} and sizes.count((28, True)) == 72


@pytest.mark.parametrize(("belt", "way"), [("}", 1), ("{", -1)])
def test_a_conveyor_carries_him_at_its_own_speed_over_every_join(belt, way):
    play = Play("......@......\n" + belt * 13)
    assert play.hold(60).hero.x == pytest.approx(104 + 55 * way)


def test_a_phantom_bears_him_only_while_it_is_lit():
    level = draft(grid('.@l........ """"""""""" ........... ###########')).path(2, 0, (8, 0))
    play = Play(level)
    assert play.hold(30).hero.y == 16 and play.hold(70).hero.y == 48
    assert Play(level).hold(20).hold(60, "right").hero.y == 16


def test_a_mimic_mirrors_his_steps_and_his_jump_and_can_be_led_off_an_edge():
    play = Play(grid("............ ....@...M... ##########.."))
    (mimic,) = play.hold(10, "left").world.enemies
    assert mimic.x - 136 == pytest.approx(72 - play.hero.x)
    assert play.hold(8, "jump") and mimic.y < 16
    assert play.hold(90, "left").hold(60).world.enemies == []


SCROLLING = ["." * 40] * 9 + ["." * 8 + "N" + "." * 31, "." * 8 + "@" + "." * 31, "#" * 40]


def test_a_scroll_waits_for_him_and_then_pushes_him_along_and_holds_him_in():
    play = Play("\n".join(SCROLLING))
    assert play.hold(120).world.scroll.along == 0
    assert play.hold(1, "down").hold(150).hero.x == pytest.approx(8 + 6 + 64 * 2.5, abs=2)
    play = Play("\n".join(SCROLLING)).hold(150, "right run")
    assert play.hero.x == pytest.approx(8 + 250 + 64 * 2.5, abs=3)


def test_a_wall_that_holds_him_off_a_scrolling_screen_costs_a_life():
    rows = [*SCROLLING[:-2], "." * 8 + "@#" + "." * 30, SCROLLING[-1]]
    assert Play("\n".join(rows)).hold(1, "down").hold(175).world.deaths == 1


def lit(level):
    return draft(level).path(4, 1, (15, 0)).build()


CROSSINGS = {
    "spring": grid(
        "..........E ......##### ......##### ......##### ......##### ......##### "
        "......##### ......##### @.Y.s.##### ###########"
    ),
    "zip": ZIP,
    "fan": "\n".join(["...f.....E", *["...f..####"] * 7, "@..f..####", "#" * 10]),
    "crumble": grid("@..................E ##...,,...,,...,,.##"),
    "crystal": grid(
        "#################### .....I...I...I...... .................... .................... "
        ".................... @..................E ##^^^^^^^^^^^^^^^^## ####################"
    ),
    "tide": "\n".join([".....E", *["#www##"] * 7, "#@ww##", "######"]),
    "phantom": lit(
        grid('........................ .@..l..................E ####""""""""""""""""####')
    ),
}


@pytest.mark.parametrize("toy", CROSSINGS)
def test_the_route_finder_crosses_by_each(toy):
    level = CROSSINGS[toy]
    level = parse_ascii(level) if isinstance(level, str) else level
    assert solve(begin(level, Start()), seconds=60).won


@pytest.mark.parametrize("seed", range(16))
def test_among_any_toys_he_is_never_in_a_wall_and_a_copy_goes_the_same_way(seed):
    dice, symbols = random.Random(seed), "sf,)(';w}{\"zleYJIKUM/|"
    rows = [
        "".join(dice.choices([".", "#", *symbols], [60, 9] + [1] * len(symbols), k=20))
        for _ in range(11)
    ]
    level = parse_ascii("\n".join(["." * 20, "...@" + "." * 16, *rows, "#" * 20]))
    play, twin = (Play(level, invincible=True) for _ in range(2))
    for _ in range(120):
        held = " ".join(dice.sample(["left", "right", "up", "down", "jump", "run"], 2))
        spoilt, twin.world = twin.world, twin.world.copy()
        for _ in range(5):
            spoilt.step(Input({"left": 1.0}))
        for hero in play.each(ticks := dice.randint(1, 20), held):
            assert not in_solid(hero, play.world.terrain), (hero, held)
        assert twin.hold(ticks, held).world.state() == play.world.state()
