"""Files as each released version wrote them. A sample is never changed: later versions add more."""

import json
import shutil
from collections import Counter

import pytest

from arcade_suite import Simulation
from arcade_suite.core.formats import Format, Stored, to_data
from arcade_suite.core.settings import SETTINGS
from arcade_suite.core.storage import Storage
from arcade_suite.games import CONTRACTS
from arcade_suite.games.fighters.campaign import DOVUS_SAVE, tally_format
from arcade_suite.games.framehopper import progress
from arcade_suite.games.framehopper.ghosts import ghost_format
from arcade_suite.games.fruit_drop import campaign
from arcade_suite.games.pixel_fruits.campaign import SAVE as VOYAGE
from tests.support.tools import ROOT

SAMPLES = ROOT / "tests" / "fixtures" / "version-1"
FORMATS = [
    *(SETTINGS, progress.SAVE, campaign.SAVE, VOYAGE, ghost_format("1c")),
    *map(tally_format, ("pixel-arena", "dovus-arenasi")),
]


@pytest.fixture
def old_home(home):
    return shutil.copytree(SAMPLES / "home", home, dirs_exist_ok=True)


def leaves(data, path=()):
    """Each plain value, by the keys and positions that lead to it."""
    if isinstance(data, dict | list | tuple):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path, data


def lost(sample, loaded, respelt=()):
    """The values of a sample that are neither in their place nor in a place that is new."""
    then, now = dict(leaves(sample)) | dict(respelt), dict(leaves(to_data(loaded)))
    moved = Counter(json.dumps(value) for path, value in now.items() if path not in then)
    missing = {}
    for path, value in then.items():
        if path not in now and moved[json.dumps(value)]:
            moved[json.dumps(value)] -= 1
        elif path not in now or now[path] != value:
            missing[path] = value
    return missing


@pytest.mark.parametrize("stored", FORMATS, ids=lambda stored: stored.name)
def test_every_value_of_each_released_sample_is_there_after_loading(old_home, stored):
    told, data = [], json.loads((old_home / f"{stored.name}.json").read_text())["data"]
    loaded = Storage(old_home, told.append).load(stored)
    assert told == [] and loaded != stored.kind()
    if stored is SETTINGS:
        assert data.pop("keyboard_layout") == "azerty"  # It went into the places of the keys.
    assert lost(data, loaded) == {}


@pytest.mark.parametrize(
    "stored",
    [SETTINGS, progress.SAVE, campaign.SAVE, VOYAGE, DOVUS_SAVE],
    ids=lambda stored: stored.name,
)
def test_every_value_of_each_sample_of_version_2_is_there_after_loading(home, stored):
    shutil.copytree(SAMPLES.with_name("version-2") / "home", home)
    data = json.loads((home / f"{stored.name}.json").read_text())["data"]
    assert lost(data, Storage(home).load(stored)) == {}


@pytest.mark.parametrize(
    ("layout", "typed", "places"),
    [
        ("azerty", ["q", "m", "ù", "1", "space"], ["a", ";", "'", "1", "space"]),
        ("turkish-f", ["u", "ğ", "ı", "left"], ["a", "e", "r", "left"]),
        ("qwerty", ["q", "/", "lshift"], ["q", "/", "lshift"]),
    ],
)
def test_a_key_bound_in_version_1_stays_where_it_was(player, layout, typed, places):
    data = {"keyboard_layout": layout, "keys": {"pixel-arena": {"punch": typed}}}
    player.shell.close()
    player.folder.mkdir(exist_ok=True)
    (player.folder / "settings.json").write_text(
        json.dumps({"format": "settings", "version": 1, "data": data})
    )
    player.open()
    assert list(player.host.settings.keys["pixel-arena"]["punch"]) == places


class LaterTally(Stored):
    draws: int = 0
    wins: tuple[int, ...] = ()
    fastest_knockout: float | None = None
    perfects: int = 0


@pytest.mark.parametrize(("players", "is_whole"), [((1, 2), True), ((1, 1), False)])
def test_that_proof_passes_a_right_migration_and_fails_a_wrong_one(old_home, players, is_whole):
    def migrate(data):
        kept = {key: value for key, value in data.items() if not key.startswith("player")}
        return kept | {"wins": [data[f"player_{number}"] for number in players]}

    data = json.loads((old_home / "pixel-arena.json").read_text())["data"]
    loaded = Storage(old_home).load(Format("pixel-arena", LaterTally, 2, {1: migrate}))
    assert lost(data, loaded) == ({} if is_whole else {("player_2",): 5})


@pytest.mark.parametrize("game", list(CONTRACTS))
def test_each_games_recording_replays_to_the_state_that_it_had(game):
    sim = Simulation(game)
    sim.run((SAMPLES / f"{game}.txt").read_text().replace("level ./", f"level {SAMPLES}/"))
    then = json.loads((SAMPLES / f"{game}.state.json").read_text())
    if game == "fruit-drop":  # Its boards have changed, so only its input is the same.
        then = {key: then[key] for key in ("tick", "level", "goal", "status")}
    now = sim.state()
    if game == "dovus-arenasi":  # A hit now stops time, so what follows it lies elsewhere.
        for fighter in (*then["fighters"], *now["fighters"]):
            del fighter["x"]
    if game == "pixel-fruits":  # Eight islands were empty, and an enemy did not give its level.
        pairs = zip(then["enemies"], now["enemies"], strict=False)
        now["enemies"] = [{key: new[key] for key in old} for old, new in pairs]
    assert {key: now[key] for key in then} == then


def test_a_tiled_map_is_the_level_that_its_ascii_twin_is():
    twins = [Simulation("framehopper", level=SAMPLES / f"map.{each}") for each in ("tmx", "txt")]
    for sim in twins:
        sim.step(100, "right")
    assert twins[0].state() == twins[1].state()


def test_the_launcher_shows_that_progress_and_continues_it(old_home, player):
    player.reopen()
    shown = {
        "framehopper": "2-A",
        "fruit-drop": "Level 42 of 300",
        "pixel-fruits": "Level 12",
        "pixel-arena": "Player 1  ·  7 \N{EN DASH} 5  ·  Player 2 1 drawn",
    }
    for game, words in shown.items():
        player.host.settings.last_game = game
        player.shell.show_launcher()
        assert words in " ".join(player.read())
        assert ("Continue" in player.read()) == (game != "pixel-arena")
        player.tap("enter")
        assert player.view.game.id == game
        if game == "pixel-fruits":
            assert player.state()["player"]["level"] == 12 and player.view.playing


@pytest.mark.parametrize(
    ("game", "upward"),
    [("fruit-drop", ["Continue", "Options"]), ("pixel-arena", ["Options"])],
)
def test_up_and_down_in_the_launcher_keep_to_one_game(old_home, player, game, upward):
    player.reopen()
    player.host.settings.last_game = game
    player.shell.show_launcher()
    menu, card = player.shell.scene.menu, player.shell.scene.shown.item
    menu.focus, passed = card, []
    for way in ("up", "down"):
        for _ in upward:
            player.tap(way)
            passed.append(menu.focus.label)
    assert passed == [*upward, *upward[-2::-1], card.label]
