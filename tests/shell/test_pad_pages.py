"""Claiming a pad that has a twin, and teaching the suite one that it does not know."""

import pytest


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
        fighting.shell.router.gamepads.swap(0, 1)
        fighting.shell.save_settings()
        fighting.reopen()
        first, second = fighting.plug(), fighting.plug()
        fighting.start("pixel-arena")
    else:
        for pad in twins:
            fighting.manager.unplug(pad)
        fighting.shell.menus.close()
        first, second = fighting.plug(), fighting.plug()
    assert fighting.shell.menus.top.title == "Whose gamepad"
    second.hold("a")
    assert not fighting.shell.paused and fighting.shell.mapper.sample() == {}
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


def test_a_lesson_that_is_given_up_changes_nothing(fighting):
    pad = fighting.plug("strange", mapping=None)
    pad.tap("y", "a", "up")
    fighting.tap("escape", "escape")
    assert fighting.shell.settings.pad_mappings == {} and not fighting.shell.paused


def test_a_pad_can_be_taught_in_the_launcher(player):
    player.shell.show_launcher()
    pad = player.plug("strange", mapping=None)
    pad.tap("a")
    for _ in pad.work_each_control():
        player.shell.draw()
    pad.tap("a")
    assert player.view is not None
