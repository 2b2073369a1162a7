"""A sea: its islands, who lives on them and what they ask for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from arcade_suite.core.geometry import Point, Rect
from arcade_suite.games.pixel_fruits.levels.catalogue import Goods

GAME = "pixel-fruits"
EDGE = 20
"""How near to the world's edge the pirate can come."""


class Theme(StrEnum):
    """An island's markings, landmark and music."""

    STARTER = "starter"
    JUNGLE = "jungle"
    DESERT = "desert"
    FROZEN = "frozen"
    SKY = "sky"
    MAGMA = "magma"
    GRAVEYARD = "graveyard"
    FISHFOLK = "fishfolk"
    CASTLE = "castle"
    WANO = "wano"


@dataclass(frozen=True, eq=False)
class Island:
    name: str
    level: int
    """Recommended. It bars nobody."""
    x: float
    y: float
    radii: Point
    color: str
    theme: Theme
    wares: Mapping[str, int] = field(default_factory=dict)
    """Each with its price. With none, its shop is the common one."""

    def contains(self, x: float, y: float, margin: float = 0) -> bool:
        across = (x - self.x) / (self.radii[0] + margin)
        down = (y - self.y) / (self.radii[1] + margin)
        return across * across + down * down <= 1


@dataclass(frozen=True)
class Species:
    kind: str
    """What quests and the state know it by."""
    look: str
    """The row of the bestiary that it is drawn as."""
    name: str
    """As a quest has it: a captain's own, and otherwise the plural."""
    level: int
    hp: int
    beli: int
    exp: int
    color: str
    cry: tuple[float, ...]
    """The pitches that it goes through as it falls, in hertz."""
    speed: int = 55
    sight: int = 190
    damage: int = 4
    size: float = 1
    """Times a bandit's. It touches from further the larger it is."""
    territorial: bool = True
    """Whether it lets a pirate sail by, and starts a chase only on its own island."""
    captain: bool = False
    prize: Goods | None = None
    """What a captain's first fall brings."""


class Home(NamedTuple):
    species: Species
    position: Point


class Prop(NamedTuple):
    look: str
    x: float
    y: float


@dataclass(frozen=True)
class Quest:
    title: str
    prey: Species
    need: int
    beli: int
    exp: int
    prize: Goods | None = None
    offer: str = ""
    thanks: str = ""
    """What its giver says, before and after."""


@dataclass(frozen=True, eq=False)
class Giver:
    name: str
    look: Theme
    position: Point
    level: int
    """The least that they will talk to."""
    quests: tuple[Quest, ...]
    """In order. Once all are done, the first repeats."""
    gift: Goods | None = None
    """A fruit for a pirate of level 10 who has none."""
    where: str = ""
    """As in `at the docks`. Without it, the nearest island is named."""


@dataclass(frozen=True, eq=False)
class Sea:
    name: str
    bounds: Rect
    spawn: Point
    islands: tuple[Island, ...]
    """From the lowest level up, as are the givers."""
    givers: tuple[Giver, ...]
    homes: tuple[Home, ...]
    docks: tuple[Rect, ...] = ()
    props: tuple[Prop, ...] = ()
    ending: str = ""
    """The last lines of its story."""

    @cached_property
    def walkable(self) -> Rect:
        return self.bounds.inset(EDGE)

    @cached_property
    def quests(self) -> dict[str, tuple[Giver, Quest]]:
        """By title."""
        return {quest.title: (giver, quest) for giver in self.givers for quest in giver.quests}

    @cached_property
    def captains(self) -> dict[str, Home]:
        """By kind."""
        return {home.species.kind: home for home in self.homes if home.species.captain}

    @cached_property
    def kin(self) -> dict[str, list[int]]:
        """The places in `homes` of each kind."""
        kin: dict[str, list[int]] = {}
        for number, home in enumerate(self.homes):
            kin.setdefault(home.species.kind, []).append(number)
        return kin

    def island_at(self, x: float, y: float, margin: float = 0) -> Island | None:
        for island in self.islands:
            is_near = abs(x - island.x) <= island.radii[0] + margin + 1
            if is_near and island.contains(x, y, margin):
                return island
        return None

    def dock_at(self, x: float, y: float) -> Rect | None:
        for dock in self.docks:
            if dock.contains(x, y):
                return dock
        return None

    def nearest_island(self, x: float, y: float) -> Island:
        """A sea has at least one."""

        def remoteness(island: Island) -> float:
            across, down = (x - island.x) / island.radii[0], (y - island.y) / island.radii[1]
            return across * across + down * down

        return min(self.islands, key=remoteness)
