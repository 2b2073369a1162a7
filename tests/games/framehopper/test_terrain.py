import random
from itertools import product

import pytest

from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.hero import Form
from tests.games.framehopper.builder import LevelBuilder
from tests.games.framehopper.helpers import Play, draft, in_solid


def hillside(profile):
    """Ground that goes flat (_), up (/) or down (\\) from column to column."""
    builder, top = LevelBuilder.blank(len(profile), 12), 7
    for column, shape in enumerate(profile):
        top += shape == "\\"
        builder.ground(column, 1, top)
        if shape != "_":
            builder.fill(Tile.SLOPE_UP if shape == "/" else Tile.SLOPE_DOWN, column, top - 1)
        top -= shape == "/"
    return builder.place(Kind.START, 0, 6)


@pytest.mark.parametrize(("pace", "speed"), [("", 82), ("run", 128)])
def test_every_slope_joint_is_smooth_both_ways(pace, speed):
    for joint in product("_/\\", repeat=3):
        play = Play(hillside(f"__{''.join(joint)}__"))
        terrain = play.world.terrain
        for way, ticks in (("right", 80 * 60 // speed), ("left", 70 * 60 // speed)):
            for hero in play.hold(
                11 * (way == "left") + 6 * (way == "right"), f"{way} {pace}"
            ).each(ticks - 8, f"{way} {pace}"):
                assert hero.grounded, joint
                assert abs(hero.vx) == speed, joint
                assert hero.y == pytest.approx(terrain.ground_below(hero.x, 0, 999)), joint


@pytest.mark.parametrize("pattern", ["#", "=", "#=*Hn_"])
def test_no_snag_over_100_tile_joins(pattern):
    play = Play("@\n" + (pattern * 110)[:110]).hold(6, "right run")
    assert {(hero.vx, hero.y) for hero in play.each(760, "right run")} == {(128, 16)}
    assert play.hero.x > 101 * 16


def test_no_snag_falling_down_a_wall():
    play = Play("@#\n" + ".#\n" * 30 + "##")
    play.until(lambda: play.hero.grounded, "right")
    assert play.hero.y == 31 * 16


def test_the_tall_side_of_a_slope_is_a_wall():
    assert Play(".../...@\n########").hold(90, "left").hero.x == 4 * 16 + 6


def test_the_sides_of_the_map_are_walls_and_so_is_a_wall_that_reaches_its_top():
    assert Play(".@.\n###").hold(60, "left jump").hero.x == 6
    assert Play(".@.\n###").hold(60, "right jump").hero.x == 48 - 6
    assert Play("@.#..\n#####").hold(60, "right jump").hero.x == 32 - 6


@pytest.mark.parametrize("symbol", "=_")
def test_a_one_way_platform_is_entered_from_below_and_stood_on(symbol):
    hero = Play(f".\n.\n{symbol}\n.\n@\n#").hold(80, "jump").hero
    assert (hero.y, hero.grounded) == (32, True)


def test_a_false_wall_is_walked_through():
    assert Play("..%%..\n@.%%..\n######").hold(90, "right").hero.x == 90


def test_spikes_hurt_and_can_be_jumped_or_ducked_under():
    assert Play("@..^..\n######").hold(60, "right").world.deaths == 1
    assert Play("@..^....\n########").hold(10, "right").hold(90, "right jump").world.deaths == 0
    overhead = "...^....\n@.......\n########"
    assert Play(overhead).hold(60, "right").world.deaths == 1
    assert Play(overhead).hold(8, "right run").hold(60, "down").world.deaths == 0


def test_a_pit_ignores_the_shield():
    play = Play("@h...\n##...").hold(70, "right")
    assert (play.world.lives, play.saw(events.Died)[0].fell) == (4, True)


def test_standing_on_the_seam_of_two_platforms_for_600_ticks_does_not_drift():
    play = Play("..@.......\n.m.m......\n..........")
    play.hold(1)
    left = play.world.platforms[0]
    xs = set()
    for hero in play.each(600):
        assert hero.x - left.at(play.world.tick)[0] == pytest.approx(16, abs=1e-6)
        assert (hero.y, hero.state) == (16, "idle")
        xs.add(round(hero.x))
    assert (min(xs), max(xs)) == (40, 88)


@pytest.mark.parametrize("stop", [(0, -4), (0, 3), (3, -3)])
def test_a_platform_carries_its_rider_along_its_path(stop):
    play = Play(draft(".......\n" * 5 + ".@\n.m\n" + ".\n" * 4).path(1, 6, stop)).hold(1)
    for hero in play.each(400):
        assert (hero.x, hero.y) == pytest.approx(play.world.platforms[0].at(play.world.tick))
    assert play.hold(1, "jump").hero.vy < 0


def test_a_platform_never_crushes_its_rider():
    play = Play(draft("###\n###\n...\n.@.\n.m.\n...\n###").path(1, 4, (0, -4)))
    assert not any(in_solid(hero, play.world.terrain) for hero in play.each(300))


@pytest.mark.parametrize("seed", range(8))
def test_no_input_leaves_anyone_inside_a_solid(seed):
    dice = random.Random(seed)
    for _ in range(6):
        cells = dice.choices("./\\#*=~mWL", (50, 7, 7, 14, 3, 3, 5, 0.5, 0.3, 0.3), k=14 * 10)
        rows = ["".join(cells[n : n + 14]) for n in range(0, len(cells), 14)]
        builder = draft("\n".join([*rows, "#" * 14])).stamp(6, 3, ".\n@")
        play = Play(builder, form=dice.choice(list(Form)))
        for _ in range(60):
            odds = {dice.choice(("left", "right")): 0.9, "jump": 0.5, "run": 0.6, "down": 0.25}
            actions = " ".join(name for name, chance in odds.items() if dice.random() < chance)
            play.hero.safe_until = 10**6
            for hero in play.each(dice.randint(1, 20), actions):
                for body in (hero, *play.world.enemies):
                    assert not in_solid(body, play.world.terrain), (rows, body)
