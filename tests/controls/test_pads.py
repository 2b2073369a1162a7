import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade_suite.controls.pad_controls import PadControls
from arcade_suite.controls.pad_mapping import Lesson, read
from arcade_suite.games import find_game
from tests.support.hands import Hands


@pytest.fixture
def two():
    return Hands(find_game("pixel-arena"))


def lean(pad, degrees, strength=1):
    """Anticlockwise from the right."""
    angle = math.radians(degrees)
    pad.tilt(strength * math.cos(angle), -strength * math.sin(angle))


@pytest.mark.parametrize("game", ["framehopper", "pixel-arena", "dovus-arenasi"])
@pytest.mark.parametrize(("way", "level"), [("right", 0), ("left", 180)])
def test_within_45_degrees_of_level_a_stick_only_walks_however_it_got_there(game, way, level):
    hands = Hands(find_game(game))
    pad = hands.plug()
    for start in (-90, 0, 90):
        for off in (-45, -27, 0, 27, 45):
            lean(pad, level + start)
            lean(pad, level + off)
            assert hands.held() == {way}


def test_a_stick_still_jumps_forward_and_straight_up(two):
    pad = two.plug()
    for degrees, held in ((60, {"right", "jump"}), (90, {"jump"}), (120, {"left", "jump"})):
        lean(pad, degrees)
        assert two.held() == held


@given(st.floats(0, 360), st.floats(0.1, 1))
def test_a_trembling_thumb_changes_each_direction_once_at_most(degrees, strength):
    controls, pushes = PadControls(), {}
    for tremble in (0, *[1, -1] * 4):
        angle, tilt = math.radians(degrees + 2 * tremble), strength + 0.03 * tremble
        values = read(
            "leftx:a0,lefty:a1", {"a0": tilt * math.cos(angle), "a1": tilt * math.sin(angle)}
        )
        for change in controls.changes(0, values):
            pushes.setdefault(change.control, [False]).append(change.pushed)
    assert all(each == sorted(each) for each in pushes.values())


def test_the_stick_and_the_d_pad_agree_on_up(two):
    one, other = two.plug("one"), two.plug("other")
    one.tilt(0, -1)
    other.hold("up")
    assert two.held() == {"jump", "p2.jump"}


@pytest.mark.parametrize(
    ("mapping", "inputs", "values"),
    [
        ("lefty:a1~", {"a1": 1}, {"lefty": -1}),
        ("lefttrigger:a2", {"a2": -1}, {"lefttrigger": 0}),
        ("lefttrigger:a2~", {"a2": 1}, {"lefttrigger": 0}),
        ("lefttrigger:+a2,righttrigger:-a2", {"a2": 0}, {"lefttrigger": 0, "righttrigger": 0}),
        ("lefttrigger:+a2,righttrigger:-a2", {"a2": -1}, {"lefttrigger": 0, "righttrigger": 1}),
        ("dpup:-a1,dpdown:+a1", {"a1": -1}, {"dpup": 1, "dpdown": 0}),
        ("-leftx:h0.8,+leftx:h0.2", {"h0.8": 1, "h0.2": 0}, {"leftx": -1}),
        ("a:b9,lefttrigger:a5,platform:Linux,", {}, {}),
    ],
)
def test_a_mapping_may_invert_an_axis_or_use_half_of_one(mapping, inputs, values):
    assert read(mapping, inputs) == values


def test_a_replugged_pad_returns_to_its_player(two):
    one, other = two.plug("one"), two.plug("other")
    two.manager.unplug(one)
    two.manager.unplug(other)
    other, one = two.plug("other"), two.plug("one")
    assert (two.jumps(one), two.jumps(other)) == ({"jump"}, {"p2.jump"})
    assert two.changes[2:] == [(0, False), (1, False), (1, True), (0, True)]


def test_twins_with_serial_numbers_keep_their_players_through_a_restart(two):
    two.plug(serial=b"aa"), two.plug(serial=b"bb")
    two.pads.swap(0, 1)
    later = Hands(find_game("pixel-arena"), two.settings)
    assert later.jumps(later.plug(serial=b"aa")) == {"p2.jump"}
    assert later.jumps(later.plug(serial=b"bb")) == {"jump"}
    assert not later.pads.are_guessed


def test_one_of_two_twins_comes_back_to_the_empty_seat(two):
    one, _ = two.plug(), two.plug()
    two.manager.unplug(one)
    assert two.jumps(two.plug()) == {"jump"} and not two.pads.are_guessed


def test_a_pad_given_to_player_2_is_theirs_the_next_time_too(two):
    pad = two.plug("only")
    two.pads.swap(0, 1)
    assert two.jumps(pad) == {"p2.jump"}
    later = Hands(find_game("pixel-arena"), two.settings)
    assert later.jumps(later.plug("only")) == {"p2.jump"}


def test_an_unplugged_pad_holds_nothing(two):
    pad = two.plug()
    pad.tilt(1)
    two.manager.unplug(pad)
    assert two.held() == set()


def test_a_pad_that_cannot_be_opened_is_left_out(two, monkeypatch):
    monkeypatch.setattr("tests.support.pads.FakePad.open", lambda _: 1 / 0)
    two.plug("broken")
    assert (two.pads.players, two.changes) == ([], [])


@given(st.permutations(range(10)), st.sampled_from([1, -1]), st.booleans())
def test_however_a_pad_is_wired_each_control_then_reads_as_what_it_was_taught(numbers, sign, hat):
    rest = {f"b{n}": 0 for n in numbers} | {f"a{n}": 0 for n in range(4)} | {"a4": sign}
    buttons = iter(numbers)
    wiring = {"leftx": ("a0", sign), "lefty": ("a1", -sign), "lefttrigger": ("a4", -sign)}
    for n, way in enumerate(("dpup", "dpdown", "dpleft", "dpright")):
        wiring[way] = (f"h0.{2**n}", 1) if hat else (f"a{2 + n // 2}", (-1) ** n)
    wiring |= {step: (f"b{next(buttons)}", 1) for step in Lesson.STEPS if step not in wiring}
    lesson = Lesson(rest)
    for step in Lesson.STEPS:
        assert lesson.wanted == step
        assert lesson.hear(rest | dict([wiring[step]]))
        assert not lesson.hear(rest)
    for step in Lesson.STEPS:
        values = read(lesson.mapping, rest | dict([wiring[step]]))
        assert {name: value for name, value in values.items() if value} == {step: 1}
