"""A level as a value, the same whichever kind of file it came from.

Positions are pixels from the top left corner. Each enum's value is the name that designers see.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.own_art import Caption, Decoration, Mosaic
from arcade_suite.games.framehopper.levels.tiles import Tile

TILE = 16
MAX_CELLS = 1_000_000
MAX_THINGS = 10_000
LONGEST_TEXT = 200
PLAIN_SKY = "#6cb8fc"
NO_THEME = "none"

Tiles = tuple[tuple[Tile, ...], ...]


class Item(StrEnum):
    """What a balloon holds."""

    SURPRISE = "surprise"
    """Whichever of a heart, a POW refill and a carrot burst the hero has most use for."""
    HEART = "heart"
    TIMER = "timer"
    ONE_UP = "one-up"
    POW = "pow"
    CARROT_BURST = "carrot-burst"
    SWAP_STAR = "swap-star"


class Theme(StrEnum):
    MEADOW = "meadow"
    ROOFTOP = "rooftop"
    CAVE = "cave"
    LAGOON = "lagoon"
    MANSION = "mansion"


class Music(StrEnum):
    MEADOW = "meadow"
    ROOFTOP = "rooftop"
    CAVE = "cave"
    LAGOON = "lagoon"
    MANSION = "mansion"
    CHASE = "chase"
    BOSS = "boss"


class BossKind(StrEnum):
    """In the order of the themes."""

    BURROW_BARON = "burrow-baron"
    PIGEON_DON = "pigeon-don"
    BAT_MAESTRO = "bat-maestro"
    CAPTAIN_CRABCLAW = "captain-crabclaw"
    DIRECTOR = "director"


class Deck(NamedTuple):
    """The settings of a platform, or of anything else that follows a path."""

    speed: float = 2.25
    """In cells a second."""
    width: float = 2.0
    """In cells."""
    wait: float = 0.4
    """Seconds at each end of its path."""


PLAIN_DECK = Deck()
DECKS = {Kind.SPOTLIGHT: Deck(speed=3.0, width=5.0), Kind.SCROLL: Deck(speed=4.0)}
"""The defaults of those that differ."""
LEAST_DECK, MOST_DECK = Deck(0.1, 1, 0), Deck(15, 32, 60)


@dataclass(frozen=True, order=True)
class Thing:
    """An object or an enemy as the designer placed it. A property at its default is not set."""

    x: float
    """Its centre."""
    y: float
    """Its feet: the bottom edge of its cell. A platform's deck is a tile above this."""
    kind: Kind
    contents: Item = Item.SURPRISE
    """Of a balloon."""
    path: tuple[Point, ...] = ()
    """The stops that a platform visits before it turns back, or the one place that a door leads
    to, in pixels from the thing."""
    patrol: float = 0
    """How many tiles an enemy may stray to either side; for a boss, half its arena's width."""
    deck: Deck = PLAIN_DECK
    text: str = ""
    """Of a sign."""
    art: Decoration | None = field(default=None, repr=False, compare=False)
    """The designer's own, placed from the thing's position."""

    @classmethod
    def in_cell(
        cls,
        kind: Kind,
        column: int,
        row: int,
        contents: Item = Item.SURPRISE,
        path: tuple[Point, ...] = (),
        patrol: float = 0,
    ) -> "Thing":
        """A thing that stands at the bottom centre of a cell."""
        x, y = (column + 0.5) * TILE, (row + 1.0) * TILE
        return cls(x, y, kind, contents, path, patrol, DECKS.get(kind, PLAIN_DECK))

    @property
    def column(self) -> int:
        return math.floor(self.x / TILE)

    @property
    def row(self) -> int:
        return math.ceil(self.y / TILE) - 1


@dataclass(frozen=True)
class Level:
    tiles: Tiles
    """Rows of equal length, from the top."""
    things: tuple[Thing, ...] = ()
    """Kept sorted from left to right, so that the order in a file makes no difference."""
    name: str = ""
    theme: Theme = Theme.MEADOW
    music: Music | None = None
    """None leaves the choice to `song`."""
    boss: BossKind | None = None
    """None leaves the choice to `boss_kind`."""
    decorations: tuple[Decoration | Mosaic, ...] = field(default=(), repr=False)
    """From back to front."""
    parallax_origin: Point = (0, 0)
    """The screen's top left corner when all decoration is where it was drawn."""
    sky: str | None = None
    """With a colour here, the theme adds neither its backdrop nor its scenery."""
    dressed: Tiles | None = field(default=None, repr=False)
    """The tiles that the game draws, if that is not all of them."""
    own_tiles: Mapping[tuple[int, int], Decoration] = field(default_factory=dict, repr=False)
    """The designer's art for each cell that changes or hides something, placed from the cell."""
    captions: tuple[Caption, ...] = field(default=(), repr=False)
    lost_art: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """A message for each of its pictures that it plays without."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "things", tuple(sorted(self.things)))

    @cached_property
    def width(self) -> int:
        """In cells."""
        return len(self.tiles[0]) if self.tiles else 0

    @cached_property
    def height(self) -> int:
        """In cells."""
        return len(self.tiles)

    @cached_property
    def song(self) -> Music:
        """The music that plays: the designer's choice, or else what suits the cast and theme."""
        if self.music is not None:
            return self.music
        if self.all(Kind.BOSS):
            return Music.BOSS
        return Music.CHASE if self.all(Kind.CHASER) else Music(self.theme.value)

    @property
    def boss_kind(self) -> BossKind:
        """Who appears where a boss is placed: the designer's choice, or else the theme's own."""
        return self.boss or list(BossKind)[list(Theme).index(self.theme)]

    @property
    def swap_stars(self) -> list[Thing]:
        return [thing for thing in self.all(Kind.BALLOON) if thing.contents is Item.SWAP_STAR]

    def tile(self, column: int, row: int) -> Tile:
        """The tile in a cell. Outside the map all is empty."""
        inside = 0 <= row < self.height and 0 <= column < self.width
        return self.tiles[row][column] if inside else Tile.EMPTY

    def doorways(self) -> dict[Thing, Point]:
        """Where each door leads. Those that do not say are paired from left to right."""
        doors = self.all(Kind.DOOR)
        ways = {door: (door.x + dx, door.y + dy) for door in doors for dx, dy in door.path[:1]}
        rest = [door for door in doors if not door.path]
        for one, other in zip(rest[::2], rest[1::2], strict=False):
            ways[one], ways[other] = (other.x, other.y), (one.x, one.y)
        return ways

    def all(self, kind: Kind) -> list[Thing]:
        """The things of one kind, from left to right."""
        return [thing for thing in self.things if thing.kind is kind]
