"""A level as a value, the same whichever kind of file it came from.

Positions are pixels from the top left corner. Each enum's value is the name that designers see.
"""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.framehopper.levels.kinds import Kind
from arcade_suite.games.framehopper.levels.tiles import Tile

TILE = 16
MAX_CELLS = 1_000_000
MAX_THINGS = 10_000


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
    """The stops that a platform visits before it turns back, in pixels from where it starts."""
    patrol: float = 0
    """How many tiles an enemy may stray to either side; for a boss, half its arena's width."""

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
        return cls((column + 0.5) * TILE, (row + 1.0) * TILE, kind, contents, path, patrol)

    @property
    def column(self) -> int:
        return math.floor(self.x / TILE)

    @property
    def row(self) -> int:
        return math.ceil(self.y / TILE) - 1


@dataclass(frozen=True)
class Decoration:
    """A tile of the designer's own, or an image layer. `DecorationPainter` draws them."""

    image: Path
    place: Rect
    """Where it is drawn in the level."""
    source: Rect | None = None
    """The part of the image to draw, or None for all of it."""
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    """Swaps the axes, before the other flips."""
    opacity: float = 1.0
    in_front: bool = False
    """Whether it covers the terrain."""
    rotation: float = 0
    """Degrees clockwise about the centre of `place`."""
    repeat: tuple[bool, bool] = (False, False)
    """Whether it repeats without end, across and down."""
    tint: tuple[float, ...] = (1, 1, 1)
    clear_color: str | None = None
    """A colour of the image that stands for nothing."""


@dataclass(frozen=True)
class Mosaic:
    """A whole layer of decorative tiles, at two bytes a cell."""

    pieces: tuple[Decoration, ...]
    """Each placed as it would be in the first cell."""
    columns: int
    cells: bytes
    """A 16-bit number for each cell, row by row: 0 for nothing, 1 for the first piece."""
    in_front: bool = False


@dataclass(frozen=True)
class Level:
    tiles: tuple[tuple[Tile, ...], ...]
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
    lost_art: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """A message for each of its pictures that it plays without."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "things", tuple(sorted(self.things)))

    @property
    def width(self) -> int:
        """In cells."""
        return len(self.tiles[0]) if self.tiles else 0

    @property
    def height(self) -> int:
        """In cells."""
        return len(self.tiles)

    @property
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

    def tile(self, column: int, row: int) -> Tile:
        """The tile in a cell. Outside the map all is empty."""
        inside = 0 <= row < self.height and 0 <= column < self.width
        return self.tiles[row][column] if inside else Tile.EMPTY

    def all(self, kind: Kind) -> list[Thing]:
        """The things of one kind, from left to right."""
        return [thing for thing in self.things if thing.kind is kind]
