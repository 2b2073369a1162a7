"""What a Tiled map means as a level."""

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.paths import LEVELS
from arcade_suite.games.framehopper.levels.ascii import parse_ascii
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.load import read_level
from arcade_suite.games.framehopper.levels.model import BossKind, Item, Music, Theme, Thing
from tests.games.framehopper.levels.drawing import FLOOR, GID, level_map, painted, thing
from tests.tiled import maps
from tests.tiled.maps import objects, properties, save, tag


@pytest.fixture
def read(tmp_path):
    return lambda *layers, **attributes: read_level(
        save(tmp_path, level_map(*layers, **attributes))
    )


def grid(text):
    return parse_ascii("\n".join(text.split()))


@pytest.mark.parametrize(
    "walker",
    [
        painted([0] * 8 + [GID["walker"]] + [0] * 9),
        objects(thing("walker", "<point/>")),
        objects(thing(" Walker", x=32, y=16, width=16, height=16)),
        objects(thing("walker", "<ellipse/>", x=36, y=20, width=8, height=12)),
        objects(tag("object", gid=GID["walker"], x=30, y=32, width=20, height=20)),
        objects(tag("object", gid=GID["walker"], x=32, y=32)),
        objects(tag("object", class_="walker", x=40, y=32)),
        objects(tag("object", template=LEVELS / "templates/walker.tx", x=32, y=32)),
        tag("group", objects(thing("walker", x=8, y=0), offsetx=32), offsety=32),
        objects(thing("walker", y=37.5)),
    ],
)
def test_a_thing_may_be_placed_in_any_way(read, walker):
    assert read(walker, FLOOR) == grid("...... ..W... ######")


def test_a_thing_keeps_a_position_between_cells_unless_that_is_in_a_wall(read):
    placed = objects(thing("flyer", x=19.5, y=20), thing("start", x=65))
    level = read(painted("...... ...#.. ######"), placed)
    assert level.things == (Thing(19.5, 20, Kind.FLYER), Thing.in_cell(Kind.START, 4, 1))


def test_the_order_and_names_of_layers_make_no_difference(read):
    layers = (
        painted("~~~~~~ ~~~~~~ ~~~~~~"),
        painted(".c.... .=.^.. ##...."),
        painted("...... .#.... .=...."),
    )
    assert read(*layers) == read(*reversed(layers)) == grid("~c~~~~ ~#~^~~ ##~~~~")


def test_hidden_layers_and_objects_are_ignored(read):
    hidden = painted("###### ...... ......", visible=0), objects(thing("dragon", visible=0))
    assert read(FLOOR, *hidden) == grid("...... ...... ######")


@pytest.mark.parametrize(
    ("flags", "slopes"),
    [
        (0, "/\\"),
        (maps.HORIZONTAL, "\\/"),
        (maps.VERTICAL, "\\/"),
        (maps.HORIZONTAL | maps.VERTICAL, "/\\"),
        (maps.HORIZONTAL | maps.DIAGONAL, "\\/"),
    ],
)
def test_a_flipped_slope_is_the_other_slope(read, flags, slopes):
    gids = [GID[name] | flags for name in ("slope-up", "slope-down", "solid")]
    assert read(painted(gids + [0] * 15)) == grid(f"{slopes}#... ...... ......")


def test_an_object_with_a_terrain_class_fills_its_cells(read):
    pool = thing("water", x=15, y=2, width=34, height=29)
    slope = tag("object", gid=GID["slope-up"] | maps.HORIZONTAL, x=64, y=48)
    assert read(objects(pool, slope)) == grid(".~~... .~~... ....\\.")


def test_a_layers_offset_moves_it_by_whole_cells(read):
    assert read(painted("...... .....# @#....", offsetx=16, offsety=-17)) == grid(
        "...... .@#... ......"
    )


def test_an_infinite_map_is_as_large_as_what_is_painted_and_placed(read):
    ground = maps.chunks((-4, -2, [0, 0, 1, 1]), (-2, -2, [0, 0, 1, 0]), (90, 90, [0] * 4))
    exit_door = tag("object", gid=GID["exit"], x=-7, y=-32, width=30, height=40)
    note = tag("object", x=900, y=900)
    assert read(ground, objects(exit_door, note), infinite=1) == grid("....E ..... ###..")


def test_the_maps_properties(read):
    level = read(properties(Name=" Deep  end", theme="Lagoon", music="chase", boss="Pigeon Don"))
    assert (level.name, level.theme, level.music) == ("Deep end", Theme.LAGOON, Music.CHASE)
    assert level.boss is BossKind.PIGEON_DON


def test_properties_come_from_the_object_or_else_its_tile(read):
    heart = {"gid": GID["balloon-heart"], "y": 32}
    level = read(
        objects(
            tag("object", x=0, **heart),
            tag("object", properties(contents="one_up"), x=16, **heart),
            thing("balloon"),
            thing("walker", properties(patrol=2.5), x=56),
            tag("object", gid=GID["boss-director"], x=48, y=32),
        )
    )
    assert [t.contents for t in level.all(Kind.BALLOON)] == [Item.HEART, Item.ONE_UP, Item.SURPRISE]
    assert (level.all(Kind.WALKER)[0].patrol, level.boss) == (2.5, BossKind.DIRECTOR)


LINE = tag("polyline", points="0,0 32,0 32,-16")


@pytest.mark.parametrize(
    "placed",
    [
        thing("platform", LINE),
        thing("platform") + thing("", LINE, x=50, y=20),
        thing("platform", properties(path=7)) + thing("path", LINE, id=7, x=400, y=400),
    ],
)
def test_a_platform_follows_its_own_line_or_one_on_it_or_one_that_it_names(read, placed):
    (platform,) = read(objects(placed)).things
    assert platform == Thing.in_cell(Kind.PLATFORM, 2, 1, path=((32, 0), (32, -16)))


def test_a_polygon_brings_a_platform_back_to_its_start(read):
    (platform,) = read(objects(thing("platform", LINE.replace("line", "gon")))).things
    assert platform.path == ((32, 0), (32, -16), (0, 0))


def test_painted_things_count_toward_the_limit_on_objects(read):
    size = {"width": 101, "height": 100}
    with pytest.raises(SuiteError, match=r"map\.tmx: .*limit of 10,000 objects"):
        read(maps.layer([GID["carrot"]] * 10_100, **size), **size)


def test_a_stray_object_cannot_stretch_an_infinite_map_past_the_limit(read):
    with pytest.raises(SuiteError, match=r"map\.tmx: .*limit of 1,000,000 cells"):
        read(objects(thing("start"), thing("exit", x=10**9)), infinite=1)
