import pytest

from arcade_suite import Simulation, SuiteError
from arcade_suite.games.fighters.fighter import Fighter
from arcade_suite.shell.crashes import run_reporting_crashes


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
    assert str(report) in player.shell.menus.top.note
    assert "Something went wrong" in player.read()
    assert "\nseed 77\n" in report.read_text() and "# ZeroDivisionError" in report.read_text()
    with pytest.raises(ZeroDivisionError):
        Simulation("dovus-arenasi").run(report.read_text())


def test_an_error_that_comes_straight_back_ends_with_one_message(player, home, monkeypatch):
    monkeypatch.setattr(player.window, "run", fail)
    player.shell.show_launcher()
    with pytest.raises(SuiteError, match="reports"):
        run_reporting_crashes(player.shell)
