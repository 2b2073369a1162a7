"""Claiming a pad that has a twin, and teaching the suite one that it does not know."""

import pytest

from tests.support.pads import FakePad


@pytest.fixture
def fighting(player):
    player.shell.settings.english = True
    player.start("pixel-arena")
    return player


def jumps(player, pad):
    player.shell.mapper.sample()
    pad.tap("a")
    return set(player.shell.mapper.sample())


@pytest.mark.parametrize("between", ["replug", "restart"])
def test_when_twins_may_have_changed_hands_player_1_claims_theirs(fighting, between):
    twins = fighting.plug(), fighting.plug()
    assert not fighting.shell.paused
    if between == "restart":
        fighting.reopen()
        fighting.manager.pads = first, second = FakePad(), FakePad()
        fighting.shell.router.gamepads.watch(fighting.manager)
        fighting.start("pixel-arena")
    else:
        for _ in range(2):
            for pad in twins:
                fighting.manager.unplug(pad)
            first, second = twins = fighting.plug(), fighting.plug()
    assert fighting.shell.menus.top.title == "Whose gamepad"
    second.hold("a")
    assert len(fighting.shell.menus._pages) == (between == "replug")  # Unplugging paused it.
    fighting.shell.menus.close()
    assert fighting.shell.mapper.sample() == {}
    second.hold("a", False)
    assert (jumps(fighting, second), jumps(fighting, first)) == ({"jump"}, {"p2.jump"})
    fighting.start("dovus-arenasi")
    assert not fighting.shell.paused


def test_a_pad_with_no_mapping_is_taught_by_its_own_buttons_and_remembered(fighting):
    pad = fighting.plug("strange", mapping=None)
    assert "Simulated Pad" in " ".join(fighting.shell.overlay.toasts)
    pad.tap("y")
    notes = {fighting.shell.menus.top.note for _ in pad.work_each_control()}
    assert len(notes) == 16
    pad.tap("start")
    assert not fighting.shell.paused
    fighting.reopen()
    fighting.start("pixel-arena")
    pad = fighting.plug("strange", mapping=None)
    pad.tilt(-1)
    pad.hold("x")
    assert set(fighting.shell.mapper.sample()) == {"left", "punch"}


@pytest.mark.parametrize("how", ["escape", "another pad", "unplugging", "skipping it all"])
def test_a_lesson_that_is_given_up_changes_nothing(fighting, how):
    other, pad = fighting.plug(), fighting.plug("strange", mapping=None)
    pad.tap("y", "a", "up")
    {
        "escape": lambda: fighting.tap("escape"),
        "another pad": lambda: other.tap("b"),
        "unplugging": lambda: fighting.manager.unplug(pad),
        "skipping it all": lambda: pad.tap(*"a" * 14),
    }[how]()
    assert fighting.shell.settings.pad_mappings == {} and fighting.shell.menus.top.title == "Paused"


def test_a_slip_is_taken_back_by_repeating_it(fighting):
    pad = fighting.plug("strange", mapping=None)
    pad.tap("y", "a", "down", "down")
    assert "Press ↑" in fighting.shell.menus.top.note


def test_reset_gives_a_known_pad_its_own_mapping_back(fighting):
    fighting.shell.settings.pad_mappings["pad"] = "a:b1"
    pad = fighting.plug()
    fighting.tap("escape")
    for label in ("Controls", "Change controls", "Reset controls"):
        fighting.choose(label)
    fighting.shell.menus.close()
    assert jumps(fighting, pad) == {"jump"} and fighting.shell.settings.pad_mappings == {}


def test_a_pad_can_be_taught_in_the_launcher(player):
    player.shell.show_launcher()
    pad = player.plug("strange", mapping=None)
    pad.tap("a")
    for _ in pad.work_each_control():
        player.shell.draw()
    pad.tap("a")
    assert player.view is not None
