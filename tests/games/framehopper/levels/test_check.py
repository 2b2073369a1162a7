"""`level check` names the file, the layer and the cell of each mistake."""

import os

import pytest

from arcade_suite.core.errors import SuiteError
from arcade_suite.core.problems import Severity
from arcade_suite.games.framehopper.levels.check import check
from arcade_suite.games.framehopper.levels.load import read_draft, read_level
from tests.games.framehopper.levels.drawing import (
    GID,
    OWN_TILESET,
    PLAYABLE,
    level_map,
    painted,
    thing,
)
from tests.tiled import maps
from tests.tiled.maps import objects, properties, save, tag

WARNING, ERROR, FATAL = Severity
HERE = "layer 'Things', column 2, row 1: "
LINE = tag("polyline", points="0,0 9,9")


def with_thing(*arguments, **attributes):
    return level_map(PLAYABLE, objects(thing(*arguments, **attributes)))


MISTAKES = {
    "no start": (level_map(painted("...... .....E ######")), ERROR, "no start"),
    "no exit": (level_map(painted("...... @..... ######")), ERROR, "no exit"),
    "two starts": (with_thing("start"), ERROR, HERE + "a second start"),
    "class": (with_thing("wakler"), FATAL, HERE + "unknown class 'wakler'; did you mean 'walker'?"),
    "item as class": (
        with_thing("heart"),
        FATAL,
        HERE + "unknown class 'heart'; did you mean a 'b",
    ),
    "tile class": (
        level_map(
            PLAYABLE,
            painted("...... ...oo. ......", name="Mine"),
            tilesets=maps.tileset(tag("tile", id=0, type="soild"), firstgid=500),
        ),
        FATAL,
        "layer 'Mine', column 3, row 1: unknown class 'soild'; did you mean 'solid'?",
    ),
    "wall": (
        with_thing("hopper", y=40),
        ERROR,
        "layer 'Things', column 2, row 2: the hopper is inside a wall",
    ),
    "painted in a wall": (
        level_map(PLAYABLE, painted("...... ...... .c....", name="Food")),
        ERROR,
        "layer 'Food', column 1, row 2: the carrot is inside a wall",
    ),
    "wall of an infinite map": (
        level_map(
            maps.chunks((-8, -2, [GID["start"], GID["exit"], 1, 1])),
            objects(thing("walker", x=-104, y=0)),
            infinite=1,
        ),
        ERROR,
        "layer 'Things', column -7, row -1: the walker is inside a wall",
    ),
    "outside": (
        with_thing("carrot", x=-1),
        ERROR,
        "layer 'Things', column -1, row 1: the carrot is o",
    ),
    "tileset": (
        level_map(
            painted("...... ..o... ######"),
            tilesets=tag("tileset", firstgid=500, source="mine.tsx"),
        ),
        FATAL,
        "layer 'Ground', column 2, row 1: missing tileset FOLDER/mine.tsx",
    ),
    "template": (with_thing("", template="t.tx"), FATAL, HERE + "missing template FOLDER/t.tx"),
    "image": (
        level_map(PLAYABLE, objects(thing("", gid=500, x=32)), tilesets=OWN_TILESET),
        ERROR,
        HERE + "missing image FOLDER/sheet.png",
    ),
    "image layer": (
        level_map(PLAYABLE, tag("imagelayer", tag("image", source="sky.png"), name="Sky")),
        ERROR,
        "layer 'Sky': missing image FOLDER/sky.png",
    ),
    "tile size": (level_map(tilewidth=32), FATAL, "the tile size is 32x16; the game takes sq"),
    "orientation": (level_map(orientation="isometric"), FATAL, "the orientation is isometric"),
    "theme": (level_map(PLAYABLE, properties(theme="caves")), FATAL, "unknown theme 'caves'; did"),
    "contents": (with_thing("balloon", properties(contents="hart")), FATAL, HERE + "unknown cont"),
    "patrol": (
        with_thing("walker", properties(patrol="nan")),
        FATAL,
        HERE + "'patrol' must be a f",
    ),
    "lost path": (with_thing("platform", properties(path=9)), FATAL, HERE + "the path is object 9"),
    "idle path": (with_thing("path", LINE), WARNING, HERE + "warning: no platform follows"),
    "idle line": (with_thing("", LINE), WARNING, HERE + "warning: no platform follows"),
    "idle point": (with_thing(""), WARNING, HERE + "warning: this object has no class"),
    "player": (with_thing("Player"), FATAL, HERE + "unknown class 'Player'; did you mean 'start'?"),
    "speed": (with_thing("platform", properties(speed=99)), WARNING, HERE + "warning: 'speed' m"),
    "far property": (
        with_thing("walker", properties(colour="red")),
        WARNING,
        HERE + "warning: unknown property 'colour'; the nearest known is 'patrol'",
    ),
    "layer class": (
        level_map(PLAYABLE, painted([0] * 18, name="Mine", class_="ground")),
        WARNING,
        "layer 'Mine': warning: unknown class 'ground'; did you mean 'solid'?",
    ),
    "lone door": (with_thing("door"), WARNING, HERE + "warning: this door leads nowhere"),
    "lost door": (
        level_map(PLAYABLE, objects(thing("door", properties(to=9)), thing("door", x=56))),
        FATAL,
        HERE + "'to' is object 9",
    ),
    "blank sign": (with_thing("sign"), WARNING, HERE + "warning: this sign has no text"),
    "lone lock": (with_thing("lock"), WARNING, "warning: there is a lock, but no key"),
    "lone switch": (with_thing("switch"), WARNING, "warning: there is a switch, but no red"),
    "property": (with_thing("walker", properties(patroll=2)), WARNING, HERE + "warning: unknown p"),
    "name for class": (with_thing("", name="walker"), WARNING, HERE + "warning: this object is n"),
    "dry fish": (with_thing("swimmer"), WARNING, HERE + "warning: the swimmer is out of water"),
    "pit": (
        level_map(painted("...... @....E .#####")),
        WARNING,
        "layer 'Ground', column 0, row 1: warning: the start is over a pit",
    ),
}


@pytest.mark.parametrize("case", MISTAKES)
def test_each_mistake_is_reported_once_and_only_a_fatal_one_stops_play(tmp_path, case):
    text, severity, message = MISTAKES[case]
    path = save(tmp_path, text)
    (problem,) = check(read_draft(path))
    assert problem.severity is severity
    assert problem.describe(path).startswith(
        f"{path}: " + message.replace("FOLDER/", f"{tmp_path}{os.sep}")
    )
    if severity is FATAL:
        with pytest.raises(SuiteError) as refusal:
            read_level(path)
        assert str(refusal.value) == problem.describe(path)
    else:
        assert read_level(path).things


@pytest.mark.parametrize(
    "text",
    [
        level_map(PLAYABLE),
        level_map(painted("...... @..... ######"), objects(thing("boss"))),
        level_map(PLAYABLE, painted("...... ..*%.. ......"), painted("...... ..cc.. ......")),
        level_map(PLAYABLE, tilesets=tag("tileset", firstgid=500, source="framehopper-cave.tsx")),
    ],
)
def test_a_sound_map_has_no_problems(tmp_path, text):
    assert check(read_draft(save(tmp_path, text))) == []
