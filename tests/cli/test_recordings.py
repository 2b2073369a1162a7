"""A recording carries its map, and notices when it does not replay as it was made."""

import json
import re
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite import Simulation, SuiteError
from arcade_suite.cli.main import main
from arcade_suite.games import CONTRACTS
from arcade_suite.games.framehopper.levels import carried
from arcade_suite.games.framehopper.levels.load import ACTS, act_path, load_level, route_path
from tests.support.tools import ROOT, scene_text


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys, caplog):
    """Gives the exit status, the state and what was said."""
    monkeypatch.chdir(tmp_path)

    def simulate(game, script, *arguments):
        (tmp_path / "in.txt").write_text(script)
        caplog.clear()
        status = main(["simulate", game, "--script", "in.txt", *arguments])
        printed = capsys.readouterr()
        return status, printed.out and json.loads(printed.out), caplog.text + printed.err

    return simulate


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_a_recording_replays_with_a_check_every_ten_seconds_and_at_its_end(
    simulate, tmp_path, game
):
    first = simulate(game, scene_text(game) + "\n1300", "--record", "out.txt")
    text = (tmp_path / "out.txt").read_text()
    end = first[1]["tick"]
    assert text.startswith("version 2\n")
    assert list(map(int, re.findall(r"check (\d+)", text))) == [*range(600, end, 600), end]
    assert simulate(game, text) == first == (0, first[1], "")


@pytest.mark.parametrize(
    ("old", "new", "tick", "end"),
    [
        ("600 right", "600 left", 600, 1400),
        ("500 left", "500", 1200, 1400),
        ("200 left", "", 1400, 1200),
    ],
)
def test_the_first_check_that_fails_is_named_and_the_replay_goes_on(simulate, old, new, tick, end):
    sim = Simulation("dovus-arenasi")
    sim.run("700 right\n700 left")
    status, state, said = simulate("dovus-arenasi", sim.recording().replace(old, new))
    assert (status, state["tick"]) == (1, end)
    assert re.findall(r"in\.txt: did not replay .* tick (\d+)", said) == [str(tick)]


def test_in_a_window_it_is_said_on_screen(player):
    player.play("pixel-arena", "30 right\ncheck 20 00000000")
    assert player.host.has_strayed and "20" in " ".join(player.host.overlay.toasts)


@pytest.mark.parametrize("game", ["pixel-arena", "fruit-drop"])
def test_one_of_version_1_plays_with_a_line_to_say_that_the_rules_have_changed(simulate, game):
    status, _, said = simulate(game, (ROOT / f"tests/fixtures/version-1/{game}.txt").read_text())
    assert status == 0 and len(said.splitlines()) == 1 and "rules have changed" in said


def test_the_stored_sample_of_version_2_replays_as_it_was_made(simulate):
    text = (ROOT / "tests/fixtures/version-2/framehopper.txt").read_text()
    status, state, said = simulate("framehopper", text)
    assert (status, state["status"], said) == (0, "cleared", "")


@pytest.mark.parametrize("fate", ["deleted", "edited", "broken"])
def test_it_replays_whatever_has_become_of_its_map(simulate, tmp_path, fate):
    mine = shutil.copy(act_path("2b"), tmp_path / "my map #2.tmx")
    route = route_path("2b").read_text()
    _, state, _ = simulate("framehopper", route, "--level", str(mine), "--record", "out.txt")
    mine.unlink()
    if fate != "deleted":
        mine.write_text(act_path("1a").read_text() if fate == "edited" else "<map")
    status, again, _ = simulate(
        "framehopper", (tmp_path / "out.txt").read_text(), "--record", "2.txt"
    )
    assert (status, again, state["status"]) == (0, state, "cleared")
    assert (tmp_path / "2.txt").read_text() == (tmp_path / "out.txt").read_text()


@pytest.mark.parametrize("act", ACTS)
def test_a_carried_map_is_all_that_the_rules_need(act):
    level = load_level(act)
    twin = carried.parse(list(carried.spell(level)))
    unwritten = tuple(replace(thing, text="") for thing in level.things)
    assert (twin.tiles, twin.things, twin.boss_kind) == (level.tiles, unwritten, level.boss_kind)


WORDS = [
    "row",
    "looks",
    "start",
    "platform",
    "walker",
    "surprise",
    "solid",
    "meadow",
    "0",
    "1",
    "8",
    "-3",
    "1e300",
    "nan",
    "999999",
]


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7).map(" ".join), max_size=3))
def test_a_damaged_map_is_refused_with_a_message_or_else_plays(lines):
    sim = Simulation("framehopper")
    sound = ["row 3 empty", "row 3 solid", "start surprise 8 16 0"]
    try:
        sim.run("\n".join(f"map {line}" for line in sound + lines) + "\n5 right")
    except SuiteError as error:
        assert "map line" in str(error)
    else:
        assert sim.state()["tick"] == 5


def test_level_plays_the_file_as_it_is_now_even_under_the_same_name(simulate, tmp_path):
    (tmp_path / "map.txt").write_text("@.......E\n#########")
    simulate("framehopper", "200 right", "--level", "map.txt", "--record", "out.txt")
    (tmp_path / "map.txt").write_text("@...#...E\n#########")
    assert simulate("framehopper", (tmp_path / "out.txt").read_text(), "--level", "map.txt")[0] == 1


def test_input_after_the_last_check_is_said_to_be_unchecked(simulate):
    sim = Simulation("pixel-arena")
    sim.step(20)
    status, _, said = simulate("pixel-arena", sim.recording() + "50 left")
    assert status == 0 and "no check after tick 20" in said
