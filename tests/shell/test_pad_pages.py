"""Claiming a pad that has a twin, and teaching the suite one that it does not know."""

import pytest

from tests.support.pads import FakePad


@pytest.fixture
def fighting(player):
    player.host.settings.english = True
    player.start("pixel-arena")
    return player


def jumps(player, pad):
    player.host.mapper.sample()
    pad.tap("a")
    return set(player.host.mapper.sample())


@pytest.mark.parametrize("between", ["replug", "restart"])
def test_when_twins_may_have_changed_hands_player_1_claims_theirs(fighting, between):
    twins = fighting.plug(), fighting.plug()
    assert not fighting.host.paused
    if between == "restart":
        fighting.reopen()
        fighting.manager.pads = first, second = FakePad(), FakePad()
        fighting.shell.router.watch_pads(fighting.manager)
        fighting.start("pixel-arena")
    else:
        for _ in range(2):
            for pad in twins:
                fighting.manager.unplug(pad)
            first, second = twins = fighting.plug(), fighting.plug()
    assert fighting.host.pages.top.title == "Whose gamepad"
    second.hold("a")
    assert len(fighting.host.pages._pages) == (between == "replug")  # Unplugging paused it.
    fighting.host.pages.close()
    assert fighting.host.mapper.sample() == {}
    second.hold("a", False)
    assert (jumps(fighting, second), jumps(fighting, first)) == ({"jump"}, {"p2.jump"})
    fighting.start("dovus-arenasi")
    assert not fighting.host.paused


def test_a_pad_with_no_mapping_is_taught_by_its_own_buttons_and_remembered(fighting):
    pad = fighting.plug("strange", mapping=None)
    assert "Simulated Pad" in " ".join(fighting.host.overlay.toasts)
    pad.tap("y")
    notes = {fighting.host.pages.top.note for _ in pad.work_each_control()}
    assert len(notes) == 16
    pad.tap("start")
    assert not fighting.host.paused
    fighting.reopen()
    fighting.start("pixel-arena")
    pad = fighting.plug("strange", mapping=None)
    pad.tilt(-1)
    pad.hold("x")
    assert set(fighting.host.mapper.sample()) == {"left", "punch"}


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
    assert fighting.host.settings.pad_mappings == {} and fighting.host.pages.top.title == "Paused"


def test_a_slip_is_taken_back_by_repeating_it(fighting):
    pad = fighting.plug("strange", mapping=None)
    pad.tap("y", "a", "down", "down")
    assert "Press ↑" in fighting.host.pages.top.note


def test_reset_gives_a_known_pad_its_own_mapping_back(fighting):
    fighting.host.settings.pad_mappings["pad"] = "a:b1"
    pad = fighting.plug()
    fighting.tap("escape")
    for label in ("Controls", "Change controls", "Reset controls"):
        fighting.choose(label)
    fighting.host.pages.close()
    assert jumps(fighting, pad) == {"jump"} and fighting.host.settings.pad_mappings == {}


def test_a_pad_can_be_taught_in_the_launcher(player):
    player.shell.show_launcher()
    pad = player.plug("strange", mapping=None)
    pad.tap("a")
    for _ in pad.work_each_control():
        player.shell.draw()
    pad.tap("a")
    assert player.view is not None
