"""A designer may put any boss anywhere."""

import random
from dataclasses import replace

import pytest

from arcade_suite.games.framehopper.level.model import BossKind
from arcade_suite.games.framehopper.rules import events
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
