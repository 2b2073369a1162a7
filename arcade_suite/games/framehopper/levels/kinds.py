"""The kinds of thing, a row each. Readers, writers, rules, tilesets and docs all go by it."""

from enum import StrEnum
from typing import NamedTuple


class Species(NamedTuple):
    """What makes a thing an enemy."""

    behaviour: str
    """`module:function` in `rules/enemies`, called on each tick that it is awake and not frozen."""
    width: float
    height: float
    """With `width`, its hurtbox: where it can be hit. Its hitbox, which harms, is a bit smaller."""
    speed: float
    """In px/s."""
    waits: bool = False
    """Whether it begins by waiting, and not by moving."""
    patrol: float | None = 0
    """How many tiles it strays where the level does not say. 0 is as far as it can, and with None
    the level has no say."""
    health: int = 1
    """The hits that defeat it. Each but the last leaves it at rest."""


class KindRow(NamedTuple):
    name: str
    """Its class in Tiled."""
    id: int
    """In the tileset. Maps that people have made refer to it and to `size`, so neither changes."""
    size: tuple[int, int]
    symbol: str
    about: str
    species: Species | None = None


class Kind(StrEnum):
    """What a placed thing is. Ids 7 to 13 are the balloons', and 22 to 26 the bosses'."""

    row: KindRow

    def __new__(cls, *columns: object) -> "Kind":
        kind = str.__new__(cls, columns[0])
        kind._value_, kind.row = str(columns[0]), KindRow._make(columns)
        return kind

    # fmt: off
    START = KindRow("start", 0, (20, 28), "@", "Where the hero begins. A level has one")
    EXIT = KindRow("exit", 1, (30, 40), "E", "Ends the level. So does beating a boss")
    CHECKPOINT = KindRow("checkpoint", 2, (20, 32), "k", "Where he returns after a death")
    SHOP = KindRow("shop", 3, (20, 32), "D", "Up at its door buys a life for 30 carrots")
    CARROT = KindRow("carrot", 4, (16, 16), "c", "100 points")
    BALLOON = KindRow("balloon", 7, (16, 18), "b", "Holds an item")
    PLATFORM = KindRow("platform", 5, (32, 16), "m", "Moves, and carries the hero")
    WATERFALL = KindRow("waterfall", 6, (16, 16), "V", "Scenery that pours down to the ground")
    SIGN = KindRow("sign", 27, (20, 20), "i", "Shows its text while the hero stands at it")
    DOOR = KindRow("door", 28, (24, 32), "A", "Up takes the hero to another door")
    KEY = KindRow("key", 29, (16, 16), "y", "Opens one lock, and is kept through a death")
    SWITCH = KindRow("switch", 30, (16, 16), "!", "A touch swaps the red and the blue blocks")
    WALKER = KindRow("walker", 14, (20, 20), "W", "Turns at walls and edges",
                     Species("behaviours:walk", 14, 14, speed=28))
    HOPPER = KindRow("hopper", 15, (20, 20), "O", "Hops at the hero",
                     Species("behaviours:hop", 14, 14, speed=44, waits=True, patrol=4))
    FLYER = KindRow("flyer", 16, (20, 20), "F", "Flies to and fro in a wave",
                    Species("behaviours:fly", 14, 12, speed=32, patrol=2))
    CHARGER = KindRow("charger", 17, (24, 20), "C", "Waits, then dashes",
                      Species("behaviours:charge", 16, 14, speed=140, waits=True))
    THROWER = KindRow("thrower", 18, (20, 20), "T", "Backs away and throws",
                      Species("behaviours:pelt", 14, 18, speed=30, waits=True, patrol=3))
    SWIMMER = KindRow("swimmer", 19, (20, 20), "Q", "Patrols water",
                      Species("behaviours:swim", 14, 12, speed=30))
    ROLLER = KindRow("roller", 20, (20, 20), "L", "Rolls on over edges",
                     Species("behaviours:roll", 14, 14, speed=54))
    CHASER = KindRow("chaser", 21, (48, 32), "X",
                     "Wakes as the hero passes and hounds him. A runner sheds one in 16 cells, so"
                     " place one about every 20",
                     Species("chaser:chase", 20, 22, speed=70, waits=True, patrol=None, health=3))
    BOSS = KindRow("boss", 22, (48, 48), "B", "Give it a flat floor")
    # fmt: on


ENEMIES = {kind: kind.row.species for kind in Kind if kind.row.species}
