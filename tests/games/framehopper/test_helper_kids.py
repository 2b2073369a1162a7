import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import HELPERS, Form
from tests.games.framehopper.helpers import Play

CRACKED = "....*...\n@...*...\n########"
CLIFF = "......\n" * 2 + "....##\n" * 9 + "...@##\n######"


@pytest.mark.parametrize("helper", HELPERS)
def test_a_swap_star_brings_the_chosen_helper_and_another_brings_the_hero_back(helper):
    play = Play("@.S...S.\n########", helper=helper)
    assert play.hero.form is Form.HERO
    assert play.hold(30, "right").hero.form is helper
    assert play.hold(60, "right").hero.form is Form.HERO


def test_glider_kid_falls_slowly_only_while_jump_is_held():
    play = Play("@\n" + ".\n" * 20 + "#", Form.GLIDER)
    assert play.hold(1, "jump").hero.vy == pytest.approx(160 / 60)
    assert (play.hold(60, "jump").hero.vy, play.hero.state) == (55, "glide")
    assert play.hold(10).hero.vy > 200


def test_a_spin_winds_up_drains_pow_and_recharges_after_a_delay():
    play = Play(form=Form.SPIN)
    assert [hero.spinning for hero in play.each(6, "run")] == [False] * 5 + [True]
    assert play.hold(59, "run").hero.pow == pytest.approx(100 - 65)
    assert play.hold(36).hero.pow == pytest.approx(35)
    assert play.hold(60).hero.pow == pytest.approx(35 + 30)


def test_a_spin_ends_with_the_pow_and_he_runs_on():
    play = Play(form=Form.SPIN).hold(110, "right run")
    assert (play.hero.pow, play.hero.state, play.hero.vx) == (0, "run", 128)
    assert len(play.hold(100, "right run").saw(events.Spun)) == 1


def test_a_spin_defeats_an_enemy_from_the_side():
    world = Play("@....W..\n########", Form.SPIN).hold(50, "right run").world
    assert (world.enemies, world.deaths) == ([], 0)


@pytest.mark.parametrize("form", Form)
def test_only_a_spin_breaks_cracked_blocks(form):
    play = Play(CRACKED, form).hold(60, "right run")
    broken = {(4, 0), (4, 1)} if form is Form.SPIN else set()
    assert (play.world.terrain.broken, play.hero.x > 64) == (broken, bool(broken))
    assert len(play.saw(events.BlockBroken)) == len(broken)


def test_a_spin_spares_a_cracked_floor_unless_down_is_held():
    play = Play(".@.\n***\n...\n###", Form.SPIN)
    assert play.hold(20, "run").hero.y == 16
    assert play.hold(40, "run down").hero.y == 48


def test_a_spin_turns_a_pebble_back():
    play = Play("@.....T\n#######", Form.SPIN)
    play.until(lambda: play.world.shots and play.world.shots[0].x < 45)
    play.hold(40, "run")
    assert (len(play.saw(events.Deflected)), play.world.deaths) == (1, 0)


def test_spin_kid_cannot_slide():
    assert Play(form=Form.SPIN).hold(120, "right run").hold(3, "down").hero.state == "duck"


def clinging():
    play = Play(CLIFF, Form.CLIMBER)
    play.until(lambda: play.hero.clinging, "right jump")
    return play.hold(10, "right")


def test_climber_kid_slides_slowly_down_a_wall_for_as_long_as_he_pushes_at_it():
    play = clinging()
    assert (play.hero.vy, play.hero.state) == (25, "cling")
    assert play.hold(5).hero.state == "fall"


def test_a_wall_hop_and_a_wall_jump():
    assert clinging().hold(1, "right jump").hero.vy == -240 + 15
    hero = clinging().hold(3, "left").hold(1, "left jump").hero
    assert (hero.vx, hero.vy) == (-140, -300 + 15)


@pytest.mark.parametrize("form", Form)
def test_only_climber_kid_gets_up_a_tall_cliff(form):
    play = Play(CLIFF, form)
    for _ in range(12):
        play.hold(28, "right jump").hold(2, "right")
    assert (play.hero.x > 64) is (form is Form.CLIMBER)
