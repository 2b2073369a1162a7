import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from tests.games.framehopper.helpers import Play

LEDGE = "@...........\n###.........\n" + "............\n" * 6 + "############"


def leap(form, pace, ticks_held):
    play = Play(form=form).hold(20, pace)
    x, y = play.hero.x, play.hero.y
    top = y
    for tick in range(300):
        play.hold(1, f"{pace} jump" if tick < ticks_held else pace)
        top = min(top, play.hero.y)
        if play.hero.grounded:
            break
    return y - top, play.hero.x - x


@pytest.mark.parametrize(
    ("form", "ticks_held", "height", "walking", "running"),
    [
        (Form.HERO, 1, 16, 30, 47),
        (Form.HERO, 300, 78, 70, 109),
        (Form.CLIMBER, 300, 78, 70, 109),
        (Form.SPIN, 300, 66, 64, 100),
        (Form.GLIDER, 300, 78, 164, 236),
    ],
)
def test_the_jump_table(form, ticks_held, height, walking, running):
    assert leap(form, "right", ticks_held) == pytest.approx((height, walking), abs=3)
    assert leap(form, "right run", ticks_held) == pytest.approx((height, running), abs=3)


def test_a_longer_press_never_jumps_lower():
    heights = [leap(Form.HERO, "", ticks)[0] for ticks in range(1, 25)]
    assert heights == sorted(heights)
    assert len(set(heights)) > 10


def test_the_jump_begins_on_the_tick_of_the_press_and_does_not_repeat():
    play = Play().hold(1, "jump")
    assert (play.hero.state, play.hero.y < 16) == ("jump", True)
    play.hold(200, "jump")
    assert len(play.saw(events.Jumped)) == len(play.saw(events.Landed)) == 1


@pytest.mark.parametrize(
    ("difficulty", "ticks"),
    [(Difficulty.EASY, 6), (Difficulty.NORMAL, 4), (Difficulty.CHALLENGE, 3)],
)
def test_coyote_time(difficulty, ticks):
    for wait, jumps in ((ticks, True), (ticks + 1, False)):
        play = Play(LEDGE, difficulty=difficulty)
        play.until(lambda play=play: not play.hero.grounded, "right")
        play.hold(wait - 1, "right").hold(1, "jump")
        assert (play.hero.vy < 0) is jumps


def test_coyote_time_gives_no_second_jump():
    assert len(Play().hold(1, "jump").hold(1).hold(1, "jump").saw(events.Jumped)) == 1


@pytest.mark.parametrize(("early", "jumps"), [(5, True), (6, False)])
def test_a_press_just_before_landing_is_kept(early, jumps):
    drop = "@\n.\n.\n.\n#"
    probe = Play(drop)
    fall = probe.until(lambda: probe.hero.grounded)
    play = Play(drop).hold(fall - early).hold(early + 1, "jump")
    assert bool(play.saw(events.Jumped)) is jumps


def test_a_fall_reaches_terminal_velocity():
    assert max(hero.vy for hero in Play("@\n" + ".\n" * 20 + "#").each(60)) == 420


@pytest.mark.parametrize(("actions", "height"), [("", 34), ("jump", 61)])
def test_stomp_bounces(actions, height):
    play = Play("#@#\n#.#\n#.#\n#.#\n#.#\n#.#\n#W#\n###")
    play.until(lambda: play.saw(events.Stomped), actions)
    start = play.hero.y
    assert start - min(hero.y for hero in play.each(40, actions)) == pytest.approx(height, abs=1)
    assert play.saw(events.Stomped)[0].high is bool(actions)


def test_a_stomp_locks_steering_for_40_ms():
    play = Play("#@#\n#.#\n#W#\n###")
    play.until(lambda: play.saw(events.Stomped))
    assert [hero.vx > 0 for hero in play.each(3, "right")] == [False, False, True]


def test_a_ceiling_ends_a_jump():
    assert min(hero.y for hero in Play("###\n...\n.@.\n###").each(30, "jump")) == 16 + 20


@pytest.mark.parametrize(("x", "passes"), [(29, True), (31, False)])
def test_the_head_slips_past_a_corner_that_it_barely_clips(x, passes):
    play = Play("....\n....\n..#.\n....\n.@..\n####")
    play.hero.x = x
    assert (min(hero.y for hero in play.each(30, "jump")) < 48) is passes
