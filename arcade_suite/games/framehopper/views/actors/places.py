"""Where the actors are in one frame, to the pixel."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from arcade_suite.core.geometry import Point
from arcade_suite.games.framehopper.ghosts import Ghost
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.stage.motion import Motion

LEAP = 24


class Places(NamedTuple):
    motion: Motion
    blend: float

    def of(self, actor: Hashable, x: float, y: float) -> tuple[int, int]:
        x, y = self.motion.place(actor, (x, y), self.blend)
        return math.floor(x + 0.5), math.floor(y + 0.5)


def actors_of(world: World, ghost: Ghost | None) -> Iterator[tuple[Hashable, Point]]:
    """Each by its id, or by its name if there is only one. Copies share their platforms."""
    moment = ghost.at(world.tick) if ghost else None
    single = {"hero": world.hero, "boss": world.boss, "frame": world.frame, "ghost": moment}
    yield from ((name, (each.x, each.y)) for name, each in single.items() if each is not None)
    for group in (world.enemies, world.shots, world.loose_carrots):
        yield from ((each.id, (each.x, each.y)) for each in group)
    yield from ((id(each), each.at(world.tick)) for each in (*world.platforms, *world.lights))
