import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from tests.games.framehopper.helpers import Play

SEA = ("~" * 30 + "\n") * 8 + "~~@" + "~" * 27 + "\n" + ("~" * 30 + "\n") * 8 + "#" * 30


def pool(bank):
    return "......\n" * (5 - bank) + "...###\n" * bank + "~~~###\n~~~###\n~@~###\n######"


@pytest.mark.parametrize(
    ("form", "speed", "impulse"), [(Form.HERO, 60, -130), (Form.GLIDER, 84, -165)]
)
def test_swimming_speeds(form, speed, impulse):
    play = Play(SEA, form).hold(60, "right")
    assert (play.hero.vx, play.hero.vy, play.hero.state) == (speed, 90, "swim")
    assert play.hold(1, "jump").hero.vy == pytest.approx(impulse + 220 / 60)


def test_a_dive_splashes_and_is_slowed_at_once():
    play = Play("@\n.\n.\n.\n.\n~\n~\n~\n#")
    play.until(lambda: play.hero.swimming)
    assert (play.hero.vy, len(play.saw(events.Splashed))) == (90, 1)


def swim_up(play, actions=""):
    while play.hero.swimming:
        play.hold(1, f"{actions} jump").hold(1, actions)


def test_a_stroke_at_the_surface_is_a_jump_of_41_px():
    play = Play(pool(0))
    swim_up(play)
    start = play.saw(events.Jumped)[0].y
    assert start - min(hero.y for hero in play.each(40)) == pytest.approx(41, abs=1)


@pytest.mark.parametrize("form", list(Form)[:3])
@pytest.mark.parametrize(("bank", "gets_out"), [(2, True), (3, False)])
def test_banks_of_two_tiles_can_be_reached(form, bank, gets_out):
    play = Play(pool(bank), form).hold(30, "right")
    swim_up(play, "right")
    assert (play.hold(60, "right").hero.x > 48) is gets_out


def test_a_slope_under_water_is_wet():
    play = Play("~~~~~~\n~~~~~~\n@~/#\\~\n######")
    assert all(hero.swimming for hero in play.each(100, "right"))
    assert play.hero.x > 80


@pytest.mark.parametrize("form", Form)
def test_anyone_fires_a_whirlpool_for_25_pow(form):
    play = Play(SEA, form).hold(1, "run")
    (shot,) = play.world.shots
    assert (play.hero.pow, shot.vx, play.hero.spinning) == (75, 140, False)
    assert play.until(lambda: not play.world.shots) in (53, 54)


def test_the_whirlpool_needs_pow_and_water():
    play = Play(SEA)
    for _ in range(6):
        play.hold(1, "run").hold(1)
    assert (len(play.saw(events.Thrown)), play.hero.pow) == (4, 0)
    assert not Play().hold(1, "run").world.shots


def test_a_whirlpool_defeats_an_enemy():
    play = Play("~~~~~~~~\n~@~~~~Q~\n########").hold(50, "run")
    assert (play.world.enemies, play.world.shots, play.world.score) == ([], [], 200)
