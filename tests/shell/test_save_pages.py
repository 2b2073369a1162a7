"""Erasing progress, choosing between saves, and quitting when something cannot be saved."""

import shutil
from unittest import mock

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.games import CONTRACTS, find_game
from arcade_suite.games.fruit_drop.progress import SAVE, Progress
from arcade_suite.shell.recorder import Recorder
from tests.support.tools import ROOT, full_disk


@pytest.fixture
def player(player):
    player.host.settings.english = True
    return player


@pytest.fixture
def quit_():
    with mock.patch("pyglet.app.exit") as exit_:
        yield exit_


def follow(player, *labels):
    player.host.pause()
    for label in labels:
        player.choose(label)


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_erasing_asks_first_and_can_be_undone_after_a_restart(player, home, game):
    shutil.copy(ROOT / f"tests/fixtures/version-1/home/{game}.json", home)
    save = find_game(game).save
    before = Storage(home).load(save)
    player.start(game)
    follow(player, "Saves", "Erase progress")
    player.tap("enter")  # The focus begins on Cancel.
    assert Storage(home).load(save) == before
    follow(player, "Erase progress", "Erase it")
    assert Storage(home).load(save) == save.erased(before) != before
    player.reopen()
    player.start(game)
    follow(player, "Saves", "Undo erase")
    player.shell.window.hide_view()
    assert Storage(home).load(save) == before


def test_erasing_in_the_middle_of_a_voyage_does_not_save_it_again(player, home):
    player.start("pixel-fruits")
    player.tap("enter")
    player.down("d")
    player.wait(30)
    follow(player, "Saves", "Erase progress", "Erase it")
    player.shell.window.hide_view()
    assert Storage(home).load(find_game("pixel-fruits").save).voyage is None


@pytest.mark.parametrize(
    ("choice", "level", "spare"), [("Use the other", 11, 2), ("Keep the one in use", 2, 11)]
)
def test_the_player_chooses_between_two_copies_saves_once(player, home, choice, level, spare):
    player.start("fruit-drop")
    Storage(home).save(SAVE, Progress(level=2))
    player.view.campaign.progress.level = 11
    player.view.campaign.shop()
    follow(player, "Saves", "Back")  # Looking at them must not make this copy the first.
    player.view.campaign.shop()
    player.shell.show_launcher()
    player.start("fruit-drop")
    assert {"Level 2 of 300", "Level 11 of 300"} <= set(player.read())
    player.choose(choice)
    assert player.view.campaign.progress.level == level
    player.start("fruit-drop")
    assert not player.host.paused
    assert [value.level for _, value in Storage(home).spares(SAVE)] == [spare]


def test_a_run_that_records_no_progress_offers_no_saves(player):
    player.play("fruit-drop", "1")
    player.host.pause()
    assert "Saves" not in [item.label for item in player.host.pages.top.items]


@pytest.mark.parametrize("game", ["fruit-drop", "pixel-fruits"])
def test_quitting_on_a_full_disk_asks_and_saves_once_there_is_room(player, home, quit_, game):
    player.start(game)
    save = player.view.game.save
    with full_disk():
        player.view.campaign.shop() if game == "fruit-drop" else player.tap("enter")
        player.send("on_close")
        assert "The disk is full" in player.host.pages.top.note
        player.choose("Try again")
        assert not quit_.called and Storage(home).load(save) == save.kind()
    player.choose("Try again")
    assert quit_.called and Storage(home).load(save) != save.kind()


def test_quitting_asks_about_a_recording_and_may_go_on_without_it(player, tmp_path, quit_):
    player.reopen(Recorder(tmp_path / "run.txt"))
    player.play("pixel-fruits", "5 right")
    with full_disk():
        player.send("on_close")
        assert "recording" in player.host.pages.top.note and not quit_.called
        player.choose("Quit without saving")
    assert quit_.called


def test_quitting_with_no_progress_at_stake_does_not_ask(player, quit_):
    with full_disk():
        player.start("fruit-drop")
        player.send("on_close")
    assert quit_.called


def test_keeping_the_save_in_use_leaves_the_run_alone(player):
    player.host.settings.english = True
    player.start("pixel-arena")
    spare = '{"format": "pixel-arena", "version": 1, "data": {"draws": 1}}'
    (player.folder / "pixel-arena.json.kept-1").write_text(spare)
    run = player.view.run
    player.tap("escape")
    for label in ("Saves", "Other saves (1)", "Keep the one in use"):
        player.choose(label)
    assert player.view.run is run
