"""Watches a run through the camera, for a landing that the player could not have seen coming."""

from collections.abc import Sequence
from copy import copy

from arcade_suite.core.geometry import Point
from arcade_suite.core.timestep import ticks
from arcade_suite.games.framehopper.rules import events
from arcade_suite.games.framehopper.rules.camera import Camera
from arcade_suite.games.framehopper.rules.scrolling import HEIGHT, WIDTH
from arcade_suite.games.framehopper.rules.world import World

WARNING = ticks(0.5)


class Eyes:
    def __init__(self, world: World) -> None:
        self._camera = Camera(world)
        self._corners: tuple[Point, ...] = ()

    def copy(self) -> "Eyes":
        twin = copy(self)
        twin._camera = copy(self._camera)
        return twin

    def is_blind(self, world: World, happened: Sequence[object]) -> bool:
        """Call after each tick: whether he came down on what has not been in view for long."""
        is_blind = False
        for event in happened:
            if isinstance(event, events.Respawned | events.CameThrough):
                self._camera.jump_to(world)
                self._corners = ()
            elif isinstance(event, events.Landed | events.Stomped):
                is_blind |= not all(
                    0 <= event.x - x <= WIDTH and 0 <= event.y - y < HEIGHT
                    for x, y in self._corners
                )
        self._camera.follow(world)
        self._corners = (*self._corners[1 - WARNING :], (self._camera.x, self._camera.y))
        return is_blind
