"""One pursuer, which only a runner leaves behind and which goes where he went."""

from dataclasses import replace

import pytest

from arcade_suite.core.script import load_script
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import ACTS, load_level, route_path
from arcade_suite.games.framehopper.levels.model import Thing
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.enemies.chaser import chaser_of
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.solver.search import solve
from tests.games.framehopper.helpers import Play

CHASES = [act for act in ACTS if act[1] == "b"]


def track(air=".", length=200, extra=""):
    return f"{air * length}\n{air}X{air * 6}@{extra.ljust(length - 10, air)}E\n{'#' * length}"


@pytest.mark.parametrize("form", [Form.HERO, Form.GLIDER])
@pytest.mark.parametrize(("pace", "is_caught"), [("right", True), ("right run", False)])
def test_a_walker_is_caught_and_a_runner_is_not_though_it_stays_with_him(form, pace, is_caught):
    play = Play(track(), form)
    for hero in play.each(1200, pace):
        assert hero.x - chaser_of(play.world).x < 18 * 16
    assert bool(play.world.deaths) == is_caught


def test_hopping_along_is_no_better_than_walking():
    play = Play(track())
    for _ in range(30):
        play.hold(44, "right jump").hold(2, "right")
    assert play.world.deaths or play.saw(events.EnemyHurt)


def test_it_never_outswims_him():
    assert Play(track("~")).hold(1500, "right").world.deaths == 0


@pytest.mark.parametrize("act", CHASES)
def test_it_waits_for_the_first_press_and_again_after_a_death(act):
    play = Play(load_level(act))
    assert play.hold(900).world.deaths == 0
    play.hold(1, "down").until(lambda: play.saw(events.Respawned))
    assert play.hold(900).world.deaths == 1


@pytest.mark.parametrize("act", CHASES)
def test_it_is_alone_keeps_out_of_the_ground_and_ends_in_the_second_scenes_trap(act):
    play = Play(load_level(act))
    for line in load_script(route_path(act), FRAMEHOPPER).each_tick():
        world = play.hold(1, " ".join(line.held)).world
        chasers = [enemy for enemy in world.enemies if enemy.kind is Kind.CHASER]
        assert len(chasers) == (world.sprung_trap is None)
        assert not any(
            world.index.terrain.is_filled(each.x, each.y - 7)
            and world.terrain.is_filled(each.x, each.y - 7)
            for each in chasers
        )
    assert len(play.saw(events.Trapped)) == act.endswith("2")


def test_every_stomp_dazes_it_for_two_seconds_and_none_ends_it():
    play = Play(track()).hold(1, "down")
    for _ in range(4):
        chaser = chaser_of(play.world)
        play.until(lambda chaser=chaser: chaser.state == "move")
        play.hero.x, play.hero.y, play.hero.vy = chaser.x, chaser.y - 23, 100
        assert play.hold(2) and (chaser.state, chaser.harmless) == ("rest", True)
        assert play.hold(110, "right") and chaser.state == "rest"
    assert play.world.deaths == 0


def test_it_follows_him_through_a_door_dazed():
    play = Play(track(extra="A" + "." * 40 + "A"))
    play.hold(12, "right").hold(2, "up")
    assert (chaser_of(play.world).x, chaser_of(play.world).harmless) == (play.hero.x, True)


def test_a_map_with_a_chaser_every_twenty_cells_has_one_at_a_time_and_can_be_won():
    level = load_level("1b")
    extra = (Thing.in_cell(Kind.CHASER, column, 14) for column in range(20, 270, 20))
    world = begin(replace(level, things=(*level.things, *extra)), Start(checkpoint=1))
    assert [enemy["kind"] for enemy in world.state()["enemies"]].count("chaser") == 1
    assert solve(world, seconds=60).won
