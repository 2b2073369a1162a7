"""Real key events in a real window. A number given to xdotool is a place on the keyboard."""

import json
import os
import subprocess
import sys

import pytest

from arcade_suite import Simulation
from tests.support.desktop import held

PLACES = {38: "left", 40: "right", 25: "jump", 44: "punch", 45: "kick", 46: "block"}
PLACES |= {10: "p2.punch", 11: "p2.kick", 19: "p2.block"}
LABELS = {
    "us": "W A S D Z ; 1 0",
    "de": "W A S D Y Ö 1 0",
    "fr": "Z Q S D W M 1 0",
    "us dvorak": ", A O E ; S 1 0",
    "us colemak": "W A R S Z O 1 0",
    "cz": "W A S D Y ů 1 0",
    "il": "W A S D Z ; 1 0",
    "tr f": "G U İ E J Y 1 0",
}
READ_LABELS = """
from arcade_suite.backend.startup import open_window
open_window((640, 360), hidden=True)
from arcade_suite.controls.bindings import key_label
print(*(key_label(key, "en") for key in "wasdz;10"))
"""


@pytest.mark.parametrize(
    ("keymap", "locale"), [*((keymap, "C.UTF-8") for keymap in LABELS), ("fr", "C")]
)
def test_in_any_layout_a_place_has_the_same_action_and_its_own_label(
    desktop, tmp_path, keymap, locale
):
    desktop.set_layout(*keymap.split())
    arguments = "play", "dovus-arenasi", "--freeze", "--record", tmp_path / "run.txt"
    with desktop.program(*arguments, LC_ALL=locale):
        assert desktop.xdotool("getwindowname", desktop.window).startswith("Dövüş Arenası")
        desktop.steps(*(f"key {code}" for code in PLACES))
    actions = [each for line in held(tmp_path / "run.txt") for each in line]
    assert actions == [*PLACES.values()]
    variables = os.environ | {"DISPLAY": desktop.display, "LC_ALL": locale, "PYTHONUTF8": "1"}
    labels = subprocess.check_output([sys.executable, "-c", READ_LABELS], env=variables)
    assert labels.decode().strip() == LABELS[keymap]


def test_a_key_bound_in_version_1_on_a_layout_that_it_did_not_know_stays_in_its_place(
    desktop, home
):
    data = {"keys": {"pixel-arena": {"punch": ["z"], "jump": ["ö"], "left": ["ralt"]}}}
    home.mkdir()
    (home / "settings.json").write_text(
        json.dumps({"format": "settings", "version": 1, "data": data})
    )
    desktop.set_layout("de")
    with desktop.program("play", "pixel-arena", "--freeze", "--record", home / "run.txt"):
        desktop.steps("key 29", "key 47", "key 108")
    assert [line for line in held(home / "run.txt") if line] == [["punch"], ["jump"], ["left"]]
    keys = json.loads((home / "settings.json").read_text())["data"]["keys"]
    assert keys == {"pixel-arena": {"punch": ["y"], "jump": [";"], "left": ["ralt"]}}


def test_shift_and_caps_lock_never_stick_a_key(desktop, tmp_path):
    recording = tmp_path / "run.txt"
    with desktop.program("play", "dovus-arenasi", "--freeze", "--record", recording):
        desktop.steps(
            *("keydown 0 keydown Shift_L", "keyup 19 keyup Shift_L"),
            *("keydown Shift_L keydown 19 keyup Shift_L", "keyup 19"),
            *("keydown d key Caps_Lock", "keyup 40", "keydown 38", "key Caps_Lock keyup 38"),
        )
    assert held(recording) == [["p2.block"], [], ["p2.block"], [], ["right"], [], ["left"], []]
    sim = Simulation("dovus-arenasi")
    sim.run(recording.read_text())
    assert sim.state()["tick"] == 24


def test_a_block_lasts_while_either_0_is_down(desktop, tmp_path):
    recording = tmp_path / "run.txt"
    with desktop.program("play", "dovus-arenasi", "--freeze", "--record", recording):
        desktop.steps("keydown 19", "key 90", "keydown 90 keyup 19", "keyup 90")
    assert recording.read_text().splitlines()[-3:-1] == ["9 p2.block", "3"]
