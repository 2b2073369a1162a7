"""A designer may put any boss anywhere."""

import random
from dataclasses import replace

import pytest

from arcade_suite.games.framehopper.levels.model import BossKind
from arcade_suite.games.framehopper.rules import events, fate
from tests.games.framehopper.helpers import Play, draft

ARENAS = {
    "one cell wide": "B\n@\n#",
    "two cells wide": "@B\n##",
    "vast": "@" + "." * 8 + "B" + "." * 60 + "\n" + "#" * 70,
    "flooded": "#~~~~~~~~#\n#@~~~~~B~#\n##########",
    "hilly": "..../\\....\n@../##\\.B.\n##########",
    "full of holes": ".@...B....\n.#.=.#..#.",
}
ACTIONS = ("left", "right", "jump", "run", "down")


@pytest.mark.parametrize("boss", BossKind)
@pytest.mark.parametrize("arena", ARENAS)
def test_a_whole_fight_runs_and_never_hurts_an_invincible_hero(arena, boss):
    """Each opening is taken for the hero, so that the boss goes through all its phases."""
    play, dice = (
        Play(replace(draft(ARENAS[arena]).build(), boss=boss), invincible=True),
        random.Random(0),
    )
    world = play.world
    world.boss.enter(world.boss.intro, world)
    for _ in range(1500):
        if world.status != "playing" or world.frame is not None:
            break
        play.hold(12, " ".join(dice.sample(ACTIONS, 2)))
        if world.boss.vulnerable:
            world.boss.take_hit(world)
    assert world.boss.hp == 0
    assert not play.saw((events.Hurt, events.Died))


def test_a_hero_who_dies_with_the_boss_starts_again_at_his_checkpoint_and_gets_the_frame():
    play = Play(".\n........H\n@.......H.....B....\n" + "#" * 19)
    world, start = play.world, play.hero.x
    play.hero.x = 10 * 16
    play.hold(30)
    world.boss.hp = 1
    world.boss.take_hit(world)
    fate.die(world, fell=False)
    play.until(lambda: world.status == "playing")
    assert (play.hold(10).hero.x, world.boss.state.name) == (start, "dying")
    play.until(lambda: play.hero.x > 100, "right")
    play.hold(20, "right jump").until(lambda: world.frame is not None)
    play.hold(120).until(lambda: world.status == "cleared", "right")
