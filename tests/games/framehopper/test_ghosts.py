import json

import pytest

from arcade_suite.core.storage import Storage
from arcade_suite.games.framehopper import ghosts
from arcade_suite.games.framehopper.campaign import Campaign
from arcade_suite.games.framehopper.ghosts import Look, Moment, Trail, ghost_format
from arcade_suite.games.framehopper.progress import SAVE
from arcade_suite.games.framehopper.records import Course
from arcade_suite.games.framehopper.rules.hero import Form, HeroState
from tests.games.framehopper.helpers import Play

SHORT, LONG = "@..E\n####", "@........E\n##########"
VERSION_1 = """{"format": "framehopper-ghost-1a", "version": 1, "data": {"stretches": [
    {"form": "hero", "state": "walk", "facing": 1, "places": "8,16 9,16"},
    {"form": "glider", "state": "glide", "facing": -1, "places": "7,-3"}
]}}"""


@pytest.fixture
def resume(tmp_path):
    return lambda: Campaign(Storage(tmp_path))


def race(campaign, level="1a", drawing=SHORT, wait=0, slowed=False, **assists):
    """Win a level, and return the outcome and where the hero was on each tick."""
    score = int(campaign.setup(level, Form.GLIDER).options.get("score", 0))
    play, trail, places = Play(drawing, score=score, **assists), Trail(), []
    while True:
        trail.follow(play.world)
        places.append((round(play.hero.x), round(play.hero.y)))
        if play.world.status == "cleared":
            return campaign.finish(level, play.world, trail, slowed), places
        play.hold(1, "right" if play.world.tick >= wait else "")


def course(name, drawing=SHORT):
    return Course.of(name, Play(drawing).world.level)


def places_of(ghost):
    return [(moment.x, moment.y) for moment in ghost.moments]


@pytest.mark.parametrize("level", ["1a", "maps/Ünï: code?.tmx"])
def test_the_ghost_is_the_quickest_run(resume, level):
    assert resume().ghost(course(level)) is None
    race(resume(), level, wait=20)
    _, quickest = race(resume(), level, wait=5)
    race(resume(), level, wait=10)
    assert places_of(resume().ghost(course(level))) == quickest
    assert len(quickest) == resume().best(course(level)).ticks + 1


@pytest.mark.parametrize("help_", ["slowed", "infinite_lives", "invincible"])
def test_an_assisted_run_is_marked_and_never_replaces_one_without_help(resume, help_):
    outcome, assisted = race(resume(), **{help_: True})
    assert outcome.assisted and resume().best(Course("1a")).assisted
    outcome, plain = race(resume(), wait=30)
    assert outcome.best_time and not outcome.assisted
    race(resume(), **{help_: True})
    assert resume().best(Course("1a")) == (1000, len(plain) - 1, False)
    assert resume().best(Course("1a"), assisted=True) == (1000, len(assisted) - 1, True)
    assert places_of(resume().ghost(Course("1a"))) == plain
    assert places_of(resume().ghost(Course("1a"), assisted=True)) == assisted


def test_maps_of_one_name_each_keep_their_own_record_and_ghost(resume):
    _, mine = race(resume(), "hills.txt", SHORT)
    edited = course("hills.txt", LONG)
    assert resume().best(edited) is None and resume().ghost(edited) is None
    outcome, friends = race(resume(), "friend/hills.txt", LONG)
    assert outcome.best_time and places_of(resume().ghost(edited)) == friends
    assert places_of(resume().ghost(course("hills.txt"))) == mine
    assert resume().best(course("renamed.txt")).ticks == len(mine) - 1


def test_a_record_and_ghost_that_version_1_kept_under_a_files_name_are_found(resume, tmp_path):
    record = {"score": 5000, "ticks": 2, "edition": 886172037}
    save = {"format": "framehopper", "version": 1, "data": {"records": {"hills.txt": record}}}
    (tmp_path / "framehopper.json").write_text(json.dumps(save))
    name = "framehopper-ghost-hills-txt-e0dfa177"
    (tmp_path / f"{name}.json").write_text(VERSION_1.replace("framehopper-ghost-1a", name))
    race(resume(), "hills.txt", LONG)
    race(resume(), "hills.txt", SHORT)
    assert resume().best(course("hills.txt")) == (5000, 2, False)
    assert places_of(resume().ghost(course("hills.txt"))) == [(8, 16), (9, 16), (7, -3)]


def test_ghosts_go_with_their_save_when_it_is_erased_rescued_or_brought_back(resume, tmp_path):
    storage = Storage(tmp_path)
    _, first = race(resume(), wait=20)
    one, two = resume(), resume()
    _, ones = race(one, wait=10)
    _, twos = race(two, wait=5)
    assert places_of(resume().ghost(Course("1a"))) == ones != first
    storage.choose(SAVE, storage.spares(SAVE)[0][0])
    assert places_of(resume().ghost(Course("1a"))) == twos
    storage.erase(SAVE)
    assert resume().best(Course("1a")) is None
    race(resume(), wait=40)
    (erased,) = (spare for spare, _ in storage.spares(SAVE) if spare.reason == "erased")
    storage.choose(SAVE, erased)
    assert places_of(resume().ghost(Course("1a"))) == twos


def test_a_run_that_is_too_long_has_a_record_but_no_ghost(resume, monkeypatch):
    monkeypatch.setattr(ghosts, "LONGEST", 50)
    race(resume(), wait=60)
    assert resume().best(Course("1a")) and resume().ghost(Course("1a")) is None


def test_a_file_of_version_1_opens(tmp_path):
    (tmp_path / "framehopper-ghost-1a.json").write_text(VERSION_1)
    moments = Storage(tmp_path).load(ghost_format("1a")).moments
    assert len(moments) == 3
    assert moments[-1] == Moment(Look(Form.GLIDER, HeroState.GLIDE, -1), 7, -3)


@pytest.mark.parametrize(
    "damage", [{"places": "8,"}, {"places": "nan,1"}, {"facing": 0}, {"state": "flying"}]
)
def test_a_damaged_ghost_is_reported_and_the_record_is_kept(resume, tmp_path, damage):
    race(resume())
    document = json.loads(VERSION_1)
    document["data"]["stretches"][0] |= damage
    for path in tmp_path.glob("framehopper-ghost-1a.*"):
        path.write_text(json.dumps(document))
    notices = []
    campaign = Campaign(Storage(tmp_path, notices.append))
    assert campaign.ghost(Course("1a")) is None and campaign.best(Course("1a"))
    assert [notice.path.name[:20] for notice in notices] == ["framehopper-ghost-1a"]


def test_maps_with_like_names_have_different_files():
    names = ["a b.tmx", "a-b.tmx", "A B.tmx", "é.tmx", "è.tmx", "x" * 300]
    files = {ghost_format(name).name for name in names}
    assert len(files) == len(names) and max(map(len, files)) < 80
