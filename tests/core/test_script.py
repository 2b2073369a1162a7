from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite import Simulation, SuiteError
from arcade_suite.core.game import Setup
from arcade_suite.core.script import Line, format_script, load_script, parse_script
from arcade_suite.games import all_games, find_game

GAME = find_game("pixel-arena")
CLEAN = "game pixel-arena\nseed 7\n30 right p2.left  # close in\n\n1 punch\n40\n"


def test_a_script_is_a_header_and_runs_of_ticks():
    script = parse_script(CLEAN, GAME)
    assert script.seed == 7
    assert script.lines == [Line(30, {"right": 1, "p2.left": 1}), Line(1, {"punch": 1}), Line(40)]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" ", "\t").encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode("cp1252"),
        CLEAN.upper().encode(),
        CLEAN.replace("\n", "  \n  ").rstrip().encode(),
    ],
)
def test_it_reads_the_same_however_an_editor_saved_it(tmp_path, data):
    (tmp_path / "run.txt").write_bytes(data)
    assert load_script(tmp_path / "run.txt", GAME) == parse_script(CLEAN, GAME)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5 rihgt", "unknown action 'rihgt'; did you mean 'right'?"),
        ("5 kick", "unknown action 'kick'"),
        ("right 5", "put the number of ticks before the actions"),
        ("-5 right", "whole number from 0"),
        ("1.5 right", "whole number from 0"),
        ("5 right=2", "from 0 to 1"),
        ("5 right=nan", "from 0 to 1"),
        ("seed x", "the seed must be a whole number"),
        ("seed", "needs a value"),
        ("game fruit-drop", "is for fruit-drop, not pixel-arena"),
        ("version 3", "newer than this program"),
        ("option speed 2", "unknown option 'speed'"),
        ("sed 3", "did you mean 'seed'?"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(tmp_path, line, cause):
    path = tmp_path / "run.txt"
    path.write_text(f"# A comment\n\n{line}\n")
    with pytest.raises(SuiteError) as error:
        load_script(path, GAME)
    assert str(error.value).startswith(f"{path}, line 3: ") and cause in str(error.value)


def test_a_header_line_cannot_follow_the_input():
    with pytest.raises(SuiteError, match="line 2: 'seed' belongs in the header"):
        parse_script("5\nseed 1", GAME)


def test_arguments_override_the_header():
    script = parse_script("level 1a\nseed 7\noption difficulty easy", find_game("framehopper"))
    setup = script.setup(find_game("framehopper"), level="1b", seed=0)
    assert setup == Setup("framehopper", "1b", 0, {"difficulty": "easy"})


_HELD = st.dictionaries(
    st.sampled_from([action.name for action in GAME.actions]),
    st.integers(1, 100).map(lambda hundredths: hundredths / 100),
)


@given(st.integers(), st.lists(st.builds(Line, st.integers(0, 10**6), _HELD, st.none())))
def test_what_is_written_reads_back(seed, lines):
    script = parse_script(format_script(Setup(GAME.id, seed=seed), lines), GAME)
    assert (script.seed, script.lines) == (seed, lines)


_WORDS = "game level seed option version swap buy life 1 0 -1 1e9 ² right p2.left = # 1a easy \n \n"


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@given(words=st.lists(st.sampled_from(_WORDS.split(" ")) | st.text(max_size=3), max_size=8))
def test_any_text_is_a_script_or_one_plain_error(game, words):
    with suppress(SuiteError):
        assert all(line.ticks >= 0 for line in parse_script(" ".join(words), game).lines)


def test_a_script_with_a_mistake_plays_nothing():
    sim = Simulation("pixel-arena")
    with pytest.raises(SuiteError, match="line 2"):
        sim.run("10 right\n10 fly")
    assert sim.state()["tick"] == 0


@given(st.text('ağ #".\\/\t', min_size=1).filter(lambda name: '"' not in name or "#" not in name))
def test_a_recording_keeps_the_name_of_any_map(name):
    text = format_script(Setup("framehopper", name), [])
    assert parse_script(text, find_game("framehopper")).level == name


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('level "my #1.tmx"  # the "hard" one', "my #1.tmx"),
        ("level my#1.tmx # hard", "my#1.tmx"),
        ('LEVEL "C:\\new maps\\a.tmx"', "C:\\new maps\\a.tmx"),
    ],
)
def test_a_maps_name_may_be_quoted(line, name):
    assert parse_script(line, find_game("framehopper")).level == name
