"""Ghosts: the quickest run of each level, kept to race against.

A ghost is where the hero was on every tick, not what was pressed, so it outlives changes to the
tuning and to the map. docs/framehopper.md describes the file.
"""

import re
import zlib
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from msgspec import field

from arcade_suite.core.formats import Format, Stored
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.levels.load import SCENES
from arcade_suite.games.framehopper.progress import GAME_ID
from arcade_suite.games.framehopper.rules.hero import Form, HeroState
from arcade_suite.games.framehopper.rules.world import World

LONGEST = ticks(20 * 60)
"""A slower run leaves no ghost, so that a game left running cannot fill the memory."""

_PLACES = re.compile(r"-?[0-9]{1,9},-?[0-9]{1,9}( -?[0-9]{1,9},-?[0-9]{1,9})*")


class Look(NamedTuple):
    form: Form
    state: HeroState
    facing: int


class Moment(NamedTuple):
    """The hero on one tick."""

    look: Look
    x: int
    y: int


class Stretch(Stored):
    """Some ticks through which the hero looked the same."""

    form: Form
    state: HeroState
    facing: int
    places: str
    """`x,y` for each tick, with spaces between."""

    def __post_init__(self) -> None:
        if self.facing not in (-1, 1):
            raise ValueError("facing must be 1 or -1")
        if not _PLACES.fullmatch(self.places):
            raise ValueError("places must be pairs such as 40,176 with spaces between")


class Ghost(Stored, dict=True):
    """A ghost's file. With no stretches there is no ghost yet."""

    stretches: list[Stretch] = field(default_factory=list)

    @cached_property
    def moments(self) -> list[Moment]:
        """One for each tick, from tick 0 to the one that won."""
        return [
            Moment(Look(stretch.form, stretch.state, stretch.facing), int(x), int(y))
            for stretch in self.stretches
            for x, y in (place.split(",") for place in stretch.places.split())
        ]

    def at(self, tick: int) -> Moment:
        """Once it has won, it waits at the finish."""
        return self.moments[min(tick, len(self.moments) - 1)]


class Trail:
    """Follows a run that may become a ghost."""

    def __init__(self) -> None:
        self._moments: list[Moment] = []

    def follow(self, world: World) -> None:
        """Call before the first tick and after each. Missing a tick ends the trail."""
        del self._moments[world.elapsed + 1 :]  # It has been rewound.
        if len(self._moments) == world.elapsed <= LONGEST:
            hero = world.hero
            look = Look(hero.form, hero.state, hero.facing)
            self._moments.append(Moment(look, round(hero.x), round(hero.y)))

    def ghost(self, world: World) -> Ghost | None:
        """The whole of a finished run, if it was followed to the end."""
        self.follow(world)
        if len(self._moments) <= world.elapsed:
            return None
        runs = groupby(self._moments, key=lambda moment: moment.look)
        return Ghost(
            [
                Stretch(form, state, facing, " ".join(f"{x},{y}" for _, x, y in run))
                for (form, state, facing), run in runs
            ]
        )


def ghost_format(level: str, assisted: bool = False) -> Format[Ghost]:
    """`level` is the name of its record, which is made safe for any file system."""
    if level not in SCENES:
        readable = "-".join(re.findall("[a-z0-9]+", level.lower()))[:40]
        level = f"{readable}-{zlib.crc32(level.encode(errors='replace')):08x}"
    name = f"{GAME_ID}-ghost-{level}{'-assisted' if assisted else ''}"
    return Format(name, Ghost, part_of=GAME_ID)
