import json

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.fruit_drop.campaign import Campaign
from arcade_suite.games.fruit_drop.game import FRUIT_DROP
from arcade_suite.games.fruit_drop.rules.dealing import Booster
from arcade_suite.games.fruit_drop.levels.model import Level
from arcade_suite.games.fruit_drop.rules.puzzle import Puzzle, Status


def ended(level, status, score):
    puzzle = Puzzle(Level(level), 0)
    puzzle.status, puzzle.score = status, score
    return puzzle


def test_everything_is_there_after_a_restart(home):
    campaign = Campaign(Storage(home))
    campaign.shop()
    campaign.toggle(Booster.BOMB)
    campaign.toggle_sound()
    assert campaign.start(seed=1).options == {"boosters": "bomb"}
    campaign.finish(ended(1, Status.WON, 6500))
    campaign.finish(ended(2, Status.LOST, 100))
    campaign.learn("ice")

    progress = Campaign(Storage(home)).progress
    assert (progress.level, progress.lives, progress.best_score) == (2, 4, 6500)
    assert progress.boosters == {"bomb": 2, "rocket": 3, "rainbow": 3, "moves": 3}
    assert (progress.sound, progress.stars, progress.lessons) == (False, {"1": 2}, ["ice"])
    standing = FRUIT_DROP.standing(Storage(home).load(FRUIT_DROP.save), Strings("fruit-drop", "en"))
    assert standing == ("Level 2 of 300", "Best 6,500  ·  Stars 2", 1 / 300)


def test_the_last_life_refills_them_all_and_keeps_the_level():
    campaign = Campaign(Storage(None))
    lives = [campaign.finish(ended(7, Status.LOST, 0)).lives for _ in range(6)]
    assert lives == [4, 3, 2, 1, 0, 4]
    assert campaign.progress.level == 7


def test_level_300_is_the_last_and_keeps_its_best_rating():
    campaign = Campaign(Storage(None))
    for score in (400_000, 214_500):
        campaign.finish(ended(300, Status.WON, score))
    assert (campaign.progress.level, campaign.progress.stars) == (300, {"300": 3})


def test_a_booster_that_has_run_out_cannot_be_chosen():
    campaign = Campaign(Storage(None))
    spent = []
    for _ in range(3):
        campaign.toggle(Booster.MOVES)
        spent.append(campaign.start(seed=0).options["boosters"])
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
