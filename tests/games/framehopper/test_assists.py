import pytest

from arcade_suite import Simulation
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start
from tests.games.framehopper.helpers import Play


def test_with_infinite_lives_a_death_costs_only_the_way_back():
    world = Play("@\n.", infinite_lives=True).hold(2000).world
    assert (world.lives, world.deaths > 9) == (5, True)


@pytest.mark.parametrize("danger", "^WOCTL")
def test_nothing_hurts_an_invincible_hero_or_takes_his_heart(danger):
    drawing = f"#@h...{danger}..#\n##########"
    assert Play(drawing).hold(60, "right").hold(900).saw((events.Hurt, events.Died))
    play = Play(drawing, invincible=True).hold(60, "right").hold(900)
    assert play.hero.shielded and not play.saw((events.Hurt, events.Died))


def test_a_pit_puts_an_invincible_hero_back_on_its_edge():
    play = Play("@.......\n####....", invincible=True)
    play.until(lambda: play.saw(events.Respawned), "right")
    play.hold(25, "right")
    assert (play.world.deaths, play.hero.y, play.hero.grounded) == (0, 16, True)
    assert 56 < play.hero.x < 64


def test_he_goes_back_to_the_start_if_he_broke_his_own_footing():
    play = Play("@.......\n###*****", Form.SPIN, invincible=True).hold(70, "right")
    play.until(lambda: play.saw(events.Respawned), "down run")
    assert (play.hero.x, play.world.deaths) == (8, 0)


def test_assists_are_options_of_a_script():
    options = Start(infinite_lives=True, invincible=True).options()
    assert options == {"infinite-lives": "on", "invincible": "on"}
    for given, survives in ((options, True), ({}, False)):
        simulation = Simulation("framehopper", level="1b", options=given)
        simulation.step(900, "right")
        assert (simulation.state()["deaths"] == 0) == survives
