import json
from functools import partial

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.pixel_fruits.campaign import Campaign
from arcade_suite.games.pixel_fruits.game import PIXEL_FRUITS
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from tests.games.pixel_fruits.helpers import JAY, OPEN_SEA, SEA, Trial

VERSION_1 = {
    "level": 12,
    "exp": 340,
    "beli": 2710,
    "hp": 190,
    "fruit": "Stretch Fruit",
    "sword": "Coral Saber",
    "quest": "Jungle Patrol",
    "defeated": 2,
    "x": 1100,
    "y": 540,
}


def store(folder, voyage):
    document = {"format": "pixel-fruits", "version": 1, "data": {"voyage": voyage}}
    (folder / "pixel-fruits.json").write_text(json.dumps(document))


def saved_after(folder, trial, happen, ticks):
    campaign = Campaign(Storage(folder))
    campaign.begin(trial.run.setup, trial.voyage)
    happen()
    for _ in range(ticks):
        campaign.follow(trial.voyage)
    return Campaign(Storage(folder)).saved(SEA)


def test_a_version_1_save_opens_whole(tmp_path):
    store(tmp_path, VERSION_1)
    saved = Campaign(Storage(tmp_path)).saved(SEA)
    assert Trial(**saved.options()).voyage.progress() == Progress(**VERSION_1)
    standing = PIXEL_FRUITS.standing(
        Storage(tmp_path).load(PIXEL_FRUITS.save), Strings("pixel-fruits", "en")
    )
    assert standing == ("Level 12", "2710 Beli  ·  Captains 0 of 8", 0)


def test_a_milestone_is_saved_at_once(tmp_path):
    trial = Trial(JAY)
    assert (
        saved_after(tmp_path, trial, partial(trial.press, "interact"), 1).quest == "Bandit Trouble"
    )


def test_a_small_gain_is_saved_three_seconds_later(tmp_path):
    trial = Trial(OPEN_SEA)
    assert saved_after(tmp_path, trial, partial(trial.defeat, "bandit"), 170).beli == 250
    trial = Trial(OPEN_SEA)
    assert saved_after(tmp_path, trial, partial(trial.defeat, "bandit"), 190).beli == 285


@pytest.mark.parametrize(
    "damage",
    [{"level": 0}, {"exp": 5000}, {"fruit": "Banana"}, {"x": -4}, {"beli": "1"}, {"defeated": 5}],
)
def test_an_impossible_save_is_set_aside_with_its_cause(tmp_path, damage):
    store(tmp_path, VERSION_1 | damage)
    notices = []
    assert Campaign(Storage(tmp_path, notices.append)).saved(SEA) is None
    (notice,) = notices
    assert next(iter(damage)) in notice.cause
    assert json.loads(notice.path.read_text())["data"]["voyage"] == VERSION_1 | damage
