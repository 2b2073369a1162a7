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
    """The hits that defeat it, or 0 if none do. Any other leaves it at rest."""
    spiky: bool = False
    """Whether it begins as one that hurts to stomp."""
    meet: str = ""
    """Like `behaviour`, for a touch that is no ordinary fight. It says if the hero bounces."""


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
    SHOP = KindRow("shop", 3, (20, 32), "D", "Up at its door leads to lives and more, for carrots")
    CARROT = KindRow("carrot", 4, (16, 16), "c", "100 points")
    BALLOON = KindRow("balloon", 7, (16, 18), "b", "Holds an item")
    PLATFORM = KindRow("platform", 5, (32, 16), "m", "Moves, and carries the hero")
    WATERFALL = KindRow("waterfall", 6, (16, 16), "V", "Scenery that pours down to the ground")
    SIGN = KindRow("sign", 27, (20, 20), "i", "Shows its text while the hero stands at it")
    DOOR = KindRow("door", 28, (24, 32), "A", "Up takes the hero to another door")
    KEY = KindRow("key", 29, (16, 16), "y", "Opens one lock, and is kept through a death")
    SWITCH = KindRow("switch", 30, (16, 16), "!", "A touch swaps the red and the blue blocks")
    REEL = KindRow("reel", 31, (16, 16), "R", "A hidden prize of 1,000 points")
    ZIP = KindRow("zip", 32, (16, 16), "z", "A line that the hero catches in the air and rides")
    SPOTLIGHT = KindRow("spotlight", 33, (16, 16), "l",
                        "Moves like a platform, and lights phantoms")
    SCROLL = KindRow("scroll", 34, (20, 20), "N",
                     "From here the middle of the screen follows its path, and the hero must"
                     " keep up")
    TRAP = KindRow("trap", 35, (40, 40), "$", "The end of the chaser, once the hero has run by")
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
                     "Once the hero is past, follows in his steps: faster than a walk, slower"
                     " than a run. A hit dazes it. Only one appears at a time",
                     Species("chaser:chase", 20, 22, speed=96, waits=True, patrol=None, health=0))
    SHELL = KindRow("shell", 36, (20, 20), "e",
                    "Kicked by a touch, it bowls over enemies, cracked blocks and switches",
                    Species("shell:slide", 14, 12, speed=190, waits=True, patrol=None,
                            meet="shell:meet"))
    SPINY = KindRow("spiny", 37, (20, 20), "Y", "A walker that cannot be stomped",
                    Species("behaviours:walk", 14, 14, speed=22, spiky=True))
    DIVER = KindRow("diver", 38, (24, 20), "J", "Hovers, and swoops at a hero below",
                    Species("diver:dive", 14, 12, speed=50, waits=True, patrol=None))
    CRYSTAL = KindRow("crystal", 39, (20, 20), "I", "Falls as the hero nears, and becomes a step",
                      Species("crystal:fall", 10, 16, speed=0, waits=True, patrol=None, spiky=True))
    CRAWLER = KindRow("crawler", 40, (20, 20), "K", "Walks round walls and ceilings",
                      Species("crawler:crawl", 14, 14, speed=40, patrol=None))
    PUFFER = KindRow("puffer", 41, (20, 20), "U", "Floats, and swells into a ball of spikes",
                     Species("puffer:puff", 12, 10, speed=0, waits=True, patrol=None))
    MIMIC = KindRow("mimic", 42, (20, 24), "M", "Mirrors the hero's steps, and jumps as he does",
                    Species("mimic:mirror", 12, 20, speed=0, waits=True, patrol=None))
    BOSS = KindRow("boss", 22, (48, 48), "B", "Give it a flat floor")
    # fmt: on


ENEMIES = {kind: kind.row.species for kind in Kind if kind.row.species}
ROUTED = (Kind.PLATFORM, Kind.ZIP, Kind.SPOTLIGHT, Kind.SCROLL)
"""Those that have a line for a path."""
