"""What each of the thirty scenes must be."""

import math
import zlib
from collections import Counter
from functools import cache

import pytest
from trials import Trial, trials_of

from arcade_suite.core.paths import RESOURCES
from arcade_suite.core.script import load_script
from arcade_suite.games.framehopper.art.theme import theme_art
from arcade_suite.games.framehopper.game import FRAMEHOPPER
from arcade_suite.games.framehopper.levels.kinds import ENEMIES, Kind
from arcade_suite.games.framehopper.levels.load import ACTS, BONUSES, SCENES, load_level, route_path
from arcade_suite.games.framehopper.levels.medals import medal_times
from arcade_suite.games.framehopper.levels.model import BossKind, Item, Level, Theme
from arcade_suite.games.framehopper.levels.tiles import Tile
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.hero import HELPERS, TALENTS, Form
from arcade_suite.games.framehopper.rules.index import LevelIndex
from arcade_suite.games.framehopper.solver.compass import Compass
from arcade_suite.games.framehopper.standing import world_of
from tests.games.framehopper.helpers import Play
from tests.support.tools import ROOT

SCREEN_COLUMNS = 16
LONG_ACTS = [act for act in ACTS if not act.endswith("c")]
BOSS_ACTS = [act for act in ACTS if act.endswith("c")]
TRIALS = [trial for act in SCENES for trial in trials_of(act)]
level_of = cache(load_level)


def census(act):
    """How many there are of each kind of thing, item and tile."""
    level = level_of(act)
    count = Counter(thing.kind for thing in level.things)
    count.update(balloon.contents for balloon in level.all(Kind.BALLOON))
    count.update(tile for row in level.tiles for tile in row)
    return count


@pytest.mark.parametrize("trial", TRIALS, ids=lambda trial: trial.name)
def test_the_stored_route_wins_without_a_death(trial):
    """After a change to a map or to the tuning, run scripts/solve_routes.py."""
    assert trial.fault() is None
    assert min(line.ticks for line in load_script(trial.path, FRAMEHOPPER).lines) >= 4


def test_a_plain_route_through_a_hidden_passage_is_no_proof(monkeypatch):
    monkeypatch.setattr(Level, "tile", lambda *_: Tile.FALSE_WALL)
    assert TRIALS[0].fault() == "it goes through a hidden passage"


def test_a_route_that_stops_short_or_is_missing_is_no_proof(tmp_path, monkeypatch):
    trial, stored = TRIALS[0], TRIALS[0].path.read_text().splitlines()
    monkeypatch.setattr(Trial, "path", tmp_path / "route.txt")
    assert "route.txt" in trial.fault()
    trial.path.write_text("\n".join(stored[:10]))
    assert trial.fault() == "it ends playing, with 0 deaths"


def test_the_benchmarks_scene_is_a_stored_route():
    scene = (ROOT / "scripts" / "scenes" / "framehopper.txt").read_text()
    assert scene in [trial.path.read_text() for trial in TRIALS]


@pytest.mark.parametrize("act", SCENES)
def test_an_act_has_a_name_and_its_worlds_theme(act):
    assert level_of(act).name
    assert level_of(act).theme is list(Theme)[world_of(act) - 1]


@pytest.mark.parametrize("act", LONG_ACTS)
def test_a_long_act_is_full(act):
    level, count = level_of(act), census(act)
    assert level.width * level.height >= 200 * 12
    assert min(level.width, level.height) >= 12
    assert sum(count[kind] for kind in ENEMIES.keys() - {Kind.CHASER}) >= 12
    assert count[Kind.CARROT] >= 40
    assert count[Kind.CHECKPOINT] and count[Item.SWAP_STAR] and count[Tile.FALSE_WALL]
    assert count[Kind.CHASER] == (act[1] == "b") and count[Kind.REEL] == 3


@pytest.mark.parametrize("act", BOSS_ACTS)
def test_a_boss_act_has_its_boss_a_heart_and_a_checkpoint(act):
    count = census(act)
    assert count[Kind.BOSS] == 1
    assert count[Item.HEART] and count[Kind.CHECKPOINT]
    assert level_of(act).boss_kind is list(BossKind)[world_of(act) - 1]


@pytest.mark.parametrize("act", BOSS_ACTS)
def test_a_world_has_a_shop(act):
    count = sum((census(other) for other in ACTS if other[0] == act[0]), Counter())
    assert count[Kind.SHOP]


@pytest.mark.parametrize("helper", HELPERS)
@pytest.mark.parametrize("act", BOSS_ACTS)
def test_a_world_has_a_reward_for_each_helpers_talent(act, helper):
    """A stored route takes it, and by the compass it is further for the hero than for the kid."""
    (trial,) = (t for t in TRIALS if t.prize and (t.act[0], t.form) == (act[0], helper))
    layout = LevelIndex(level_of(trial.act))
    start = layout.starts[0].column, layout.starts[0].row
    goal = {(trial.prize.column, trial.prize.row): 0}
    hero, kid = (
        Compass(layout, TALENTS[form], lambda: None).distances(goal).get(start, math.inf)
        for form in (Form.HERO, helper)
    )
    assert trial.prize.contents is Item.ONE_UP
    assert hero - kid >= 8


def test_a_route_that_passes_its_prize_by_is_no_proof(monkeypatch):
    trial = next(trial for trial in TRIALS if trial.prize)
    monkeypatch.setattr(Trial, "path", Trial(trial.act, trial.form, trial.start).path)
    assert trial.fault() == "it misses its prize"


