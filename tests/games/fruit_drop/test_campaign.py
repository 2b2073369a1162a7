import json
from datetime import date

import pytest

from arcade_suite.core.dice import Dice
from arcade_suite.core.run import Run
from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.fruit_drop.levels.chapters import numbered_level
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.rules.players import at_random
from arcade_suite.games.fruit_drop.rules.puzzle import Status


def start(campaign, level=None):
    runs = []

    def play(setup):
        runs.append(Run(FRUIT_DROP, setup))
        campaign.begin(runs[0].setup, runs[0].rules)

    if level:
        campaign.choose(str(level))
    campaign.start(5, play)
    return runs[0]


def end(campaign, level, stars, drops=0):
    puzzle = start(campaign, level).rules
    puzzle.status, puzzle.star_drops = Status.WON if stars else Status.LOST, drops
    puzzle.score = puzzle.level.star_scores[stars - 1] if stars else 100
    campaign.follow(puzzle)
    return campaign.outcome


def move(campaign, puzzle):
    puzzle.play(at_random(puzzle, Dice(puzzle.turn)))
    campaign.follow(puzzle)


def test_everything_is_there_after_a_restart(home):
    campaign, score = Campaign(Storage(home)), numbered_level(1).star_scores[1]
    campaign.shop()
    campaign.toggle(Booster.BOMB)
    campaign.toggle_sound()
    end(campaign, 1, stars=2)
    end(campaign, 2, stars=0)
    campaign.learn("ice")

    progress = Campaign(Storage(home)).progress
    assert (progress.level, progress.lives, progress.best_score) == (2, 4, score)
    assert progress.boosters == {"bomb": 2, "rocket": 3, "rainbow": 3, "moves": 3}
    assert (progress.sound, progress.stars, progress.lessons) == (False, {"1": 2}, ["ice"])
    assert (progress.scores, progress.attempts) == ({"1": score}, {})
    standing = FRUIT_DROP.standing(Storage(home).load(FRUIT_DROP.save), Strings("fruit-drop", "en"))
    assert standing == ("Level 2 of 300", f"Best {score:,}  ·  Stars 2", 1 / 300)


@pytest.mark.parametrize("level", [47, 88, 213, "2027-05-05"])
def test_the_board_is_on_disk_after_every_move_and_its_boosters_are_spent_once(home, level):
    campaign = Campaign(Storage(home))
    campaign.choose(str(level))
    campaign.toggle(Booster.MOVES)
    puzzle = start(campaign).rules
    stock = dict(campaign.progress.boosters)
    assert stock["moves"] == (2 if puzzle.level.day else 1)
    while puzzle.status == "playing":
        campaign = Campaign(Storage(home))
        if puzzle.turn:
            assert not campaign.takes_boosters and not campaign.toggle(Booster.BOMB)
        before, puzzle = puzzle.state(), start(campaign).rules
        assert (puzzle.state(), campaign.progress.boosters) == (before, stock)
        move(campaign, puzzle)
    assert Campaign(Storage(home)).progress.attempts == {}


def test_boosters_can_be_changed_on_a_board_that_was_left_before_its_first_move(home):
    campaign = Campaign(Storage(home))
    campaign.toggle(Booster.BOMB)
    moves = start(campaign).rules.moves
    campaign = Campaign(Storage(home))
    assert campaign.toggle(Booster.BOMB) and campaign.toggle(Booster.MOVES)
    campaign = Campaign(Storage(home))
    puzzle = start(campaign).rules
    assert puzzle.moves == moves + 3 and not any(tile.power for tile in puzzle.board.values())
    assert campaign.progress.boosters == {"bomb": 2, "rocket": 2, "rainbow": 2, "moves": 1}


def test_the_last_booster_cannot_go_to_two_boards():
    campaign = Campaign(Storage(None))
    campaign.progress.boosters[Booster.BOMB] = 1
    start(campaign, 2)
    for level in "12":
        campaign.choose(level)
        assert campaign.toggle(Booster.BOMB)
    assert [start(campaign, n).setup.options["boosters"] for n in (1, 2)] == ["none", "bomb"]
    assert campaign.stock(Booster.BOMB) == 0


def test_playing_another_level_keeps_the_board_that_was_left():
    campaign = Campaign(Storage(None))
    move(campaign, puzzle := start(campaign, 30).rules)
    end(campaign, 4, stars=3)
    assert campaign.progress.level == 30
    assert start(campaign, 30).rules.state() == puzzle.state()


def test_the_last_life_refills_them_all_and_keeps_the_level():
    campaign = Campaign(Storage(None))
    assert [end(campaign, 7, stars=0).lives for _ in range(6)] == [4, 3, 2, 1, 0, 4]
    assert campaign.progress.level == 7


def test_level_300_is_the_last_and_keeps_its_best_rating_and_score():
    campaign = Campaign(Storage(None))
    best = end(campaign, 300, stars=3).score
    assert not end(campaign, 300, stars=1).record
    campaign.choose_next()
    assert (campaign.name, campaign.record(campaign.level)) == ("300", (3, best))


def test_every_tenth_star_and_each_star_drop_earns_a_booster():
    campaign = Campaign(Storage(None))
    assert [end(campaign, level, 3).prizes for level in (1, 2, 3, 3)] == [()] * 4
    assert end(campaign, 4, stars=1).prizes == ("bomb",)
    assert end(campaign, 5, stars=0, drops=1).prizes == ("rocket",)
    assert campaign.progress.boosters == {"bomb": 3, "rocket": 3, "rainbow": 2, "moves": 2}


def test_a_daily_board_costs_no_life_opens_no_level_and_pays_once():
    campaign = Campaign(Storage(None))
    campaign.choose_daily()
    today = campaign.name
    assert today == str(date.today())
    assert [len(end(campaign, today, stars).prizes) for stars in (0, 1, 3)] == [0, 1, 0]
    assert (campaign.progress.lives, campaign.progress.level, campaign.progress.stars) == (5, 1, {})
    campaign.choose_next()
    assert campaign.name == "1"


def test_yesterdays_daily_board_is_not_lost_at_midnight():
    campaign = Campaign(Storage(None))
    move(campaign, start(campaign, "2020-01-01").rules)
    campaign.choose("1")
    campaign.choose_daily()
    assert start(campaign).rules.turn == 1


def test_a_booster_that_has_run_out_cannot_be_chosen():
    campaign, spent = Campaign(Storage(None)), []
    for level in (1, 2, 3):
        campaign.choose(str(level))
        campaign.toggle(Booster.MOVES)
        spent.append(start(campaign).setup.options["boosters"])
    assert spent == ["moves", "moves", "none"]
    assert campaign.stock(Booster.MOVES) == 0


@pytest.mark.parametrize(
    "data",
    [
        {"level": 0},
        {"level": 301},
        {"lives": 9},
        {"boosters": {"hammer": 1}},
        {"stars": {"301": 3}},
    ],
)
def test_an_impossible_save_is_set_aside_with_its_cause(tmp_path, data):
    document = {"format": "fruit-drop", "version": 1, "data": data}
    (tmp_path / "fruit-drop.json").write_text(json.dumps(document))
    notices = []
    assert Campaign(Storage(tmp_path, notices.append)).progress.level == 1
    (notice,) = notices
    assert next(iter(data))[:7] in notice.cause
    assert json.loads(notice.path.read_text()) == document
