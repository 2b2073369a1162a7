"""What once killed or failed a player who had done nothing wrong."""

import random
from itertools import permutations

import pytest

from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.solver.eyes import Eyes
from tests.games.framehopper.builder import LevelBuilder
from tests.games.framehopper.helpers import Play


@pytest.mark.parametrize("foes", ["T", "WW", "WO", "TW"])
def test_no_stomp_on_a_thrower_or_a_pair_kills_him_as_he_bounces(foes):
    dice, stomps = random.Random(foes), 0
    for _ in range(150):
        play = Play("\n".join(["." * 20] * 6 + [f"@.......{foes}".ljust(20, "."), "#" * 20]))
        play.hold(dice.randint(0, 130))
        if play.world.deaths:
            continue
        target = play.world.enemies[0]
        for other in play.world.enemies[1:]:
            other.x = target.x + dice.uniform(-12, 12)
        play.hero.x, play.hero.y = target.x + dice.uniform(-8, 8), target.y - dice.uniform(24, 60)
        play.hero.grounded = False
        play.until(lambda play=play: play.saw(events.Stomped | events.Died | events.Landed))
        if play.saw(events.Stomped):
            stomps += 1
            assert play.hold(14).world.deaths == 0
    assert stomps > 80


@pytest.mark.parametrize("order", [*permutations(["right", "run", "down"])], ids=" ".join)
def test_he_slides_in_whatever_order_the_keys_go_down(order):
    play = Play()
    for count in (1, 2, 3):
        play.hold(1, " ".join(order[:count]))
    assert play.hero.state == "slide"


def test_bo_stays_in_view_on_a_wall_that_has_no_top():
    play = Play("\n".join(["..#."] * 11 + [".@#.", "####"]), Form.CLIMBER)
    heads = [
        hero.y - hero.height
        for n in range(80)
        for hero in play.each(10, "right jump"[: 5 + n % 2 * 5])
    ]
    assert 0 < min(heads) < 40


def cliff(drop):
    builder = LevelBuilder.blank(40, 14 + drop).ground(0, 12, 10).ground(12, 28, 10 + drop)
    return Play(builder.stamp(2, 9, "@"))


@pytest.mark.parametrize("leap", ["right run", "right run jump", "right"])
@pytest.mark.parametrize(("drop", "is_blind"), [(5, False), (6, False), (20, True)])
def test_the_camera_shows_a_landing_far_below_for_half_a_second(leap, drop, is_blind):
    play = cliff(drop)
    eyes, blind = Eyes(play.world), []
    for _ in range(240):
        before = len(play.events)
        play.hold(1, leap if play.hero.x > 180 else leap.removesuffix(" jump"))
        blind.append(eyes.is_blind(play.world, play.events[before:]))
    assert play.hero.y == (10 + drop) * 16 and any(blind) == is_blind


def test_on_level_ground_a_jump_does_not_move_the_camera():
    play = cliff(0)
    camera, heights = Camera(play.world), set()
    for _ in play.each(120, "right jump"):
        camera.follow(play.world)
        heights.add(camera.y)
    assert len(heights) == 1


def test_the_camera_looks_far_enough_ahead_of_a_slide():
    rows = ["@".ljust(40, "."), "###\\".ljust(40, ".")]
    rows += [("#" * (4 + n) + "\\").ljust(40, ".") for n in range(7)]
    rows += [("#" * 14).ljust(40, ".")] * 2 + ["#" * 40]
    play = Play("\n".join(["." * 40] * 4 + rows))
    eyes, blind = Eyes(play.world), []
    for tick in range(150):
        before = len(play.events)
        play.hold(1, "right run" + " down" * (tick > 28))
        blind.append(eyes.is_blind(play.world, play.events[before:]))
    assert play.hero.x > 16 * 16 and not any(blind)
