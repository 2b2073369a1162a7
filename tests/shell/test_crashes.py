import pyglet
import pytest

from arcade_suite import Simulation, SuiteError
from arcade_suite.games.fighters.rules.fighter import Fighter
from arcade_suite.shell.crashes import reporting_crashes, run_reporting_crashes


def fail(*_):
    raise ZeroDivisionError("a fault\nof two lines")


def test_an_error_leaves_a_script_that_reproduces_it_and_says_where(player, home, monkeypatch):
    def run():
        while player.view is not None:
            player.tap("j")

    monkeypatch.setattr(Fighter, "take", fail)
    monkeypatch.setattr(player.window, "run", run)
    player.play("dovus-arenasi", "45 right p2.left", seed=77)
    run_reporting_crashes(player.shell)

    (report,) = (home / "reports").iterdir()
    assert str(report) in player.host.pages.top.note
    assert "Something went wrong" in player.read()
    assert "\nseed 77\n" in report.read_text() and "# ZeroDivisionError" in report.read_text()
    with pytest.raises(ZeroDivisionError):
        Simulation("dovus-arenasi").run(report.read_text())


def test_an_error_that_comes_straight_back_ends_with_one_message(player, home, monkeypatch):
    monkeypatch.setattr(player.window, "run", fail)
    player.shell.show_launcher()
    with pytest.raises(SuiteError, match="reports"):
        run_reporting_crashes(player.shell)


def test_an_error_in_a_menu_lists_the_presses_that_led_to_it(player, home, monkeypatch):
    def run():
        if player.view is not None:
            player.tap("a", "escape")
            player.shell.draw()
            player.tap("down")
            player.plug().tap("a")

    player.host.settings.english = True
    player.start("pixel-arena")
    monkeypatch.setattr(player.view, "restart", fail)
    monkeypatch.setattr(player.window, "run", run)
    run_reporting_crashes(player.shell)

    (report,) = (home / "reports").iterdir()
    assert (
        "# opened PixelArenaView at 1280x720\n"
        "# key down, with the focus on 'Resume'\n"
        "# pad south, with the focus on 'Restart'\n#\n"
    ) in report.read_text()


def test_frames_go_on_after_an_error_in_one(player, monkeypatch):
    """In pyglet's real loop, whose clock drops a function that raises an error."""
    shell, notes = player.shell, []

    def frame(_seconds):
        if shell.view is not None:
            fail()
        notes.append(shell.host.pages.top.note)
        shell.quit()

    def watch(_seconds):
        if shell.view is None:
            spare_turns.pop() if spare_turns else shell.quit()

    spare_turns = [None] * 100
    player.start("pixel-arena")
    monkeypatch.setattr(player.window, "on_frame", frame)
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # The loop clears it.
    pyglet.clock.schedule_interval(watch, 0.1)
    try:
        run_reporting_crashes(shell)
    finally:
        pyglet.clock.unschedule(watch)
    assert notes and "report" in notes[0]


def test_an_error_as_a_game_opens_is_reported_too(player, home, monkeypatch):
    monkeypatch.setattr("arcade_suite.games.fighters.views.view.FighterView.screen_for", fail)
    with pytest.raises(SuiteError, match="reports"), reporting_crashes(player.shell):
        player.play("pixel-arena", seed=5)
    (report,) = (home / "reports").iterdir()
    assert "\nseed 5\n" in report.read_text() and "# ZeroDivisionError" in report.read_text()
