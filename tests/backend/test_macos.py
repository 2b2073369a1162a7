"""The macOS patches, on pyglet's own key tables and `getSymbol`, with Cocoa itself mocked."""

import ast
import sys
from pathlib import Path
from runpy import run_path
from types import ModuleType, SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest
from pyglet.window import key

from arcade_suite.backend.keys import PLACES, key_name

PYGLET = Path(pyglet.__file__).parent
QUARTZ = run_path(str(PYGLET / "libs/darwin/quartzkey.py"))
NAMES = (
    "BACKQUOTE MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON QUOTE COMMA PERIOD SLASH"
)
QUARTZ_NAMES = dict(zip("`-=[]\\;',./", NAMES.split(), strict=True))


@pytest.fixture
def cocoa(window, monkeypatch):
    """pyglet's view and application modules, patched."""
    from arcade_suite.backend.macos import MacWindow

    view, app, methods = ModuleType("view"), Mock(), {}
    source = ast.parse((PYGLET / "window/cocoa/pyglet_view.py").read_text())
    (reader,) = (each for each in source.body if getattr(each, "name", "") == "getSymbol")
    vars(view).update(QUARTZ, cocoapy=Mock(ObjCInstance=object, cfstring_to_string=str))
    exec(ast.unparse(reader), vars(view))
    add_method = app._AppDelegate_Implementation._AppDelegate.method.return_value
    add_method.side_effect = lambda method: methods.update({method.__name__: method})
    monkeypatch.setitem(sys.modules, "pyglet.window.cocoa.pyglet_view", view)
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", app)
    MacWindow.patch_pyglet()

    def name_of(code, typed=""):
        event = Mock(keyCode=lambda: code, charactersIgnoringModifiers=lambda: typed)
        return key_name(view.getSymbol(event))

    return SimpleNamespace(name_of=name_of, methods=methods)


def test_each_place_has_the_code_that_pyglets_table_gives_it():
    for place in PLACES.keys() - set("<_|"):
        assert PLACES[place].macos == QUARTZ[f"QZ_{QUARTZ_NAMES.get(place, place)}"], place


@pytest.mark.parametrize("typed", ["2", "é", "@", "ğ", ""])
def test_a_key_is_its_place_whatever_the_layout_and_shift_make_it_type(cocoa, typed):
    assert cocoa.name_of(QUARTZ["QZ_2"], typed) == "2"


def test_every_other_key_keeps_pyglets_name_and_an_unknown_one_gets_a_number(cocoa):
    for code, symbol in QUARTZ["keymap"].items():
        assert cocoa.name_of(code) == key_name(symbol)
    assert cocoa.name_of(QUARTZ["QZ_KP0"]) == key_name(key._0)
    assert cocoa.name_of(0x68, "あ") == "key 104"


def test_command_q_saves_and_ends_the_loop_and_not_the_process(cocoa, player, monkeypatch):
    monkeypatch.setattr("pyglet.app.exit", stop := Mock())
    monkeypatch.setattr(player.window, "_allow_dispatch_event", True)
    player.start("pixel-fruits")
    player.tap("enter")
    player.view.rules.pirate.beli = 777
    assert cocoa.methods["applicationShouldTerminate_"](None, None) == 0
    assert stop.called and "777" in (player.folder / "pixel-fruits.json").read_text()


@pytest.mark.parametrize(
    ("file", "relied_on"),
    [
        ("app/cocoa.py", "class _AppDelegate_Implementation:\n    _AppDelegate = ObjCSubclass("),
        ("app/cocoa.py", "self.NSApp.setDelegate_(self.appdelegate)"),
        ("window/cocoa/pyglet_view.py", "symbol = getSymbol(nsevent)"),
        ("input/macos/darwin_hid.py", "if mapping := get_mapping(device.get_guid()):"),
    ],
)
def test_pyglet_still_has_what_is_patched(file, relied_on):
    assert relied_on in (PYGLET / file).read_text()


def test_a_pad_that_pyglet_does_not_know_is_kept(window, monkeypatch):
    from arcade_suite.backend.macos import MacWindow

    devices = SimpleNamespace(get_mapping=lambda _: None)
    monkeypatch.setitem(sys.modules, "pyglet.input.macos.darwin_hid", devices)
    MacWindow.patch_gamepads()
    assert devices.get_mapping("strange")
