import json
from dataclasses import replace

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.core.strings import Strings
from arcade_suite.games.framehopper import standing
from arcade_suite.games.framehopper.campaign import Campaign, Next, Outcome, Rush
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.load import ACTS, SCENES
from arcade_suite.games.framehopper.levels.medals import medal_times, medals_for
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
    assert steps == ([Next.ACT] * 4 + [Next.WORLD]) * 4 + [Next.ACT] * 4 + [Next.ENDING]
    campaign = resume()
    assert (campaign.frames, campaign.lives, campaign.progress.carrots) == (5, 9, 25)
    assert (campaign.progress.helper, campaign.best(Course("5c")).score) == (Form.SPIN, 1100)


def test_the_launcher_is_told_how_the_journey_stands(resume, tmp_path):
    text = Strings("framehopper", "en")
    assert FRAMEHOPPER.standing(resume().progress, text) is None
    for act in ACTS[:5]:
        attempt(resume(), act)
    expected = (
        "World 2-A  ·  Frames 1 of 5",
        "Best scores 5,500",
        0.08,
    )  # 5 of 30 scenes, no reels
    assert FRAMEHOPPER.standing(resume().progress, text) == expected


def test_game_over_restarts_the_world_with_full_lives_and_keeps_the_frames(resume):
    for act in ACTS[:7]:
        attempt(resume(), act)
    assert attempt(resume(), "2b", PIT, ticks=2000).next is Next.GAME_OVER
    campaign = resume()
    assert (campaign.act, campaign.lives, campaign.frames) == ("2a", 5, 1)
    assert not campaign.is_open("2b")
    assert campaign.best(Course("2a"))


def test_game_over_in_a_completed_world_keeps_its_frame(resume):
    for act in ACTS[:5]:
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


def follow(campaign, level, stand_in, ticks, afresh=False):
    """Play as a view does, and quit there."""
    setup = FRAMEHOPPER.complete(campaign.setup(level, Form.SPIN, afresh=afresh))
    play = Play(stand_in, **vars(Start.from_options(setup.options)))
    campaign.begin(setup, play.world)
    for _ in play.each(ticks, "right"):
        campaign.follow(play.world)
    campaign.leave(play.world)
    return play.world


def test_a_released_save_keeps_all_that_was_finished_or_open_and_gains_the_new_scenes(tmp_path):
    data = {"cleared_acts": ["1a", "1b", "1c", "2a"], "act": "2b"}
    document = {"format": "framehopper", "version": 1, "data": data}
    (tmp_path / "framehopper.json").write_text(json.dumps(document))
    campaign = Campaign(Storage(tmp_path))
    assert [act for act in ACTS if campaign.is_open(act)] == [*ACTS[:5], "2a", "2a2", "2b"]
    assert (campaign.frames, campaign.act) == (1, "2b")


def test_reels_are_kept_as_they_are_taken_and_eight_open_a_bonus_scene(resume):
    follow(resume(), "1a", "@R.R....R\n#########", 45)
    assert resume().progress.reels == {"1a": 0b011}
    assert follow(resume(), "1a", "@R.R....R\n#########", 0).found == 0b011
    for scene in ("1a2", "1b"):
        assert not resume().is_open("1x")
        follow(resume(), scene, "@RRR\n####", 45)
    assert resume().is_open("1x") and not resume().is_open("2x")
    assert standing.completion(resume().progress) == 100 * 8 // 120


def test_a_bonus_scene_has_lives_of_its_own_and_leaves_the_journey_alone(resume):
    attempt(resume(), "1a")
    assert attempt(resume(), "1x", PIT, ticks=2000).next is Next.MENU
    attempt(resume(), "1x")
    assert (resume().act, resume().lives) == ("1a2", 6)
    assert standing.is_cleared(resume().progress, "1x")


def test_everything_is_a_hundred_per_cent(resume):
    for scene in SCENES:
        assert standing.completion(resume().progress) < 100
        follow(resume(), scene, "@RRRE\n#####", 60)
    assert standing.completion(resume().progress) == 100
    assert standing.has_every_reel(resume().progress)


def test_a_scene_that_was_left_goes_on_from_its_checkpoint_but_sets_no_record(resume):
    scene = "@S.k....E\n#########"
    follow(resume(), "1a", scene, 50)
    world = follow(resume(), "1a", scene, 0)
    assert (world.hero.x, resume().setup("1a", Form.SPIN).options["swapped"]) == (56, "on")
    follow(resume(), "1a", scene, 90)
    campaign = resume()
    assert (campaign.act, campaign.progress.checkpoints) == ("1a2", {})
    assert campaign.best(Course("1a")) is None


def test_a_restart_forgets_the_checkpoint_and_another_scene_does_not(resume):
    for level, afresh, kept in (("1a", True, []), ("1a2", False, ["1a"])):
        follow(resume(), "1a", "@.k....E\n########", 40)
        assert follow(resume(), level, "@.k....E\n########", 0, afresh).hero.x == 8
        assert list(resume().progress.checkpoints) == kept


def test_medals_go_by_the_best_unassisted_time(resume):
    bronze, silver, gold = medal_times("1a")
    assert [medals_for("1a", time) for time in (bronze + 1, bronze, silver, gold)] == [0, 1, 2, 3]
    (campaign := resume()).choose(invincible=True)
    attempt(campaign, "1a")
    assert standing.medals(campaign.progress, "1a") == 0
    campaign.choose(invincible=False)
    attempt(campaign, "1a")
    assert standing.medals(campaign.progress, "1a") == 3


def test_a_boss_rush_carries_its_lives_keeps_its_best_time_and_changes_nothing_else(resume):
    times = []
    for wait in (10, 0, 30):
        campaign = resume()
        campaign.rush = rush = Rush()
        while rush.act:
            attempt(campaign, rush.act, wait=wait)
        assert rush.lives == 9 and rush.is_best == (wait < 30)
        times.append(rush.ticks)
    assert resume().progress.rush_ticks == times[1] == times[0] - 50
    assert not resume().progress.cleared_acts and not resume().progress.records
