"""Multiplies every game's particles and enemies, for the benchmark's stress figures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partialmethod
from typing import Any
from unittest.mock import patch

from arcade_suite.core.game import Setup
from arcade_suite.games.framehopper.levels.kinds import ENEMIES
from arcade_suite.games.framehopper.levels.load import load_level
from arcade_suite.games.framehopper.rules.start import Start, begin
from arcade_suite.games.framehopper.rules.world import World
from arcade_suite.games.framehopper.views.actors.sparks import Sparks
from arcade_suite.games.pixel_fruits.levels.load import home_sea
from arcade_suite.games.pixel_fruits.levels.model import Home
from arcade_suite.games.pixel_fruits.rules.progress import Progress
from arcade_suite.games.pixel_fruits.rules.voyage import Voyage
from arcade_suite.graphics.effects import Particles
from arcade_suite.stage.launch import Launch

TIMES = 10


def crowd(launch: Launch) -> Launch:
    """It changes the games for the rest of the process."""

    def repeated(method: Callable[..., None]) -> Callable[..., None]:
        def wrapper(*arguments: Any, **options: Any) -> None:
            for _ in range(TIMES):
                method(*arguments, **options)

        return wrapper

    def enlarged(self: object, capacity: int = 256, *, start: Callable[..., None]) -> None:
        start(self, capacity * TIMES)

    for pool, emit in ((Particles, "emit"), (Sparks, "add")):
        patch.object(pool, "__init__", partialmethod(enlarged, start=pool.__init__)).start()
        patch.object(pool, emit, repeated(getattr(pool, emit))).start()
    if launch.game.id == "pixel-fruits":
        return replace(launch, game=replace(launch.game, make_rules=_crowded_sea))
    if launch.game.id != "framehopper":
        return launch
    return replace(launch, game=replace(launch.game, make_rules=_crowded_act))


def _crowded_sea(setup: Setup) -> Voyage:
    homes = (
        Home(kind, (x + 5 * n, y + 3 * n))
        for kind, (x, y) in home_sea().homes
        for n in range(TIMES)
    )
    sea = replace(home_sea(), homes=tuple(homes))
    return Voyage(sea, Progress.from_options(setup.options, sea))


def _crowded_act(setup: Setup) -> World:
    """The hero is invincible, or his route would end at the first of them."""
    level = load_level(str(setup.level))
    enemies = [thing for thing in level.things if thing.kind in ENEMIES]
    more = (replace(thing, x=thing.x + 3 * n) for thing in enemies for n in range(1, TIMES))
    start = Start.from_options({**setup.options, "invincible": "on"})
    return begin(replace(level, things=(*level.things, *more)), start)
