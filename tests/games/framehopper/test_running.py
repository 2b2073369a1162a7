import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from tests.games.framehopper.helpers import Play

TUNNEL = """
    ......nnnnnnnnnnnn....
    .@....................
    ######################
"""
HILL = r"""
    .@..................
    ###\................
    ####\...............
    #####\..............
    ######\.............
    ####################
"""


@pytest.mark.parametrize(
    ("form", "actions", "speed", "state"),
    [
        (Form.HERO, "right", 82, "walk"),
        (Form.HERO, "right run", 128, "run"),
        (Form.HERO, "left run", -128, "run"),
        (Form.HERO, "left right", 0, "idle"),
        (Form.GLIDER, "right run", 118, "run"),
    ],
)
def test_top_speeds(form, actions, speed, state):
    hero = Play(form=form).hold(10, actions).hero
    assert (hero.vx, hero.state) == (speed, state)


def test_acceleration_and_friction():
    assert Play().hold(1, "right").hero.vx == pytest.approx(1500 / 60)
    assert Play().hold(9, "right run").hold(1).hero.vx == pytest.approx(128 - 2200 / 60)
    assert Play().hold(1, "jump").hold(1, "jump right").hero.vx == pytest.approx(850 / 60)
    assert Play().hold(9, "jump right").hold(1, "jump").hero.vx == pytest.approx(82 - 80 / 60)


def test_turning_at_speed_skids_once():
    play = Play().hold(20, "right run")
    states = [hero.state for hero in play.each(20, "left run")]
    assert (states[0], states[-1], len(play.saw(events.Skidded))) == ("skid", "run", 1)
    assert not Play().hold(1, "right").hold(9, "left").saw(events.Skidded)


def test_ducking_lowers_the_hitbox_and_stops_a_walk():
    play = Play().hold(10, "right").hold(10, "right down")
    assert (play.hero.state, play.hero.height, play.hero.vx) == ("duck", 14, 0)
    assert (play.hold(1).hero.state, play.hero.height) == ("idle", 20)


def test_a_slide_holds_its_speed_for_420_ms_and_then_meets_friction():
    play = Play().hold(10, "right run")
    speeds = [hero.vx for hero in play.each(60, "right run down")]
    assert speeds[:25] == [150] * 25
    assert speeds[25] == pytest.approx(150 - 450 / 60)
    assert (play.hero.state, len(play.saw(events.Slid))) == ("duck", 1)


def test_a_pipe_stops_a_runner_but_a_slide_goes_on_until_there_is_headroom():
    play = Play(TUNNEL).hold(90, "right run")
    assert play.hero.x == 6 * 16 - 6
    play.hold(1, "right run down").hold(40)
    assert not play.hold(1, "jump").saw(events.Jumped)
    play.until(lambda: play.hero.state == "idle")
    assert play.hero.x >= 18 * 16 + 6


def test_a_slide_can_back_out_of_a_dead_end():
    play = Play("....nnnn#\n.@......#\n#########").hold(10, "right run").hold(120, "down")
    assert play.hero.x == 8 * 16 - 6
    assert play.hold(90, "left").hero.state != "slide"


def test_a_jump_out_of_a_slide_keeps_its_speed():
    hero = Play().hold(10, "right run").hold(3, "down").hold(3, "right run jump").hero
    assert (hero.state, hero.height, hero.vx > 140) == ("jump", 20, True)


def test_down_on_a_slope_slides_downhill_and_gains_speed():
    play = Play(HILL)
    play.until(lambda: play.hero.x > 50, "right")
    play.hold(2, "left").hold(5)
    assert max(hero.vx for hero in play.each(40, "down")) > 220
    assert not play.saw(events.Landed)


def test_only_a_boosted_slide_bowls_enemies_over():
    downhill = Play(HILL.replace("######\\.....", "######\\....W"))
    downhill.until(lambda: downhill.hero.x > 50, "right")
    assert downhill.hold(50, "down").saw(events.EnemyDefeated)
    assert Play("@....W.\n#######").hold(10, "right run").hold(30, "down").world.deaths == 1
