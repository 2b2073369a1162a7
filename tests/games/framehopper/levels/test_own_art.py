"""A maker's own tiles as the level: at any size, marked as ground, and drawn as they are."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from arcade_suite import Simulation
from arcade_suite.core.errors import SuiteError
from arcade_suite.core.problems import Severity
from arcade_suite.games.framehopper.editor.overview import draw_overview
from arcade_suite.games.framehopper.levels.ascii import format_ascii, parse_ascii
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import read_draft, read_level
from arcade_suite.games.framehopper.levels.model import Deck
from arcade_suite.games.framehopper.records import Course
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.solver.search import solve
from arcade_suite.tiled.resave import resave
from tests.games.framehopper.levels.drawing import (
    GID,
    PLAYABLE,
    level_map,
    own_map,
    paint_sheet,
    painted,
    thing,
)
from tests.games.framehopper.views.hands import picture
from tests.tiled import maps
from tests.tiled.maps import objects, properties, save, tag

FLAT = "...... @....E ######"
RED, LIME, YELLOW = (255, 0, 0), (0, 255, 0), (255, 255, 0)


@pytest.fixture
def own(tmp_path):
    def write(*layers, side=32, **options):
        paint_sheet(tmp_path, side)
        return save(tmp_path, own_map(side, *layers, **options))

    return write


def rows(path):
    return " ".join(format_ascii(read_level(path)).split("---")[-1].split())


def shape(body="", **box):
    return tag("objectgroup", tag("object", body, **box))


def middle(gid):
    """A layer with one tile, in column 2 of the middle row."""
    return [0] * 8 + [gid] + [0] * 9


@settings(max_examples=30, derandomize=True, deadline=None)
@given(side=st.integers(8, 256), column=st.integers(1, 4), up=st.integers(0, 1))
def test_a_map_is_the_same_level_and_picture_at_any_tile_size(tmp_path_factory, side, column, up):
    def level(side):
        paint_sheet(folder := tmp_path_factory.mktemp("sized"), side)
        x, y = (column + 0.5) * side, (2 - up) * side
        cast = objects(
            thing("walker", x=x, y=y),
            thing("platform", tag("polyline", points=f"0,0 {side},{-side}"), x=x, y=y),
            tag("object", type="water", x=side, y=0, width=2 * side, height=side),
            tag("object", gid=2, x=3 * side, y=side, width=side, height=side),
        )
        return read_level(save(folder, own_map(side, cast)))

    sized, plain = level(side), level(16)
    assert (sized.tiles, sized.things) == (plain.tiles, plain.things)
    assert draw_overview(sized).tobytes() == draw_overview(plain).tobytes()


@pytest.mark.parametrize("side", [7, 257])
def test_a_size_past_those_is_refused(own, side):
    with pytest.raises(SuiteError, match="square tiles of 8 to 256"):
        read_level(own(side=side))


@pytest.mark.parametrize("theme", ["none", "cave"])
@pytest.mark.parametrize(
    "marked",
    [
        {"ground": {"class_": "Solid"}},
        {"ground": {}, "tiles": tag("tile", properties(Collides="true"), id=0)},
        {"ground": {}, "tiles": tag("tile", shape(width=32, height=14), id=0)},
        {"tiles": tag("tile", id=0, type="grass")},
    ],
)
def test_ground_is_what_is_marked_so_and_is_drawn_as_itself(own, marked, theme):
    path = own(**marked, theme=theme)
    assert rows(path) == FLAT and draw_overview(read_level(path)).getpixel((40, 34)) == RED


@pytest.mark.parametrize("settings_of_layer", [{"class": "solid"}, {"collides": "true"}])
def test_a_layer_may_say_so_in_a_property_and_a_group_for_its_layers(own, settings_of_layer):
    layer = painted(middle(1)).replace("<data", properties(**settings_of_layer) + "<data")
    group = tag("group", painted([1] + [0] * 17), class_="spikes")
    assert rows(own(layer, group)) == "^..... @.#..E ######"


@pytest.mark.parametrize(("theme", "is_own"), [("none", True), ("meadow", False)])
def test_a_tile_with_a_class_keeps_its_art_only_without_a_theme(own, theme, is_own):
    tiles = tag("tile", id=0, type="solid") + tag("tile", id=1, type="carrot")
    draft = read_draft(own(painted(middle(2)), ground={}, tiles=tiles, theme=theme))
    image = draw_overview(draft.playable())
    assert (image.getpixel((40, 40)) == RED) == (image.getpixel((33, 17)) == LIME) == is_own
    assert ["set the theme to none" in each.message for each in check(draft)] == [True] * (
        not is_own
    )


def test_without_a_theme_there_is_only_the_maps_own_colour_behind(own):
    image = draw_overview(read_level(own(backgroundcolor="#102030")))
    assert image.crop((24, 0, 64, 32)).getcolors() == [(40 * 32, (16, 32, 48))]


def test_large_art_is_averaged_and_not_sampled(own, tmp_path):
    path = own()
    Image.frombytes("L", (128, 32), b"\0\xff" * 2048).save(tmp_path / "own.png")
    assert draw_overview(read_level(path)).getpixel((40, 40)) == (128, 128, 128)


@pytest.mark.parametrize(
    ("gid", "tiles", "symbol"),
    [
        (4, "", "/"),
        (4 | maps.HORIZONTAL, "", "\\"),
        (4 | maps.VERTICAL, "", "#"),
        (2, tag("tile", shape(tag("polygon", points="0,0 32,32 0,32")), id=1), "\\"),
        (2, tag("tile", properties(collides="false"), id=1), "."),
        (2 | maps.VERTICAL, tag("tile", id=1, type="spikes"), "v"),
        (2 | maps.DIAGONAL, tag("tile", id=1, type="spikes"), "<"),
        (2 | maps.DIAGONAL | maps.HORIZONTAL, tag("tile", id=1, type="spikes"), ">"),
    ],
)
def test_a_tile_in_the_ground_acts_as_it_is_drawn(own, gid, tiles, symbol):
    path = own(painted(middle(gid), class_="solid"), tiles=tiles)
    assert rows(path) == f"...... @.{symbol}..E ######"


def test_a_coins_hitbox_is_not_ground(own):
    path = own(painted(middle(2)), tiles=tag("tile", shape(x=8, y=8, width=16, height=16), id=1))
    assert rows(path) == FLAT and "too small" in check(read_draft(path))[0].message


def test_a_large_tile_fills_what_it_covers(tmp_path):
    paint_sheet(tmp_path, 32)
    big = maps.tileset(tag("image", source="own.png"), firstgid=500, tilewidth=32, tileheight=32)
    text = level_map(PLAYABLE, painted(middle(500), class_="solid"), tilesets=big)
    assert rows(save(tmp_path, text)) == "..##.. @.##.E ######"


@pytest.mark.parametrize(
    ("placed", "drawn", "is_smooth"),
    [
        (thing("solid", tag("polygon", points="0,0 32,0 32,-32"), x=16), "../... @/#..E", True),
        (thing("slope-down", x=16, y=0, width=32, height=32), ".\\.... @#\\..E", True),
        (thing("slope-up", x=16, y=16, width=64, height=16), "...... @..##E", False),
        (tag("object", gid=GID["spikes"], x=48, y=0, rotation=180), "..v... @....E", True),
    ],
)
def test_a_shape_becomes_a_ramp_or_says_that_it_cannot(tmp_path, placed, drawn, is_smooth):
    path = save(tmp_path, level_map(PLAYABLE, objects(placed)))
    assert rows(path) == f"{drawn} ######" and (check(read_draft(path)) == []) == is_smooth


@pytest.mark.parametrize(
    ("placed", "path", "deck"),
    [
        (
            thing("platform") + thing("", tag("polyline", points="0,0 0,80"), y=-56),
            ((0, -80),),
            Deck(),
        ),
        (thing("platform", properties(speed=3, Wait=0, width=4)), (), Deck(3, 4, 0)),
        (thing("platform", x=0, y=16, width=80, height=16), (), Deck(width=5)),
        (thing("platform", x=32, y=16, width=16, height=16), (), Deck()),
    ],
)
def test_a_platform_is_as_it_is_drawn_and_set(tmp_path, placed, path, deck):
    (platform,) = read_level(save(tmp_path, level_map(PLAYABLE, objects(placed)))).all(
        Kind.PLATFORM
    )
    assert (platform.path, platform.deck) == (path, deck)


def test_a_door_leads_to_what_it_names_and_that_door_leads_back(tmp_path):
    doors = objects(
        thing("door", properties(to=3), id=1, x=24),
        thing("door", properties(to=4), id=2, x=40),
        thing("door", id=3, x=72),
        thing("", id=4, x=56, y=16),
    )
    draft = read_draft(save(tmp_path, level_map(PLAYABLE, doors)))
    ways = {door.x: place for door, place in draft.playable().doorways().items()}
    assert ways == {24: (72, 32), 40: (56, 16), 72: (24, 32)} and check(draft) == []


def test_words_do_not_cost_a_map_its_records(tmp_path):
    words = objects(thing("", "<text>Hello</text>"), thing("sign", "<text>Look\nout</text>"))
    level = read_level(save(tmp_path, level_map(PLAYABLE, words)))
    assert (level.captions[0].words, level.all(Kind.SIGN)[0].text) == ("Hello", "Look out")
    assert Course.of("a", level) == Course.of("a", parse_ascii("\n".join(FLAT.split())))


def test_a_text_object_is_lettered_in_its_place_and_colour(own):
    words = objects(tag("object", tag("text", "Hi", color="#ff00ff"), x=64, y=8, width=64))
    assert (255, 0, 255) in draw_overview(read_level(own(words))).crop((32, 4, 48, 12)).getdata()


def test_ground_whose_picture_is_lost_is_still_seen(own, tmp_path):
    path = own(backgroundcolor="#000000")
    (tmp_path / "own.png").unlink()
    level = read_level(path)
    assert sum(draw_overview(level).getpixel((40, 44))) > 200


def test_a_tile_is_animated_at_its_own_pace(own, player):
    frames = tag("frame", tileid=1, duration=100) + tag("frame", tileid=2, duration=200)
    path = own(painted(middle(2)), tiles=tag("tile", tag("animation", frames), id=1))
    player.play("framehopper", level=str(path))
    seen = []
    for _ in range(36):
        seen.append(picture(player).getpixel((80 + 40, 144 + 24))[:3])
        player.wait()
    assert (seen.count(LIME), seen.count(YELLOW)) == (12, 24)


@pytest.mark.parametrize("pace", [0, 0.5, 1])
def test_a_layer_moves_at_its_parallax(tmp_path, player, pace):
    paint_sheet(tmp_path, 16)
    size = {"width": 60, "height": 12}
    floor = maps.layer([0] * 660 + [1] * 60, class_="solid", **size)
    mark = objects(tag("object", gid=2, x=200, y=100), parallaxx=pace)
    text = own_map(16).split("<layer")[0].replace('width="6" height="3"', 'width="60" height="12"')
    start = objects(thing("start", y=176))
    path = save(tmp_path, f"{text}{mark}{floor}{start}</map>")
    player.play("framehopper", "130 right\n20", level=str(path))
    scrolled = player.top.world.camera.x
    row = list(picture(player).convert("RGB").crop((0, 90, 256, 91)).getdata())
    assert scrolled > 80 and row.index(LIME) == pytest.approx(200 - scrolled * pace, abs=1)


def test_a_recording_carries_the_gadgets_of_a_map_that_is_gone(tmp_path):
    cast = objects(
        thing("platform", properties(speed=5, width=1), x=8, y=48),
        thing("key", x=24),
        thing("door", properties(to=9), x=24),
        thing("", id=9, x=72, y=16),
    )
    sim = Simulation("framehopper", level=(path := save(tmp_path, level_map(PLAYABLE, cast))))
    sim.run("12 right\n1 up\n40")
    path.unlink()
    (again := Simulation("framehopper")).run(sim.recording())
    assert again.state() == sim.state() and sim.state()["keys"] == 1


@pytest.mark.parametrize(
    "name",
    ["level_1", "level_2", "map", "map2_level_1", "map2_level_2", "map_with_ladders", "test_map_7"],
)
def test_arcades_platformer_maps_can_be_won_in_their_own_art(tmp_path, name):
    theirs = Path(find_spec("arcade").origin).parent / f"resources/assets/tiled_maps/{name}.json"
    resave(theirs, path := tmp_path / "map.tmj")
    document = json.loads(path.read_text())
    for layer in document["layers"]:
        layer["class"] = {"Platforms": "solid", "Ladders": "ladder"}.get(layer["name"], "")
    path.write_text(json.dumps(document))
    level = read_level(path)
    floor = [
        {"x": (column + 0.5) * 128, "y": (row + 1) * 128}
        for column in range(level.width)
        for row in range(level.height - 1, 0, -1)
        if [level.tile(column, row + n) for n in (-1, 0, 1)] == ["empty", "empty", "solid"]
    ]
    ends = [floor[1] | {"type": "start"}, floor[len(floor) // 3] | {"type": "exit"}]
    document["layers"].append({"type": "objectgroup", "objects": ends})
    path.write_text(json.dumps(document))
    draft = read_draft(path)
    assert {problem.severity for problem in check(draft)} <= {Severity.WARNING}
    assert set().union(*draft.playable().dressed) == {"empty"}
    assert solve(begin(draft.playable(), Start()), seconds=60).won