@pytest.mark.parametrize("act", BOSS_ACTS)
def test_a_world_has_art_of_its_own(act):
    theme = level_of(act).theme
    art = theme_art(theme)
    others = [theme_art(level_of(other).theme) for other in BOSS_ACTS if other != act]
    assert art.skins.keys() <= ENEMIES.keys() and len(art.skins) >= 8
    for other in others:
        assert art.backdrop is not other.backdrop and art.decor is not other.decor
        assert art.terrain is not other.terrain
        assert not {skin.name for skin in art.skins.values()} & {
            s.name for s in other.skins.values()
        }


@pytest.mark.parametrize("act", SCENES)
def test_an_act_plays_its_worlds_song_or_the_chase_or_the_boss(act):
    level = level_of(act)
    assert level.song == {"a": level.theme, "x": level.theme, "b": "chase", "c": "boss"}[act[1]]
    assert (RESOURCES / "songs" / f"framehopper-{level.song}.song").is_file()


@pytest.mark.parametrize("actions", ["right", "right run"])
@pytest.mark.parametrize("act", SCENES)
def test_holding_right_does_not_win(act, actions):
    play, places = Play(level_of(act)), [None]
    while not play.world.deaths and len(places) < 40 and places[-2:] != [places[-1]] * 2:
        places.append(play.hold(240, actions).hero.x)
        assert play.world.status != "cleared"


@pytest.mark.parametrize(
    "trial", [t for t in TRIALS if "checkpoint" in t.name or not t.variant], ids=lambda t: t.name
)
def test_nothing_at_a_start_or_checkpoint_kills_a_hero_who_waits_for_two_seconds(trial):
    assert Play(level_of(trial.act), **vars(trial.start)).hold(120).world.deaths == 0


def test_no_screen_is_repeated():
    """Compares every stretch of 16 columns with every other, across all the acts."""
    seen = {}
    for act in (*LONG_ACTS, *BONUSES):
        level = level_of(act)
        columns = [list(column) for column in zip(*level.tiles, strict=True)]
        for thing in level.things:
            columns[thing.column][thing.row] = thing.kind
        columns = [tuple(column) for column in columns]
        for left in range(level.width - SCREEN_COLUMNS + 1):
            screen = tuple(columns[left : left + SCREEN_COLUMNS])
            assert len(set(screen)) > 1, f"{act} is bare from column {left}"
            assert seen.setdefault(screen, (act, left)) == (act, left)


def route_ticks(act):
    return sum(line.ticks for line in load_script(route_path(act), FRAMEHOPPER).lines)


def test_the_plain_routes_are_long_enough():
    for act in ACTS:
        assert route_ticks(act) >= 60 * {"a2": 60, "b2": 45}.get(act[1:], 20), act
    assert sum(map(route_ticks, SCENES)) >= 24 * 60 * 60


@pytest.mark.parametrize("act", SCENES)
def test_gold_takes_a_run_nearly_as_quick_as_the_stored_route(act):
    assert route_ticks(act) <= medal_times(act)[-1] <= 1.35 * route_ticks(act)


@pytest.mark.parametrize("act", [act for act in SCENES if not act.endswith("c")])
def test_a_swap_star_comes_early(act):
    script = load_script(route_path(act).parent / f"variants/{act}-glider.txt", FRAMEHOPPER)
    play, lines = Play(level_of(act)), list(script.each_tick())
    for line in lines[: len(lines) // 4]:
        play.hold(1, " ".join(line.held))
    assert play.hero.form is Form.GLIDER


NOVELTIES = {
    1: [Tile.SPRING, Kind.SHELL, Kind.SPINY],
    2: [Tile.FAN, Kind.ZIP, Kind.DIVER],
    3: [Tile.CRUMBLE, Kind.CRYSTAL, Kind.CRAWLER],
    4: [Tile.CURRENT_RIGHT, Tile.TIDE, Kind.PUFFER],
    5: [Tile.CONVEYOR_RIGHT, Tile.PHANTOM, Kind.MIMIC],
}


@pytest.mark.parametrize("world", NOVELTIES)
def test_a_world_brings_two_mechanics_and_an_enemy_that_none_before_it_had(world):
    for novelty in NOVELTIES[world]:
        assert next(world_of(act) for act in ACTS if census(act)[novelty]) == world


def test_the_last_world_also_has_toys_of_all_the_others():
    count = census("5a2") + census("5b2")
    assert all(any(count[toy] for toy in toys[:2]) for toys in NOVELTIES.values())


def test_a_route_that_lands_blind_or_misses_a_reel_is_no_proof(monkeypatch):
    reels = next(trial for trial in TRIALS if trial.variant == "reels")
    monkeypatch.setattr(Trial, "path", route_path(reels.act))
    assert reels.fault() == "it misses a reel"
    monkeypatch.setattr(Camera, "follow", lambda *_: None)
    assert reels.fault().startswith("it lands blind")


def test_the_first_fifteen_maps_keep_the_ground_that_records_and_ghosts_were_made_on():
    first = [level_of(act) for act in ACTS if len(act) == 2]
    ground = [(each.tiles, each.all(Kind.START), each.all(Kind.EXIT)) for each in first]
    text = "".join(
        f"{'/'.join(map(' '.join, tiles))} {[(thing.x, thing.y) for thing in starts + exits]}"
        for tiles, starts, exits in ground
    )
    assert zlib.crc32(text.encode()) == 1458455833
