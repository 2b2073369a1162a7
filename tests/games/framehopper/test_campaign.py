import json
from dataclasses import replace

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper.campaign import Campaign, Next, Outcome
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS
from arcade_suite.games.framehopper.levels.model import Theme
from arcade_suite.games.framehopper.records import Best, Course
from arcade_suite.games.framehopper.rules.hero import Form
from arcade_suite.games.framehopper.rules.start import Start
from arcade_suite.games.framehopper.rules.tuning import Difficulty
from tests.games.framehopper.helpers import Play, draft

EASY_WIN, PIT = "@c1E\n####", "@\n."
OWN_MAP = "@hE#.mW\n#######"


@pytest.fixture
def resume(tmp_path):
    """Opens the same save afresh."""
    return lambda: Campaign(Storage(tmp_path))


def attempt(campaign, level, stand_in=EASY_WIN, wait=0, ticks=60):
    options = FRAMEHOPPER.complete(campaign.setup(level, Form.SPIN)).options
    play = Play(stand_in, **vars(Start.from_options(options)))
    return campaign.finish(level, play.hold(wait).hold(ticks, "right").world)


def test_the_whole_journey_with_a_restart_after_every_act(resume):
    steps = []
    for act in ACTS:
        campaign = resume()
        assert (campaign.act, campaign.ending_unlocked) == (act, False)
        assert [other for other in ACTS if campaign.is_open(other)][-1] == act
        steps.append(attempt(campaign, act).next)
    assert steps == [Next.ACT, Next.ACT, Next.WORLD] * 4 + [Next.ACT, Next.ACT, Next.ENDING]
    campaign = resume()
    assert (campaign.frames, campaign.lives, campaign.progress.carrots) == (5, 9, 15)
    assert (campaign.progress.helper, campaign.best(Course("5c")).score) == (Form.SPIN, 1100)


def test_the_launcher_is_told_how_the_journey_stands(resume, tmp_path):
    text = Strings("framehopper", "en")
    assert FRAMEHOPPER.standing(resume().progress, text) is None
    for act in ACTS[:3]:
        attempt(resume(), act)
    expected = ("World 2-A  ·  Frames 1 of 5", "Best scores 3,300", 0.2)
    assert FRAMEHOPPER.standing(resume().progress, text) == expected


def test_game_over_restarts_the_world_with_full_lives_and_keeps_the_frames(resume):
    for act in ACTS[:4]:
        attempt(resume(), act)
    assert attempt(resume(), "2b", PIT, ticks=2000).next is Next.GAME_OVER
    campaign = resume()
    assert (campaign.act, campaign.lives, campaign.frames) == ("2a", 5, 1)
    assert not campaign.is_open("2b")
    assert campaign.best(Course("2a"))


def test_game_over_in_a_completed_world_keeps_its_frame(resume):
    for act in ACTS[:3]:
        attempt(resume(), act)
    attempt(resume(), "1b", PIT, ticks=2000)
    assert (resume().frames, resume().is_open("2a")) == (1, True)


def test_leaving_an_act_keeps_its_losses_and_none_of_its_gains(resume):
    attempt(resume(), "1a", "@c1.\n####")
    assert (resume().lives, resume().progress.carrots) == (5, 0)
    attempt(resume(), "1a", PIT, ticks=40)
    assert resume().lives == 4


def test_records_keep_the_best_score_and_the_best_time_apart(resume):
    assert attempt(resume(), "1a", wait=50) == Outcome(Next.ACT, True, True)
    slow = resume().best(Course("1a")).ticks
    assert attempt(resume(), "1a", "@..E\n####") == Outcome(Next.ACT, False, True)
    assert resume().best(Course("1a")) == Best(1100, slow - 50, assisted=False)


def test_a_players_own_level_has_records_and_leaves_the_journey_alone(resume):
    assert attempt(resume(), "levels/mine.tmx").next is Next.MENU
    assert attempt(resume(), "levels/mine.tmx", PIT, ticks=2000).next is Next.MENU
    campaign = resume()
    assert [record.score for record in campaign.progress.records.values()] == [1100]
    assert (campaign.lives, campaign.progress.score, campaign.act) == (5, 0, "1a")


@pytest.mark.parametrize(
    ("edit", "afresh"),
    [
        (lambda map_: map_.patrol(6, 0, 2).build(), True),
        (lambda map_: map_.path(5, 0, (0, -2)).build(), True),
        (lambda _: draft(OWN_MAP.replace("h", "t")).build(), True),
        (lambda map_: replace(map_.build(), name="Renamed", theme=Theme.CAVE), False),
    ],
    ids=["a patrol", "a path", "a balloon", "its looks"],
)
def test_an_edit_that_changes_how_a_map_plays_starts_its_records_afresh(resume, edit, afresh):
    attempt(resume(), "mine.tmx", OWN_MAP)
    assert attempt(resume(), "mine.tmx", edit(draft(OWN_MAP)), wait=9).best_time == afresh


def test_changing_the_difficulty_neither_refills_lives_nor_ends_the_game(resume):
    campaign = resume()
    campaign.choose(difficulty=Difficulty.EASY)
    assert resume().lives == 7
    attempt(campaign, "1a", PIT, ticks=480)  # Five falls.
    for difficulty in Difficulty:
        campaign.choose(difficulty=difficulty)
        assert campaign.lives == 2


@pytest.mark.parametrize("data", [{"lives": 10}, {"act": "6a"}, {"helper": "hero"}])
def test_an_impossible_save_is_set_aside(tmp_path, data):
    document = {"format": "framehopper", "version": 1, "data": data}
    (tmp_path / "framehopper.json").write_text(json.dumps(document))
    notices = []
    assert Campaign(Storage(tmp_path, notices.append)).lives == 5
    assert [notice.key for notice in notices] == ["reset"]
