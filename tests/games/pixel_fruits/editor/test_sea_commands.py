import json
import math
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from arcade_suite import Simulation
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.pixel_fruits.levels.load import home_sea, load_sea
from arcade_suite.games.pixel_fruits.levels.tiled import read_tiled
from arcade_suite.games.pixel_fruits.levels.vocabulary import CLASSES, MAP_PROPERTIES


def test_new_writes_a_sound_sea_with_its_art_beside_another_games(suite):
    assert suite("level new heart.tmx --game fruit-drop")[0] == 0
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert suite("level new my_cove.tmx --game pixel-fruits --theme frozen")[0] == 0
    assert suite("level check my_cove.tmx") == (0, "my_cove.tmx: ok\n")
    assert all(path.read_bytes() == data for path, data in before.items())
    assert all(link.is_file() for link in read_tiled(Path("my_cove.tmx")).links)
    sea = load_sea("my_cove.tmx")
    assert (sea.name, sea.islands[1].theme) == ("my cove", "frozen")
    commands = json.loads(Path("pixel-fruits.tiled-project").read_text())["commands"]
    assert [command["shortcut"] for command in commands] == ["F5", "F6"]


def test_the_starter_is_won_by_following_the_arrow(chart):
    sim = Simulation("pixel-fruits", level=chart())
    for _ in range(1500):
        if (state := sim.state())["status"] == "won":
            break
        dx, dy = (state["objective"][axis] - state["player"][axis] for axis in "xy")
        if math.hypot(dx, dy) > 55:
            ways = {"right": dx, "left": -dx, "down": dy, "up": -dy}
            sim.step(6, "attack", *(way for way, gap in ways.items() if gap > 12))
        else:
            sim.run("1 interact\n10 attack")
    assert state["fallen"] == ["King Coconut"]


def test_the_shipped_sea_is_sound_and_converts_whole(suite):
    status, said = suite("level check home")
    assert (status, said.count("\n")) == (0, 1)
    for line in ("home a.tmx", "a.tmx b.TMJ", "b.TMJ c.json"):
        assert suite(f"level convert {line}")[0] == 0
    assert asdict(load_sea("c.json")) == asdict(home_sea())
    assert not any(
        link.resolve().is_relative_to(LEVELS) for link in read_tiled(Path("a.tmx")).links
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("level convert home a.txt", "a sea has no text form"),
        ("level new a.txt --game pixel-fruits", "a sea has no text form"),
        ("level new a.tmx --game pixel-fruits --theme moon", "unknown theme"),
        ("level solve home", "pixel-fruits has no route finder"),
        ("simulate pixel-fruits --level 3", "a sea is a map file"),
        ("simulate pixel-fruits --level lost.tmx", "lost.tmx"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(suite, line, cause):
    status, said = suite(line)
    assert status == 2 and cause in said
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("target", "changes", "cause"),
    [
        ("Stolen Lunch", {"prey_": "yeti"}, "its prey, yeti, lives nowhere"),
        ("Stolen Lunch", {"prey_": "bandt"}, "unknown prey 'bandt'; did you mean 'bandit'?"),
        ("Monkey Business", {"giver_": ""}, "it has no giver"),
        ("Lookout Pip", {"visible": False}, "unknown giver 'Lookout Pip'"),
        ("Lookout Pip", {"x": 1600}, "its giver, Lookout Pip, is off the map"),
        ("bandit", {"every": True, "y": -300}, "its prey, bandit, is off the map"),
        ("Lookout Pip", {"level_": 900}, "Lookout Pip wants level 900, but the EXP on offer ends"),
        ("King Coconut", {"hp_": 5_000_000}, "King Coconut has 5,000,000 HP"),
    ],
)
def test_check_finds_a_quest_that_cannot_be_finished(suite, chart, target, changes, cause):
    status, said = suite(f"level check {chart(target, **changes)}")
    assert status == 1 and "layer 'Quests'" in said and f"cannot be finished: {cause}" in said


def test_check_finds_a_level_that_nothing_leads_to(suite, chart):
    path = Path(chart("Skipper Mo", level_=2))
    text = re.sub(r'type="(bandit|monkey)"', 'type="rock"', path.read_text())
    path.write_text(text.replace('value="King Coconut"', 'value="yeti"'))
    assert "nothing gives the EXP to pass level 1" in suite(f"level check {path}")[1]


@pytest.mark.parametrize(
    ("target", "changes", "cause"),
    [
        ("start", {"x": 480}, "start: is within sight of the bandit at 505, 425"),
        ("Skipper Mo", {"x": 480}, "giver 'Skipper Mo': is within sight"),
        ("Coconut Rock", {"x": 500}, "overlaps Picnic Cove"),
        ("Lookout Pip", {"level_": 90}, "of training from level"),
        ("bandit", {"helth_": 5}, "'helth' is left out"),
        ("bandit", {"prize_": "Soul Cane"}, "is not a captain"),
        ("tree", {"rotation": 40}, "draws it upright"),
        ("tree", {"type": "rock"}, "has the picture of a tree"),
        ("tree", {"type": "", "gid": 0}, "has no class"),
        ("dock", {"gid": 0, "ellipse": True}, "is the rectangle of that size"),
    ],
)
def test_check_warns_of_what_was_probably_not_meant(suite, chart, target, changes, cause):
    status, said = suite(f"level check {chart(target, **changes)}")
    assert status == 0 and "warning" in said and cause in said


def test_a_pack_of_seas_plays_its_first_or_a_named_one(suite, chart):
    Path("seas").mkdir()
    chart(file="seas/2.tmx")
    chart("start", x=300, file="seas/10.tmj")
    assert suite("level pack seas seas.zip")[0] == suite("level check seas.zip")[0] == 0
    assert [load_sea(name).spawn[0] for name in ("seas.zip", "seas.zip::10.tmj")] == [290, 300]


def test_a_recording_replays_without_its_sea(suite, chart):
    chart("Stolen Lunch", name="Ünlü Lunch?", offer_="We're #1")
    Path("in.txt").write_text("20 left up\n1 interact\n70 right\n600 attack\n")
    played = suite("simulate pixel-fruits --level cove.tmx --script in.txt --record out.txt")
    Path("cove.tmx").unlink()
    status, said = suite("simulate pixel-fruits --script out.txt")
    assert status == 0 and said in played[1]
    assert json.loads(said)["quest"]["title"] == "Ünlü Lunch?"


def test_the_manual_has_every_property():
    page = LEVELS.with_name("docs").joinpath("seas.md").read_text(encoding="utf-8")
    assert all(f"`{key}`" in page for known in (MAP_PROPERTIES, *CLASSES.values()) for key in known)
