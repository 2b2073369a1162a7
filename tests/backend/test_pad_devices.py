import sys
from types import SimpleNamespace

import pytest
from pyglet.input.base import AbsoluteAxis, Button
from pyglet.input.controller import mapping_list

from arcade_suite.backend import pads
from arcade_suite.controls.pad_mapping import read
from tests.support.pads import FakePad


@pytest.mark.parametrize("system", ["Windows", "Mac OS X", "Linux"])
def test_a_pad_gets_the_row_for_this_system_and_never_anothers(window, monkeypatch, system):
    monkeypatch.setattr(pads, "_SYSTEM", system)
    foreign = [row for row in mapping_list if "platform:" in row and f":{system}" not in row]
    assert len(foreign) > 100, "arcade no longer loads every system's rows"
    for row in foreign[::7]:
        assert pads.listed_mapping(row.split(",")[0]) != row.split(",", 2)[2]
    own = next(row for row in mapping_list if f"platform:{system}" in row)
    assert pads.listed_mapping(own.split(",")[0])


def opened(controls, guid="unlisted"):
    fake = FakePad(guid, mapping=None)
    fake.device.get_controls = lambda: controls
    (pad := pads.Pad(fake)).open(lambda: None)
    return pad


@pytest.mark.parametrize(
    ("most", "value", "ways"),
    [(0xFFFFFFFF, 4500, {1, 2}), (0xFFFFFFFF, 0xFFFFFFFF, set()), (7, 6, {8}), (7, 8, set())],
    ids=["directinput", "directinput at rest", "macos", "macos at rest"],
)
def test_a_hat_that_gives_an_angle_is_read(most, value, ways):
    pad = opened([hat := AbsoluteAxis("hat", 0, most)])
    hat.value = value
    assert {name for name, down in pad.inputs.items() if down} == {f"h0.{way}" for way in ways}


def test_an_xbox_pad_on_windows_needs_no_row_and_its_up_is_up():
    controls = [
        Button("a"),
        AbsoluteAxis("lefty", -32768, 32767),
        AbsoluteAxis("lefttrigger", 0, 255),
    ]
    pad = opened(controls, "XINPUTCONTROLLER")
    controls[0].value, controls[1].value, controls[2].value = True, 32767, 0
    assert read(pad.mapping, pad.inputs) == {"a": 1, "lefty": -1, "lefttrigger": 0}


@pytest.mark.skipif(sys.platform != "linux", reason="evdev is Linux's")
@pytest.mark.parametrize(("code", "mapped"), [(0x120, False), (0x130, True), (0x1E, None)])
def test_on_linux_a_joystick_is_a_pad_too_and_a_keyboard_is_not(window, code, mapped):
    from pyglet.input.linux import evdev

    pads._patch_once()
    button = Button("button")
    button.event_type, button.event_code = evdev.EV_KEY, code
    device = SimpleNamespace(controls=[button], ff_types=(), name="Cheap", get_guid=lambda: "none")
    device.get_controls = lambda: device.controls
    controller = evdev._create_controller(device)
    assert (controller and bool(pads.Pad(controller).mapping)) == mapped


def test_doctor_lists_a_pad_that_has_no_mapping(monkeypatch):
    from arcade_suite.cli import doctor
    from arcade_suite.core.settings import Settings
    from tests.support.pads import FakeManager

    manager = FakeManager()
    manager.pads = [FakePad(), FakePad("strange", mapping=None)]
    monkeypatch.setattr(doctor, "find_manager", lambda: manager)
    assert doctor._gamepads(Settings()).startswith("Simulated Pad, Simulated Pad (no mapping")
