"""The game as the suite sees it: options, state, copies and reloading."""

import json
import random

import pytest

from arcade_suite import Simulation
from arcade_suite.core.actions import Input
from arcade_suite.core.errors import SuiteError
from arcade_suite.games.framehopper.rules.hero import Form
from tests.games.framehopper.helpers import Play, in_solid

BUSY = """
    ......F.................
    ..m.........**..........
    X..@+S.O..T.**..C...B...
    #######~Q~##############
    ########################
"""


@pytest.fixture
def corridor(tmp_path):
    (tmp_path / "map.txt").write_text("@D..k...k..E\n############\n")
    return tmp_path / "map.txt"


def test_the_state_has_its_promised_keys_and_is_plain_json():
    state = Simulation("framehopper").state()
    assert json.loads(json.dumps(state)) == state
    assert {"tick", "lives", "deaths", "carrots", "score"} <= state.keys()
    assert {"x", "y", "vx", "vy", "state"} <= state["player"].keys()
    assert state["enemies"][0].keys() == {"kind", "x", "y"}
    assert (state["status"], state["boss"]) == ("playing", None)
    assert Simulation("framehopper", level="1C").state()["boss"]["hp"] == 5


def test_a_script_starts_from_its_options_and_can_buy_a_life(corridor):
    sim = Simulation("framehopper", level=corridor)
    sim.run("option carrots 31\noption lives 2\noption score 70\n12 right\n1 up\nBuy Life")
    assert [sim.state()[key] for key in ("tick", "carrots", "lives", "score")] == [14, 1, 3, 70]


def test_a_run_can_start_at_a_checkpoint(corridor):
    sim = Simulation("framehopper", level=corridor, options={"checkpoint": 2})
    assert sim.state()["player"]["x"] == 8.5 * 16
    with pytest.raises(SuiteError, match=r"map\.txt: has no checkpoint 3; it has 2"):
        Simulation("framehopper", level=corridor, options={"checkpoint": 3})


def test_a_map_without_a_start_is_refused_by_name(corridor):
    corridor.write_text("..E\n###")
    with pytest.raises(SuiteError, match=r"map\.txt.*no start"):
        Simulation("framehopper", level=corridor)


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_plays_as_the_original_does_and_leaves_it_alone(seed):
    dice = random.Random(seed)
    play = Play(BUSY, helper=Form.SPIN, lives=9)
    for _ in range(40):
        actions = " ".join(dice.sample(["right", "right", "left", "jump", "run", "down"], 2))
        before, twin = play.hold(1, actions).world.state(), play.world.copy()
        for _ in range(25):
            twin.step(Input(dict.fromkeys(actions.split(), 1.0)))
        assert play.world.state() == before
        assert play.hold(25, actions).world.state() == twin.state()


def test_a_reloaded_map_keeps_the_hero_where_and_as_he_was():
    old = Play("@.hS.c......\n############").hold(80, "right")
    new = Play("@..........W\n############")
    new.world.carry_over(old.world)
    assert new.world.state()["player"] == old.world.state()["player"]
    assert (new.world.carrots, len(new.world.enemies)) == (1, 1)


@pytest.mark.parametrize("edited", ["........\n@...####\n########", "@.\n##", "@./#####\n########"])
def test_a_reloaded_map_never_buries_the_hero(edited):
    old = Play("........\n@.......\n########").hold(70, "right")
    new = Play(edited)
    new.world.carry_over(old.world)
    assert not any(in_solid(hero, new.world.terrain) for hero in new.each(30, "left"))
