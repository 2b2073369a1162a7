"""The kinds of terrain, a row each. Readers, writers, rules, tilesets and docs all go by it."""

from enum import StrEnum
from typing import NamedTuple

from arcade_suite.games.framehopper.levels import flags


class TileRow(NamedTuple):
    name: str
    """Its class in Tiled."""
    ids: tuple[int, ...]
    """In the tileset: as it looks on top, and if it differs, under more of itself. Maps that
    people have made refer to these, so one never changes."""
    symbol: str
    strength: int
    """Where layers overlap the stronger tile wins, so their order does not matter."""
    flags: int
    about: str
    behaviour: str = ""
    """`module:function` in `rules`, which is given the world and each such cell that the hero
    overlaps or stands on."""


class Tile(StrEnum):
    row: TileRow

    def __new__(cls, *columns: object) -> "Tile":
        tile = str.__new__(cls, columns[0])
        tile._value_, tile.row = str(columns[0]), TileRow._make(columns)
        return tile

    # fmt: off
    EMPTY = TileRow("empty", (), ".", 0, 0, "")
    SOLID = TileRow("solid", (0, 7), "#", 110, flags.SOLID,
                    "Ground. The tiles with and without a top are the same to the game")
    CRACKED = TileRow("cracked", (8,), "*", 80, flags.SOLID | flags.CRACKED,
                      "Solid until Spin Kid breaks it")
    SLOPE_UP = TileRow("slope-up", (1,), "/", 70, flags.RISES_RIGHT,
                       "Rises to the right. A flipped slope is the other slope")
    SLOPE_DOWN = TileRow("slope-down", (2,), "\\", 60, flags.RISES_LEFT, "Falls to the right")
    ONE_WAY = TileRow("one-way", (3,), "=", 50, flags.ONE_WAY,
                      "A ledge, which the hero jumps through from below")
    SPIKES = TileRow("spikes", (5,), "^", 30, flags.SPIKED,
                     "Hurt. A flipped or turned tile points as it is drawn", "spikes:prick")
    SPIKES_DOWN = TileRow("spikes-down", (14,), "v", 29, flags.SPIKED, "Hang from a ceiling",
                          "spikes:prick")
    SPIKES_LEFT = TileRow("spikes-left", (15,), "<", 28, flags.SPIKED, "Point left from a wall",
                          "spikes:prick")
    SPIKES_RIGHT = TileRow("spikes-right", (16,), ">", 27, flags.SPIKED, "Point right from a wall",
                           "spikes:prick")
    WATER = TileRow("water", (6, 13), "~", 10, flags.WET, "The hero swims")
    FALSE_WALL = TileRow("false-wall", (11, 12), "%", 20, 0,
                         "Looks like ground and hides what is in it, but lets the hero through")
    BLOCK = TileRow("block", (9,), "H", 100, flags.SOLID, "Solid, and looks like a crate")
    PIPE = TileRow("pipe", (10,), "n", 90, flags.SOLID,
                   "Solid, and looks like something to slide under")
    LINE = TileRow("line", (4,), "_", 40, flags.ONE_WAY, "A ledge that looks like a rope")
    LADDER = TileRow("ladder", (17, 18), "|", 120, flags.LADDER,
                     "Climbed with up and down. It wins over ground, and bears the hero at its"
                     " top and level with a floor")
    LOCK = TileRow("lock", (19,), "&", 83, flags.SOLID | flags.LOCKED,
                   "Solid until touched with a key, which opens all of it that is joined")
    RED_BLOCK = TileRow("red-block", (20,), "r", 82, flags.SOLID | flags.SWITCHED,
                        "Solid until a switch is flipped")
    BLUE_BLOCK = TileRow("blue-block", (21,), "u", 81, flags.SWITCHED,
                         "Solid only while the red blocks are not")
    SPRING = TileRow("spring", (22,), "s", 88, flags.SOLID,
                     "Throws the hero 5 cells up, or 8 if he holds jump", "toys:spring")
    FAN = TileRow("fan", (23, 24), "f", 15, 0,
                  "Rising air. Paint a column of it, whose lowest cell is the fan", "toys:blow")
    CRUMBLE = TileRow("crumble", (25,), ",", 45, flags.ONE_WAY,
                      "A ledge that gives way half a second after a step, and grows back",
                      "crumbling:tread")
    CURRENT_RIGHT = TileRow("current-right", (26,), ")", 14, flags.WET,
                            "Water that flows faster than the hero swims", "toys:sweep")
    CURRENT_LEFT = TileRow("current-left", (27,), "(", 13, flags.WET, "The same, to the left",
                           "toys:sweep")
    CURRENT_UP = TileRow("current-up", (28,), "'", 12, flags.WET, "Upward", "toys:sweep")
    CURRENT_DOWN = TileRow("current-down", (29,), ";", 11, flags.WET, "Downward", "toys:sweep")
    TIDE = TileRow("tide", (30,), "w", 5, 0,
                   "Floods and drains every 8 seconds. Side by side, its columns are one pool")
    CONVEYOR_RIGHT = TileRow("conveyor-right", (31,), "}", 87, flags.SOLID,
                             "Solid, and carries the hero to the right", "toys:convey")
    CONVEYOR_LEFT = TileRow("conveyor-left", (32,), "{", 86, flags.SOLID, "The same, to the left",
                            "toys:convey")
    PHANTOM = TileRow("phantom", (33,), '"', 35, flags.PHANTOM,
                      "A ledge only while a spotlight is on it")
    # fmt: on


SOLIDS = frozenset(tile for tile in Tile if tile.row.flags & flags.SOLID)
SLOPES = frozenset(tile for tile in Tile if tile.row.flags & flags.SLOPE)
ONE_WAYS = frozenset(tile for tile in Tile if tile.row.flags & flags.ONE_WAY)
CHANGING = frozenset(tile for tile in Tile if tile.row.flags & flags.CHANGING)
POINTING = {
    Tile.SPIKES: (0, -1),
    Tile.SPIKES_DOWN: (0, 1),
    Tile.SPIKES_LEFT: (-1, 0),
    Tile.SPIKES_RIGHT: (1, 0),
}
FLOWING = {
    Tile.CURRENT_UP: (0, -1),
    Tile.CURRENT_DOWN: (0, 1),
    Tile.CURRENT_LEFT: (-1, 0),
    Tile.CURRENT_RIGHT: (1, 0),
}
CONVEYING = {Tile.CONVEYOR_LEFT: (-1, 0), Tile.CONVEYOR_RIGHT: (1, 0)}
LIVELY = CHANGING | {Tile.CRUMBLE, Tile.PHANTOM, Tile.SPRING}
"""Those whose picture depends on how the world stands."""
